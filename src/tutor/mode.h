/* The ways to work with a puzzle. */
#pragma once

#include <glib.h>

typedef enum
{
  MODE_EXPLORE,
  MODE_PREDICT,
  MODE_HAND,
  MODE_COMPARE,
  N_MODES
} Mode;

/* As actions and files name it. An unknown name, or NULL, stands for MODE_EXPLORE. */
const char *mode_name (Mode mode);
Mode mode_from_name (const char *name);

/* Whether the tree and the step are on screen. */
static inline gboolean
mode_shows_search (Mode mode)
{
  return mode == MODE_EXPLORE || mode == MODE_PREDICT;
}
