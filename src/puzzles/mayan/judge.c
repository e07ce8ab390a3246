/* What is wrong with a student's answer to Mayan. */
#include "puzzles/mayan/parts.h"

#include "text/format.h"

#include <glib/gi18n.h>

static Judgement
judge_no_solution (const MayanPlan *plan, const Solution *right)
{
  if (right->outcome == OUTCOME_NO_SOLUTION)
    return judgement_new (RULING_RIGHT, _ ("Right: no moves clear this board."));
  if (right->outcome != OUTCOME_SOLVED)
    return (Judgement){ RULING_UNKNOWN };

  Judgement judgement = judgement_new (
    RULING_WRONG,
    ngettext ("The board can be cleared in exactly %d move, so -1 is wrong.",
              "The board can be cleared in exactly %d moves, so -1 is wrong.", plan->input->moves),
    plan->input->moves);

  judgement.shows_solution = TRUE;
  return judgement;
}

/* Appends the move that begins at word @first. The ruling is "right" if it could. */
static Judgement
play_move (const MayanPlan *plan, const GArray *words, guint first, Path *path)
{
  MayanState state = mayan_state_at (plan, path, path->length);
  int number = path->length + 1;
  int values[3] = { 0 };

  if (board_blocks (&state.board) == 0 && state.moves_left > 0)
    return judgement_new (
      RULING_WRONG,
      _ (
        "The board is already clear before move %1$d. It must not clear until the last move, move %2$d."),
      number, plan->input->moves);
  if (state.moves_left == 0
      && (first + 3 > words->len || !token_is_number (tokens_get (words, first))))
    return judgement_new (RULING_WRONG,
                          _ ("“%s” comes after the last move, where the output must end."),
                          BRIEF (tokens_get (words, first)->text));
  if (state.moves_left == 0)
    return judgement_new (RULING_WRONG,
                          _ ("Move %1$d is one too many: there must be exactly %2$d."), number,
                          plan->input->moves);
  for (guint i = 0; i < 3; i++)
    if (first + i >= words->len || !token_to_int (tokens_get (words, first + i), &values[i]))
      return judgement_new (RULING_WRONG, _ ("Move %d is not three numbers: x, y, and 1 or -1."),
                            number);

  Move move = mayan_find_move (plan, values[0], values[1], values[2]);

  if (values[2] != 1 && values[2] != -1)
    return judgement_new (RULING_WRONG,
                          _ ("Move %1$d is illegal: its direction is %2$d, and must be 1 or -1."),
                          number, values[2]);
  if (move == NO_MOVE)
    return judgement_new (RULING_WRONG,
                          _ ("Move %1$d is illegal: from (%2$d, %3$d) it goes off the board."),
                          number, values[0], values[1]);
  if (board_get (&state.board, plan->pushes[move].from) == 0)
    return judgement_new (RULING_WRONG,
                          _ ("Move %1$d is illegal: there is no block at (%2$d, %3$d)."), number,
                          values[0], values[1]);
  path_append (path, move);
  return (Judgement){ RULING_RIGHT };
}

static Judgement
judge_end (const MayanPlan *plan, const Path *path, const Solution *right)
{
  MayanState state = mayan_state_at (plan, path, path->length);
  int left = __builtin_popcountll (board_blocks (&state.board));

  if (left > 0)
    return judgement_new (RULING_WRONG,
                          ngettext ("The moves are legal, but %d block remains.",
                                    "The moves are legal, but %d blocks remain.", left),
                          left);
  if (state.moves_left > 0)
    return judgement_new (RULING_WRONG,
                          _ ("The board clears with move %1$d, but it must take exactly %2$d."),
                          path->length, plan->input->moves);
  if (right->outcome != OUTCOME_SOLVED)
    return (Judgement){ RULING_UNKNOWN };
  if (path_equal (path, &right->path))
    return judgement_new (
      RULING_RIGHT, _ ("Right: these moves clear the board, and are the first in order to do so."));

  Path earlier = path_prefix (&right->path, path_shared_length (path, &right->path) + 1);
  g_autofree char *move = mayan_move_name (plan, &earlier);
  Judgement judgement = judgement_new (
    RULING_WRONG,
    _ ("These moves clear the board, but are not the first in order: move %1$d can be “%2$s”."),
    earlier.length, move);

  judgement.shows_solution = TRUE;
  return judgement;
}

Judgement
mayan_judge (gconstpointer plan, const GArray *words, const Solution *right)
{
  Judgement judgement = { RULING_RIGHT };
  Path path = { 0 };

  if (words->len == 1 && g_str_equal (tokens_get (words, 0)->text, "-1"))
    return judge_no_solution (plan, right);
  if (words->len > 1 && g_str_equal (tokens_get (words, 0)->line->text, "-1"))
    return judgement_new (RULING_WRONG, _ ("“%s” comes after -1, where the output must end."),
                          BRIEF (tokens_get (words, 1)->line->text));
  for (guint i = 0; i < words->len && judgement.ruling == RULING_RIGHT; i += 3)
    judgement = play_move (plan, words, i, &path);
  if (judgement.ruling == RULING_RIGHT)
    judgement = judge_end (plan, &path, right);
  judgement.path = path;
  return judgement;
}
