#include "tools/watch-file.h"

#include "document/keys.h"
#include "document/storage.h"
#include "text/decode.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>
#include <string.h>

#define NAME_KEY "Program"
#define SOURCE_KEY "Source"
#define FUNCTION_KEY "Function"

Draft *
watch_file_new (void)
{
  return draft_new_example (watched_get_puzzle (), 0);
}

static char *
get_key (const Document *document, const char *key)
{
  return keys_get_text (document->keys, MAIN_GROUP, key);
}

gboolean
watch_file_is_at (const char *path)
{
  g_autoptr (GBytes) bytes = path_is_puzzle_file (path) ? storage_read_regular (path, NULL) : NULL;
  gsize size = 0;
  const char *data = bytes != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  if (size == 0)
    return FALSE;

  g_autofree char *text = g_utf8_make_valid (data, (gssize) size);

  return g_regex_match_simple ("^\\h*Puzzle\\h*=\\h*program\\s*$", text,
                               G_REGEX_MULTILINE | G_REGEX_CASELESS, 0);
}

static gboolean
check_program (const Document *document, GError **error)
{
  g_autofree char *name = get_key (document, NAME_KEY);
  g_autofree char *source = get_key (document, SOURCE_KEY);
  Language language = language_of_name (name);

  if (*source != '\0' && (language == LANGUAGE_C || language == LANGUAGE_CPP))
    return TRUE;
  g_set_error_literal (
    error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
    _ (
      "this file holds no program; expected the key Source, and the key Program with a name such as maze.cpp"));
  return FALSE;
}

Draft *
watch_file_open (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = storage_read_regular (path, error);

  if (bytes == NULL)
    return NULL;

  ReadHints hints = { watched_get_puzzle (), "UTF-8" };
  g_autoptr (Document) document = document_from_bytes (bytes, hints, NULL, error);
  g_autofree char *fingerprint = storage_fingerprint (bytes);

  if (document == NULL || !check_program (document, error))
    return NULL;
  return draft_new (g_steal_pointer (&document),
                    (Origin){ ORIGIN_FILE, (char *) path, fingerprint });
}

Draft *
watch_file_restore (const char *data)
{
  return draft_read (data, watched_get_puzzle ());
}

Program *
watch_file_get_program (const Draft *draft)
{
  g_autofree char *given = get_key (draft->document, NAME_KEY);
  g_autofree char *name = g_path_get_basename (given);
  char *source = get_key (draft->document, SOURCE_KEY);
  g_autoptr (GBytes) bytes = g_bytes_new_take (source, strlen (source));

  return program_new (name, language_of_name (name), bytes);
}

char *
watch_file_get_function (const Draft *draft)
{
  return get_key (draft->document, FUNCTION_KEY);
}

/* To write a key again could change how it is spelled, and that would count as an edit. */
static void
set_key (Document *document, const char *key, const char *text)
{
  g_autofree char *old = get_key (document, key);

  if (!g_str_equal (old, text))
    g_key_file_set_string (document->keys, MAIN_GROUP, key, text);
}

gboolean
watch_file_update (Draft *draft, const Program *program, const char *input, const char *function,
                   GError **error)
{
  g_autofree char *name = g_filename_display_basename (program->path);
  g_autofree char *source = program_get_text (program);

  if (!g_utf8_validate (input, -1, NULL) || strlen (input) + strlen (source) > MAX_FILE_SIZE)
    {
      g_set_error_literal (
        error, PROGRAM_ERROR, PROGRAM_ERROR_INVALID,
        _ ("this input cannot be saved with the program; expected UTF-8 text of less than 1 MiB"));
      return FALSE;
    }
  set_key (draft->document, NAME_KEY, name);
  set_key (draft->document, SOURCE_KEY, source);
  set_key (draft->document, FUNCTION_KEY, function);
  if (g_str_equal (input, draft->typed))
    return TRUE;
  draft_set_text (draft, input, FALSE);
  /* Undo is for notes and bookmarks. It must not bring back an input that is not the one on screen.
   */
  g_ptr_array_set_size (draft->undo, 0);
  return TRUE;
}

gboolean
watch_file_is_worth_keeping (const Draft *draft)
{
  return draft->origin.kind == ORIGIN_FILE || document_has_extras (draft->document);
}
