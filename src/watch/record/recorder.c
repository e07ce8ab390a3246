#include "watch/record/recorder.h"

void
recorder_close (Recorder *self)
{
  g_rw_lock_writer_lock (&self->in_use);
  g_clear_pointer (&self->build, build_free);
  g_rw_lock_writer_unlock (&self->in_use);
}

void
recorder_free (Recorder *self)
{
  recorder_close (self);
  g_rw_lock_clear (&self->in_use);
  rewriting_free (self->rewriting);
  g_free (self->name);
  g_free (self);
}

RecordedRun *
recorder_run (Recorder *self, const char *input, const RecordHeader *request, RunOptions options,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (RecordedRun) recorded = g_new0 (RecordedRun, 1);
  g_autoptr (GError) fault = NULL;

  recorded->recorder = self;
  g_rw_lock_reader_lock (&self->in_use);
  if (self->build == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "closed");
      return NULL;
    }
  recorded->folder = temp_folder_new (error);
  if (recorded->folder == NULL || !record_file_prepare (recorded->folder, request, error))
    return NULL;
  options.folder = recorded->folder;
  recorded->run = run_new (self->build, input, &options, cancellable, &fault);
  /* A run that the user has stopped has left a record too. */
  if (recorded->run != NULL)
    recorded->file = record_file_open (recorded->folder, &fault);
  else if (g_cancellable_is_cancelled (cancellable))
    recorded->file = record_file_open (recorded->folder, NULL);
  if (recorded->file != NULL)
    return g_steal_pointer (&recorded);
  g_propagate_error (error, g_steal_pointer (&fault));
  return NULL;
}

void
recorded_run_free (RecordedRun *self)
{
  g_clear_pointer (&self->file, record_file_free);
  g_clear_pointer (&self->run, run_free);
  g_clear_pointer (&self->folder, temp_folder_free);
  g_rw_lock_reader_unlock (&self->recorder->in_use);
  g_free (self);
}

StepLog *
recorded_run_read_log (const RecordedRun *self)
{
  g_autoptr (GBytes) bytes = record_file_read_log (self->file);

  return step_log_new (bytes, self->recorder->rewriting->names);
}
