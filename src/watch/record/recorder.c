#include "watch/record/recorder.h"

#include "text/error.h"

#include <glib/gi18n.h>

void
reading_clear (Reading *reading)
{
  g_clear_pointer (&reading->subjects, g_array_unref);
  g_clear_pointer (&reading->syntax, syntax_free);
  g_clear_pointer (&reading->text, g_bytes_unref);
}

static gboolean
read_program (Reading *reading, const char *standard, GCancellable *cancellable, GError **error)
{
  BuildOptions options = { (const char *[]){ "-E", NULL }, standard };
  g_autoptr (Build) build = build_new (reading->program, &options, cancellable, error);
  gsize size;

  reading_clear (reading);
  if (build == NULL)
    return FALSE;
  reading->standard = build->standard;
  reading->text = temp_folder_read (build->folder, build->product);

  const char *text = g_bytes_get_data (reading->text, &size);
  Code *code = code_new (text, size, error);

  if (code == NULL)
    return FALSE;
  reading->syntax = syntax_new (code);
  reading->subjects = subjects_find (reading->syntax);
  return TRUE;
}

static void
refuse_subject (const Reading *reading, const char *function, GError **error)
{
  g_auto (GStrv) names = subjects_list_names (reading->subjects);
  g_autofree char *list = g_strjoinv (", ", names);
  g_autofree char *name = function != NULL ? g_utf8_make_valid (function, -1) : NULL;
  g_autofree char *fault =
    name != NULL
      ? g_strdup_printf (_ ("The program has no function “%s” that can be watched."), name)
      : g_strdup (_ (
        "No search was found. What can be watched is a function or a lambda that calls itself, directly or through others, or a std::queue."));

  if (*list == '\0')
    g_set_error_literal (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID, fault);
  else
    /* Translators: a sentence, and a list of the program's functions. */
    g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                 _ ("%1$s You can choose one of these: %2$s"), fault, list);
}

static Recorder *
build_recorder (const Reading *reading, const RewriteOrder *order, gsize memory,
                GCancellable *cancellable, GError **error)
{
  const Program *plain = reading->program;
  g_autoptr (Rewriting) rewriting = rewriting_new (order);
  g_autoptr (Program) program = program_new (plain->path, plain->language, rewriting->source);
  BuildOptions options = { (const char *[]){ "-w", NULL }, reading->standard, memory,
                           .original = plain->source };
  Build *build = build_new (program, &options, cancellable, error);

  if (build == NULL)
    return NULL;

  Recorder *self = g_new (Recorder, 1);

  g_clear_pointer (&rewriting->source, g_bytes_unref);
  *self = (Recorder){
    .build = build,
    .rewriting = g_steal_pointer (&rewriting),
    .function = order->watched->routine != NULL ? g_strdup (order->watched->name) : NULL,
    .subject = (guint) (order->watched - &g_array_index (reading->subjects, Subject, 0)),
    .logs_all = order->log == LOG_EVERYTHING,
  };
  g_rw_lock_init (&self->in_use);
  return self;
}

static Recorder *
try_to_build (Reading *reading, const char *function, int log, gsize memory,
              GCancellable *cancellable, GError **error)
{
  RewriteOrder order = { reading->text,
                         reading->syntax,
                         reading->subjects,
                         subjects_choose (reading->subjects, function),
                         reading->program->language == LANGUAGE_CPP,
                         log };

  if (order.watched != NULL)
    return build_recorder (reading, &order, memory, cancellable, error);
  refuse_subject (reading, function, error);
  return NULL;
}

/* The plain build tells whether the fault is the program's own, and which standard it needs. */
static Recorder *
build_with_care (Reading *reading, const char *function, gsize memory, GCancellable *cancellable,
                 GError **error)
{
  g_autoptr (Build) plain = build_new (reading->program, NULL, cancellable, error);
  g_autoptr (GError) fault = NULL;
  Recorder *self = NULL;

  if (plain == NULL)
    return NULL;

  gboolean tried = reading->subjects != NULL && g_str_equal (plain->standard, reading->standard);

  if (!tried && !read_program (reading, plain->standard, cancellable, error))
    return NULL;
  for (int log = tried ? LOG_ARGUMENTS : LOG_EVERYTHING; self == NULL && log <= LOG_NOTHING; log++)
    {
      g_clear_error (&fault);
      self = try_to_build (reading, function, log, memory, cancellable, &fault);
    }
  if (fault != NULL && fault->domain == TEXT_ERROR)
    text_fail (error, text_error_get_span (fault),
               _ ("The program builds, but this code cannot be watched: %s"), fault->message);
  else if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  return self;
}

Recorder *
recorder_new (Reading *reading, const char *function, gsize memory, GCancellable *cancellable,
              GError **error)
{
  Recorder *self = NULL;

  if (reading->program->language != LANGUAGE_C && reading->program->language != LANGUAGE_CPP)
    {
      g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
                   _ ("Only the source of a C or C++ program can be watched."));
      return NULL;
    }
  if (reading->subjects != NULL || read_program (reading, NULL, cancellable, NULL))
    self = try_to_build (reading, function, LOG_EVERYTHING, memory, cancellable, NULL);
  return self != NULL ? self : build_with_care (reading, function, memory, cancellable, error);
}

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
  g_free (self->function);
  g_free (self);
}

Take *
recorder_run (Recorder *self, const char *input, const RecordHead *request, RunOptions options,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (Take) take = g_new0 (Take, 1);
  g_autoptr (GError) fault = NULL;

  take->recorder = self;
  g_rw_lock_reader_lock (&self->in_use);
  if (self->build == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "closed");
      return NULL;
    }
  options.folder = take->folder = temp_folder_new (error);
  if (take->folder == NULL || !record_prepare (take->folder, request, error))
    return NULL;
  take->run = run_new (self->build, input, &options, cancellable, &fault);
  if (take->run != NULL || g_cancellable_is_cancelled (cancellable))
    take->record = record_open (take->folder, fault == NULL ? &fault : NULL);
  if (take->record != NULL)
    return g_steal_pointer (&take);
  g_propagate_error (error, g_steal_pointer (&fault));
  return NULL;
}

void
take_free (Take *take)
{
  g_clear_pointer (&take->record, record_free);
  g_clear_pointer (&take->run, run_free);
  g_clear_pointer (&take->folder, temp_folder_free);
  g_rw_lock_reader_unlock (&take->recorder->in_use);
  g_free (take);
}
