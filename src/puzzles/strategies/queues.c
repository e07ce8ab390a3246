#include "puzzles/strategies/queues.h"

#include "search/stored/best-first.h"
#include "text/format.h"

#include <glib/gi18n.h>

gboolean
setup_is_two_way (const Setup *setup)
{
  const BreadthRules *rules = setup->strategy->rules;

  return setup->strategy->engine == &breadth_engine && rules->order (setup->plan).two_way;
}

char *
queues_explain_shortest (const Moment *moment)
{
  if (moment->setup->strategy->engine == &best_first_engine)
    return g_strdup_printf (
      _ (
        "Solved: the goal has left the open list with f = %d. No open node has a lower f, so no way is shorter."),
      moment->path.length);
  return g_strdup_printf (
    _ ("Solved: the goal is in layer %d. No earlier layer holds it, so no way is shorter."),
    moment->path.length);
}

char *
queues_explain_turn (const Moment *moment)
{
  Side side = moment->path.side;
  guint32 own = moment->details.queues[side].length;
  guint32 other = moment->details.queues[OTHER_SIDE (side)].length;

  if (side == SIDE_FORWARD)
    return g_strdup_printf (
      _ ("Forward’s turn: its queue holds %1$s and the other %2$s, and the shorter goes first."),
      COUNT (own), COUNT (other));
  return g_strdup_printf (
    _ ("Backward’s turn: its queue holds %1$s and the other %2$s, and the shorter goes first."),
    COUNT (own), COUNT (other));
}

char *
queues_explain_choice (const Moment *moment, int guess)
{
  const BestFirstRules *rules = moment->setup->strategy->rules;
  const QueuePreview *open = &moment->details.queues[SIDE_FORWARD];
  int depth = moment->path.length;
  int cost = depth + guess;

  if (open->n_shown == 0)
    return g_strdup_printf (_ ("Expand the only open node, with f = %1$d + %2$d = %3$d."), depth,
                            guess, cost);

  int next_cost = open->depths[0] + rules->guess (moment->plan, open->shown[0]);

  if (next_cost == cost)
    return g_strdup_printf (
      _ (
        "Expand this node: its f = %1$d + %2$d = %3$d ties for the lowest, and the newest goes first."),
      depth, guess, cost);
  return g_strdup_printf (
    _ ("Expand this node: its f = %1$d + %2$d = %3$d is the lowest, and the next best has %4$d."),
    depth, guess, cost, next_cost);
}
