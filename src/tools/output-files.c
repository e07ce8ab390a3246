/* An input such as queen.in has no room for a mark that says who wrote it. So the state folder has
 * a list of what output_write() wrote: for each file, a checksum of its path and its contents. A
 * file that is edited drops out of the list by that, and is the user's from then on. If the list is
 * lost, fewer files are replaced. */
#include "tools/output-files.h"

#include "document/storage.h"
#include "platform/system.h"
#include "programs/program.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define CHECKSUM_LINE 65
#define MOST_REMEMBERED 8000

/* The same for all the names of one file. NULL if there is no such file. */
static char *
identify (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);

  if (info == NULL)
    return NULL;
  return g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE));
}

static gboolean
is_among (const char *path, const char *const *others)
{
  g_autofree char *id = identify (path);

  for (int i = 0; id != NULL && others != NULL && others[i] != NULL; i++)
    {
      g_autofree char *other = identify (others[i]);

      if (g_strcmp0 (id, other) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_source (const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  return language_of_name (path) != LANGUAGE_NONE || g_str_has_suffix (lower, ".h")
         || g_str_has_suffix (lower, ".hpp") || g_str_has_suffix (lower, ".java");
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS, message);
  return FALSE;
}

gboolean
output_check (const char *path, const char *const *inputs, GError **error)
{
  g_autofree char *real = system_resolve_path (path);

  if (real == NULL)
    return TRUE;
  if (is_source (path) || is_source (real))
    return refuse (
      error, _ ("This is a program’s source, so it is not written over. Choose another name."));
  if (is_among (path, inputs))
    return refuse (
      error,
      _ ("This is one of the files to read, so it is not written over. Choose another name."));
  return TRUE;
}

static char *
get_list_path (void)
{
  return g_build_filename (g_get_user_state_dir (), "search-tutor", "written", NULL);
}

static char *
read_list (void)
{
  g_autofree char *path = get_list_path ();
  char *list = NULL;

  if (!g_file_get_contents (path, &list, NULL, NULL))
    return g_strdup ("");
  return list;
}

static char *
make_checksum (const char *path, const char *data, gsize size)
{
  g_autofree char *real = system_resolve_path (path);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  if (real != NULL)
    g_checksum_update (checksum, (const guchar *) real, (gssize) strlen (real) + 1);
  g_checksum_update (checksum, (const guchar *) data, (gssize) size);
  return g_strdup (g_checksum_get_string (checksum));
}

static gboolean
is_own (const char *path)
{
  g_autofree char *data = NULL;
  gsize size = 0;
  GStatBuf status;

  if (g_stat (path, &status) != 0 || status.st_size == 0)
    return TRUE;
  if ((gsize) status.st_size > MAX_INPUT_SIZE || !g_file_get_contents (path, &data, &size, NULL))
    return FALSE;

  g_autofree char *checksum = make_checksum (path, data, size);
  g_autofree char *list = read_list ();

  return strstr (list, checksum) != NULL;
}

gboolean
output_check_is_own (const char *path, const char *const *inputs, GError **error)
{
  if (!output_check (path, inputs, error))
    return FALSE;
  if (!is_own (path))
    return refuse (
      error,
      _ (
        "This file holds something else, so it is not written over. Choose another name, or delete it first."));
  return TRUE;
}

static void
remember (const char *path, const char *text)
{
  g_autofree char *checksum = make_checksum (path, text, strlen (text));
  g_autofree char *old = read_list ();
  g_autofree char *list = g_strconcat (checksum, "\n", old, NULL);
  g_autofree char *list_path = get_list_path ();
  g_autofree char *folder = g_path_get_dirname (list_path);
  gsize size = MIN (strlen (list), (gsize) MOST_REMEMBERED * CHECKSUM_LINE);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (list_path, list, (gssize) size, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

gboolean
output_write (const char *path, const char *text, GError **error)
{
  if (!storage_write (path, text, strlen (text), error))
    return FALSE;
  remember (path, text);
  return TRUE;
}
