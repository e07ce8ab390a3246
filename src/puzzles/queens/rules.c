#include "puzzles/queens/rules.h"

#include "search/depth/depth-loop.h"

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, QUEENS_##technique)
#define LINE(number) ((guint64) 1 << (number))
#define RISING(row, column) LINE ((row) + (column))
#define FALLING(row, column) LINE ((column) - (row) + MAX_QUEENS)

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

/* A shift lines each kind of diagonal up with the columns of the next row. */
static inline Slots
find_attacked (const QueensState *state, guint64 falling)
{
  return state->columns | state->rising >> state->rows | falling >> (MAX_QUEENS - state->rows);
}

static inline Slots
legal_moves (gconstpointer data, gconstpointer node)
{
  const QueensPlan *plan = data;
  const QueensState *state = node;
  Slots columns = state->rows < plan->n ? SLOT_BIT (plan->n) - 1 : 0;

  if (!USES (plan, FREE_COLUMNS))
    return columns;
  return columns & ~find_attacked (state, USES (plan, ONE_DIAGONAL) ? 0 : state->falling);
}

/* Whether this is the first queen off the middle column, and stands to the right of it. */
static inline gboolean
begins_mirror_image (const QueensPlan *plan, const QueensState *state, int column)
{
  if (G_LIKELY (state->rows > 1))
    return FALSE;

  guint64 middle = plan->n % 2 == 1 ? LINE (plan->n / 2) : 0;

  return (state->columns & ~middle) == 0 && 2 * column >= plan->n;
}

static inline Verdict
test_move (gconstpointer data, gconstpointer state, Move column)
{
  const QueensPlan *plan = data;

  if (USES (plan, SAME_COLUMN) && column_is_taken (state, column))
    return QUEENS_SAME_COLUMN;
  if (USES (plan, SAME_DIAGONAL) && diagonal_is_taken (plan, state, column))
    return QUEENS_SAME_DIAGONAL;
  if (USES (plan, MIRROR) && begins_mirror_image (plan, state, column))
    return QUEENS_MIRROR;
  if (USES (plan, NO_UNDO) && !is_placed_without_undo (plan, state, column))
    return QUEENS_NO_UNDO;
  return VERDICT_OPEN;
}

static inline QueensState
place_queen (const QueensState *before, int column, gboolean clash)
{
  return (QueensState){
    .rising = before->rising | RISING (before->rows, column),
    .falling = before->falling | FALLING (before->rows, column),
    .columns = before->columns | (guint32) LINE (column),
    .rows = before->rows + 1,
    .clash = clash,
  };
}

static inline void
apply (gconstpointer plan, gconstpointer parent, Move column, gpointer child)
{
  const QueensState *before = parent;
  gboolean clash =
    before->clash || column_is_taken (before, column) || diagonal_is_taken (plan, before, column);

  *(QueensState *) child = place_queen (before, column, clash);
}

static inline Verdict
test (gconstpointer plan, gconstpointer node, int best_score)
{
  const QueensState *state = node;

  return state->rows == ((const QueensPlan *) plan)->n && !state->clash ? VERDICT_SOLVED
                                                                        : VERDICT_OPEN;
}

/* The same three for the preset "best", where a queen is only ever put on a free square. A count
 * spends all its time in them, and they spare it the questions about the other techniques. */
static inline Slots
free_moves (gconstpointer data, gconstpointer node)
{
  const QueensState *state = node;

  return (SLOT_BIT (((const QueensPlan *) data)->n) - 1) & ~find_attacked (state, state->falling);
}

static inline Verdict
test_free_move (gconstpointer plan, gconstpointer state, Move column)
{
  return begins_mirror_image (plan, state, column) ? QUEENS_MIRROR : VERDICT_OPEN;
}

static inline void
apply_free_move (gconstpointer plan, gconstpointer parent, Move column, gpointer child)
{
  *(QueensState *) child = place_queen (parent, column, FALSE);
}

static const DepthRules free_rules = {
  .state_size = sizeof (QueensState),
  .finds_all = TRUE,
  .legal_moves = free_moves,
  .test_move = test_free_move,
  .apply = apply_free_move,
  .test = test,
};

static gboolean
run (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  const QueensPlan *plan = search->search.spec.plan;

  /* A plan with a mistake never uses the mirror. */
  if (USES (plan, FREE_COLUMNS) && USES (plan, MIRROR))
    return depth_loop (search, &free_rules, steps, observer, data);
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

  /* A lone queen is its own mirror image, and a mistake may treat the two sides differently. */
  if (plan.n == 1 || USES (&plan, ONE_DIAGONAL) || USES (&plan, NO_UNDO))
    plan.techniques &= ~TECHNIQUE_BIT (QUEENS_MIRROR);
  if (USES (&plan, NO_UNDO))
    place_without_undo (&plan, 0, 0);
  return g_memdup2 (&plan, sizeof plan);
}

Solution
queens_add_mirror_images (const QueensPlan *plan, const Solution *found)
{
  Solution all = *found;
  gboolean knows_first =
    outcome_is_finished (found->outcome) || found->count >= MOST_KEPT_SOLUTIONS;

  if (!USES (plan, MIRROR) || !knows_first)
    return all;
  all.count = 2 * found->count;
  /* The images come after all the others, and in the opposite order. */
  for (guint64 i = found->count; i < MIN (all.count, MOST_KEPT_SOLUTIONS); i++)
    {
      const Path *original = &found->first[all.count - 1 - i];

      all.first[i] = (Path){ 0 };
      for (int row = 0; row < original->length; row++)
        path_append (&all.first[i], plan->n - 1 - path_get (original, row));
    }
  return all;
}
