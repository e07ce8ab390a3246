/* What a command line asks of the window. */
#pragma once

#include "tools/options.h"

typedef struct
{
  Options options;
  gboolean has_step;
  guint64 step;
  char *program; /* to watch, with the first file as its input; or NULL */
  char *function;
  GStrv files; /* as they were typed, or NULL */
} Launch;

/* With @help, --help prints and exits. */
gboolean launch_parse (Launch *launch, const char *const *arguments, gboolean help, GError **error);
void launch_clear (Launch *launch);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Launch, launch_clear)
