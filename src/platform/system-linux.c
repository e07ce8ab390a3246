#include "platform/system.h"

#include <errno.h>
#include <libintl.h>
#include <malloc.h>
#include <stdlib.h>
#include <unistd.h>

const SystemLook system_look = {
  .sans = "Cantarell,sans-serif",
  .mono = "DejaVu Sans Mono,monospace",
};

GStrv
system_start (char **argv)
{
#ifdef M_ARENA_MAX
  /* glibc would keep a heap for each thread, and what one search has freed would be of no use to
   * the next. A few searches in a row then held several times the memory limit. */
  mallopt (M_ARENA_MAX, 1);
#endif
  return g_strdupv (argv);
}

char *
system_get_program (void)
{
  return g_file_read_link ("/proc/self/exe", NULL);
}

char *
system_resolve_path (const char *path)
{
  return realpath (path, NULL);
}

char *
system_name_from_c (const char *name)
{
  return g_strdup (name);
}

char *
system_plain_path (const char *path)
{
  return g_strdup (path);
}

gboolean
system_may_write (const char *path)
{
  return access (path, W_OK) == 0;
}

gboolean
system_extend_file (const char *path, gsize size, GError **error)
{
  if (truncate (path, (off_t) size) == 0)
    return TRUE;
  g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (errno), g_strerror (errno));
  return FALSE;
}

void
system_bind_catalogs (const char *domain, const char *folder)
{
  bindtextdomain (domain, folder);
}
