/* The searches that run beside the one on screen. Each is NULL while it is not wanted. */
#pragma once

#include "tools/comparison.h"
#include "tools/loss.h"
#include "tutor/ghost.h"
#include "tutor/hand.h"
#include "tutor/mode.h"

typedef struct
{
  GhostSearch *ghost; /* under the cut on screen */
  Loss *loss;         /* the sound search beside a mistake */
  Hand *hand;         /* with the probe of the student's position */
  Comparison *comparison;
  int compared_rows;
} SideSearches;

/* Follows a new search of @setup. The student's own moves are left as they are. */
void side_searches_restart (SideSearches *sides, const Setup *setup, Limits limits);

/* Starts what @mode shows, and ends a comparison that it does not. */
void side_searches_prepare (SideSearches *sides, Mode mode, const Setup *setup, Limits limits);

/* A comparison cannot pause, so one under way is dropped until the tab is shown again. */
void side_searches_hide (SideSearches *sides);

/* Lets only those run whose results can be seen. */
void side_searches_set_pace (SideSearches *sides, const Walk *walk, Mode mode, gboolean visible);

/* Returns whether the loss, the probe or the comparison has news. */
gboolean side_searches_poll (SideSearches *sides, Walk *walk);

/* Whether one that @mode shows has more to come. */
gboolean side_searches_go_on (const SideSearches *sides, Mode mode);

void side_searches_clear (SideSearches *sides);
