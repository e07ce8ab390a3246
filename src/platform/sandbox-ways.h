/* What sandbox.c needs of each operating system. It is private to this folder. */
#pragma once

#include "platform/sandbox.h"

typedef enum
{
  WAY_NONE,
  WAY_BUBBLEWRAP,
  /* Many containers allow all but a new /proc, which only the sanitizers miss. */
  WAY_BUBBLEWRAP_WITHOUT_PROC,
  WAY_LANDLOCK,
  WAY_LOW_INTEGRITY
} SandboxWay;

/* Those to try on this system, the best first and WAY_NONE last. */
extern const SandboxWay sandbox_ways[];

Sandbox *sandbox_open (SandboxWay way, const SandboxPlan *plan, GError **error);

/* A command that writes the file "inside" in its folder, and then tries the path @outside. */
GStrv sandbox_probe_command (const char *outside);

/* The sentences of sandbox_warning(). */
const char *sandbox_explain_lack (void);
