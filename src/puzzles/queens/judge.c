/* What is wrong with a student's answer to Queens. */
#include "puzzles/queens/parts.h"

#include <glib/gi18n.h>

static gboolean
has_shape (const GArray *words, guint n)
{
  for (guint i = 0; i < words->len; i++)
    if (!token_is_number (tokens_get (words, i)))
      return FALSE;
  return words->len > 0 && (words->len - 1) % n == 0;
}

/* Leaves the queens in @path. The ruling is "right" if they are a solution. */
static Judgement
read_solution (const GArray *words, int n, int index, Path *path)
{
  for (int row = 0, column = 0; row < n; row++)
    {
      const Token *word = tokens_get (words, index * n + row);

      if (!token_to_int (word, &column) || column < 1 || column > n)
        return judgement_new (
          RULING_WRONG, _ ("Solution %1$d has column %2$s, but the columns run from 1 to %3$d."),
          index + 1, BRIEF (word->text), n);
      path_append (path, column - 1);
    }

  Attack attack = queens_find_first_attack (path, LINE_ANY);

  if (attack.line == LINE_NONE)
    return (Judgement){ RULING_RIGHT };
  return judgement_new (RULING_WRONG,
                        attack.line == LINE_COLUMN
                          ? _ ("In solution %1$d, the queens at %2$s and %3$s share a column.")
                          : _ ("In solution %1$d, the queens at %2$s and %3$s share a diagonal."),
                        index + 1, SQUARE (path, attack.upper), SQUARE (path, attack.lower));
}

/* Even a search that was stopped may have found the first solutions. */
static Judgement
judge_solution (const GArray *words, int n, int index, const Solution *right)
{
  Path path = { 0 };
  Judgement judgement = read_solution (words, n, index, &path);

  if (judgement.ruling == RULING_RIGHT && (guint64) index < right->count
      && !path_equal (&path, &right->first[index]))
    {
      g_autofree char *columns = queens_write_columns (&right->first[index]);

      judgement = judgement_new (
        RULING_WRONG, _ ("Solution %1$d is legal, but in lexicographic order it must be %2$s."),
        index + 1, columns);
      path = right->first[index];
    }
  judgement.path = path;
  return judgement;
}

static Judgement
judge_count (const QueensPlan *plan, const Token *word, guint listed, const Solution *right)
{
  gint64 count = g_ascii_strtoll (word->text, NULL, 10);
  gboolean too_few = count < (gint64) right->count;

  if (!outcome_is_finished (right->outcome))
    return too_few && right->outcome != OUTCOME_RUNNING
             ? judgement_new (RULING_WRONG, _ ("%1$s is too few: the count is at least %2$s."),
                              BRIEF (word->text), COUNT (right->count))
             : (Judgement){ RULING_UNKNOWN };
  if (too_few)
    return judgement_new (RULING_WRONG, _ ("%1$s is too few: the count is %2$s."),
                          BRIEF (word->text), COUNT (right->count));
  if (count > (gint64) right->count)
    return judgement_new (RULING_WRONG, _ ("%1$s is too many: the count is %2$s."),
                          BRIEF (word->text), COUNT (right->count));
  if (plan->is_listed)
    return judgement_new (RULING_RIGHT, _ ("Right: the count is %s."), COUNT (right->count));
  if (listed < queens_count_shown (plan, right))
    return judgement_new (RULING_WRONG,
                          _ ("The count is right, but solution %u must be printed above it."),
                          listed + 1);
  return judgement_new (RULING_RIGHT,
                        _ ("Right: the solutions are the first in order, and the count is %s."),
                        COUNT (right->count));
}

Judgement
queens_judge (gconstpointer data, const GArray *words, const Solution *found)
{
  const QueensPlan *plan = data;
  Solution right = queens_add_mirror_images (plan, found);
  int n = plan->n;

  if (plan->is_listed && (words->len != 1 || !token_is_number (tokens_get (words, 0))))
    return judgement_new (RULING_WRONG,
                          _ ("The answer to one case of a list must be one number: the count."));
  if (!has_shape (words, n))
    return judgement_new (
      RULING_WRONG,
      _ (
        "The answer must be the first 3 solutions, each with a column for rows 1 to %d, and then the count of all."),
      n);

  guint listed = (words->len - 1) / n;

  if (listed > MOST_KEPT_SOLUTIONS)
    return judgement_new (RULING_WRONG, _ ("Solution 4 is one too many: print only the first 3."));
  for (guint i = 0; i < listed; i++)
    {
      Judgement judgement = judge_solution (words, n, (int) i, &right);

      if (judgement.ruling == RULING_WRONG)
        return judgement;
    }

  Judgement judgement = judge_count (plan, tokens_get (words, words->len - 1), listed, &right);

  judgement.shows_solution = TRUE;
  return judgement;
}
