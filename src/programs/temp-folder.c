#include "programs/temp-folder.h"

#include "platform/sandbox.h"

#include <glib/gstdio.h>

TempFolder *
temp_folder_new (GError **error)
{
  return sandbox_make_folder (error);
}

static gboolean
is_really (const char *path, GFileTest test)
{
  return !g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_file_test (path, test);
}

gboolean
temp_folder_empty (const TempFolder *self)
{
  /* A program may have taken our rights away. */
  g_chmod (self, 0700);

  g_autoptr (GDir) folder = g_dir_open (self, 0, NULL);
  gboolean is_empty = folder != NULL;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *inner = g_build_filename (self, name, NULL);

      if (is_really (inner, G_FILE_TEST_IS_DIR))
        temp_folder_empty (inner);
      if (g_remove (inner) != 0)
        is_empty = FALSE;
    }
  return is_empty;
}

void
temp_folder_free (TempFolder *self)
{
  temp_folder_empty (self);
  g_rmdir (self);
  g_free (self);
}

gboolean
temp_folder_write (const TempFolder *self, const char *name, const char *bytes, gssize length,
                   GError **error)
{
  g_autofree char *path = g_build_filename (self, name, NULL);

  /* GLib 2.74 does not shorten a file that is there. */
  g_remove (path);
  return g_file_set_contents_full (path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0700, error);
}

GStrv
temp_folder_list (const TempFolder *self)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autoptr (GDir) folder = g_dir_open (self, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (self, name, NULL);

      if (is_really (path, G_FILE_TEST_IS_REGULAR))
        g_strv_builder_add (names, name);
    }
  return g_strv_builder_end (names);
}

GBytes *
temp_folder_read (const TempFolder *self, const char *name)
{
  g_autofree char *path = g_build_filename (self, name, NULL);
  char *bytes;
  gsize length;

  if (!is_really (path, G_FILE_TEST_IS_REGULAR)
      || !g_file_get_contents (path, &bytes, &length, NULL))
    return NULL;
  return g_bytes_new_take (bytes, length);
}
