/* The command line that runs a request in bubblewrap. */
#pragma once

#include "platform/process.h"

typedef enum
{
  SANDBOX_NONE,
  /* Many containers allow all but a new /proc, which only the sanitizers miss. */
  SANDBOX_WITHOUT_PROC,
  SANDBOX_FULL
} Sandbox;

/* The best that works on this machine. The first call tries them out. */
Sandbox sandbox_get (void);

GStrv sandbox_command (Sandbox sandbox, const ProcessRequest *request);
