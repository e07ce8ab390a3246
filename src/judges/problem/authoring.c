#include "judges/problem/authoring.h"

#include "document/storage.h"
#include "judges/problem/choose-draft.h"
#include "judges/problem/draft/drafting.h"
#include "judges/problem/headers.h"
#include "judges/problem/problem-private.h"
#include "platform/process.h"
#include "text/decode.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

char *
problem_draft_description (const char *const *samples, const Program *reference,
                           GCancellable *cancellable, GError **error)
{
  g_auto (GStrv) drafts = drafts_from_samples (samples, error);

  if (drafts == NULL)
    return NULL;
  if (reference == NULL)
    return g_strdup (drafts[0]);

  g_autoptr (GHashTable) headers = headers_new ();

  headers_collect (headers, reference);
  return g_strdup (
    choose_draft ((const char *const *) drafts, reference, headers, cancellable, error));
}

static gboolean
write_data (const char *folder, const char *name, const char *data, gsize size, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *shown = g_filename_display_name (path);

  if (storage_write (path, data, size, error))
    return TRUE;
  g_prefix_error (error, "%s: ", shown);
  return FALSE;
}

static gboolean
write_bytes (const char *folder, const char *name, GBytes *bytes, GError **error)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  return write_data (folder, name, size > 0 ? data : "", size, error);
}

static gboolean
write_text (const char *folder, const char *name, const char *text, GError **error)
{
  g_autofree char *whole = g_strconcat (text, g_str_has_suffix (text, "\n") ? "" : "\n", NULL);

  return write_data (folder, name, whole, strlen (whole), error);
}

static gboolean
prepare_folder (const char *folder, GError **error)
{
  g_autofree char *shown = g_filename_display_name (folder);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    return problem_fail (error, "%s: %s", shown, g_strerror (errno));

  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);

  if (listing == NULL)
    return FALSE;
  if (g_dir_read_name (listing) != NULL && !problem_is_folder (folder))
    return problem_fail (error, _ ("“%s” holds other files. Choose a new or an empty folder."),
                         shown);
  return TRUE;
}

/* Keeps a file that would contradict the new ones under a name that means nothing to the tutor. */
static gboolean
set_aside (const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *aside = g_strconcat (path, ".old", NULL);
  g_autofree char *shown = g_filename_display_name (path);

  if (g_rename (path, aside) == 0 || errno == ENOENT)
    return TRUE;
  return problem_fail (error, "%s: %s", shown, g_strerror (errno));
}

static gboolean
set_other_references_aside (const char *folder, const char *kept, GError **error)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, error);

  if (listing == NULL)
    return FALSE;
  for (const char *name = g_dir_read_name (listing); name != NULL; name = g_dir_read_name (listing))
    if (role_of_file (name) == ROLE_REFERENCE && !g_str_equal (name, kept)
        && !set_aside (folder, name, error))
      return FALSE;
  return TRUE;
}

static gboolean
write_reference (const char *folder, const Program *reference, GError **error)
{
  static const char *const names[] = {
    [LANGUAGE_C] = "reference.c",       [LANGUAGE_CPP] = "reference.cpp",
    [LANGUAGE_PYTHON] = "reference.py", [LANGUAGE_PASCAL] = "reference.pas",
    [LANGUAGE_EXECUTABLE] = NULL,
  };
  const char *name = names[reference->language];
  g_autoptr (GHashTable) headers = headers_new ();
  GHashTableIter iter;
  gpointer header_name = NULL;
  gpointer header = NULL;

  headers_collect (headers, reference);
  if (!set_other_references_aside (folder, name, error)
      || !write_bytes (folder, name, reference->source, error))
    return FALSE;
  g_hash_table_iter_init (&iter, headers);
  while (g_hash_table_iter_next (&iter, &header_name, &header))
    if (!write_bytes (folder, header_name, header, error))
      return FALSE;
  return TRUE;
}

static gboolean
write_sample (const char *folder, const ProblemParts *parts, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "sample.in", NULL);
  g_autofree char *old = storage_read_input (path, NULL);

  if (!write_text (folder, "sample.in", parts->sample, error))
    return FALSE;
  if (parts->sample_answer != NULL && *parts->sample_answer != '\0')
    return write_text (folder, "sample.out", parts->sample_answer, error);

  /* An answer to another sample would make the reference seem wrong. */
  g_autofree char *new = storage_read_input (path, NULL);

  return g_strcmp0 (old, new) == 0 || set_aside (folder, "sample.out", error);
}

/* Reads the settings that the folder has already, if any. */
static gboolean
read_settings (const char *folder, GKeyFile *settings, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "problem.ini", NULL);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr (GBytes) bytes = storage_read_regular (path, error);
  g_autoptr (GArray) readings = bytes != NULL ? decode_bytes (bytes, NULL, error) : NULL;

  if (readings != NULL
      && g_key_file_load_from_data (settings, g_array_index (readings, Decoding, 0).text,
                                    (gsize) -1,
                                    G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, error))
    return TRUE;
  g_prefix_error (error, "problem.ini: ");
  return FALSE;
}

static gboolean
write_settings (const char *folder, GKeyFile *settings, const ProblemParts *parts, GError **error)
{
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (seconds, sizeof seconds, "%g", parts->seconds);
  if (parts->title != NULL && *parts->title != '\0')
    g_key_file_set_string (settings, PROBLEM_GROUP, "Title", parts->title);
  if (parts->seconds > 0)
    g_key_file_set_string (settings, PROBLEM_GROUP, "TimeLimit", seconds);
  if (parts->memory > 0)
    g_key_file_set_uint64 (settings, PROBLEM_GROUP, "MemoryLimit", parts->memory / MIB);
  if (!g_key_file_has_group (settings, PROBLEM_GROUP))
    return TRUE;

  g_autofree char *text = g_key_file_to_data (settings, NULL, NULL);

  return write_text (folder, "problem.ini", text, error);
}

gboolean
problem_save (const char *folder, const ProblemParts *parts, GError **error)
{
  g_autoptr (GKeyFile) settings = g_key_file_new ();
  Language language = parts->reference->language;

  if (language == LANGUAGE_NONE || language == LANGUAGE_EXECUTABLE)
    return problem_fail (error,
                         _ ("The reference must be source code in C, C++, Python or Pascal."));
  if (!prepare_folder (folder, error) || !read_settings (folder, settings, error))
    return FALSE;
  if (!write_reference (folder, parts->reference, error))
    return FALSE;
  if (!write_text (folder, "input.txt", parts->description, error))
    return FALSE;
  if (*parts->sample != '\0' && !write_sample (folder, parts, error))
    return FALSE;
  return write_settings (folder, settings, parts, error);
}
