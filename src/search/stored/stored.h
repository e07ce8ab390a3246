/* What the engines that store their states have in common. */
#pragma once

#include "search/search.h"
#include "search/stored/store.h"

/* Takes one step, or sets the outcome that stops the search. */
typedef void (*StepTaker) (Search *search);

/* A follower gives its @store, which is then locked for reading meanwhile. The leader gives NULL.
 */
G_ALWAYS_INLINE static inline gboolean
stored_search_run (Search *search, Store *store, StepTaker take_step, guint64 steps,
                   Observer observer, gpointer data)
{
  gboolean paused = FALSE;

  if (store != NULL)
    store_begin_reading (store);
  for (; steps > 0 && !paused && search->progress.outcome == OUTCOME_RUNNING; steps--)
    {
      guint64 before = search->progress.counters.steps;

      take_step (search);
      if (observer != NULL && search->progress.counters.steps != before)
        paused = observer (search, &search->progress.event, data);
    }
  if (store != NULL)
    store_end_reading (store);
  return paused;
}

static inline void
stored_preview_record (QueuePreview *queue, int index, const Store *store, StateId id)
{
  queue->shown[index] = store_get_text (store, id);
  queue->nodes[index] = store_get_node (store, id);
  queue->depths[index] = store_get (store, id)->depth;
}
