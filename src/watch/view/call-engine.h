/* The engine that replays the calls of a watched program. Its plan is a WatchPlan.
 *
 * A move is the number of the step that makes the call, so the last move of a path names its node.
 */
#pragma once

#include "search/engine.h"
#include "watch/record/watch.h"

typedef struct
{
  Watch *watch;
  /* 1 where a root that is no call stands over the outermost ones, and takes step 0; otherwise 0.
   */
  guint lead;
} WatchPlan;

extern const Engine call_engine;
