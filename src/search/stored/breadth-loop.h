/* The loop of the breadth-first engine.
 *
 * The search goes in turns. In a turn, one side expands its whole layer: it takes each state off
 * the queue in one step, and then deals with each of its results in a step of its own. A result is
 * cut, or stored, or a duplicate. If the other side has stored it, the two have met.
 *
 * Rules whose moves take only nanoseconds compile this loop with their own constant table, as
 * depth-first rules do, and name it as their run(). All others share one copy, in breadth.c.
 */
#pragma once

#include "search/stored/breadth-rush.h"

/* What a side has done with its state before any move: see Frontier.tried. */
enum
{
  TRIED_NOTHING = -3,
  TRIED_LAYER = -2,
  TRIED_EXPAND = NO_MOVE
};

#define LOOKAHEAD 64
#define TEXTS_AHEAD 6

/* The next few results of the current state. Most of the cost of a step is waiting for the hash
 * table. Making the results early lets their slots be fetched from memory side by side. */
typedef struct
{
  MoveResult results[LOOKAHEAD];
  int next;
  int count;
  char bytes[2 * MAX_STRING_BYTES];
} Lookahead;

struct BreadthSearch
{
  StoredSearch stored;
  BreadthMarks marks;
  BreadthOrder order;
  Lookahead ahead;
};

/* The state that is being expanded. A local copy of this stays in registers. */
typedef struct
{
  gconstpointer plan;
  Side side;
  Frontier *frontier;
  StateId id;
  Text text;
  int depth; /* of its results */
} Expansion;

/* In breadth.c. The first is for all steps but results and expansions. */
void breadth_search_take_rare_step (BreadthSearch *search);
void breadth_search_look_ahead (BreadthSearch *search);
void breadth_search_meet (BreadthSearch *search, StateId twin, int depth);

/* A follower must not see the states that its leader has stored since. */
STORED_INLINE StateId
breadth_hide_future (const BreadthSearch *self, StateId id)
{
  if (STATE_INDEX (id) >= self->marks.frontiers[STATE_SIDE (id)].count)
    return NO_STATE;
  return id;
}

/* Stores @result as a child of @parent. Returns FALSE if there is no room. */
STORED_INLINE gboolean
breadth_visit (BreadthSearch *self, const BreadthRules *rules, const Expansion *parent,
               const MoveResult *result, gboolean is_first)
{
  Verdict verdict = VERDICT_OPEN;

  if (!stored_add (&self->stored, rules, parent->side, result, parent->id, parent->depth, is_first))
    return FALSE;
  parent->frontier->count++;
  if (rules->is_goal != NULL && G_UNLIKELY (rules->is_goal (parent->plan, result->text)))
    {
      self->marks.stage = BREADTH_AT_GOAL;
      verdict = VERDICT_SOLVED;
    }
  search_record (&self->stored.search,
                 (Event){ EVENT_VISIT, parent->depth, verdict, parent->side });
  return TRUE;
}

/* Takes the step for one result. Returns FALSE, and takes none, if there is no room for it. */
STORED_INLINE gboolean
breadth_take_result (BreadthSearch *self, const BreadthRules *rules, const Expansion *work,
                     const MoveResult *result)
{
  Search *search = &self->stored.search;

  if (IS_CUT (result->verdict))
    {
      search_record (search, (Event){ EVENT_CUT, work->depth, result->verdict, work->side });
      return TRUE;
    }

  StateId twin = breadth_hide_future (self, stored_look_up (&self->stored, rules, result));

  if (twin == NO_STATE)
    return breadth_visit (self, rules, work, result, TRUE);
  self->marks.twin = twin;
  if (rules->is_goal == NULL && STATE_SIDE (twin) != work->side)
    breadth_search_meet (self, twin, work->depth);
  else if (G_UNLIKELY (self->order.marks_late) && STATE_INDEX (twin) >= work->frontier->head)
    return breadth_visit (self, rules, work, result, FALSE);
  else
    search_record (search, (Event){ EVENT_DUPLICATE, work->depth, VERDICT_OPEN, work->side });
  return TRUE;
}

/* Sets @result to the one after the move @after. Returns FALSE if there is none. A number is
 * written to @bytes. */
STORED_INLINE gboolean
breadth_get_result (BreadthSearch *self, const BreadthRules *rules, const Expansion *work,
                    Move after, char *bytes, MoveResult *result)
{
  Lookahead *ahead = &self->ahead;

  if (states_are_numbers (rules))
    {
      Move move = rules->next_move (work->plan, work->side, work->text, after);

      if (move == NO_MOVE)
        return FALSE;
      *result = stored_make_result (rules, work->plan, work->side, work->text, move,
                                    self->order.max_moves - work->depth, bytes);
      return TRUE;
    }
  if (ahead->next == ahead->count)
    breadth_search_look_ahead (self);
  if (ahead->next == ahead->count)
    return FALSE;

  int later = ahead->next + TEXTS_AHEAD;

  if (later < ahead->count && !IS_CUT (ahead->results[later].verdict))
    text_index_prefetch_text (self->stored.store->texts, ahead->results[later].hash);
  *result = ahead->results[ahead->next++];
  return TRUE;
}

/* With a goal test there is only one side, which the compiler can then rely on. */
STORED_INLINE Side
breadth_get_side (const BreadthSearch *self, const BreadthRules *rules)
{
  return rules->is_goal != NULL ? SIDE_FORWARD : self->marks.side;
}

/* Goes on with the results of the current state, while there are *@steps left. Returns TRUE if the
 * observer has paused the search. */
STORED_INLINE gboolean
breadth_take_results (BreadthSearch *self, const BreadthRules *rules, guint64 *steps,
                      Observer observer, gpointer data)
{
  Search *search = &self->stored.search;
  Side side = breadth_get_side (self, rules);
  Frontier *frontier = &self->marks.frontiers[side];
  StateId id = STATE_ID (side, frontier->at);
  Expansion work = { search->spec.plan,
                     side,
                     frontier,
                     id,
                     stored_read_state (&self->stored, rules, id),
                     store_get (self->stored.store, id)->depth + 1 };
  char number[sizeof (guint32)];
  MoveResult result = { .move = frontier->tried };

  while (*steps > 0 && self->marks.stage == BREADTH_TURNS)
    {
      if (!breadth_get_result (self, rules, &work, result.move, number, &result))
        break;
      if (!breadth_take_result (self, rules, &work, &result))
        break;
      frontier->tried = result.move;
      --*steps;
      if (observer != NULL && observer (search, &search->progress.event, data))
        return TRUE;
    }
  return FALSE;
}

STORED_INLINE void
breadth_expand_next (BreadthSearch *self, Side side)
{
  Frontier *frontier = &self->marks.frontiers[side];
  int depth = store_get (self->stored.store, STATE_ID (side, frontier->head))->depth;

  frontier->at = frontier->head++;
  frontier->tried = TRIED_EXPAND;
  search_record (&self->stored.search, (Event){ EVENT_EXPAND, depth, VERDICT_OPEN, side });
}

STORED_INLINE gboolean
breadth_can_rush (const BreadthSearch *self, const BreadthRules *rules, const Frontier *frontier)
{
  return states_are_numbers (rules) && !self->order.marks_late && self->marks.stage == BREADTH_TURNS
         && frontier->head + 1 < self->marks.turn_end;
}

STORED_INLINE gboolean
breadth_take_steps (BreadthSearch *self, const BreadthRules *rules, guint64 steps,
                    Observer observer, gpointer data)
{
  Search *search = &self->stored.search;

  for (;;)
    {
      Side side = breadth_get_side (self, rules);
      const Frontier *frontier = &self->marks.frontiers[side];

      if (frontier->tried >= TRIED_EXPAND
          && breadth_take_results (self, rules, &steps, observer, data))
        return TRUE;
      if (steps == 0 || search->progress.outcome != OUTCOME_RUNNING)
        return FALSE;
      if (observer == NULL && breadth_can_rush (self, rules, frontier))
        {
          guint64 taken =
            breadth_rush (&self->stored, rules, &self->marks, side, self->order.max_moves, steps);

          steps -= taken;
          if (taken > 0)
            continue;
        }
      if (self->marks.stage == BREADTH_TURNS && frontier->head < self->marks.turn_end)
        breadth_expand_next (self, side);
      else
        breadth_search_take_rare_step (self);
      if (search->progress.outcome == OUTCOME_OUT_OF_MEMORY)
        return FALSE;
      steps--;
      if (observer != NULL && observer (search, &search->progress.event, data))
        return TRUE;
      if (search->progress.outcome != OUTCOME_RUNNING)
        return FALSE;
    }
}

/* A search that nobody observes gets a copy of the loop that never asks. */
STORED_INLINE gboolean
breadth_loop (BreadthSearch *self, const BreadthRules *rules, guint64 steps, Observer observer,
              gpointer data)
{
  if (observer == NULL)
    return breadth_take_steps (self, rules, steps, NULL, NULL);
  return breadth_take_steps (self, rules, steps, observer, data);
}
