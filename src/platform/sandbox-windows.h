/* On Windows a sandbox is a token of low integrity, with a folder that is labelled low. */
#pragma once

#include "platform/sandbox.h"

#include <windows.h>

struct Sandbox
{
  char *folder;
  HANDLE token; /* NULL if it does not confine */
};
