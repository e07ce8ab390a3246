/* The loop of the depth-first engine.
 *
 * It is written once, here, and each puzzle compiles it with its own constant table of rules. The
 * compiler then turns the calls through the table into straight code.
 */
#pragma once

#include "search/depth/depth.h"

#define DEPTH_INLINE G_ALWAYS_INLINE static inline

/* The deepest open node. The search has all of this too, but there the compiler must read it anew
 * after each call of the observer, and each byte written to a state. */
typedef struct
{
  gconstpointer plan;
  int depth;
  Frame *frame;
  guint8 *state;
} Top;

/* The root, while no node is open. */
DEPTH_INLINE Top
depth_get_top (DepthSearch *self, const DepthRules *rules)
{
  int depth = MAX (self->marks.top, 0);

  return (Top){ self->search.spec.plan, depth, &self->frames[depth],
                self->states + depth * rules->state_size };
}

DEPTH_INLINE Top
depth_move_top (Top top, const DepthRules *rules, int by)
{
  return (Top){ top.plan, top.depth + by, top.frame + by,
                top.state + by * (gssize) rules->state_size };
}

DEPTH_INLINE Verdict
depth_test_repeat (DepthSearch *self, const DepthRules *rules, Top node)
{
  SeenKey key;
  Verdict repeat =
    rules->seen_key != NULL ? rules->seen_key (node.plan, node.state, &key) : VERDICT_OPEN;

  if (!IS_CUT (repeat))
    return VERDICT_OPEN;

  guint64 now = self->search.progress.counters.steps;
  int score = rules->score != NULL ? rules->score (node.state) : 0;

  self->marks.seen_at = seen_table_find (self->seen, &key, score, now);
  if (self->marks.seen_at != 0)
    return repeat;
  if (self->leads)
    seen_table_add (self->seen, &key, score, now);
  return VERDICT_OPEN;
}

DEPTH_INLINE Verdict
depth_make_move (DepthSearch *self, const DepthRules *rules, Top top, Move move)
{
  Top child = depth_move_top (top, rules, 1);
  Verdict verdict =
    rules->test_move != NULL ? rules->test_move (top.plan, top.state, move) : VERDICT_OPEN;

  if (IS_CUT (verdict))
    return verdict;
  rules->apply (top.plan, top.state, move, child.state);
  verdict = rules->test (top.plan, child.state, self->search.progress.score);
  if (verdict == VERDICT_OPEN)
    verdict = depth_test_repeat (self, rules, child);
  if (verdict == VERDICT_OPEN && rules->test_last != NULL)
    verdict = rules->test_last (top.plan, child.state, self->search.progress.score);
  return verdict;
}

DEPTH_INLINE void
depth_turn_page (const DepthRules *rules, Top node)
{
  Frame *frame = node.frame;

  while (rules->later_moves != NULL && frame->untried == 0 && frame->page < rules->later_pages)
    frame->untried = rules->later_moves (node.plan, node.state, ++frame->page);
}

/* Reports a new node, and opens it unless it is cut. */
DEPTH_INLINE void
depth_reach (DepthSearch *self, const DepthRules *rules, Top node, Verdict verdict)
{
  const Counters *counters = &self->search.progress.counters;
  Frame *frame = node.frame;

  frame->node = counters_nodes (counters);
  frame->step = counters->steps;
  frame->verdict = (gint8) verdict;
  if (IS_CUT (verdict))
    {
      search_record (&self->search, (Event){ EVENT_CUT, node.depth, verdict, SIDE_FORWARD });
      return;
    }
  frame->untried = rules->legal_moves (node.plan, node.state);
  if (rules->later_pages > 0)
    frame->page = 0;
  depth_turn_page (rules, node);
  self->marks.top = node.depth;
  if (verdict == VERDICT_SOLVED)
    self->marks.due = DUE_SOLUTION;
  else if (G_UNLIKELY (node.depth == MAX_DEPTH) && frame->untried != 0)
    self->marks.due = DUE_TOO_DEEP;
  search_record (&self->search, (Event){ EVENT_VISIT, node.depth, verdict, SIDE_FORWARD });
}

DEPTH_INLINE Top
depth_try_move (DepthSearch *self, const DepthRules *rules, Top top)
{
  Top child = depth_move_top (top, rules, 1);
  Frame *frame = top.frame;
  int slot = FIRST_SLOT (frame->untried) + (rules->later_pages > 0 ? frame->page * PAGE_SLOTS : 0);
  Move move = depth_move_in_slot (rules, top.plan, top.state, slot);

  frame->untried &= frame->untried - 1;
  depth_turn_page (rules, top);
  if (rules->in_round != NULL && self->leads)
    self->findings->round_starts[slot] = counters_nodes (&self->search.progress.counters);
  child.frame->move = move;
  child.frame->slot = (gint16) slot;

  Verdict verdict = depth_make_move (self, rules, top, move);

  depth_reach (self, rules, child, verdict);
  return IS_CUT (verdict) ? top : child;
}

/* Returns the new top, as does the next function. */
DEPTH_INLINE Top
depth_try_next_move (DepthSearch *self, const DepthRules *rules, Top top)
{
  if (rules->in_round != NULL && G_LIKELY (top.depth > 0))
    return depth_try_move (self, rules->in_round, top);
  return depth_try_move (self, rules, top);
}

/* Each node has a state of its own, so leaving the node is all it takes to undo its move. */
DEPTH_INLINE Top
depth_backtrack (DepthSearch *self, const DepthRules *rules, Top top)
{
  self->marks.top = top.depth - 1;
  if (G_UNLIKELY (top.depth < self->marks.best_open))
    {
      self->best[top.depth].end = counters_nodes (&self->search.progress.counters);
      self->marks.best_open = top.depth;
    }
  search_record (&self->search, (Event){ EVENT_BACKTRACK, top.depth, VERDICT_OPEN, SIDE_FORWARD });
  if (G_LIKELY (top.depth > 0))
    return depth_move_top (top, rules, -1);
  self->marks.due = DUE_DONE;
  return top;
}

/* The same loop as below, for the one observer that follows every search in the window. */
DEPTH_INLINE void
depth_loop_outlining (DepthSearch *self, const DepthRules *rules, guint64 steps, Outliner *outliner)
{
  for (Top top = depth_get_top (self, rules); steps > 0; steps--)
    {
      Top before = top;

      if (G_UNLIKELY (self->marks.due != DUE_MOVE))
        {
          if (!depth_search_take_rare_step (self))
            break;
          top = depth_get_top (self, rules);
          outliner_take_notable_step (outliner, &self->search);
        }
      else if (top.frame->untried != 0)
        {
          top = depth_try_next_move (self, rules, top);
          outliner_take_node (outliner, &self->search, before.depth + 1,
                              self->search.progress.event.verdict);
        }
      else
        {
          top = depth_backtrack (self, rules, top);
          outliner_take_backtrack (outliner, &self->search, before.depth, before.frame->node);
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
  for (Top top = depth_get_top (self, rules); steps > 0; steps--)
    {
      if (G_UNLIKELY (self->marks.due != DUE_MOVE))
        {
          if (!depth_search_take_rare_step (self))
            break;
          top = depth_get_top (self, rules);
        }
      else if (top.frame->untried != 0)
        top = depth_try_next_move (self, rules, top);
      else
        top = depth_backtrack (self, rules, top);

      if (observer != NULL && observer (&self->search, &self->search.progress.event, data))
        return TRUE;
    }
  return FALSE;
}
