#include "tutor/mode.h"

static const char *const names[N_MODES] = { "watch", "predict", "hand", "compare" };

const char *
mode_name (Mode mode)
{
  return names[mode];
}

Mode
mode_from_name (const char *name)
{
  for (Mode mode = 0; mode < N_MODES; mode++)
    if (g_strcmp0 (name, names[mode]) == 0)
      return mode;
  return MODE_EXPLORE;
}
