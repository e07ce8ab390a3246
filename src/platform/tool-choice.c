#include "config.h"

#include "platform/tool-choice.h"

#include "platform/process.h"

#include <glib/gi18n.h>

static char *
get_choice_path (void)
{
  return g_build_filename (g_get_user_config_dir (), GETTEXT_PACKAGE, "compiler-folder", NULL);
}

static char *
find_in (const char *folder, const char *name)
{
  g_autofree char *file = g_strconcat (name, executable_suffix (), NULL);
  g_autofree char *path = g_build_filename (folder, file, NULL);

  return g_file_test (path, G_FILE_TEST_IS_EXECUTABLE) ? g_steal_pointer (&path) : NULL;
}

gboolean
tool_choose (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *compiler = find_in (folder, "g++");
  g_autofree char *choice = get_choice_path ();
  g_autofree char *settings = g_path_get_dirname (choice);

  if (compiler == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("That folder has no g++%s. Look in the compiler’s folder “bin”."),
                   executable_suffix ());
      return FALSE;
    }
  g_mkdir_with_parents (settings, 0700);
  return g_file_set_contents (choice, folder, -1, error);
}

char *
tool_find_chosen (const char *name)
{
  g_autofree char *choice = get_choice_path ();
  g_autofree char *folder = NULL;

  if (!g_file_get_contents (choice, &folder, NULL, NULL) || !g_path_is_absolute (folder))
    return NULL;
  return find_in (folder, name);
}
