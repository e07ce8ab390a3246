/* Confining a command with Landlock, which any user may do from Linux 5.13 on. */
#pragma once

#include <gio/gio.h>

/* What @launcher spawns can then write only in @folder, and opens no socket. */
gboolean landlock_confine (GSubprocessLauncher *launcher, const char *folder, GStrv readable,
                           GError **error);
