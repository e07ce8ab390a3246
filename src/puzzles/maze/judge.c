/* What is wrong with a student's answer to a maze. */
#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>

static Judgement
judge_way (const char *word, gint64 given, const Solution *right)
{
  int moves = maze_count_moves (right);

  if (right->outcome == OUTCOME_NO_SOLUTION && given == -1)
    return judgement_new (RULING_RIGHT, _ ("Right: no way leads from the start to the goal."));
  if (right->outcome == OUTCOME_NO_SOLUTION)
    return judgement_new (
      RULING_WRONG,
      _ ("%s is wrong: no way leads from the start to the goal, so the answer is -1."), word);
  if (given == moves)
    return judgement_new (RULING_RIGHT,
                          ngettext ("Right: the shortest way has %s move.",
                                    "Right: the shortest way has %s moves.", moves),
                          COUNT (moves));
  if (given < 0)
    return judgement_new (RULING_WRONG,
                          _ ("%1$s is wrong: there is a way, and its length is %2$s."), word,
                          COUNT (moves));
  if (given == moves + 1)
    return judgement_new (
      RULING_WRONG,
      _ (
        "%1$s counts the cells of the shortest way, as some judges do. Its moves are one fewer: %2$s."),
      word, COUNT (moves));
  if (given > moves)
    return judgement_new (
      RULING_WRONG,
      _ (
        "%1$s is too many: the fewest moves are %2$s. The first way that a search finds need not be the shortest."),
      word, COUNT (moves));
  return judgement_new (RULING_WRONG, _ ("%1$s is too few: no way has fewer moves than %2$s."),
                        word, COUNT (moves));
}

static Judgement
judge_count (Ask ask, const char *word, gint64 given, gint64 count)
{
  if (given == count)
    return judgement_new (RULING_RIGHT, _ ("Right: the count is %s."), COUNT (count));
  if (ask == ASK_PATHS && given < count)
    return judgement_new (
      RULING_WRONG,
      _ ("%1$s is too few: the count is %2$s. Is each mark rubbed out on the way back?"), word,
      COUNT (count));
  if (ask == ASK_PATHS)
    return judgement_new (
      RULING_WRONG,
      _ ("%1$s is too many: the count is %2$s. Is the start marked before the search begins?"),
      word, COUNT (count));
  if (given < count)
    return judgement_new (
      RULING_WRONG,
      _ ("%1$s is too few: the count is %2$s. Does the fill make a move that it should not?"), word,
      COUNT (count));
  return judgement_new (
    RULING_WRONG,
    _ (
      "%1$s is too many: the count is %2$s. Does the fill make every move, and do its marks stay?"),
    word, COUNT (count));
}

Judgement
maze_judge (gconstpointer data, const GArray *words, const Solution *right)
{
  const MazePlan *plan = data;

  if (words->len != 1 || !token_is_number (tokens_get (words, 0)))
    return judgement_new (RULING_WRONG,
                          _ ("The answer must be one whole number, and nothing else."));
  if (!outcome_is_finished (right->outcome))
    return (Judgement){ RULING_UNKNOWN };

  const char *text = tokens_get (words, 0)->text;
  gint64 given = g_ascii_strtoll (text, NULL, 10);
  Judgement judgement;

  if (plan->input->ask == ASK_WAY)
    judgement = judge_way (BRIEF (text), given, right);
  else
    judgement = judge_count (plan->input->ask, BRIEF (text), given, maze_get_answer (plan, right));
  judgement.shows_solution = TRUE;
  return judgement;
}
