#include "document/storage.h"

#include "document/document.h"
#include "platform/system.h"
#include "text/decode.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

#define MOST_LINKS 40
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

gboolean
storage_check_size (gsize size, GError **error)
{
  if (size <= MAX_FILE_SIZE)
    return TRUE;
  return text_fail (error, START_OF_TEXT,
                    _ ("this is more than 1 MiB, which is the limit; expected a puzzle"));
}

static GBytes *
fail_to_read (GError **error)
{
  text_fail (error, START_OF_TEXT, _ ("this cannot be read: %s"), g_strerror (errno));
  return NULL;
}

/* Stops soon after @most bytes, so the caller can tell that there were too many. */
static GBytes *
read_stream (FILE *stream, gsize most, GError **error)
{
  g_autoptr (GString) data = g_string_new (NULL);

  while (data->len <= most && !feof (stream))
    {
      char buffer[16384];
      gsize size = fread (buffer, 1, sizeof buffer, stream);

      if (ferror (stream))
        return fail_to_read (error);
      g_string_append_len (data, buffer, (gssize) size);
    }
  return g_string_free_to_bytes (g_steal_pointer (&data));
}

static GBytes *
read_path (const char *path, gsize most, GError **error)
{
  if (g_str_equal (path, "-"))
    return read_stream (stdin, most, error);
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      text_fail (error, START_OF_TEXT, _ ("this is a folder; expected a file"));
      return NULL;
    }

  FILE *stream = g_fopen (path, "rb");

  if (stream == NULL)
    return fail_to_read (error);

  GBytes *bytes = read_stream (stream, most, error);

  fclose (stream);
  return bytes;
}

GBytes *
storage_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_path (path, MAX_FILE_SIZE, error);

  if (bytes == NULL || !storage_check_size (g_bytes_get_size (bytes), error))
    return NULL;
  return g_steal_pointer (&bytes);
}

static gboolean
is_special (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS)
         && !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

static gboolean
check_is_regular (const char *path, GError **error)
{
  if (!is_special (path))
    return TRUE;
  return text_fail (error, START_OF_TEXT, _ ("this is a pipe or a device; expected a file"));
}

GBytes *
storage_read_regular (const char *path, GError **error)
{
  if (!check_is_regular (path, error))
    return NULL;
  return storage_read (path, error);
}

static char *
read_puzzle_as_input (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = storage_read (path, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (Document) document = document_from_bytes (bytes, (ReadHints){ 0 }, NULL, error);

  if (document == NULL)
    return NULL;

  g_autoptr (Setup) setup = document_get_setup (document, 0);

  return setup->puzzle->text.format (setup->input);
}

static gboolean
check_input (const char *data, gsize size, GError **error)
{
  if (size > MAX_INPUT_SIZE)
    return text_fail (error, START_OF_TEXT,
                      _ ("this is more than 32 MiB, which is the limit for an input"));
  if (size > 0 && memchr (data, '\0', size) != NULL)
    return text_fail (error, START_OF_TEXT,
                      _ ("this is not plain text, or it is saved as UTF-16; save it as UTF-8"));
  return TRUE;
}

/* A copy with no byte order mark, and with "\n" for each "\r\n". */
static char *
tidy_input (const char *data, gsize size)
{
  GString *text = g_string_sized_new (size);
  gsize start = 0;

  if (size >= strlen (BYTE_ORDER_MARK)
      && memcmp (data, BYTE_ORDER_MARK, strlen (BYTE_ORDER_MARK)) == 0)
    start = strlen (BYTE_ORDER_MARK);
  for (gsize i = start; i < size; i++)
    if (data[i] != '\r' || i + 1 == size || data[i + 1] != '\n')
      g_string_append_c (text, data[i]);
  return g_string_free (text, FALSE);
}

char *
storage_read_input (const char *path, GError **error)
{
  if (path_is_puzzle_file (path))
    return read_puzzle_as_input (path, error);

  g_autoptr (GBytes) bytes = read_path (path, MAX_INPUT_SIZE, error);

  if (bytes == NULL)
    return NULL;

  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (!check_input (data, size, error))
    return NULL;
  return tidy_input (data, size);
}

char *
storage_read_input_file (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    {
      text_fail (error, START_OF_TEXT, _ ("this is not on this computer; expected a local file"));
      return NULL;
    }
  if (!check_is_regular (path, error))
    return NULL;
  return storage_read_input (path, error);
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

  int cause = 0;

  if (size > 0 && fwrite (data, 1, size, stream) != size)
    cause = errno;
  if (cause == 0 && fflush (stream) != 0)
    cause = errno;
  if (cause == 0 && g_fsync (fileno (stream)) != 0)
    cause = errno;
  if (fclose (stream) != 0 && cause == 0)
    cause = errno;
  return cause;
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

/* @fresh holds the new text. Returns 0, or what errno was. */
static int
put_in_place (const char *fresh, const char *target, const GStatBuf *old, const char *data,
              gsize size)
{
  if (old != NULL)
    g_chmod (fresh, old->st_mode & 0777);
  if (old != NULL && must_stay (old, fresh))
    {
      int cause = write_through (target, data, size);

      /* If this has failed half-way, the copy takes the file's place after all. */
      if (cause == 0)
        return 0;
    }
  return g_rename (fresh, target) == 0 ? 0 : errno;
}

/* The whole text is on the disk, under a short name, before the old file is touched. @old is NULL
 * for a new file. */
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

  if (cause == 0)
    cause = put_in_place (fresh, target, old, data, size);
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

  if (cause != 0)
    return fail_to_write (error, g_strerror (cause));
  return TRUE;
}

GBytes *
storage_match_form (const char *path, const char *text, gboolean *recoded)
{
  g_autoptr (GBytes) old = storage_read_regular (path, NULL);
  gsize size = old != NULL ? g_bytes_get_size (old) : 0;
  g_autofree char *start =
    size > 0 ? g_strndup (g_bytes_get_data (old, NULL), size) : g_strdup ("");
  GString *result = g_string_new (g_str_has_prefix (start, BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "");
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
