#include "watch/record/record.h"

#include "platform/system.h"
#include "programs/program.h"

#include <glib/gi18n.h>

gboolean
record_head_add_range (RecordHead *head, guint from, guint to)
{
  guint *last = head->n_ranges > 0 ? head->ranges[head->n_ranges - 1] : NULL;

  if (last != NULL && from <= last[1])
    {
      last[1] = MAX (last[1], to);
      return TRUE;
    }
  if (head->n_ranges == STW_RANGES - 1)
    return FALSE;
  head->ranges[head->n_ranges][0] = from;
  head->ranges[head->n_ranges++][1] = to;
  head->alert = head->ranges[0][0];
  return TRUE;
}

/* The file is sparse, so only what is written takes room. */
gboolean
record_prepare (const TempFolder *folder, const RecordHead *head, GError **error)
{
  g_autofree char *path = g_build_filename (folder, STW_FILE, NULL);

  return temp_folder_write (folder, STW_FILE, (const char *) head, sizeof *head, error)
         && system_extend_file (path, sizeof (struct stw_record), error);
}

Record *
record_open (const TempFolder *folder, GError **error)
{
  g_autoptr (Record) self = g_new0 (Record, 1);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, STW_FILE, NULL);
  g_auto (GStrv) plain = temp_folder_list (folder);

  if (g_strv_contains ((const char *const *) plain, STW_FILE))
    self->stream = (GInputStream *) g_file_read (file, NULL, NULL);
  if (self->stream != NULL)
    g_input_stream_read_all (self->stream, &self->head, sizeof self->head, NULL, NULL, NULL);
  if (self->head.started == STW_STARTED)
    return g_steal_pointer (&self);
  g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
               _ ("The program left no record. It may have arrays too large for it to start."));
  return NULL;
}

void
record_free (Record *self)
{
  g_clear_object (&self->stream);
  g_free (self);
}

gpointer
record_read (const Record *self, gsize offset, gsize size)
{
  gpointer bytes = g_malloc0 (size + sizeof (guint64));

  if (g_seekable_seek (G_SEEKABLE (self->stream), (goffset) offset, G_SEEK_SET, NULL, NULL))
    g_input_stream_read_all (self->stream, bytes, size, NULL, NULL, NULL);
  return bytes;
}

GBytes *
record_read_log (const Record *self)
{
  gsize size = MIN (self->head.logged, STW_LOG_BYTES);

  return g_bytes_new_take (RECORD_READ (self, log, size), size);
}
