/* The engine that replays the pushes of a watched queue. Its plan is a WatchPlan.
 *
 * A move is the number of the step that pushes the node. Where there are many roots, they hang from
 * one more, so a path then begins with the push of its own root. */
#pragma once

#include "watch/view/call-engine.h"

extern const Engine queue_engine;

Path queue_search_get_path (const Search *search, guint32 node);

static inline const QueueTree *
queue_search_get_tree (const Search *search)
{
  return ((const WatchPlan *) search->spec.plan)->watch->queue;
}
