#include "platform/bubblewrap-linux.h"

/* A link costs far less than a mount, and /bin and /lib are most often links into /usr. */
static void
add_readable (GStrvBuilder *words, const char *path)
{
  g_autofree char *target = g_file_read_link (path, NULL);

  if (target != NULL && g_str_has_prefix (target, "usr/"))
    g_strv_builder_add_many (words, "--symlink", target, path, NULL);
  else
    g_strv_builder_add_many (words, "--ro-bind-try", path, path, NULL);
}

void
bubblewrap_add_words (GStrvBuilder *words, const char *folder, GStrv readable, gboolean with_proc)
{
  g_autofree char *bwrap = g_find_program_in_path ("bwrap");

  g_strv_builder_add (words, bwrap != NULL ? bwrap : "bwrap");
  g_strv_builder_add_many (words, "--unshare-all", "--as-pid-1", "--cap-drop", "ALL", NULL);
  g_strv_builder_add_many (words, "--dev", "/dev", NULL);
  if (with_proc)
    g_strv_builder_add_many (words, "--proc", "/proc", "--remount-ro", "/proc", NULL);
  for (char **path = readable; *path != NULL; path++)
    add_readable (words, *path);
  g_strv_builder_add_many (words, "--bind", folder, folder, "--chdir", folder, NULL);
  g_strv_builder_add_many (words, "--remount-ro", "/dev", "--remount-ro", "/", "--", NULL);
}
