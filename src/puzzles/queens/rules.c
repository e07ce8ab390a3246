#include "puzzles/queens/rules.h"

#include "search/depth/depth-loop.h"

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, QUEENS_##technique)
#define LINE(number) ((guint64) 1 << (number))
#define RISING(row, column) LINE ((row) + (column))
#define FALLING(row, column) LINE ((row) - (column) + MAX_QUEENS)

static inline gboolean
column_is_taken (const QueensState *state, int column)
{
  return (state->columns & LINE (column)) != 0;
}

static inline gboolean
diagonal_is_taken (const QueensPlan *plan, const QueensState *state, int column)
{
  guint64 falling = USES (plan, ONE_DIAGONAL) ? 0 : state->falling;

  return ((state->rising & RISING (state->rows, column))
          | (falling & FALLING (state->rows, column)))
         != 0;
}

static void
root (gconstpointer plan, gpointer state)
{
  *(QueensState *) state = (QueensState){ 0 };
}

static inline Slots
legal_moves (gconstpointer data, gconstpointer state)
{
  const QueensPlan *plan = data;

  return ((const QueensState *) state)->rows < plan->n ? SLOT_BIT (plan->n) - 1 : 0;
}

static inline Verdict
test_move (gconstpointer data, gconstpointer state, Move column)
{
  const QueensPlan *plan = data;

  if (USES (plan, SAME_COLUMN) && column_is_taken (state, column))
    return QUEENS_SAME_COLUMN;
  if (USES (plan, SAME_DIAGONAL) && diagonal_is_taken (plan, state, column))
    return QUEENS_SAME_DIAGONAL;
  return VERDICT_OPEN;
}

static inline void
apply (gconstpointer plan, gconstpointer parent, Move column, gpointer child)
{
  const QueensState *before = parent;

  *(QueensState *) child = (QueensState){
    .rising = before->rising | RISING (before->rows, column),
    .falling = before->falling | FALLING (before->rows, column),
    .columns = before->columns | (guint32) LINE (column),
    .rows = before->rows + 1,
    .clash =
      before->clash || column_is_taken (before, column) || diagonal_is_taken (plan, before, column),
  };
}

static inline Verdict
test (gconstpointer plan, gconstpointer node, int best_score)
{
  const QueensState *state = node;

  return state->rows == ((const QueensPlan *) plan)->n && !state->clash ? VERDICT_SOLVED
                                                                        : VERDICT_OPEN;
}

static gboolean
run (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &queens_rules, steps, observer, data);
}

const DepthRules queens_rules = {
  .state_size = sizeof (QueensState),
  .finds_all = TRUE,
  .root = root,
  .legal_moves = legal_moves,
  .test_move = test_move,
  .apply = apply,
  .test = test,
  .run = run,
};

gpointer
queens_prepare (gconstpointer input, TechniqueSet techniques)
{
  QueensPlan plan = { ((const QueensInput *) input)->n, techniques };

  return g_memdup2 (&plan, sizeof plan);
}
