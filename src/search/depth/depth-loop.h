/* The loop of the depth-first engine.
 *
 * It is recursion with a stack of its own, so that it can pause after any step. A step either tries
 * the next move of the deepest open node, or leaves that node if it has none.
 *
 * The loop is written once, here, and each puzzle compiles it with its own constant table of rules.
 * The compiler then turns the calls through the table into straight code, and drops every test for
 * a rule that the puzzle does not have.
 */
#pragma once

#include "search/depth/depth.h"

#define DEPTH_INLINE G_ALWAYS_INLINE static inline

/* The deepest open node. The search knows all this too, but a local copy stays in registers. */
typedef struct
{
  gconstpointer plan;
  int depth;
  Frame *frame;
  guint8 *state;
} Top;

/* While no node is open, it is the root. */
DEPTH_INLINE Top
depth_get_top (DepthSearch *self, const DepthRules *rules)
{
  int depth = MAX (self->marks.top, 0);
  int index = depth - self->marks.floor;

  return (Top){ self->search.spec.plan, depth, &self->frames[index],
                self->states + index * rules->state_size };
}

/* Where there is only one state, its size here is 0, and so it stays where it is. */
DEPTH_INLINE Top
depth_move_top (Top top, const DepthRules *rules, int by)
{
  return (Top){ top.plan, top.depth + by, top.frame + by,
                top.state + by * (gssize) rules->state_size };
}

DEPTH_INLINE gboolean
depth_is_loop_over_roots (const DepthSearch *self, const DepthRules *rules, int depth)
{
  return rules->next_root != NULL && depth == 0 && self->takes_roots;
}

DEPTH_INLINE Verdict
depth_test_repeat (DepthSearch *self, const DepthRules *rules, Top node)
{
  if (rules->seen_key == NULL)
    return VERDICT_OPEN;

  SeenKey key;
  Verdict repeat = rules->seen_key (node.plan, node.state, &key);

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

/* Makes the child's state, and runs the tests from the cheapest to the slowest. */
DEPTH_INLINE Verdict
depth_make_move (DepthSearch *self, const DepthRules *rules, Top top, Move move)
{
  Top child = depth_move_top (top, rules, 1);
  Verdict verdict = VERDICT_OPEN;

  if (rules->test_move != NULL)
    verdict = rules->test_move (top.plan, top.state, move);
  if (IS_CUT (verdict))
    return verdict;
  if (rules->state_size == 0)
    rules->enter (top.plan, top.state, move);
  else
    rules->apply (top.plan, top.state, move, child.state);
  verdict = rules->test (top.plan, child.state, self->search.progress.score);
  if (verdict == VERDICT_OPEN)
    verdict = depth_test_repeat (self, rules, child);
  if (verdict == VERDICT_OPEN && rules->test_last != NULL)
    verdict = rules->test_last (top.plan, child.state, self->search.progress.score);
  if (rules->leave != NULL && IS_CUT (verdict))
    rules->leave (top.plan, top.state, move);
  return verdict;
}

DEPTH_INLINE void
depth_turn_page (const DepthRules *rules, Top node)
{
  Frame *frame = node.frame;

  while (rules->later_moves != NULL && frame->untried == 0 && frame->page < rules->later_pages)
    {
      frame->page++;
      frame->untried = rules->later_moves (node.plan, node.state, frame->page);
    }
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
  if (depth_is_loop_over_roots (self, rules, node.depth))
    depth_search_find_next_root (self, NO_MOVE);
  else
    frame->untried = rules->legal_moves (node.plan, node.state);
  if (rules->later_pages > 0)
    frame->page = 0;
  depth_turn_page (rules, node);
  self->marks.top = node.depth;
  if (verdict == VERDICT_SOLVED)
    self->marks.due = DUE_SOLUTION;
  search_record (&self->search, (Event){ EVENT_VISIT, node.depth, verdict, SIDE_FORWARD });
}

/* Takes the next move off those that @top has to try, and writes it into the child's frame. */
DEPTH_INLINE Move
depth_take_move (DepthSearch *self, const DepthRules *rules, Top top)
{
  Frame *child = top.frame + 1;
  int slot = FIRST_SLOT (top.frame->untried);
  Move move = NO_MOVE;

  if (rules->later_pages > 0)
    slot += top.frame->page * PAGE_SLOTS;
  if (depth_is_loop_over_roots (self, rules, top.depth))
    move = self->marks.next_root;
  else
    move = depth_move_in_slot (rules, top.plan, top.state, slot);
  top.frame->untried &= top.frame->untried - 1;
  depth_turn_page (rules, top);
  if (rules->in_round != NULL && self->leads)
    self->findings->round_starts[slot] = counters_nodes (&self->search.progress.counters);
  child->move = move;
  child->slot = (gint16) slot;
  return move;
}

/* Returns the new top, as do the next two functions. */
DEPTH_INLINE Top
depth_try_move (DepthSearch *self, const DepthRules *rules, Top top)
{
  Top child = depth_move_top (top, rules, 1);
  Move move = depth_take_move (self, rules, top);
  Verdict verdict = depth_make_move (self, rules, top, move);

  depth_reach (self, rules, child, verdict);
  if (depth_is_loop_over_roots (self, rules, top.depth))
    {
      if (IS_CUT (verdict))
        depth_search_find_next_root (self, move);
      else
        self->search.progress.score++;
    }
  if (IS_CUT (verdict))
    return top;
  if (G_LIKELY (child.frame != &self->frames[STACK_WINDOW]))
    return child;
  depth_stack_freeze (self);
  return depth_get_top (self, rules);
}

DEPTH_INLINE Top
depth_try_next_move (DepthSearch *self, const DepthRules *rules, Top top)
{
  if (rules->in_round != NULL && G_LIKELY (top.depth > 0))
    return depth_try_move (self, rules->in_round, top);
  return depth_try_move (self, rules, top);
}

/* The way to the best solution is not copied when it is found, since there may be millions of
 * solutions. Each of its nodes is copied as it leaves the stack. */
DEPTH_INLINE void
depth_close_best_frame (DepthSearch *self, Top top)
{
  guint index = (guint) (self->marks.best_nodes - 1 - top.depth) % STACK_BLOCK;

  self->closed[index] =
    (ClosedFrame){ *top.frame, counters_nodes (&self->search.progress.counters) };
  self->marks.best_open = top.depth;
  if (G_UNLIKELY (index == STACK_BLOCK - 1))
    depth_stack_freeze_closed (self);
}

DEPTH_INLINE Top
depth_backtrack (DepthSearch *self, const DepthRules *rules, Top top)
{
  self->marks.top = top.depth - 1;
  if (G_UNLIKELY (top.depth < self->marks.best_open))
    depth_close_best_frame (self, top);
  if (rules->leave != NULL && top.depth > 0)
    rules->leave (top.plan, top.state, top.frame->move);
  search_record (&self->search, (Event){ EVENT_BACKTRACK, top.depth, VERDICT_OPEN, SIDE_FORWARD });
  if (depth_is_loop_over_roots (self, rules, top.depth - 1))
    depth_search_find_next_root (self, top.frame->move);
  if (G_LIKELY (top.frame != self->frames))
    return depth_move_top (top, rules, -1);
  if (top.depth == 0)
    self->marks.due = DUE_DONE;
  else
    depth_stack_thaw (self);
  return depth_get_top (self, rules);
}

/* The same loop as below, for the one observer that follows every search in the window. */
DEPTH_INLINE void
depth_loop_outlining (DepthSearch *self, const DepthRules *rules, guint64 steps, Outliner *outliner)
{
  for (Top top = depth_get_top (self, rules); steps > 0; steps--)
    {
      int depth = top.depth;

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
          outliner_take_node (outliner, &self->search, depth + 1,
                              self->search.progress.event.verdict);
        }
      else
        {
          guint64 node = top.frame->node;

          top = depth_backtrack (self, rules, top);
          outliner_take_backtrack (outliner, &self->search, depth, node);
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
