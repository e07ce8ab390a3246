/* Where there is no sandbox, a command runs a student's code only if it is given --no-sandbox. */
#pragma once

#include "cli/cli.h"

#include <glib/gi18n.h>

#define NO_SANDBOX_OPTION                                                                          \
  {                                                                                                \
    "no-sandbox", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, consent_give,                    \
      N_ ("Run programs without a sandbox, so that they can change your files"), NULL              \
  }

gboolean consent_give (const char *name, const char *value, gpointer data, GError **error);

/* Call it before a build. It says why, if programs may not run. */
Status consent_check (void);
