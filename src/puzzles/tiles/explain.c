/* The sentence for each step of Tiles. Those of the rounds of deepening are in explain-rounds.c. */
#include "puzzles/tiles/parts.h"

#include "puzzles/strategies/queues.h"
#include "puzzles/strategies/rounds.h"

#include <glib/gi18n.h>

typedef struct
{
  const Moment *moment;
  const TilesPlan *plan;
  char *move; /* its label, or NULL at a root */
  int depth;
  int guess;
} Step;

static char *
explain_start (const Step *step)
{
  const TilesInput *input = step->plan->input;

  if (step->moment->path.side == SIDE_BACKWARD)
    return g_strdup (_ (
      "The goal is stored too: every move can be undone, so a second search can grow from there."));
  if (input->form == FORM_PAIR)
    {
      g_autofree char *goal = tiles_write_goal (input);

      return g_strdup_printf (_ ("Start: slide the tiles to the goal %s, in the fewest moves."),
                              goal);
    }
  if (input->form == FORM_COUNT && input->side == 3)
    return g_strdup (_ (
      "Start: slide the tiles to the goal 123804765, with the blank in the center, in the fewest moves."));
  return g_strdup_printf (
    _ ("Start: slide the tiles to the goal 1 to %d, with the blank last, in the fewest moves."),
    step->plan->cells - 1);
}

static char *
explain_parity (const Step *step)
{
  const TilesInput *input = step->plan->input;
  TileBoard board = tiles_board_at (step->plan, &step->moment->path, step->moment->path.length);
  int own = tiles_count_inversions (&board, input->side);
  int other = tiles_count_inversions (
    step->moment->path.side == SIDE_FORWARD ? &input->goal : &input->start, input->side);

  return g_strdup_printf (
    input->side == 3
      ? _ (
        "Cut: the inversions come to %1$d here and to %2$d at the other end. One is odd and one even, and no move changes that.")
      : _ (
        "Cut: the inversions and the blank’s row come to %1$d here and to %2$d at the other end. One is odd and one even, and no move changes that."),
    own, other);
}

static char *
explain_end (const Step *step)
{
  const Moment *moment = step->moment;
  int moves = tiles_get_way (&moment->solution).length;
  guint64 nodes = counters_nodes (&moment->counters);

  if (moment->solution.outcome == OUTCOME_SOLVED)
    return g_strdup_printf (ngettext ("Done: the way has %1$d move. Nodes searched: %2$s.",
                                      "Done: the way has %1$d moves. Nodes searched: %2$s.", moves),
                            moves, COUNT (nodes));
  if (moment->counters.cuts[TILES_PARITY] > 0)
    return g_strdup (_ ("Done: the parity shows that no moves lead to the goal."));
  if (moment->details.ending == ENDING_NONE)
    return g_strdup (_ ("Done: no round has reached the goal."));
  return g_strdup_printf (
    _ ("Done: all %s boards within reach are stored, and none joins the start to the goal."),
    COUNT (nodes));
}

static char *
explain_solution (const Step *step)
{
  const Moment *moment = step->moment;
  int moves = step->depth;

  if (setup_get_mistakes (moment->setup) != 0 || moment->discreet)
    return g_strdup_printf (ngettext ("Solved: this is the goal, after %d move.",
                                      "Solved: this is the goal, after %d moves.", moves),
                            moves);
  if (setup_stores_states (moment->setup))
    return queues_explain_shortest (moment);
  return rounds_explain_shortest (moment);
}

static char *
explain_layer (const Step *step)
{
  const Moment *moment = step->moment;
  guint32 own = moment->details.queues[moment->path.side].length;

  if (tiles_strategy_of (moment) == TILES_BREADTH)
    return g_strdup_printf (
      ngettext ("Next layer: expand the %1$s board at distance %2$d from the start.",
                "Next layer: expand all %1$s boards at distance %2$d from the start.",
                PLURAL (own)),
      COUNT (own), step->depth);
  if (HAS_TECHNIQUE (step->plan->techniques, TILES_ONE_NODE_TURNS))
    return g_strdup (moment->path.side == SIDE_FORWARD
                       ? _ ("Forward’s turn: it takes only the first board of its queue.")
                       : _ ("Backward’s turn: it takes only the first board of its queue."));
  return queues_explain_turn (moment);
}

static char *
explain_stored (const Step *step)
{
  int before = step->moment->details.twin.length;

  if (tiles_strategy_of (step->moment) != TILES_A_STAR)
    return g_strdup_printf (_ ("Slide %1$s: the board is new, and joins the queue in layer %2$d."),
                            step->move, step->depth);
  if (before > 0)
    return g_strdup_printf (
      _ (
        "Slide %1$s: this board was stored with g = %2$d, and this way takes only %3$d. It is open again, with f = %4$d."),
      step->move, before, step->depth, step->depth + step->guess);
  return g_strdup_printf (
    _ (
      "Slide %1$s: the board is new, and joins the open list with f = g + h = %2$d + %3$d = %4$d."),
    step->move, step->depth, step->guess, step->depth + step->guess);
}

static char *
explain_duplicate (const Step *step)
{
  int before = step->moment->details.twin.length;

  return g_strdup_printf (
    before > step->depth && !step->moment->discreet
      ? _ (
        "Wrong skip: %1$s gives a board that is stored at depth %2$d, but this way takes only %3$d.")
      : _ (
        "Duplicate: %1$s gives a board that is already stored at depth %2$d, and this way takes %3$d."),
    step->move, before, step->depth);
}

static char *
explain_meeting (const Step *step)
{
  const Solution *solution = &step->moment->solution;

  if (HAS_TECHNIQUE (step->plan->techniques, TILES_ONE_NODE_TURNS) && !step->moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong stop: both sides have this board, which makes %d in all. But layers are half expanded, so a shorter way may still wait in the queues."),
      solution->score);
  return g_strdup_printf (
    _ (
      "Both sides have reached this board, %1$d from the start and %2$d from the goal: %3$d in all."),
    solution->path.length, solution->other_half.length, solution->score);
}

static char *
explain_search_with_store (const Step *step)
{
  switch (step->moment->kind)
    {
    case EVENT_LAYER:
      return explain_layer (step);
    case EVENT_EXPAND:
      if (tiles_strategy_of (step->moment) == TILES_A_STAR)
        return queues_explain_choice (step->moment, step->guess);
      return g_strdup_printf (
        _ (
          "Expand the first board of the queue, in layer %d: each tile beside the blank can slide."),
        step->depth);
    case EVENT_DUPLICATE:
      return explain_duplicate (step);
    case EVENT_MEET:
      return explain_meeting (step);
    default:
      return explain_stored (step);
    }
}

char *
tiles_explain (const Moment *moment)
{
  const Path *path = &moment->path;
  TileBoard board = tiles_board_at (moment->plan, path, path->length);
  g_autofree char *move = path->length > 0 ? tiles_move_label (moment->plan, path) : NULL;
  Step step = { moment, moment->plan, move, tiles_count_slides (path),
                tiles_guess (moment->plan, &board) };

  if (moment->kind == EVENT_DONE)
    return explain_end (&step);
  if (moment->kind == EVENT_SOLUTION)
    return explain_solution (&step);
  if (moment_is_cut_by (moment, TILES_PARITY))
    return explain_parity (&step);
  if (moment->kind == EVENT_VISIT && path->length == 0)
    return explain_start (&step);
  return setup_stores_states (moment->setup) ? explain_search_with_store (&step)
                                             : tiles_explain_round (moment);
}

/* Half of all orders of the tiles have the right parity. */
double
tiles_estimate (gconstpointer plan, char **formula)
{
  int cells = ((const TilesPlan *) plan)->cells;
  double boards = 0.5;

  for (int factor = 2; factor <= cells; factor++)
    boards *= factor;
  *formula = g_strdup_printf ("%d!/2", cells);
  return boards;
}
