/* The sentences of Maze for the steps of a queue, and of A*'s open list. */
#include "puzzles/maze/parts.h"

#include "puzzles/strategies/queues.h"

#include <glib/gi18n.h>

typedef struct
{
  const Moment *moment;
  const MazePlan *plan;
  int cell;
  int distance; /* from the side's end, or from the first cell of the region */
  const char *here;
} Step;

static int
get_distance (const MazePlan *plan, int depth)
{
  return plan->input->ask == ASK_REGIONS ? depth - 1 : depth;
}

static char *
explain_layer (const Step *step)
{
  const Moment *moment = step->moment;
  guint32 own = moment->details.queues[moment->path.side].length;
  guint32 other = moment->details.queues[OTHER_SIDE (moment->path.side)].length;

  if (!setup_has_two_roots (moment->setup))
    return g_strdup_printf (
      ngettext ("Next layer: the queue holds %1$s cell, at distance %2$d.",
                "Next layer: the queue holds %1$s cells, all at distance %2$d.", PLURAL (own)),
      COUNT (own), step->distance);
  if (moment->path.side == SIDE_FORWARD)
    return g_strdup_printf (
      _ ("The wave from the start grows by a layer: its queue holds %1$s, and the other %2$s."),
      COUNT (own), COUNT (other));
  return g_strdup_printf (
    _ ("The wave from the goal grows by a layer: its queue holds %1$s, and the other %2$s."),
    COUNT (own), COUNT (other));
}

static char *
explain_choice (const Step *step)
{
  const QueuePreview *open = &step->moment->details.queues[SIDE_FORWARD];
  int guess = maze_guess (step->plan, step->cell);
  int cost = step->distance + guess;

  if (open->n_shown == 0)
    return g_strdup_printf (_ ("Take %1$s, the only open cell: f = %2$d + %3$d = %4$d."),
                            step->here, step->distance, guess, cost);

  int next = open->depths[0] + maze_guess (step->plan, (int) state_get_number (open->shown[0]));

  if (next == cost)
    return g_strdup_printf (
      _ ("Take %1$s: its f = %2$d + %3$d = %4$d ties for the lowest, and the newest goes first."),
      step->here, step->distance, guess, cost);
  return g_strdup_printf (
    _ ("Take %1$s: its f = %2$d + %3$d = %4$d is the lowest, and the next best has %5$d."),
    step->here, step->distance, guess, cost, next);
}

static char *
explain_expand (const Step *step)
{
  if (maze_is_a_star (step->moment))
    return explain_choice (step);
  if (USES (step->plan, LATE_MARK))
    return g_strdup_printf (_ ("Take %s from the front of the queue, mark it, and try its moves."),
                            step->here);
  return g_strdup_printf (
    _ ("Take %1$s from the front of the queue. It is at distance %2$d, so its moves lead to %3$d."),
    step->here, step->distance, step->distance + 1);
}

static char *
explain_opened (const Step *step)
{
  int guess = maze_guess (step->plan, step->cell);
  int before = step->moment->details.twin.length;

  if (before > 0)
    return g_strdup_printf (
      _ ("Cell %1$s had g = %2$d, and this way takes only %3$d. It is open again, with f = %4$d."),
      step->here, before, step->distance, step->distance + guess);
  return g_strdup_printf (
    _ ("Cell %1$s is new, and joins the open list with f = g + h = %2$d + %3$d = %4$d."),
    step->here, step->distance, guess, step->distance + guess);
}

/* Whether an earlier record has the same cell. */
static gboolean
is_queued_again (const Step *step)
{
  const Search *search = step->moment->search;

  if (search == NULL)
    return FALSE;
  return store_find_number (stored_get_store (search), step->cell)
         != breadth_search_get_state_id (search);
}

static char *
explain_visit (const Step *step)
{
  if (maze_is_a_star (step->moment))
    return explain_opened (step);
  if (!USES (step->plan, LATE_MARK))
    return g_strdup_printf (
      _ ("Cell %1$s is new: mark it with distance %2$d, and put it at the back of the queue."),
      step->here, step->distance);
  if (is_queued_again (step))
    return g_strdup_printf (
      _ ("Cell %s is in the queue already, but has no mark yet. So it joins the queue again."),
      step->here);
  return g_strdup_printf (
    _ ("Cell %s has no mark: put it at the back of the queue, still unmarked."), step->here);
}

static char *
explain_solution (const Step *step)
{
  const Moment *moment = step->moment;
  int moves = step->distance;

  if (USES (step->plan, TRIPLE_GUESS) && !moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong end: the goal is taken at distance %d. But h is too high, so an open cell may still lead to a shorter way."),
      moves);
  if (setup_get_mistakes (moment->setup) != 0)
    return g_strdup_printf (ngettext ("Solved: this is the goal, after %d move.",
                                      "Solved: this is the goal, after %d moves.", moves),
                            moves);
  return queues_explain_shortest (moment);
}

static char *
explain_meeting (const Step *step)
{
  const Solution *solution = &step->moment->solution;
  int from_start = step->distance;
  int from_goal = step->moment->details.twin.length;

  if (step->plan->is_shut[SIDE_FORWARD])
    return g_strdup_printf (_ ("This end, %s, is a wall, so no way can pass there."), step->here);
  if (step->moment->path.side == SIDE_BACKWARD)
    {
      from_start = from_goal;
      from_goal = step->distance;
    }
  return g_strdup_printf (
    _ ("The waves meet at %1$s, which is %2$d from the start and %3$d from the goal: %4$d in all."),
    step->here, from_start, from_goal, solution->score);
}

char *
maze_explain_stored (const Moment *moment)
{
  const MazePlan *plan = moment->plan;
  int cell = maze_get_cell (plan, &moment->path);
  Snippet name = maze_name_cell (plan, cell);
  Step step = { moment, plan, cell, get_distance (plan, moment->path.length), name.text };

  switch (moment->kind)
    {
    case EVENT_LAYER:
      return explain_layer (&step);
    case EVENT_EXPAND:
      return explain_expand (&step);
    case EVENT_DUPLICATE:
      return g_strdup_printf (
        _ ("Duplicate: %1$s was reached at distance %2$d, and this way takes %3$d."), name.text,
        get_distance (plan, moment->details.twin.length), step.distance);
    case EVENT_MEET:
      return explain_meeting (&step);
    case EVENT_SOLUTION:
      return explain_solution (&step);
    default:
      return explain_visit (&step);
    }
}
