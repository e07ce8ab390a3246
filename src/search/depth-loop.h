/* The loop of the depth-first engine.
 *
 * It is written once, here, and each puzzle compiles it with its own constant table of rules. The
 * compiler then turns the calls through the table into straight code.
 */
#pragma once

#include "search/depth.h"

#define DEPTH_INLINE G_ALWAYS_INLINE static inline

DEPTH_INLINE Verdict
depth_test_repeat (DepthSearch *self, const DepthRules *rules, gconstpointer state)
{
  guint64 now = self->search.progress.counters.steps;
  SeenKey key;
  Verdict repeat =
    rules->seen_key != NULL ? rules->seen_key (self->search.spec.plan, state, &key) : VERDICT_OPEN;

  if (!IS_CUT (repeat))
    return VERDICT_OPEN;

  int score = rules->score != NULL ? rules->score (state) : 0;

  self->marks.seen_at = seen_table_find (self->seen, &key, score, now);
  if (self->marks.seen_at != 0)
    return repeat;
  if (self->leads)
    seen_table_add (self->seen, &key, score, now);
  return VERDICT_OPEN;
}

DEPTH_INLINE Verdict
depth_make_move (DepthSearch *self, const DepthRules *rules, guint8 *state, Move move)
{
  gconstpointer plan = self->search.spec.plan;
  guint8 *child = state + rules->state_size;
  Verdict verdict = rules->test_move != NULL ? rules->test_move (plan, state, move) : VERDICT_OPEN;

  if (IS_CUT (verdict))
    return verdict;
  rules->apply (plan, state, move, child);
  verdict = rules->test (plan, child, self->search.progress.score);
  if (verdict == VERDICT_OPEN)
    verdict = depth_test_repeat (self, rules, child);
  if (verdict == VERDICT_OPEN && rules->test_last != NULL)
    verdict = rules->test_last (plan, child, self->search.progress.score);
  return verdict;
}

DEPTH_INLINE void
depth_turn_page (DepthSearch *self, const DepthRules *rules, int depth)
{
  Frame *frame = &self->frames[depth];

  while (rules->later_moves != NULL && frame->untried == 0 && frame->page < rules->later_pages)
    frame->untried = rules->later_moves (self->search.spec.plan,
                                         self->states + depth * rules->state_size, ++frame->page);
}

/* Reports a new node at @depth, and opens it unless it is cut. */
DEPTH_INLINE void
depth_reach (DepthSearch *self, const DepthRules *rules, int depth, Verdict verdict)
{
  const Counters *counters = &self->search.progress.counters;
  Frame *frame = &self->frames[depth];

  frame->node = counters_nodes (counters);
  frame->step = counters->steps;
  frame->verdict = (gint8) verdict;
  if (IS_CUT (verdict))
    {
      search_record (&self->search, (Event){ EVENT_CUT, depth, verdict, SIDE_FORWARD });
      return;
    }
  frame->untried =
    rules->legal_moves (self->search.spec.plan, self->states + depth * rules->state_size);
  if (rules->later_pages > 0)
    frame->page = 0;
  depth_turn_page (self, rules, depth);
  self->marks.top = depth;
  if (verdict == VERDICT_SOLVED)
    self->marks.due = DUE_SOLUTION;
  else if (G_UNLIKELY (depth == MAX_DEPTH) && frame->untried != 0)
    self->marks.due = DUE_TOO_DEEP;
  search_record (&self->search, (Event){ EVENT_VISIT, depth, verdict, SIDE_FORWARD });
}

DEPTH_INLINE void
depth_try_next_move (DepthSearch *self, const DepthRules *rules)
{
  int top = self->marks.top;
  Frame *frame = &self->frames[top];
  guint8 *state = self->states + top * rules->state_size;
  int slot = FIRST_SLOT (frame->untried) + (rules->later_pages > 0 ? frame->page * PAGE_SLOTS : 0);
  Move move = depth_move_in_slot (rules, self->search.spec.plan, state, slot);

  frame->untried &= frame->untried - 1;
  depth_turn_page (self, rules, top);
  if (rules->has_rounds && G_UNLIKELY (top == 0) && self->leads)
    self->findings->round_starts[slot] = counters_nodes (&self->search.progress.counters);
  frame[1].move = move;
  frame[1].slot = (gint16) slot;
  depth_reach (self, rules, top + 1, depth_make_move (self, rules, state, move));
}

/* Each node has a state of its own, so leaving the node is all it takes to undo its move. */
DEPTH_INLINE void
depth_backtrack (DepthSearch *self)
{
  int depth = self->marks.top--;

  if (G_UNLIKELY (depth < self->marks.best_open))
    {
      self->best[depth].end = counters_nodes (&self->search.progress.counters);
      self->marks.best_open = depth;
    }
  if (G_UNLIKELY (depth == 0))
    self->marks.due = DUE_DONE;
  search_record (&self->search, (Event){ EVENT_BACKTRACK, depth, VERDICT_OPEN, SIDE_FORWARD });
}

/* The same loop as below, for the one observer that follows every search in the window. */
DEPTH_INLINE void
depth_loop_outlining (DepthSearch *self, const DepthRules *rules, guint64 steps, Outliner *outliner)
{
  for (; steps > 0; steps--)
    {
      int top = self->marks.top;

      if (G_UNLIKELY (self->marks.due != DUE_MOVE))
        {
          if (!depth_search_take_rare_step (self))
            break;
          outliner_take_notable_step (outliner, &self->search);
        }
      else if (self->frames[top].untried != 0)
        {
          depth_try_next_move (self, rules);
          outliner_take_node (outliner, &self->search, top + 1,
                              self->search.progress.event.verdict);
        }
      else
        {
          depth_backtrack (self);
          outliner_take_backtrack (outliner, &self->search, top, self->frames[top].node);
        }
    }
}

DEPTH_INLINE gboolean
depth_loop (DepthSearch *self, const DepthRules *rules, guint64 steps, Observer observer,
            gpointer data)
{
  if (observer == outliner_observe && !((const Outliner *) data)->root.is_part)
    {
      depth_loop_outlining (self, rules, steps, data);
      return FALSE;
    }
  for (; steps > 0; steps--)
    {
      if (G_UNLIKELY (self->marks.due != DUE_MOVE))
        {
          if (!depth_search_take_rare_step (self))
            break;
        }
      else if (self->frames[self->marks.top].untried != 0)
        depth_try_next_move (self, rules);
      else
        depth_backtrack (self);

      if (observer != NULL && observer (&self->search, &self->search.progress.event, data))
        return TRUE;
    }
  return FALSE;
}
