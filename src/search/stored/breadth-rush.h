/* A shortcut through the loop of breadth-loop.h, for states that are numbers.
 *
 * There a step takes a few nanoseconds, and most of that is spent on reporting it. So when nobody
 * observes the search, a rush expands state after state, counts in local variables, and adds the
 * counts up at its end. It takes only ordinary steps. It stops short of anything else: the goal, a
 * meeting, a full chunk of the store, and the last state of a turn. The loop always takes the next
 * step, and so sets the latest event.
 */
#pragma once

#include "search/stored/stored-loop.h"

typedef struct
{
  gconstpointer plan;
  Side side;
  int depth; /* of the results */
  int moves_left;
  gboolean leads;
  _Atomic guint32 *numbers;
  guint64 *cuts;
  guint32 other_count; /* of the other side's states */

  Frontier frontier;
  StoredState *next_record;
  guint32 end_of_chunk; /* the count at which the store needs a new one */
  guint64 nodes;
  guint64 steps_left;
} Rush;

/* Returns FALSE, and takes no step, if the result is not an ordinary one. */
STORED_INLINE gboolean
rush_take_result (Rush *rush, const BreadthRules *rules, const MoveResult *result)
{
  if (IS_CUT (result->verdict))
    {
      rush->cuts[result->verdict]++;
      rush->nodes++;
      return TRUE;
    }

  guint32 number = state_get_number (result->text);
  StateId twin = atomic_load_explicit (&rush->numbers[number], memory_order_relaxed) - 1;

  if (rules->is_goal == NULL && STATE_SIDE (twin) != rush->side)
    {
      if (STATE_INDEX (twin) < rush->other_count)
        return FALSE;
    }
  else if (STATE_INDEX (twin) < rush->frontier.count)
    return TRUE;
  if (rush->frontier.count == rush->end_of_chunk)
    return FALSE;
  if (rules->is_goal != NULL && rules->is_goal (rush->plan, result->text))
    return FALSE;
  if (rush->leads)
    {
      *rush->next_record++ = stored_make_record (STATE_ID (rush->side, rush->frontier.at),
                                                 result->move, rush->nodes, rush->depth, number);
      atomic_store_explicit (&rush->numbers[number],
                             STATE_ID (rush->side, rush->frontier.count) + 1, memory_order_relaxed);
    }
  rush->frontier.count++;
  rush->nodes++;
  return TRUE;
}

/* Takes the next state off the queue. Returns FALSE if it had to stop among its results. */
STORED_INLINE gboolean
rush_expand (Rush *rush, const BreadthRules *rules, const Store *store)
{
  Frontier *frontier = &rush->frontier;
  guint32 number = store_get (store, STATE_ID (rush->side, frontier->head))->content;
  Text source = { (const char *) &number, sizeof number };
  char bytes[sizeof number];

  frontier->at = frontier->head++;
  frontier->tried = NO_MOVE;
  for (rush->steps_left--; rush->steps_left > 0; rush->steps_left--)
    {
      Move move = rules->next_move (rush->plan, rush->side, source, frontier->tried);

      if (move == NO_MOVE)
        return TRUE;

      MoveResult result =
        stored_make_result (rules, rush->plan, rush->side, source, move, rush->moves_left, bytes);

      if (!rush_take_result (rush, rules, &result))
        return FALSE;
      frontier->tried = move;
    }
  return FALSE;
}

/* Every step that was no expansion and made no node was a duplicate. */
STORED_INLINE void
rush_add_counts (const Rush *rush, const Frontier *before, guint64 steps, Counters *counters)
{
  guint64 nodes = rush->nodes - counters_nodes (counters);
  guint32 visits = rush->frontier.count - before->count;
  guint32 expansions = rush->frontier.head - before->head;

  counters->steps += steps;
  counters->events[EVENT_EXPAND] += expansions;
  counters->events[EVENT_VISIT] += visits;
  counters->events[EVENT_CUT] += nodes - visits;
  counters->events[EVENT_DUPLICATE] += steps - expansions - nodes;
}

/* @side is about to expand the first state of its queue. Returns how many steps it has taken, which
 * are fewer than @steps. */
STORED_INLINE guint64
breadth_rush (StoredSearch *self, const BreadthRules *rules, BreadthMarks *marks, Side side,
              int max_moves, guint64 steps)
{
  Counters *counters = &self->search.progress.counters;
  Frontier *frontier = &marks->frontiers[side];
  guint32 last = marks->turn_end - 1;
  StateId newest = STATE_ID (side, frontier->count - 1);
  int depth = store_get (self->store, STATE_ID (side, frontier->head))->depth + 1;
  Rush rush = {
    .plan = self->search.spec.plan,
    .side = side,
    .depth = depth,
    .moves_left = max_moves - depth,
    .leads = self->leads,
    .numbers = self->store->numbers,
    .cuts = counters->cuts,
    .other_count = marks->frontiers[OTHER_SIDE (side)].count,
    .frontier = *frontier,
    .next_record = (StoredState *) store_get (self->store, newest) + 1,
    .end_of_chunk = (STATE_INDEX (newest) / STORE_CHUNK + 1) * STORE_CHUNK,
    .nodes = counters_nodes (counters),
    .steps_left = steps - 1,
  };

  if (depth > MOST_STORED_DEPTH)
    return 0;
  while (rush.frontier.head < last && rush.steps_left > 0)
    if (!rush_expand (&rush, rules, self->store))
      break;

  guint64 taken = steps - 1 - rush.steps_left;

  rush_add_counts (&rush, frontier, taken, counters);
  *frontier = rush.frontier;
  if (self->leads)
    self->store->count[side] = frontier->count;
  return taken;
}
