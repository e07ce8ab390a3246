/* The loop of the A* engine.
 *
 * The open list is a stack for each value of f = g + h, so the newest node wins a tie. Each stack
 * is linked through its nodes, and a link never changes. The tops of the stacks thus describe the
 * whole list at any step, and a checkpoint needs nothing else.
 *
 * A shorter way to a stored state gets a record of its own. The old record points to the new one,
 * and is dropped when it comes to the top of its stack.
 *
 * As with breadth-loop.h, rules may compile this loop with their own constant table.
 */
#pragma once

#include "search/stored/best-first.h"
#include "search/stored/stored-loop.h"

#define NOT_YET 0

/* What the engine keeps beside a record. The leader writes each field once. A follower may see one
 * from its own future, and tells that by the value. */
typedef struct
{
  StateId under;          /* the next in its stack */
  _Atomic StateId better; /* a later record of the same state, or NOT_YET */
  _Atomic guint32 turn;   /* which expansion was its own, from 1; or NOT_YET */
  guint32 first_child;    /* once it has had its turn */
} OpenLink;

typedef struct
{
  OpenLink *chunks[MOST_STORE_CHUNKS];
} OpenLinks;

typedef enum
{
  BEST_FIRST_ROOT,
  BEST_FIRST_CHOOSING,
  BEST_FIRST_EXPANDING,
  BEST_FIRST_AT_GOAL,
  BEST_FIRST_FOUND
} BestFirstStage;

typedef struct
{
  BestFirstStage stage;
  guint32 count;
  guint32 open;
  StateId at; /* the node that is being expanded */
  Move tried; /* its last move, or NO_MOVE */
  StateId twin;
  /* Only the stacks from @least_cost up to @end_cost are in use. */
  int least_cost;
  int end_cost;
} BestFirstMarks;

struct BestFirstSearch
{
  StoredSearch stored;
  BestFirstMarks marks;
  StateId *tops; /* of the stack for each f */
  int n_tops;
  OpenLinks *links;
  char result[MAX_STRING_BYTES];
};

/* In best-first.c. The first is for the root, the solution and the end. */
void best_first_take_rare_step (BestFirstSearch *search);
void best_first_open_stack (BestFirstSearch *search, int cost);

static inline OpenLink *
best_first_get_link (const BestFirstSearch *self, StateId id)
{
  return &self->links->chunks[STATE_INDEX (id) / STORE_CHUNK][STATE_INDEX (id) % STORE_CHUNK];
}

/* The record that has replaced @id so far, or NO_STATE. */
static inline StateId
best_first_get_better (const BestFirstSearch *self, StateId id)
{
  StateId better =
    atomic_load_explicit (&best_first_get_link (self, id)->better, memory_order_relaxed);

  if (better == NOT_YET || STATE_INDEX (better) >= self->marks.count)
    return NO_STATE;
  return better;
}

static inline gboolean
best_first_is_expanded (const BestFirstSearch *self, StateId id)
{
  guint32 turn = atomic_load_explicit (&best_first_get_link (self, id)->turn, memory_order_relaxed);

  return turn != NOT_YET && turn <= self->stored.search.progress.counters.events[EVENT_EXPAND];
}

/* From the first record of a state to that of the shortest way so far, or NO_STATE. */
static inline StateId
best_first_resolve (const BestFirstSearch *self, StateId id)
{
  if (STATE_INDEX (id) >= self->marks.count)
    return NO_STATE;
  while (best_first_get_better (self, id) != NO_STATE)
    id = best_first_get_better (self, id);
  return id;
}

STORED_INLINE void
best_first_report (BestFirstSearch *self, EventKind kind, int depth, Verdict verdict)
{
  search_record (&self->stored.search, (Event){ kind, depth, verdict, SIDE_FORWARD });
}

STORED_INLINE void
best_first_add_link (BestFirstSearch *self, StateId id, StateId under, StateId worse)
{
  if (G_UNLIKELY (STATE_INDEX (id) % STORE_CHUNK == 0))
    self->links->chunks[STATE_INDEX (id) / STORE_CHUNK] = g_new0 (OpenLink, STORE_CHUNK);
  best_first_get_link (self, id)->under = under;
  if (worse != NO_STATE)
    atomic_store_explicit (&best_first_get_link (self, worse)->better, id, memory_order_relaxed);
}

/* Puts @result on the open list, in place of @worse unless that is NO_STATE. Returns FALSE if there
 * is no room. */
STORED_INLINE gboolean
best_first_visit (BestFirstSearch *self, const BestFirstRules *rules, const MoveResult *result,
                  StateId parent, int depth, StateId worse)
{
  BestFirstMarks *marks = &self->marks;
  StateId id = STATE_ID (SIDE_FORWARD, marks->count);
  int cost = depth + rules->guess (self->stored.search.spec.plan, result->text);

  if (!stored_add (&self->stored, rules->moves, SIDE_FORWARD, result, parent, depth,
                   worse == NO_STATE))
    return FALSE;
  if (G_UNLIKELY (cost < marks->least_cost || cost >= marks->end_cost))
    best_first_open_stack (self, cost);
  if (self->stored.leads)
    best_first_add_link (self, id, self->tops[cost], worse);
  if (worse == NO_STATE || best_first_is_expanded (self, worse))
    marks->open++;
  self->tops[cost] = id;
  marks->count++;
  best_first_report (self, EVENT_VISIT, depth, VERDICT_OPEN);
  return TRUE;
}

/* Takes the best node off the list, which must not be empty. */
STORED_INLINE StateId
best_first_pop (BestFirstSearch *self)
{
  for (;;)
    {
      StateId id = self->tops[self->marks.least_cost];

      if (id == NO_STATE)
        {
          self->marks.least_cost++;
          continue;
        }
      self->tops[self->marks.least_cost] = best_first_get_link (self, id)->under;
      if (best_first_get_better (self, id) == NO_STATE)
        return id;
    }
}

/* The goal is tested here, and not when it is put on the list, since a shorter way to it may still
 * be found until then. */
STORED_INLINE void
best_first_expand_next (BestFirstSearch *self, const BestFirstRules *rules)
{
  const Search *search = &self->stored.search;
  BestFirstMarks *marks = &self->marks;
  StateId id = best_first_pop (self);
  Text text = stored_read_state (&self->stored, rules->moves, id);

  if (self->stored.leads)
    {
      OpenLink *link = best_first_get_link (self, id);
      guint32 turn = (guint32) search->progress.counters.events[EVENT_EXPAND] + 1;

      link->first_child = marks->count;
      atomic_store_explicit (&link->turn, turn, memory_order_relaxed);
    }
  marks->at = id;
  marks->tried = NO_MOVE;
  marks->open--;
  marks->stage =
    rules->moves->is_goal (search->spec.plan, text) ? BEST_FIRST_AT_GOAL : BEST_FIRST_EXPANDING;
  best_first_report (self, EVENT_EXPAND, store_get (self->stored.store, id)->depth, VERDICT_OPEN);
}

STORED_INLINE gboolean
best_first_improves_on (const BestFirstSearch *self, const BestFirstRules *rules, StateId twin,
                        int depth)
{
  if (depth >= store_get (self->stored.store, twin)->depth)
    return FALSE;
  return rules->closes_at_push == NULL || !rules->closes_at_push (self->stored.search.spec.plan);
}

/* Takes the step for one result, at @depth. Returns FALSE, and takes none, if there is no room. */
STORED_INLINE gboolean
best_first_take_result (BestFirstSearch *self, const BestFirstRules *rules, MoveResult result,
                        int depth)
{
  StateId twin = NO_STATE;

  stored_hash_result (rules->moves, &result);
  if (!IS_CUT (result.verdict))
    twin = best_first_resolve (self, stored_look_up (&self->stored, rules->moves, &result));
  if (IS_CUT (result.verdict))
    best_first_report (self, EVENT_CUT, depth, result.verdict);
  else if (twin != NO_STATE && !best_first_improves_on (self, rules, twin, depth))
    best_first_report (self, EVENT_DUPLICATE, depth, VERDICT_OPEN);
  else if (!best_first_visit (self, rules, &result, self->marks.at, depth, twin))
    return FALSE;
  self->marks.tried = result.move;
  self->marks.twin = twin;
  return TRUE;
}

/* Goes on with the results of the current node, while there are *@steps left. Returns TRUE if the
 * observer has paused the search. */
STORED_INLINE gboolean
best_first_take_results (BestFirstSearch *self, const BestFirstRules *rules, guint64 *steps,
                         Observer observer, gpointer data)
{
  Search *search = &self->stored.search;
  gconstpointer plan = search->spec.plan;
  Text source = stored_read_state (&self->stored, rules->moves, self->marks.at);
  int depth = store_get (self->stored.store, self->marks.at)->depth + 1;
  char number[sizeof (guint32)];
  char *bytes = states_are_numbers (rules->moves) ? number : self->result;
  Move move = self->marks.tried;

  while (*steps > 0)
    {
      move = rules->moves->next_move (plan, SIDE_FORWARD, source, move);
      if (move == NO_MOVE)
        break;

      MoveResult result =
        stored_make_result (rules->moves, plan, SIDE_FORWARD, source, move, ANY_MOVES, bytes);

      if (!best_first_take_result (self, rules, result, depth))
        break;
      --*steps;
      if (observer != NULL && observer (search, &search->progress.event, data))
        return TRUE;
    }
  return FALSE;
}

STORED_INLINE gboolean
best_first_loop (BestFirstSearch *self, const BestFirstRules *rules, guint64 steps,
                 Observer observer, gpointer data)
{
  Search *search = &self->stored.search;

  while (search->progress.outcome == OUTCOME_RUNNING)
    {
      BestFirstStage stage = self->marks.stage;

      if (stage == BEST_FIRST_EXPANDING
          && best_first_take_results (self, rules, &steps, observer, data))
        return TRUE;
      if (steps == 0 || search->progress.outcome != OUTCOME_RUNNING)
        return FALSE;
      if ((stage == BEST_FIRST_CHOOSING || stage == BEST_FIRST_EXPANDING) && self->marks.open > 0)
        best_first_expand_next (self, rules);
      else
        best_first_take_rare_step (self);
      if (search->progress.outcome == OUTCOME_OUT_OF_MEMORY)
        return FALSE;
      steps--;
      if (observer != NULL && observer (search, &search->progress.event, data))
        return TRUE;
    }
  return FALSE;
}
