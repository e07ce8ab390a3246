/* The sentence for each step of Maze. Those of a queue or an open list are in explain-stored.c. */
#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>

typedef struct
{
  const Moment *moment;
  const MazePlan *plan;
  const MazeState *state; /* may be NULL */
  int cell;
  int depth;
  const char *here; /* the name of the cell */
} Step;

static char *
explain_start (const Step *step)
{
  const MazePlan *plan = step->plan;
  Snippet goal = maze_name_cell (plan, plan->goal);

  if (step->cell == SCAN_CELL)
    return g_strdup (
      _ ("Start: scan the maze row by row. Each open cell that has no mark begins a new region."));
  if (plan->is_shut[step->moment->path.side])
    return g_strdup_printf (_ ("This end, %s, is a wall, so no way can pass there."), step->here);
  if (step->moment->path.side == SIDE_BACKWARD)
    return g_strdup_printf (
      _ (
        "The goal %s has a queue of its own: every move can be undone, so a second wave can grow from there."),
      step->here);
  if (plan->input->ask == ASK_PATHS)
    return g_strdup_printf (_ ("Start at %1$s: count the paths to %2$s that visit no cell twice."),
                            step->here, goal.text);
  return g_strdup_printf (_ ("Start at %1$s: find the fewest moves to %2$s."), step->here,
                          goal.text);
}

static char *
explain_edge (const Step *step)
{
  const MazeInput *input = step->plan->input;
  Spot spot = maze_spot_of (step->plan, step->cell);

  if (spot.row < 0 || spot.row >= input->rows)
    return g_strdup_printf (_ ("Cut: %1$s is past the edge. The rows run from 1 to %2$d."),
                            step->here, input->rows);
  return g_strdup_printf (_ ("Cut: %1$s is past the edge. The columns run from 1 to %2$d."),
                          step->here, input->columns);
}

static char *
explain_short_edge (const Step *step)
{
  const MazeInput *input = step->plan->input;

  if (step->moment->discreet)
    return g_strdup_printf (_ ("Cut: %s is taken for outside."), step->here);
  if (maze_spot_of (step->plan, step->cell).row == input->rows - 1)
    return g_strdup_printf (
      _ ("Wrong cut: %1$s is taken for outside, since its row is not less than %2$d."), step->here,
      input->rows);
  return g_strdup_printf (
    _ ("Wrong cut: %1$s is taken for outside, since its column is not less than %2$d."), step->here,
    input->columns);
}

static char *
explain_mark (const Step *step)
{
  if (step->plan->input->ask == ASK_REGIONS)
    return g_strdup_printf (_ ("Cut: %s has a mark, so the fill has been there."), step->here);
  if (step->state == NULL || (step->state->marks[step->cell] & MARK_ON_THREAD))
    return g_strdup_printf (_ ("Cut: %s has a mark. It is on the thread already."), step->here);
  if (step->moment->discreet)
    return g_strdup_printf (
      _ ("Cut: %s is not on the thread, but it still has the mark of an earlier visit."),
      step->here);
  return g_strdup_printf (
    _ ("Wrong cut: %s is not on the thread, but its mark was never rubbed out."), step->here);
}

static char *
explain_cut (const Step *step)
{
  const Moment *moment = step->moment;

  if (moment->verdict == MAZE_EDGE)
    return explain_edge (step);
  if (moment->verdict == MAZE_SHORT_EDGE)
    return explain_short_edge (step);
  if (moment->verdict == MAZE_WALL)
    return g_strdup_printf (_ ("Cut: %s is a wall."), step->here);
  if (moment->verdict == MAZE_MARK)
    return explain_mark (step);
  if (moment->verdict == MAZE_CUT_OFF)
    return g_strdup_printf (_ ("Cut: from %1$s, the walls and the thread leave no way to %2$s."),
                            step->here, CELL (step->plan, step->plan->goal));
  /* Outside a search, the numbers to beat are not known. */
  if (step->state == NULL)
    return g_strdup_printf (_ ("Cut: at distance %1$d, %2$s cannot lead to a shorter way."),
                            step->depth, step->here);
  if (moment->verdict == MAZE_BEST_WAY)
    return g_strdup_printf (
      _ ("Cut: %1$s would be at distance %2$d, and the best way so far takes only %3$d."),
      step->here, step->depth, step->state->shortest);
  return g_strdup_printf (
    _ ("Cut: %1$s would be at distance %2$d, and it has been reached at distance %3$d."),
    step->here, step->depth, maze_get_best_distance (step->plan, step->state, step->cell));
}

static char *
explain_visit (const Step *step)
{
  const Moment *moment = step->moment;
  const MazePlan *plan = step->plan;

  if (plan->input->ask == ASK_REGIONS)
    return g_strdup_printf (
      _ ("Fill %s: it is open and has no mark. Mark it, and go on from there."), step->here);
  if (step->cell == plan->start && !moment->discreet)
    return g_strdup_printf (
      _ ("Wrong move: the thread comes back to the start %s, which was never marked."), step->here);
  if (step->cell != plan->goal)
    return g_strdup_printf (
      _ ("Move to %1$s, at depth %2$d: it is open and has no mark. Mark it, and go on from there."),
      step->here, step->depth);
  if (USES (plan, FIRST_WAY) && !moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong end: the search will stop at %1$s, at depth %2$d, though other moves might get there sooner."),
      step->here, step->depth);
  if (moment->verdict != VERDICT_SOLVED && step->state != NULL)
    return g_strdup_printf (
      _ ("Move to %1$s, the goal: but %2$d does not beat the best way so far, which takes %3$d."),
      step->here, step->depth, step->state->shortest);
  return g_strdup_printf (_ ("Move to %1$s, at depth %2$d: it is the goal."), step->here,
                          step->depth);
}

static char *
explain_backtrack (const Step *step)
{
  const MazePlan *plan = step->plan;
  Move move = path_last (&step->moment->path);

  if (step->cell == SCAN_CELL)
    return g_strdup (_ ("The scan has passed the last cell, and every open one has its mark."));
  if (move == NO_MOVE)
    return g_strdup_printf (_ ("Backtrack: the start %s has no move left to try."), step->here);
  if (MOVE_DIRECTION (move) == SEED)
    return g_strdup_printf (_ ("The region of %s is filled. Its marks stay, and the scan goes on."),
                            step->here);

  Snippet back = maze_name_cell (plan, maze_get_source (plan, move));

  if (plan->marks_stay)
    return g_strdup_printf (_ ("Backtrack: %1$s is finished. Its mark stays. Return to %2$s."),
                            step->here, back.text);
  if (step->cell == plan->goal)
    return g_strdup_printf (
      _ ("Backtrack: a path ends at the goal. Rub out the mark of %1$s, and return to %2$s."),
      step->here, back.text);
  return g_strdup_printf (
    _ ("Backtrack: %1$s has no move left. Rub out its mark, and return to %2$s."), step->here,
    back.text);
}

static char *
explain_solution (const Step *step)
{
  const Moment *moment = step->moment;
  int moves = step->depth;

  if (step->plan->input->ask == ASK_PATHS)
    return g_strdup_printf (ngettext ("Path %1$s has %2$d move. Count it, and go on.",
                                      "Path %1$s has %2$d moves. Count it, and go on.", moves),
                            COUNT (moment->solution.count), moves);
  if (USES (step->plan, FIRST_WAY))
    return g_strdup_printf (ngettext ("A way of %d move: it is taken for the answer.",
                                      "A way of %d moves: it is taken for the answer.", moves),
                            moves);
  return g_strdup_printf (
    ngettext ("A way of %d move: the best so far. Go on, since another may be shorter.",
              "A way of %d moves: the best so far. Go on, since another may be shorter.", moves),
    moves);
}

static char *
explain_done (const Step *step)
{
  gint64 answer = maze_get_answer (step->plan, &step->moment->solution);

  if (step->plan->input->ask == ASK_REGIONS)
    return g_strdup_printf (ngettext ("Done: the open cells form %s region.",
                                      "Done: the open cells form %s regions.", PLURAL (answer)),
                            COUNT (answer));
  if (step->plan->input->ask == ASK_PATHS && answer == 0)
    return g_strdup (_ ("Done: the search found no path to the goal. The answer is 0."));
  /* Chinese has one plural form, and "the last" makes no sense of one. */
  if (step->plan->input->ask == ASK_PATHS && answer == 1)
    return g_strdup (_ ("Done: the search found 1 path."));
  if (step->plan->input->ask == ASK_PATHS)
    return g_strdup_printf (ngettext ("Done: the search found %s path, and this is the last.",
                                      "Done: the search found %s paths, and this is the last.",
                                      PLURAL (answer)),
                            COUNT (answer));
  if (answer < 0)
    return g_strdup (_ ("Done: the search found no way to the goal. The answer is -1."));
  return g_strdup_printf (
    ngettext ("Done: the way has %1$s move. For a judge that counts cells, that is %2$s.",
              "Done: the way has %1$s moves. For a judge that counts cells, that is %2$s.",
              PLURAL (answer)),
    COUNT (answer), COUNT (answer + 1));
}

char *
maze_explain (const Moment *moment)
{
  const MazePlan *plan = moment->plan;
  const Path *path = &moment->path;
  int cell = maze_get_cell (plan, path);
  Snippet name = maze_name_cell (plan, cell);
  Step step = { moment, plan, maze_get_state (moment), cell, path->length, name.text };

  if (moment->kind == EVENT_DONE)
    return explain_done (&step);
  if (moment->kind == EVENT_CUT)
    return explain_cut (&step);
  if (moment->kind == EVENT_VISIT && path->length == 0)
    return explain_start (&step);
  if (moment->kind == EVENT_VISIT && MOVE_DIRECTION (path_last (path)) == SEED)
    return g_strdup_printf (
      _ ("The scan finds %s open and without a mark: a new region begins here."), name.text);
  if (setup_stores_states (moment->setup))
    return maze_explain_stored (moment);
  if (moment->kind == EVENT_BACKTRACK)
    return explain_backtrack (&step);
  if (moment->kind == EVENT_SOLUTION)
    return explain_solution (&step);
  return explain_visit (&step);
}
