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

const Placement *
queens_find_mark (const QueensPlan *plan, int row, int column)
{
  for (const Placement *queen = plan->placed; queen < plan->placed + plan->n_placed; queen++)
    {
      gboolean is_falling = queen->row - queen->column == row - column;

      if (queen->column == column || queen->row + queen->column == row + column
          || (is_falling && !USES (plan, ONE_DIAGONAL)))
        return queen;
    }
  return NULL;
}

/* Under no-undo a node depends on all that was searched before it, which a state cannot hold. But
 * that search is tiny, so it is run here once, and its queens are kept. */
static void
place_without_undo (QueensPlan *plan, int row, guint32 above)
{
  for (int column = 0; column < plan->n && row < plan->n; column++)
    if (queens_find_mark (plan, row, column) == NULL)
      {
        plan->placed[plan->n_placed++] = (Placement){ row, column, above };
        place_without_undo (plan, row + 1, above | (guint32) LINE (column));
      }
}

static gboolean
is_placed_without_undo (const QueensPlan *plan, const QueensState *state, int column)
{
  const Placement *queen = queens_find_mark (plan, state->rows, column);

  return queen != NULL && queen->column == column && queen->above == state->columns;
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
  if (USES (plan, NO_UNDO) && !is_placed_without_undo (plan, state, column))
    return QUEENS_NO_UNDO;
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
queens_prepare (gconstpointer data, TechniqueSet techniques)
{
  const QueensInput *input = data;
  QueensPlan plan = { input->n, techniques, input->is_listed };

  if (USES (&plan, NO_UNDO))
    place_without_undo (&plan, 0, 0);
  return g_memdup2 (&plan, sizeof plan);
}
