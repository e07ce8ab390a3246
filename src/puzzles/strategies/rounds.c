#include "puzzles/strategies/rounds.h"

#include "search/depth/deepening.h"
#include "text/format.h"

#include <glib/gi18n.h>

static int
get_bound (const Moment *moment)
{
  return MOVE_BOUND (path_get (&moment->path, 0));
}

char *
rounds_explain_start (const Moment *moment, gboolean guesses)
{
  const StepDetails *details = &moment->details;

  if (details->n_rounds <= 1 && guesses)
    return g_strdup_printf (
      _ ("First round: the guess for the start is h = %d, so that is the first bound on g + h."),
      get_bound (moment));
  if (details->n_rounds <= 1)
    return g_strdup (_ ("First round: with the bound 0, only the start itself is looked at."));

  guint64 repeated = details->rounds[details->n_rounds - 2];

  return g_strdup_printf (
    ngettext (
      "Next round: the bound rises to %1$d, and the search begins anew. It will repeat the last round’s %2$s node.",
      "Next round: the bound rises to %1$d, and the search begins anew. It will repeat the last round’s %2$s nodes.",
      PLURAL (repeated)),
    get_bound (moment), COUNT (repeated));
}

char *
rounds_explain_end (const Moment *moment)
{
  guint64 nodes = moment->details.below + 1;

  return g_strdup_printf (
    ngettext ("End of the round: the bound %1$d allows %2$s node, and it is not the goal.",
              "End of the round: the bound %1$d allows %2$s nodes, and none is the goal.",
              PLURAL (nodes)),
    get_bound (moment), COUNT (nodes));
}

/* The first move of the path is the bound. */
char *
rounds_explain_shortest (const Moment *moment)
{
  return g_strdup_printf (
    _ ("Solved: this is the goal, at depth %d. No lower bound can reach it, so no way is shorter."),
    moment->path.length - 1);
}
