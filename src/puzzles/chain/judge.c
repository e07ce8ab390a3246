/* What is wrong with a student's answer to Word chain. */
#include "puzzles/chain/parts.h"

#include <glib/gi18n.h>

Judgement
chain_judge (gconstpointer plan, const GArray *words, const Solution *right)
{
  g_autofree char *chain = chain_spell (plan, &right->path);
  Judgement judgement = { RULING_UNKNOWN };
  int length = 0;

  if (words->len != 1 || !token_to_int (tokens_get (words, 0), &length) || length < 0)
    return judgement_new (RULING_WRONG,
                          _ ("The answer must be one number: the length of the longest chain."));
  /* Even a search that was stopped may have found a longer chain. */
  if (length < right->score)
    judgement =
      judgement_new (RULING_WRONG, _ ("%1$d is too short: here is a chain of length %2$d, “%3$s”."),
                     length, right->score, BRIEF (chain));
  else if (!outcome_is_finished (right->outcome))
    return judgement;
  else if (length == right->score)
    judgement = judgement_new (RULING_RIGHT, _ ("Right: the longest chain has length %d."), length);
  else if (right->score == 0)
    judgement = judgement_new (
      RULING_WRONG, _ ("%d is too long: no word begins with the start letter, so the answer is 0."),
      length);
  else
    judgement = judgement_new (
      RULING_WRONG,
      _ (
        "%1$d is too long: the longest chain has length %2$d. An overlap must match letter for letter, and be shorter than both words. No word is used more than twice."),
      length, right->score);
  judgement.shows_solution = TRUE;
  return judgement;
}
