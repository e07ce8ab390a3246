/* On Linux a sandbox is a keeper (linux/keeper.c) that runs under bubblewrap or Landlock. */
#pragma once

#include "platform/linux/keeper.h"
#include "platform/sandbox.h"

struct Sandbox
{
  char *folder;
  char *tool;      /* or NULL */
  char *libraries; /* those of a tool outside /usr, as a search path; or NULL */
  GSubprocess *process;
  GPid keeper;
  int socket;
};

/* Waits for the keeper's next message. It is an error if there is none in @seconds. */
gboolean sandbox_receive (Sandbox *sandbox, int seconds, KeeperReport *report, GError **error);

/* Sets @error from errno, and returns FALSE. */
gboolean sandbox_fail (const char *step, GError **error);
