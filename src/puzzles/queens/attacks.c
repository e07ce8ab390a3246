/* Which queen attacks which: the evidence for sentences, pictures and verdicts. */
#include "puzzles/queens/parts.h"

static Lines
find_shared_line (const Path *path, int upper, int lower)
{
  int across = path_get (path, lower) - path_get (path, upper);

  if (across == 0)
    return LINE_COLUMN;
  if (ABS (across) != lower - upper)
    return LINE_NONE;
  return across < 0 ? LINE_RISING : LINE_FALLING;
}

Attack
queens_find_attack (const Path *path, int row, Lines lines)
{
  for (int upper = row - 1; upper >= 0; upper--)
    if (find_shared_line (path, upper, row) & lines)
      return (Attack){ find_shared_line (path, upper, row), upper, row };
  return (Attack){ LINE_NONE };
}

Attack
queens_find_first_attack (const Path *path, Lines lines)
{
  Attack attack = { LINE_NONE };

  for (int row = 1; row < path->length && attack.line == LINE_NONE; row++)
    attack = queens_find_attack (path, row, lines);
  return attack;
}

/* The lines that the cuts in use look along. */
static Lines
get_cut_lines (const QueensPlan *plan)
{
  Lines diagonals =
    HAS_TECHNIQUE (plan->techniques, QUEENS_ONE_DIAGONAL) ? LINE_RISING : LINE_DIAGONALS;

  return (HAS_TECHNIQUE (plan->techniques, QUEENS_SAME_COLUMN) ? LINE_COLUMN : LINE_NONE)
         | (HAS_TECHNIQUE (plan->techniques, QUEENS_SAME_DIAGONAL) ? diagonals : LINE_NONE);
}

/* Predict shows a node before its cut as a visit, so a visit tells only of what no cut would find.
 */
Attack
queens_get_evidence (const Moment *moment)
{
  const QueensPlan *plan = moment->plan;
  const Path *path = &moment->path;
  int last = path->length - 1;
  Lines told = moment->discreet && HAS_TECHNIQUE (plan->techniques, QUEENS_ONE_DIAGONAL)
                 ? LINE_COLUMN | LINE_RISING
                 : LINE_ANY;

  if (moment->kind == EVENT_CUT)
    return queens_find_attack (
      path, last,
      moment->verdict == QUEENS_SAME_COLUMN ? LINE_COLUMN : get_cut_lines (plan) & LINE_DIAGONALS);
  if (moment->by_hand || moment->counters.steps == 0)
    return queens_find_first_attack (path, told);
  if (moment->kind == EVENT_VISIT)
    return queens_find_attack (path, last, told & ~get_cut_lines (plan));
  return path->length == plan->n ? queens_find_first_attack (path, told) : (Attack){ LINE_NONE };
}

gboolean
queens_missed_a_diagonal (gconstpointer plan, const Path *path)
{
  return queens_find_attack (path, path->length - 1, LINE_FALLING).line != LINE_NONE;
}
