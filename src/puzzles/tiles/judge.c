/* What is wrong with a student's answer to Tiles. */
#include "puzzles/tiles/parts.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SHOWN_MOVES 128

static Judgement
judge_no_way (const TilesPlan *plan)
{
  if (!plan->solvable)
    return judgement_new (
      RULING_RIGHT, _ ("Right: the board and the goal differ in parity, so no moves join them."));
  return judgement_new (RULING_WRONG,
                        _ ("The board has the parity of the goal, so it can be solved."));
}

static Judgement
judge_length (int moves, const Solution *right)
{
  if (right->outcome != OUTCOME_SOLVED)
    return (Judgement){ RULING_UNKNOWN };

  int fewest = tiles_get_way (right).length;
  Judgement judgement;

  if (moves == fewest)
    judgement = judgement_new (RULING_RIGHT,
                               ngettext ("Right: the shortest way has %d move.",
                                         "Right: the shortest way has %d moves.", fewest),
                               fewest);
  else if (moves > fewest)
    judgement = judgement_new (
      RULING_WRONG, _ ("%1$d is too many: the goal can be reached in %2$d."), moves, fewest);
  else
    judgement = judgement_new (
      RULING_WRONG, _ ("%1$d is too few: the shortest way to the goal takes %2$d."), moves, fewest);
  judgement.shows_solution = TRUE;
  return judgement;
}

static Judgement
judge_count (const TilesPlan *plan, const GArray *words, const Solution *right)
{
  int moves = 0;

  if (words->len != 1 || !token_to_int (tokens_get (words, 0), &moves))
    return judgement_new (RULING_WRONG,
                          _ ("The output must be one number: the fewest moves, or -1."));
  if (moves == -1)
    return judge_no_way (plan);
  if (!plan->solvable)
    return judgement_new (RULING_WRONG,
                          _ ("The board and the goal differ in parity, so no moves join them."));
  return judge_length (moves, right);
}

/* The ruling is "right" if the letters lead to the goal. @path gets the first of them. */
static Judgement
follow_letters (const TilesPlan *plan, const char *letters, Path *path)
{
  TileBoard board = plan->input->start;

  for (int i = 0; letters[i] != '\0'; i++)
    {
      const char *known = strchr (MOVE_LETTERS, letters[i]);

      if (known == NULL)
        return judgement_new (RULING_WRONG, _ ("Move %1$d is “%2$s”, and must be u, d, l or r."),
                              i + 1, CHARACTER (g_utf8_get_char (letters + i)));

      Move move = (Move) (strlen (MOVE_LETTERS) - strlen (known));

      if (!tiles_may_go_on (plan, &board, move, NO_MOVE))
        return judgement_new (RULING_WRONG,
                              _ ("Move %1$d is illegal: “%2$c” takes the blank off the board."),
                              i + 1, letters[i]);
      tiles_slide (plan, &board, move);
      if (path->length < MOST_SHOWN_MOVES)
        path_append (path, move);
    }
  if (tiles_pack (&board) != plan->packed_goal)
    return judgement_new (
      RULING_WRONG,
      _ (
        "The moves are legal, but do not end at the goal. Each letter must say where the blank goes."));
  return (Judgement){ RULING_RIGHT };
}

static GString *
join_words (const GArray *words)
{
  GString *letters = g_string_new (NULL);

  for (guint i = 0; i < words->len; i++)
    g_string_append (letters, tokens_get (words, i)->text);
  return letters;
}

gboolean
tiles_reaches_goal (const TilesPlan *plan, const GArray *words)
{
  g_autoptr (GString) letters = join_words (words);
  g_auto (Judgement) judgement = follow_letters (plan, letters->str, &(Path){ 0 });

  return judgement.ruling == RULING_RIGHT;
}

static Judgement
judge_way (const TilesPlan *plan, const GArray *words, const Solution *right)
{
  g_autoptr (GString) letters = join_words (words);
  Path path = { 0 };

  if (g_str_equal (letters->str, "unsolvable"))
    return judge_no_way (plan);

  Judgement judgement = follow_letters (plan, letters->str, &path);

  if (judgement.ruling == RULING_RIGHT)
    judgement = judge_length ((int) letters->len, right);
  judgement.path = path;
  return judgement;
}

Judgement
tiles_judge (gconstpointer data, const GArray *words, const Solution *right)
{
  const TilesPlan *plan = data;
  const TilesInput *input = plan->input;
  gboolean is_number = words->len > 0 && token_is_number (tokens_get (words, 0));

  if (input->form != FORM_WAY || input->wanted == WANTS_COUNT
      || (input->wanted == WANTS_EITHER && is_number))
    return judge_count (plan, words, right);
  return judge_way (plan, words, right);
}
