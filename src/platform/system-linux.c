#include "platform/system.h"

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

void
system_bind_catalogs (const char *domain, const char *folder)
{
  bindtextdomain (domain, folder);
}
