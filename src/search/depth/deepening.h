/* Iterative deepening and IDA*, as rules for the depth-first engine.
 *
 * Deepening walks the same paths again and again, so a path alone would name no step. Here the
 * root's children are the bounds, and each round is the subtree of one of them. A path is thus a
 * bound and then the puzzle's own moves, and all that works for a depth-first search works for
 * this.
 */
#pragma once

#include "search/depth/depth-loop.h"

/* No puzzle's own move is this large. */
#define BOUND_MOVE(bound) (1 << 30 | (bound))
#define IS_BOUND_MOVE(move) ((move) >= BOUND_MOVE (0))
#define MOVE_BOUND(move) ((move) -BOUND_MOVE (0))

/* A search that would need a higher bound ends with no solution. */
#define MOST_BOUND 127

/* Every state begins with this. */
typedef struct
{
  guint8 begun; /* a bound has been chosen */
  guint8 bound;
  guint8 depth; /* the moves since */
} Round;

typedef struct
{
  void (*root) (gconstpointer plan, gpointer state);
  Slots (*legal_moves) (gconstpointer plan, gconstpointer state);
  /* Changes @state in place. */
  void (*apply) (gconstpointer plan, gpointer state, Move move);
  /* Cuts that need only the move, and those that hold for the root and so for every round. */
  Verdict (*test_move) (gconstpointer plan, gconstpointer state, Move move);
  Verdict (*test_root) (gconstpointer plan, gconstpointer state);
  gboolean (*is_goal) (gconstpointer plan, gconstpointer state);
  /* The moves that are still needed, at least. A guess of 0 gives plain deepening. */
  int (*guess) (gconstpointer plan, gconstpointer state);
  /* The technique that cuts a node whose depth and guess add up to more than the bound. */
  Verdict (*guesser) (gconstpointer plan);
  /* The least by which that sum can rise, and so the bound from one round to the next. */
  int (*stride) (gconstpointer plan);
  /* As in DepthRules. */
  Verdict (*seen_key) (gconstpointer plan, gconstpointer state, SeenKey *key);
} DeepeningRules;

/* The rules within a round, where all but a few steps are taken. */

DEPTH_INLINE Slots
round_legal_moves (const DeepeningRules *rules, gconstpointer plan, gconstpointer state)
{
  const Round *round = state;

  return round->depth < round->bound ? rules->legal_moves (plan, state) : 0;
}

DEPTH_INLINE Verdict
round_test (const DeepeningRules *rules, gconstpointer plan, gconstpointer state)
{
  const Round *round = state;

  if (round->depth + rules->guess (plan, state) > round->bound)
    return rules->guesser (plan);
  return G_UNLIKELY (rules->is_goal (plan, state)) ? VERDICT_SOLVED : VERDICT_OPEN;
}

/* The rules for any node, the root too. */

DEPTH_INLINE Slots
deepening_legal_moves (const DeepeningRules *rules, gconstpointer plan, gconstpointer state)
{
  if (((const Round *) state)->begun)
    return round_legal_moves (rules, plan, state);

  int rounds = (MOST_BOUND - rules->guess (plan, state)) / rules->stride (plan) + 1;

  return rounds >= MOST_ROUNDS ? G_MAXUINT64 : SLOT_BIT (MAX (rounds, 0)) - 1;
}

DEPTH_INLINE Move
deepening_move_in_slot (const DeepeningRules *rules, gconstpointer plan, gconstpointer state,
                        int slot)
{
  if (((const Round *) state)->begun)
    return slot;
  return BOUND_MOVE (rules->guess (plan, state) + slot * rules->stride (plan));
}

/* Moves before the bound lead to the position that a search starts from, and do not count. */
DEPTH_INLINE void
deepening_apply (const DeepeningRules *rules, gconstpointer plan, gpointer state, Move move)
{
  Round *round = state;

  if (IS_BOUND_MOVE (move))
    {
      *round = (Round){ TRUE, MOVE_BOUND (move), 0 };
      return;
    }
  rules->apply (plan, state, move);
  round->depth += round->begun;
}

DEPTH_INLINE Verdict
deepening_test (const DeepeningRules *rules, gconstpointer plan, gconstpointer state)
{
  return ((const Round *) state)->begun ? round_test (rules, plan, state)
                                        : rules->test_root (plan, state);
}

#define DEFINE_ROUND(name, rules, State)                                                           \
  DEPTH_INLINE Slots name##_legal_moves (gconstpointer plan, gconstpointer state)                  \
  {                                                                                                \
    return round_legal_moves (&(rules), plan, state);                                              \
  }                                                                                                \
  DEPTH_INLINE Verdict name##_test_move (gconstpointer plan, gconstpointer state, Move move)       \
  {                                                                                                \
    return ((const Round *) state)->depth > 0 ? (rules).test_move (plan, state, move)              \
                                              : VERDICT_OPEN;                                      \
  }                                                                                                \
  DEPTH_INLINE void name##_apply (gconstpointer plan, gconstpointer state, Move move,              \
                                  gpointer child)                                                  \
  {                                                                                                \
    *(State *) child = *(const State *) state;                                                     \
    (rules).apply (plan, child, move);                                                             \
    ((Round *) child)->depth++;                                                                    \
  }                                                                                                \
  DEPTH_INLINE Verdict name##_test (gconstpointer plan, gconstpointer state, int best_score)       \
  {                                                                                                \
    return round_test (&(rules), plan, state);                                                     \
  }                                                                                                \
  DEPTH_INLINE Verdict name##_seen_key (gconstpointer plan, gconstpointer state, SeenKey *key)     \
  {                                                                                                \
    return (rules).seen_key (plan, state, key);                                                    \
  }                                                                                                \
  static const DepthRules name = {                                                                 \
    .state_size = sizeof (State),                                                                  \
    .legal_moves = name##_legal_moves,                                                             \
    .test_move = name##_test_move,                                                                 \
    .apply = name##_apply,                                                                         \
    .test = name##_test,                                                                           \
    .seen_key = name##_seen_key,                                                                   \
  }

/* Defines the DepthRules @name, for the constant DeepeningRules @rules on states of @State. */
#define DEFINE_DEEPENING(name, rules, State)                                                       \
  DEFINE_ROUND (name##_round, rules, State);                                                       \
  static Slots name##_legal_moves (gconstpointer plan, gconstpointer state)                        \
  {                                                                                                \
    return deepening_legal_moves (&(rules), plan, state);                                          \
  }                                                                                                \
  static Move name##_move_in_slot (gconstpointer plan, gconstpointer state, int slot)              \
  {                                                                                                \
    return deepening_move_in_slot (&(rules), plan, state, slot);                                   \
  }                                                                                                \
  static void name##_apply (gconstpointer plan, gconstpointer state, Move move, gpointer child)    \
  {                                                                                                \
    *(State *) child = *(const State *) state;                                                     \
    deepening_apply (&(rules), plan, child, move);                                                 \
  }                                                                                                \
  static Verdict name##_test (gconstpointer plan, gconstpointer state, int best_score)             \
  {                                                                                                \
    return deepening_test (&(rules), plan, state);                                                 \
  }                                                                                                \
  static void name##_root (gconstpointer plan, gpointer state) { (rules).root (plan, state); }     \
  static gboolean name##_run (DepthSearch *search, guint64 steps, Observer observer,               \
                              gpointer data)                                                       \
  {                                                                                                \
    return depth_loop (search, &(name), steps, observer, data);                                    \
  }                                                                                                \
  const DepthRules name = {                                                                        \
    .state_size = sizeof (State),                                                                  \
    .in_round = &name##_round,                                                                     \
    .root = name##_root,                                                                           \
    .legal_moves = name##_legal_moves,                                                             \
    .move_in_slot = name##_move_in_slot,                                                           \
    .test_move = name##_round_test_move,                                                           \
    .apply = name##_apply,                                                                         \
    .test = name##_test,                                                                           \
    .seen_key = name##_round_seen_key,                                                             \
    .run = name##_run,                                                                             \
  }
