/* The engine that replays the pushes of a watched queue. Its plan is a WatchPlan. */
#pragma once

#include "watch/view/call-engine.h"

extern const Engine queue_engine;

static inline const QueueTree *
queue_search_get_tree (const Search *search)
{
  return ((const WatchPlan *) search->spec.plan)->watch->queue;
}
