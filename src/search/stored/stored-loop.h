/* What the loops of breadth first and A* share: making a state's results, and storing them. */
#pragma once

#include "search/stored/breadth.h"
#include "search/stored/text-index.h"

#define STORED_INLINE G_ALWAYS_INLINE static inline

/* The state that a move leads to. */
typedef struct
{
  Move move;
  Verdict verdict;
  guint32 hash; /* unless it is cut, or a number */
  Text text;
} MoveResult;

STORED_INLINE gboolean
states_are_numbers (const BreadthRules *rules)
{
  return rules->count_states != NULL;
}

/* The same as store_get_text(), but with no call for a number. */
STORED_INLINE Text
stored_read_state (const StoredSearch *self, const BreadthRules *rules, StateId id)
{
  if (!states_are_numbers (rules))
    return store_get_text (self->store, id);
  return (Text){ (const char *) &store_get (self->store, id)->content, sizeof (guint32) };
}

/* Its text is written to @bytes. It has no hash yet. */
STORED_INLINE MoveResult
stored_make_result (const BreadthRules *rules, gconstpointer plan, Side side, Text source,
                    Move move, int moves_left, char *bytes)
{
  Text text = { bytes, rules->apply (plan, side, source, move, bytes) };

  return (MoveResult){ move, rules->test (plan, side, text, moves_left), 0, text };
}

STORED_INLINE void
stored_hash_result (const BreadthRules *rules, MoveResult *result)
{
  if (!states_are_numbers (rules) && !IS_CUT (result->verdict))
    result->hash = text_hash (result->text);
}

/* The first record of the result, even if that lies in the search's future; or NO_STATE. */
STORED_INLINE StateId
stored_look_up (const StoredSearch *self, const BreadthRules *rules, const MoveResult *result)
{
  if (states_are_numbers (rules))
    return store_find_number (self->store, state_get_number (result->text));
  return text_index_find (self->store->texts, result->text, result->hash);
}

STORED_INLINE StoredState
stored_make_record (StateId parent, Move move, guint64 node, int depth, guint32 content)
{
  return (StoredState){ parent, move, (guint32) node, node >> 32, depth, content };
}

/* Stores @result as the next node. A follower finds the record in place, since its leader has been
 * here. Returns FALSE, and ends the search, if there is no room. */
STORED_INLINE gboolean
stored_add (StoredSearch *self, const BreadthRules *rules, Side side, const MoveResult *result,
            StateId parent, int depth, gboolean is_first)
{
  guint64 node = counters_nodes (&self->search.progress.counters);
  StoredState record = stored_make_record (parent, result->move, node, depth, 0);
  gboolean added = FALSE;

  if (!self->leads)
    return TRUE;
  if (G_UNLIKELY (depth > MOST_STORED_DEPTH))
    added = FALSE;
  else if (states_are_numbers (rules))
    added = store_add_number (self->store, side, state_get_number (result->text), record, is_first);
  else
    added = store_add_text (self->store, side, result->text, result->hash, record, is_first);
  if (G_UNLIKELY (!added))
    self->search.progress.outcome = OUTCOME_OUT_OF_MEMORY;
  return added;
}

static inline Store *
stored_create_store (const BreadthRules *rules, gconstpointer plan, gsize max_memory)
{
  return store_new (max_memory, states_are_numbers (rules) ? rules->count_states (plan) : 0);
}
