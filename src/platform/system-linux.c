#include "platform/system.h"

#include <errno.h>
#include <libintl.h>
#include <stdlib.h>
#include <unistd.h>

const SystemLook system_look = {
  .sans = "Cantarell,sans-serif",
  .mono = "DejaVu Sans Mono,monospace",
};

GStrv
system_start (char **argv)
{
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
