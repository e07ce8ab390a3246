#include "cli/cli.h"
#include "platform/system.h"

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = system_start (argv);

  return cli_main ((int) g_strv_length (arguments), arguments);
}
