#include "tools/program-input.h"

#include "document/document.h"
#include "document/storage.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

static char *
read_puzzle_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = storage_read (path, error);
  g_autoptr (Document) document =
    bytes != NULL ? document_from_bytes (bytes, (ReadHints){ 0 }, NULL, error) : NULL;
  g_autoptr (Setup) setup = document != NULL ? document_get_setup (document, 0) : NULL;

  return setup != NULL ? setup->puzzle->text.format (setup->input) : NULL;
}

static gboolean
read_stream (FILE *stream, GString *bytes, GError **error)
{
  char buffer[16384];
  gsize size;

  while (stream != NULL && bytes->len <= MAX_INPUT_SIZE
         && (size = fread (buffer, 1, sizeof buffer, stream)) > 0)
    g_string_append_len (bytes, buffer, (gssize) size);
  if (stream == NULL || ferror (stream))
    return text_fail (error, START_OF_TEXT, _ ("this cannot be read: %s"), g_strerror (errno));
  return bytes->len <= MAX_INPUT_SIZE
         || text_fail (error, START_OF_TEXT,
                       _ ("this is more than 32 MiB, which is the limit for an input"));
}

static gboolean
read_path (const char *path, GString *bytes, GError **error)
{
  FILE *stream = g_fopen (path, "rb");
  gboolean done = read_stream (stream, bytes, error);

  if (stream != NULL)
    fclose (stream);
  return done;
}

static char *
tidy (const char *text)
{
  char *tidied = g_strdup (text + (g_str_has_prefix (text, "\xef\xbb\xbf") ? 3 : 0));
  char *to = tidied;

  for (const char *from = tidied; *from != '\0'; from++)
    if (from[0] != '\r' || from[1] != '\n')
      *to++ = *from;
  *to = '\0';
  return tidied;
}

char *
program_input_read (const char *path, GError **error)
{
  if (path_is_puzzle_file (path))
    return read_puzzle_file (path, error);

  g_autoptr (GString) bytes = g_string_new (NULL);
  gboolean done =
    g_str_equal (path, "-") ? read_stream (stdin, bytes, error) : read_path (path, bytes, error);

  if (done && strlen (bytes->str) < bytes->len)
    done = text_fail (error, START_OF_TEXT,
                      _ ("this is not plain text, or it is saved as UTF-16; save it as UTF-8"));
  return done ? tidy (bytes->str) : NULL;
}

char *
program_input_read_file (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    text_fail (error, START_OF_TEXT, _ ("this is not on this computer; expected a local file"));
  else if (g_file_test (path, G_FILE_TEST_EXISTS)
           && !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
    text_fail (error, START_OF_TEXT, _ ("this is a pipe or a device; expected a file"));
  else
    return program_input_read (path, error);
  return NULL;
}
