#include "watch/record/record-file.h"

#include "platform/system.h"
#include "programs/program.h"

#include <glib/gi18n.h>

gboolean
record_header_add_range (RecordHeader *header, guint from, guint to)
{
  guint *last = header->n_ranges > 0 ? header->ranges[header->n_ranges - 1] : NULL;

  if (last != NULL && from <= last[1])
    {
      last[1] = MAX (last[1], to);
      return TRUE;
    }
  if (header->n_ranges == STW_RANGES - 1)
    return FALSE;
  header->ranges[header->n_ranges][0] = from;
  header->ranges[header->n_ranges][1] = to;
  header->n_ranges++;
  header->alert = header->ranges[0][0];
  return TRUE;
}

/* The file is sparse, so only what is written takes room. */
gboolean
record_file_prepare (const TempFolder *folder, const RecordHeader *header, GError **error)
{
  g_autofree char *path = g_build_filename (folder, STW_FILE, NULL);

  if (!temp_folder_write (folder, STW_FILE, (const char *) header, sizeof *header, error))
    return FALSE;
  return system_extend_file (path, sizeof (struct stw_record), error);
}

RecordFile *
record_file_open (const TempFolder *folder, GError **error)
{
  g_autoptr (RecordFile) self = g_new0 (RecordFile, 1);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, STW_FILE, NULL);
  g_auto (GStrv) plain_files = temp_folder_list (folder);

  /* The program could have put a link or a pipe in its place. */
  if (g_strv_contains ((const char *const *) plain_files, STW_FILE))
    self->stream = (GInputStream *) g_file_read (file, NULL, NULL);
  if (self->stream != NULL)
    g_input_stream_read_all (self->stream, &self->header, sizeof self->header, NULL, NULL, NULL);
  if (self->header.started == STW_STARTED)
    return g_steal_pointer (&self);
  g_set_error (error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
               _ ("The program left no record. It may have arrays too large for it to start."));
  return NULL;
}

void
record_file_free (RecordFile *self)
{
  g_clear_object (&self->stream);
  g_free (self);
}

gpointer
record_file_read (const RecordFile *self, gsize offset, gsize size)
{
  gpointer bytes = g_malloc0 (size + sizeof (guint64));

  if (g_seekable_seek (G_SEEKABLE (self->stream), (goffset) offset, G_SEEK_SET, NULL, NULL))
    g_input_stream_read_all (self->stream, bytes, size, NULL, NULL, NULL);
  return bytes;
}

GBytes *
record_file_read_log (const RecordFile *self)
{
  gsize size = MIN (self->header.logged, STW_LOG_BYTES);

  return g_bytes_new_take (RECORD_READ (self, log, size), size);
}
