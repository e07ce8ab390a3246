#include "document/storage.h"

#include "platform/system.h"
#include "text/decode.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>

static GBytes *
read_stream (FILE *stream, GError **error)
{
  g_autofree char *data = g_malloc (MAX_FILE_SIZE + 1);
  gsize size = fread (data, 1, MAX_FILE_SIZE + 1, stream);

  if (ferror (stream))
    text_fail (error, START_OF_TEXT, _ ("this cannot be read: %s"), g_strerror (errno));
  else if (size > MAX_FILE_SIZE)
    text_fail (error, START_OF_TEXT,
               _ ("this is more than 1 MiB, which is the limit; expected a puzzle"));
  else
    return g_bytes_new (data, size);
  return NULL;
}

GBytes *
storage_read (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    return read_stream (stdin, error);
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      text_fail (error, START_OF_TEXT, _ ("this is a folder; expected a file"));
      return NULL;
    }

  FILE *stream = g_fopen (path, "rb");

  if (stream == NULL)
    {
      text_fail (error, START_OF_TEXT, _ ("this cannot be read: %s"), g_strerror (errno));
      return NULL;
    }

  GBytes *bytes = read_stream (stream, error);

  fclose (stream);
  return bytes;
}

static gboolean
is_special (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS)
         && !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

GBytes *
storage_read_regular (const char *path, GError **error)
{
  if (!is_special (path))
    return storage_read (path, error);
  text_fail (error, START_OF_TEXT, _ ("this is a pipe or a device; expected a file"));
  return NULL;
}

static gboolean
fail_to_write (GError **error, const char *cause)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("this cannot be written: %s"), cause);
  return FALSE;
}

/* Not g_file_replace_contents(), which overwrites in place where it cannot make a temporary file.
 */
gboolean
storage_write (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *target = system_resolve_path (path);
  g_autoptr (GError) cause = NULL;
  GStatBuf old = { 0 };
  gboolean exists = target != NULL && g_stat (target, &old) == 0;

  if (is_special (path))
    return fail_to_write (error, _ ("it is a pipe or a device"));
  if (exists && S_ISDIR (old.st_mode))
    return fail_to_write (error, g_strerror (EISDIR));
  if (exists && !system_may_write (target))
    return fail_to_write (error, g_strerror (errno));
  if (!g_file_set_contents_full (exists ? target : path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 exists ? 0600 : 0666, &cause))
    return fail_to_write (error, cause->message);
  if (exists)
    g_chmod (target, old.st_mode & 0777);
  return TRUE;
}

char *
storage_fingerprint (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

gboolean
storage_has_changed (const char *path, const char *fingerprint)
{
  g_autoptr (GBytes) bytes = storage_read_regular (path, NULL);
  g_autofree char *current = bytes != NULL ? storage_fingerprint (bytes) : NULL;

  return g_file_test (path, G_FILE_TEST_EXISTS) && g_strcmp0 (current, fingerprint) != 0;
}
