/* What is wrong with a student's answer to Rewrite. */
#include "puzzles/rewrite/parts.h"

#include <glib/gi18n.h>

static char *
write_derivation (const RewritePlan *plan, const Solution *solution)
{
  Path path = rewrite_join (solution);
  GString *text = g_string_new (NULL);

  for (int length = 0; length <= path.length; length++)
    {
      g_autofree char *string = rewrite_string_at (plan, &path, length);

      g_string_append_printf (text, "%s%s", length > 0 ? " → " : "", BRIEF (string));
    }
  return g_string_free (text, FALSE);
}

/* @moves is -1 for "NO ANSWER!". */
static Judgement
judge_against_solution (const RewritePlan *plan, int moves, const Solution *right)
{
  g_autofree char *derivation = write_derivation (plan, right);
  int fewest = right->score;

  if (moves == fewest)
    return judgement_new (RULING_RIGHT,
                          ngettext ("Right: the shortest way takes %d move.",
                                    "Right: the shortest way takes %d moves.", fewest),
                          fewest);
  if (moves < 0)
    return judgement_new (RULING_WRONG,
                          ngettext ("There is an answer. This way takes %1$d move: %2$s.",
                                    "There is an answer. This way takes %1$d moves: %2$s.", fewest),
                          fewest, derivation);
  if (moves > fewest)
    return judgement_new (RULING_WRONG,
                          _ ("%1$d is too many. Here is a shorter way, of %2$d: %3$s."), moves,
                          fewest, derivation);
  return judgement_new (RULING_WRONG, _ ("%1$d is too few. The shortest way takes %2$d: %3$s."),
                        moves, fewest, derivation);
}

Judgement
rewrite_judge (gconstpointer plan, const GArray *words, const Solution *right)
{
  gboolean says_none = words->len == 2 && g_str_equal (tokens_get (words, 0)->text, "NO")
                       && g_str_equal (tokens_get (words, 1)->text, "ANSWER!");
  int moves = -1;

  if (!says_none && (words->len != 1 || !token_to_int (tokens_get (words, 0), &moves) || moves < 0))
    return judgement_new (RULING_WRONG,
                          _ ("The answer must be a number of moves, or exactly “NO ANSWER!”."));
  if (right->outcome == OUTCOME_SOLVED)
    {
      Judgement judgement = judge_against_solution (plan, moves, right);

      judgement.shows_solution = TRUE;
      return judgement;
    }
  if (moves > REWRITE_MAX_MOVES)
    return judgement_new (
      RULING_WRONG, _ ("%d is more than 10. Past 10 moves the answer is “NO ANSWER!”."), moves);
  if (right->outcome != OUTCOME_NO_SOLUTION)
    return (Judgement){ RULING_UNKNOWN };
  if (says_none)
    return judgement_new (RULING_RIGHT, _ ("Right: the target cannot be reached in 10 moves."));
  return judgement_new (
    RULING_WRONG,
    _ ("%d is wrong: the target cannot be reached in 10 moves, so the answer is “NO ANSWER!”."),
    moves);
}
