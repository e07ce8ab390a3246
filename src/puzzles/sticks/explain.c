/* The sentence for each step of Sticks. For people, sticks count from 1. */
#include "puzzles/sticks/parts.h"

#include <glib/gi18n.h>
#include <math.h>

/* The last move of a path, where that lays a piece. */
typedef struct
{
  int length; /* of the piece */
  int stick;
  int room; /* in that stick, without the piece */
} Laying;

static Laying
describe_laying (const SticksPlan *plan, const Path *path)
{
  int laid = 0;
  int stick = MOVE_LENGTH (path_get (path, 0));

  for (int i = 1; i < path->length - 1; i++)
    laid += plan->lengths[plan->piece_of[path_get (path, i)]];
  return (Laying){ plan->lengths[sticks_last_piece (plan, path)], laid / stick + 1,
                   stick - laid % stick };
}

int
sticks_find_witness (const Moment *moment)
{
  const SticksPlan *plan = moment->plan;
  SticksState before = sticks_state_at (plan, &moment->path, moment->path.length - 1);

  switch (moment->kind == EVENT_CUT ? moment->verdict : VERDICT_OPEN)
    {
    case STICKS_LIST_ORDER:
      return before.from - 1;
    case STICKS_SAME_LENGTH:
      return sticks_first_twin (plan, &before, sticks_last_piece (plan, &moment->path));
    case STICKS_FIRST_PIECE:
    case STICKS_LAST_PIECE:
    case STICKS_NEVER_REOPEN:
      return before.decisive;
    default:
      return NO_PIECE;
    }
}

static char *
explain_refusal (const Moment *moment, Laying now, int witness)
{
  switch (moment->verdict)
    {
    case STICKS_LIST_ORDER:
      return g_strdup_printf (
        _ (
          "Cut: this %1$d comes before the last piece, %2$d, in the list. A stick with both is tried once, in list order."),
        now.length, witness);
    case STICKS_SAME_LENGTH:
      return g_strdup_printf (
        _ ("Cut: another %d comes first at this place. If that one fails, so does this one."),
        now.length);
    case STICKS_FIRST_PIECE:
      return g_strdup_printf (
        _ (
          "Cut: %1$d must go into some stick, and the empty ones are all alike. If it fails at the start of stick %2$d, starting with this %3$d cannot help."),
        witness, now.stick, now.length);
    case STICKS_LAST_PIECE:
      return g_strdup_printf (
        _ (
          "Cut: a piece of %1$d fills stick %2$d exactly. If that fails, so does this %3$d: whatever else fills the gap could change places with the %1$d."),
        witness, now.stick, now.length);
    default:
      return g_strdup_printf (
        moment->discreet
          ? _ ("Cut: stick %1$d was finished with %2$d at this place, so %3$d is not tried.")
          : _ (
            "Wrong cut: stick %1$d was finished with %2$d at this place, so %3$d is not tried. But a later stick may need those pieces."),
        now.stick, witness, now.length);
    }
}

Shortage
sticks_get_shortage (const Moment *moment)
{
  SticksState state = sticks_state_at (moment->plan, &moment->path, moment->path.length);

  return sticks_find_shortage (moment->plan, &state);
}

static char *
explain_shortage (const Moment *moment)
{
  Shortage shortage = sticks_get_shortage (moment);

  return g_strdup_printf (
    _ (
      "Cut: in sticks of %1$d, the long pieces leave gaps of at most %2$d that come to %3$d. The pieces left of at most %2$d come to only %4$d."),
    sticks_length_on (&moment->path), shortage.size, shortage.gaps, shortage.pieces);
}

static char *
explain_cut (const Moment *moment)
{
  const SticksPlan *plan = moment->plan;

  if (moment->verdict == STICKS_PRICE_BOUND)
    return g_strdup_printf (
      _ (
        "Cut: there are prices at which the pieces that are left cost more than any sticks of %d that they could make."),
      sticks_length_on (&moment->path));

  Laying now = describe_laying (plan, &moment->path);

  if (moment->verdict == STICKS_CANNOT_FILL)
    return g_strdup_printf (
      _ (
        "Cut: after %1$d, stick %2$d lacks %3$d, and no choice of the pieces that may follow adds up to that."),
      now.length, now.stick, now.room - now.length);
  if (moment->verdict == STICKS_SEEN_STATE)
    return g_strdup_printf (
      _ (
        "Cut: %1$d finishes stick %2$d, but the very same pieces were left at step %3$s, and failed."),
      now.length, now.stick, COUNT (moment->details.seen_at));
  return explain_refusal (moment, now, plan->lengths[sticks_find_witness (moment)]);
}

static char *
explain_start (const SticksPlan *plan)
{
  if (plan->n_pieces == 0)
    return g_strdup (_ ("Start: every piece is longer than 50 and is left out."));
  return g_strdup_printf (
    _ (
      "Start: the pieces add up to %1$d. A stick’s length must divide that, and be at least %2$d, the longest piece."),
    plan->total, plan->longest);
}

static char *
explain_visit (const SticksPlan *plan, const Path *path)
{
  int length = sticks_length_on (path);

  if (length == 0)
    return explain_start (plan);
  if (path->length == 1)
    return g_strdup_printf (ngettext ("Try length %1$d: the total of %2$d would make %3$d stick.",
                                      "Try length %1$d: the total of %2$d would make %3$d sticks.",
                                      plan->total / length),
                            length, plan->total, plan->total / length);

  Laying now = describe_laying (plan, path);

  if (now.length == now.room)
    return g_strdup_printf (_ ("Lay %1$d: that finishes stick %2$d of %3$d."), now.length,
                            now.stick, plan->total / length);
  return g_strdup_printf (now.room == length
                            ? _ ("Lay %1$d: it begins stick %2$d, which is %3$d short.")
                            : _ ("Lay %1$d: stick %2$d is now %3$d short."),
                          now.length, now.stick, now.room - now.length);
}

static char *
explain_backtrack (const Moment *moment)
{
  if (moment->path.length == 0)
    return g_strdup (_ ("Backtrack: every length has failed, so nothing is left to try."));
  if (moment->path.length == 1)
    return g_strdup_printf (
      _ ("Backtrack: the search found no way to make sticks of %d. Go on to the next length."),
      sticks_length_on (&moment->path));

  Laying now = describe_laying (moment->plan, &moment->path);

  if (now.length == now.room)
    return g_strdup_printf (
      _ (
        "Backtrack: the pieces that are left failed to make the other sticks. Take %1$d back out of stick %2$d."),
      now.length, now.stick);
  return g_strdup_printf (
    moment->details.below == 0
      ? _ ("Backtrack: stick %1$d lacks %2$d, and every piece left is longer. Take back %3$d.")
      : _ ("Backtrack: stick %1$d lacks %2$d, and no next piece has worked. Take back %3$d."),
    now.stick, now.room - now.length, now.length);
}

static char *
explain_solution (const SticksPlan *plan, const Path *path)
{
  g_autofree char *sticks = sticks_write_sticks (plan, path);
  int length = sticks_length_on (path);

  if (length == 0)
    return g_strdup (_ ("Solution: no piece is left, so there is no stick to make."));
  return g_strdup_printf (ngettext ("Solution: the pieces make %1$d stick of %2$d, as %3$s.",
                                    "Solution: the pieces make %1$d sticks of %2$d, as %3$s.",
                                    plan->total / length),
                          plan->total / length, length, sticks);
}

char *
sticks_explain (const Moment *moment)
{
  switch (moment->kind)
    {
    case EVENT_CUT:
      return moment->verdict == STICKS_FEW_SHORT ? explain_shortage (moment) : explain_cut (moment);
    case EVENT_BACKTRACK:
      return explain_backtrack (moment);
    case EVENT_SOLUTION:
      return explain_solution (moment->plan, &moment->path);
    case EVENT_DONE:
      return g_strdup_printf (
        setup_get_mistakes (moment->setup) != 0 || moment->path.length == 0
          ? _ ("Done: the answer is %d.")
          : _ (
            "Done: the answer is %d. Lengths are tried from the shortest, so the first that works is the answer."),
        sticks_length_on (&moment->path));
    default:
      return explain_visit (moment->plan, &moment->path);
    }
}

char *
sticks_rate (gconstpointer plan, const Path *path)
{
  int length = sticks_length_on (path);

  return g_strdup_printf (
    length == ((const SticksPlan *) plan)->stick_lengths[0]
      ? _ ("Solved: the pieces make sticks of %d, and no length can be shorter.")
      : _ (
        "Joined: the pieces make sticks of %d. That is the answer only if every shorter length fails. Start over, and try one."),
    length);
}

/* Every order of the pieces, for each length. */
double
sticks_estimate (gconstpointer data, char **formula)
{
  const SticksPlan *plan = data;

  *formula = g_strdup_printf ("%d × %d!", plan->n_lengths, plan->n_pieces);
  return plan->n_lengths * tgamma (plan->n_pieces + 1);
}
