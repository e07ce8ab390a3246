/* The sentence for each step of Queens. For people, rows and columns count from 1. */
#include "puzzles/queens/parts.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
explain_cut (const Path *path, Attack attack)
{
  int row = attack.lower + 1;
  int column = path_get (path, attack.lower) + 1;
  Snippet here = queens_name_square (path, attack.lower);
  Snippet there = queens_name_square (path, attack.upper);

  if (attack.line == LINE_COLUMN)
    return g_strdup_printf (_ ("Cut: %1$s is in column %3$d, and so is the queen at %2$s."),
                            here.text, there.text, column);
  if (attack.line == LINE_RISING)
    return g_strdup_printf (
      _ ("Cut: %1$s shares a diagonal with the queen at %2$s. Row + column is %3$d for both."),
      here.text, there.text, row + column);
  return g_strdup_printf (
    _ ("Cut: %1$s shares a diagonal with the queen at %2$s. Row − column is %3$d for both."),
    here.text, there.text, row - column);
}

/* Without the two cuts, no-undo also refuses the squares that a queen really attacks. */
static char *
explain_old_mark (const Moment *moment)
{
  const Path *path = &moment->path;
  int row = path->length - 1;
  const Placement *queen = queens_find_mark (moment->plan, row, path_last (path));
  gboolean is_attacked = queens_find_attack (path, row, LINE_ANY).line != LINE_NONE;

  return g_strdup_printf (
    moment->discreet || is_attacked
      ? _ (
        "Cut: %1$s is on a line that the queen at (%2$d, %3$d) marked, and no mark is ever cleared.")
      : _ (
        "Wrong cut: nothing attacks %1$s. The queen at (%2$d, %3$d) is gone, but its mark was never cleared."),
    SQUARE (path, row), queen->row + 1, queen->column + 1);
}

static gboolean
is_overlooked (const QueensPlan *plan, Attack attack)
{
  return attack.line == LINE_FALLING && HAS_TECHNIQUE (plan->techniques, QUEENS_ONE_DIAGONAL);
}

static char *
explain_visit (const QueensPlan *plan, const Path *path, Attack attack)
{
  int row = path->length - 1;

  if (path->length == 0)
    return g_strdup_printf (
      _ (
        "Start: put a queen in each row of the %1$d × %1$d board, so that none attacks another. Row 1 comes first."),
      plan->n);
  if (attack.line != LINE_NONE)
    return g_strdup_printf (
      is_overlooked (plan, attack)
        ? _ ("Wrong move: %1$s and %2$s share a diagonal, but only row + column is tested.")
        : _ ("Try %1$s: it shares a line with the queen at %2$s, but nothing cuts it."),
      SQUARE (path, attack.lower), SQUARE (path, attack.upper));
  if (path->length == plan->n)
    return g_strdup_printf (_ ("Try %s: now every row has its queen."), SQUARE (path, row));
  return g_strdup_printf (_ ("Try %1$s: no test refuses it, so go on to row %2$d."),
                          SQUARE (path, row), path->length + 1);
}

static char *
explain_backtrack (const QueensPlan *plan, const Path *path, Attack attack)
{
  int row = path->length - 1;

  if (path->length == 0)
    return g_strdup (_ ("Backtrack: every column of row 1 has been tried, so nothing is left."));
  if (HAS_TECHNIQUE (plan->techniques, QUEENS_NO_UNDO))
    return g_strdup_printf (_ ("Backtrack: take back the queen at %s, but leave its lines marked."),
                            SQUARE (path, row));
  if (path->length < plan->n)
    return g_strdup_printf (
      _ (
        "Backtrack: every column of row %1$d has been tried. Take back the queen at %2$s, which frees its column and diagonals."),
      path->length + 1, SQUARE (path, row));
  if (attack.line != LINE_NONE && !is_overlooked (plan, attack))
    return g_strdup_printf (
      _ ("Backtrack: the board is full, but %1$s attacks %2$s. Take back the queen at %3$s."),
      SQUARE (path, attack.upper), SQUARE (path, attack.lower), SQUARE (path, row));
  return g_strdup_printf (_ ("Backtrack: take back the queen at %s, and look for more solutions."),
                          SQUARE (path, row));
}

static char *
explain_solution (const Moment *moment, Attack attack)
{
  g_autofree char *columns = queens_write_columns (&moment->path);

  if (attack.line != LINE_NONE)
    return g_strdup_printf (
      _ ("Wrong solution: %1$s is counted, but %2$s and %3$s share a diagonal."), columns,
      SQUARE (&moment->path, attack.upper), SQUARE (&moment->path, attack.lower));
  if (moment->solution.count == 0)
    return g_strdup_printf (_ ("Solution: the columns are %s."), columns);
  return g_strdup_printf (_ ("Solution %1$s: the columns are %2$s. Count it, and go on."),
                          COUNT (moment->solution.count), columns);
}

static char *
explain_done (const QueensPlan *plan, const Solution *solution)
{
  g_autofree char *columns = queens_write_columns (&solution->first[0]);

  if (solution->count == 0)
    return g_strdup (_ ("Done: the search found no way to place the queens. The answer is 0."));
  if (HAS_TECHNIQUE (plan->techniques, QUEENS_MIRROR))
    return g_strdup_printf (
      ngettext ("Done: the search found %1$s solution. With its mirror image that makes %2$s.",
                "Done: the search found %1$s solutions. With their mirror images that makes %2$s.",
                PLURAL (solution->count)),
      COUNT (solution->count), COUNT (2 * solution->count));
  /* Chinese has one plural form, and "the last" makes no sense of one. */
  if (solution->count == 1)
    return g_strdup_printf (_ ("Done: the search found 1 solution, which is %s."), columns);
  return g_strdup_printf (
    ngettext ("Done: the search found %1$s solution. The first is %2$s, and this is the last.",
              "Done: the search found %1$s solutions. The first is %2$s, and this is the last.",
              PLURAL (solution->count)),
    COUNT (solution->count), columns);
}

char *
queens_explain (const Moment *moment)
{
  Attack attack = queens_get_evidence (moment);

  switch (moment->kind)
    {
    case EVENT_CUT:
      if (moment->verdict == QUEENS_MIRROR)
        return g_strdup_printf (
          _ ("Cut: every board with %s is the mirror image of one that has been searched."),
          SQUARE (&moment->path, moment->path.length - 1));
      if (moment->verdict == QUEENS_NO_UNDO)
        return explain_old_mark (moment);
      return explain_cut (&moment->path, attack);
    case EVENT_BACKTRACK:
      return explain_backtrack (moment->plan, &moment->path, attack);
    case EVENT_SOLUTION:
      return explain_solution (moment, attack);
    case EVENT_DONE:
      return moment->solution.count == 0 && moment_is_solved (moment)
               ? explain_solution (moment, attack)
               : explain_done (moment->plan, &moment->solution);
    default:
      return explain_visit (moment->plan, &moment->path, attack);
    }
}

double
queens_estimate (gconstpointer plan, char **formula)
{
  int n = ((const QueensPlan *) plan)->n;

  *formula = g_strdup (format_power (n, n).text);
  return pow (n, n);
}
