/* The sentence for each step of Mayan. */
#include "puzzles/mayan/parts.h"

#include "puzzles/mayan/shifts.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

const char *
mayan_color_name (int color)
{
  /* Translators: colors of blocks, as in "the blue block". */
  static const char *const names[N_COLORS] = {
    N_ ("blue"), N_ ("orange"), N_ ("green"),  N_ ("pink"),  N_ ("yellow"),
    N_ ("red"),  N_ ("navy"),   N_ ("purple"), N_ ("brown"), N_ ("gray"),
  };

  return _ (names[color - 1]);
}

static int
count_blocks (const MayanState *state)
{
  return __builtin_popcountll (board_blocks (&state->board));
}

static char *
explain_push (const Moment *moment, const MayanState *before, const MayanState *after)
{
  Push push = ((const MayanPlan *) moment->plan)->pushes[path_last (&moment->path)];
  const char *color = mayan_color_name (board_get (&before->board, push.from));
  int gone = count_blocks (before) - count_blocks (after);
  int number = moment->path.length;
  int x = CELL_X (push.from);
  int y = CELL_Y (push.from);

  if (gone == 0)
    return g_strdup_printf (
      push_direction (push) > 0
        ? _ ("Move %1$d: push the %2$s block at (%3$d, %4$d) to the right. Nothing vanishes.")
        : _ ("Move %1$d: push the %2$s block at (%3$d, %4$d) to the left. Nothing vanishes."),
      number, color, x, y);
  return g_strdup_printf (
    push_direction (push) > 0
      ? ngettext (
        "Move %1$d: push the %2$s block at (%3$d, %4$d) to the right, and %5$d block vanishes.",
        "Move %1$d: push the %2$s block at (%3$d, %4$d) to the right, and %5$d blocks vanish.",
        gone)
      : ngettext (
        "Move %1$d: push the %2$s block at (%3$d, %4$d) to the left, and %5$d block vanishes.",
        "Move %1$d: push the %2$s block at (%3$d, %4$d) to the left, and %5$d blocks vanish.",
        gone),
    number, color, x, y, gone);
}

/* NULL unless a mistake shows in the move. */
static char *
explain_wrong_push (const Moment *moment, const MayanState *after)
{
  Push push = ((const MayanPlan *) moment->plan)->pushes[path_last (&moment->path)];
  Cells lines = board_lines (&after->board);

  if (lines != 0)
    return g_strdup_printf (
      _ (
        "Wrong move: after move %1$d, the fall has made a new line of %2$s blocks. It should vanish at once, but is left standing."),
      moment->path.length, mayan_color_name (board_get (&after->board, __builtin_ctzll (lines))));
  if (mayan_went_left_first (moment->plan, &moment->path))
    return g_strdup_printf (
      _ (
        "Wrong order: move %1$d pushes (%2$d, %3$d) to the left before trying the right. In an answer, 1 comes before -1."),
      moment->path.length, CELL_X (push.from), CELL_Y (push.from));
  return NULL;
}

static char *
explain_move (const Moment *moment, const MayanState *before, const MayanState *after)
{
  char *wrong = moment->discreet ? NULL : explain_wrong_push (moment, after);

  return wrong != NULL ? wrong : explain_push (moment, before, after);
}

static char *
explain_shortage (const MayanPlan *plan, const MayanState *state)
{
  Shortage shortage = mayan_find_shortage (plan, state);
  int moves = state->moves_left;

  if (shortage.needed == NEVER_CLEARS)
    return g_strdup_printf (
      _ ("Cut: there are too few %s blocks for a line, whichever columns they move to."),
      mayan_color_name (shortage.color));
  if (shortage.color != 0)
    return g_strdup_printf (
      ngettext (
        "Cut: the %1$s blocks need %2$d shifts between columns to line up, and only %3$d move is left.",
        "Cut: the %1$s blocks need %2$d shifts between columns to line up, and only %3$d moves are left.",
        moves),
      mayan_color_name (shortage.color), shortage.needed, moves);
  return g_strdup_printf (
    ngettext (
      "Cut: the colors need %1$d shifts between columns in all, and the %2$d move left can make only %3$d.",
      "Cut: the colors need %1$d shifts between columns in all, and the %2$d moves left can make only %3$d.",
      moves),
    shortage.needed, moves, 2 * moves);
}

static char *
explain_cut (const Moment *moment, const MayanState *before, const MayanState *after)
{
  const MayanPlan *plan = moment->plan;
  Push push = plan->pushes[MAX (path_last (&moment->path), 0)];
  int count = board_count (&after->board, after->stranded);

  switch (moment->verdict)
    {
    case MAYAN_COLOR_COUNT:
      return g_strdup_printf (ngettext ("Cut: only %1$d %2$s block is left, and a line needs 3.",
                                        "Cut: only %1$d %2$s blocks are left, and a line needs 3.",
                                        count),
                              count, mayan_color_name (after->stranded));
    case MAYAN_MIRROR_MOVE:
      return g_strdup_printf (
        _ (
          "Cut: pushing (%1$d, %2$d) left is the same swap as pushing (%3$d, %2$d) right, which came earlier in the order."),
        CELL_X (push.from), CELL_Y (push.from), CELL_X (push.to));
    case MAYAN_SEEN_STATE:
      return g_strdup_printf (
        ngettext (
          "Cut: this very board, with %1$d move left, was reached at step %2$s and failed.",
          "Cut: this very board, with %1$d moves left, was reached at step %2$s and failed.",
          after->moves_left),
        after->moves_left, COUNT (moment->details.seen_at));
    case MAYAN_COLUMN_BOUND:
      return explain_shortage (plan, after);
    default:
      if (moment->discreet)
        return g_strdup_printf (_ ("Cut: swapping two %s blocks changes nothing."),
                                mayan_color_name (board_get (&before->board, push.from)));
      return g_strdup_printf (
        _ (
          "Wrong cut: swapping two %1$s blocks changes nothing, but it uses up a move, and the answer needs exactly %2$d."),
        mayan_color_name (board_get (&before->board, push.from)), plan->input->moves);
    }
}

static char *
explain_backtrack (const Moment *moment, const MayanState *state)
{
  int blocks = count_blocks (state);

  if (moment->path.length == 0)
    return g_strdup (blocks > 0
                       ? _ ("Backtrack: every first move has failed, so nothing is left to try.")
                       : _ ("Backtrack: the board has no block to push, so nothing can be tried."));

  g_autofree char *move = mayan_move_label (moment->plan, &moment->path);

  if (state->moves_left == 0)
    return g_strdup_printf (
      ngettext (
        "Backtrack: the last move, %2$s, left %1$d block. Undo it: this is the board restored.",
        "Backtrack: the last move, %2$s, left %1$d blocks. Undo it: this is the board restored.",
        blocks),
      blocks, move);
  if (blocks == 0)
    return g_strdup_printf (
      ngettext (
        "Backtrack: %2$s emptied the board %1$d move too early. Undo it: this is the board restored.",
        "Backtrack: %2$s emptied the board %1$d moves too early. Undo it: this is the board restored.",
        state->moves_left),
      state->moves_left, move);
  return g_strdup_printf (
    ngettext (
      "Backtrack: the %1$s node below %2$s has failed. Undo that move: this is the board restored.",
      "Backtrack: all %1$s nodes below %2$s have failed. Undo that move: this is the board restored.",
      PLURAL (moment->details.below)),
    COUNT (moment->details.below), move);
}

static char *
explain_solution (const Moment *moment, int moves)
{
  int made = moment->path.length;

  if (made < moves && !moment->discreet)
    return g_strdup_printf (
      ngettext (
        "Wrong solution: the board is clear after %1$d move, but the answer needs exactly %2$d.",
        "Wrong solution: the board is clear after %1$d moves, but the answer needs exactly %2$d.",
        made),
      made, moves);
  return g_strdup_printf (ngettext ("Solution: the board is clear after exactly %d move.",
                                    "Solution: the board is clear after exactly %d moves.", made),
                          made);
}

static char *
explain_end (const Moment *moment, int moves)
{
  g_autofree char *answer = setup_describe_answer (moment->setup, &moment->solution);

  if (moment_is_solved (moment) && setup_get_mistakes (moment->setup) != 0)
    return g_strdup_printf (_ ("Done: the answer is %s."), answer);
  if (moment_is_solved (moment))
    return g_strdup_printf (
      _ (
        "Done: the answer is %s. Moves are tried in lexicographic order, so the first solution found is the smallest."),
      answer);
  return g_strdup_printf (
    ngettext (
      "Done: the search found no way to clear the board in exactly %d move. The answer is -1.",
      "Done: the search found no way to clear the board in exactly %d moves. The answer is -1.",
      moves),
    moves);
}

char *
mayan_explain (const Moment *moment)
{
  MayanState before = mayan_state_at (moment->plan, &moment->path, moment->path.length - 1);
  MayanState after = mayan_state_at (moment->plan, &moment->path, moment->path.length);
  int moves = ((const MayanPlan *) moment->plan)->input->moves;

  switch (moment->kind)
    {
    case EVENT_CUT:
      return explain_cut (moment, &before, &after);
    case EVENT_BACKTRACK:
      return explain_backtrack (moment, &after);
    case EVENT_DONE:
      return explain_end (moment, moves);
    case EVENT_SOLUTION:
      return explain_solution (moment, moves);
    default:
      if (moment->path.length > 0)
        return explain_move (moment, &before, &after);
      return g_strdup_printf (
        ngettext (
          "Start: clear the board in exactly %d move. Three blocks of one color in a line vanish.",
          "Start: clear the board in exactly %d moves. Three blocks of one color in a line vanish.",
          moves),
        moves);
    }
}

double
mayan_estimate (gconstpointer plan, char **formula)
{
  int moves = ((const MayanPlan *) plan)->input->moves;
  int choices = depth_count_moves (&mayan_rules, plan, &(Path){ 0 });

  *formula = g_strdup (format_power (choices, moves).text);
  return pow (choices, moves);
}
