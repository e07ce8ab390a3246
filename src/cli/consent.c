#include "config.h"

#include "cli/consent.h"

#include "platform/sandbox.h"

gboolean
consent_give (const char *name, const char *value, gpointer data, GError **error)
{
  sandbox_waive ();
  return TRUE;
}

Status
consent_check (void)
{
  const char *warning = sandbox_warning ();

  if (warning == NULL)
    return STATUS_DONE;
  g_printerr ("search-tutor-cli: %s\n%s\n", warning,
              _ ("Nothing was run. If you trust the program, add --no-sandbox."));
  return STATUS_USAGE;
}
