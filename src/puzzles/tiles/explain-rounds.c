/* The sentence for each step within the rounds of deepening and IDA*. */
#include "puzzles/tiles/parts.h"

#include "puzzles/strategies/rounds.h"

#include <glib/gi18n.h>

static char *
explain_backtrack (const Moment *moment, const char *move, int bound)
{
  if (moment->path.length == 1)
    return rounds_explain_end (moment);
  if (tiles_count_slides (&moment->path) == bound)
    return g_strdup_printf (_ ("Backtrack: the bound %1$d allows no further move, so undo %2$s."),
                            bound, move);
  return g_strdup_printf (_ ("Backtrack: every move from here has been tried, so undo %s."), move);
}

static char *
explain_cut (const Moment *moment, const char *move, int bound, int guess)
{
  int depth = tiles_count_slides (&moment->path);

  if (moment->verdict == TILES_NEVER_UNDO)
    return g_strdup_printf (_ ("Cut: %s only slides back the tile that has just moved."), move);
  if (moment->verdict != TILES_SEEN_ANY_DEPTH)
    return g_strdup_printf (
      _ ("Cut: after %1$s, g + h = %2$d + %3$d = %4$d, which is over the bound %5$d."), move, depth,
      guess, depth + guess, bound);
  if (moment->discreet)
    return g_strdup_printf (_ ("Cut: the board after %s has been seen in this round."), move);
  return g_strdup_printf (
    _ (
      "Wrong cut: the board after %1$s has been seen in this round, but perhaps with fewer moves left than the %2$d here."),
    move, bound - depth);
}

char *
tiles_explain_round (const Moment *moment)
{
  const TilesPlan *plan = moment->plan;
  const Path *path = &moment->path;

  if (path->length == 0)
    return g_strdup (_ ("Backtrack: every bound has been tried."));

  TileBoard board = tiles_board_at (plan, path, path->length);
  g_autofree char *move = tiles_move_label (plan, path);
  int bound = MOVE_BOUND (path_get (path, 0));
  int depth = tiles_count_slides (path);
  int guess = tiles_guess (plan, &board);

  if (moment->kind == EVENT_BACKTRACK)
    return explain_backtrack (moment, move, bound);
  if (moment->kind == EVENT_CUT)
    return explain_cut (moment, move, bound, guess);
  if (path->length == 1)
    return rounds_explain_start (moment, IS_CUT (plan->guesser));
  if (!IS_CUT (plan->guesser))
    return g_strdup_printf (_ ("Slide %1$s: that is move %2$d of at most %3$d."), move, depth,
                            bound);
  return g_strdup_printf (
    _ ("Slide %1$s: g + h = %2$d + %3$d = %4$d, which is within the bound %5$d."), move, depth,
    guess, depth + guess, bound);
}
