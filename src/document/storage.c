#include "document/storage.h"

#include "platform/system.h"
#include "text/decode.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define MOST_LINKS 40

gboolean
storage_check_size (gsize size, GError **error)
{
  return size <= MAX_FILE_SIZE
         || text_fail (error, START_OF_TEXT,
                       _ ("this is more than 1 MiB, which is the limit; expected a puzzle"));
}

static GBytes *
read_stream (FILE *stream, GError **error)
{
  g_autofree char *data = g_malloc (MAX_FILE_SIZE + 1);
  gsize size = fread (data, 1, MAX_FILE_SIZE + 1, stream);

  if (ferror (stream))
    text_fail (error, START_OF_TEXT, _ ("this cannot be read: %s"), g_strerror (errno));
  else if (storage_check_size (size, error))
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

/* Where a write to @path lands, even through a link to a file that is not there yet. NULL if the
 * links go round. */
static char *
follow_links (const char *path)
{
  g_autofree char *current = g_strdup (path);

  for (int i = 0; i < MOST_LINKS; i++)
    {
      g_autofree char *link = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (link == NULL)
        return g_steal_pointer (&current);
      g_free (current);
      current = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return NULL;
}

/* Returns 0, or what errno was. */
static int
write_through (const char *path, const char *data, gsize size)
{
  FILE *stream = g_fopen (path, "wb");

  if (stream == NULL)
    return errno;

  gboolean written = (size == 0 || fwrite (data, 1, size, stream) == size) && fflush (stream) == 0
                     && g_fsync (fileno (stream)) == 0;
  int cause = written ? 0 : errno;

  return fclose (stream) != 0 && written ? errno : cause;
}

/* Whether putting @fresh in its place would part the file from its owner or its other names. */
static gboolean
must_stay (const GStatBuf *old, const char *fresh)
{
  GStatBuf status = { 0 };

  return old->st_nlink > 1
         || (g_stat (fresh, &status) == 0
             && (status.st_uid != old->st_uid || status.st_gid != old->st_gid));
}

/* The whole text is on the disk, under a short name, before the old file is touched. If writing in
 * place fails half-way, that copy takes its place after all. @old is NULL for a new file. */
static int
replace (const char *target, const GStatBuf *old, const char *data, gsize size)
{
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *fresh = g_build_filename (folder, ".saving-XXXXXX", NULL);
  int descriptor = g_mkstemp_full (fresh, 0, old != NULL ? 0600 : 0666);

  if (descriptor < 0)
    return errno;
  g_close (descriptor, NULL);

  int cause = write_through (fresh, data, size);

  if (cause == 0 && old != NULL)
    g_chmod (fresh, old->st_mode & 0777);
  if (cause == 0
      && (old == NULL || !must_stay (old, fresh) || write_through (target, data, size) != 0))
    cause = g_rename (fresh, target) == 0 ? 0 : errno;
  g_remove (fresh);
  return cause;
}

/* GLib's own functions for this lose the owner or the links, or overwrite with no copy at hand. */
gboolean
storage_write (const char *path, const char *data, gsize size, GError **error)
{
  g_autofree char *target = follow_links (path);
  GStatBuf old = { 0 };
  gboolean exists = target != NULL && g_stat (target, &old) == 0;

  if (is_special (path))
    return fail_to_write (error, _ ("it is a pipe or a device"));
  if (target == NULL)
    return fail_to_write (error, g_strerror (ELOOP));
  if (exists && S_ISDIR (old.st_mode))
    return fail_to_write (error, g_strerror (EISDIR));
  if (exists && !system_may_write (target))
    return fail_to_write (error, g_strerror (errno));

  int cause = replace (target, exists ? &old : NULL, data, size);

  return cause == 0 || fail_to_write (error, g_strerror (cause));
}

GBytes *
storage_match_form (const char *path, const char *text, gboolean *recoded)
{
  g_autoptr (GBytes) old = storage_read_regular (path, NULL);
  gsize size = old != NULL ? g_bytes_get_size (old) : 0;
  g_autofree char *start =
    size > 0 ? g_strndup (g_bytes_get_data (old, NULL), size) : g_strdup ("");
  GString *result = g_string_new (g_str_has_prefix (start, "\uFEFF") ? "\uFEFF" : "");
  const char *line_end = strstr (start, "\r\n") != NULL ? "\r\n" : "\n";

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '\n')
      g_string_append (result, line_end);
    else
      g_string_append_c (result, *at);
  if (recoded != NULL)
    *recoded = !g_utf8_validate_len (start, size, NULL);
  return g_string_free_to_bytes (result);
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
