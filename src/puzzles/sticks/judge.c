/* What is wrong with a student's answer to Sticks. */
#include "puzzles/sticks/parts.h"

#include <glib/gi18n.h>

static Judgement
judge_short (const SticksPlan *plan, int length, int shortest)
{
  if (length < plan->longest)
    return judgement_new (
      RULING_WRONG, _ ("%1$d is too short: no stick can be shorter than the longest piece, %2$d."),
      length, plan->longest);
  return judgement_new (
    RULING_WRONG,
    _ (
      "%1$d is too short: the pieces cannot all be put into sticks of that length. The shortest is %2$d."),
    length, shortest);
}

static Judgement
judge_length (const SticksPlan *plan, int length, const Solution *right)
{
  g_autofree char *sticks = sticks_write_sticks (plan, &right->path);
  int shortest = sticks_length_on (&right->path);

  if (length == shortest)
    return judgement_new (RULING_RIGHT, _ ("Right: the shortest sticks have length %d."), length);
  if (plan->n_pieces == 0)
    return judgement_new (RULING_WRONG,
                          _ ("Every piece is longer than 50 and is left out, so the answer is 0."));
  if (length >= plan->longest && plan->total % length != 0)
    return judgement_new (RULING_WRONG,
                          _ ("%1$d does not divide %2$d, the total of the pieces of at most 50."),
                          length, plan->total);
  if (length < shortest)
    return judge_short (plan, length, shortest);
  return judgement_new (RULING_WRONG,
                        _ ("%1$d is too long: the pieces make sticks of %2$d, as %3$s."), length,
                        shortest, sticks);
}

Judgement
sticks_judge (gconstpointer plan, const GArray *words, const Solution *right)
{
  int length = 0;

  if (words->len != 1 || !token_to_int (tokens_get (words, 0), &length) || length < 0)
    return judgement_new (
      RULING_WRONG,
      _ ("The answer to one case must be one number: the length of the shortest sticks."));
  if (right->outcome != OUTCOME_SOLVED)
    return (Judgement){ RULING_UNKNOWN };

  Judgement judgement = judge_length (plan, length, right);

  judgement.shows_solution = TRUE;
  return judgement;
}
