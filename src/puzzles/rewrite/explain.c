/* The sentence for each step of Rewrite. */
#include "puzzles/rewrite/parts.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_COUNTED_LETTERS 8
#define BY_SIDE(moment, forward, backward)                                                         \
  ((moment)->path.side == SIDE_FORWARD ? (forward) : (backward))

/* The least character of @string above @after, or 0. Its count goes to @count. */
static gunichar
find_next_letter (const char *string, gunichar after, int *count)
{
  gunichar next = 0;

  for (const char *at = string; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar letter = g_utf8_get_char (at);

      if (letter > after && (next == 0 || letter < next))
        {
          next = letter;
          *count = 0;
        }
      *count += letter == next;
    }
  return next;
}

char *
rewrite_write_counts (const char *string)
{
  GString *text = g_string_new (NULL);
  gunichar letter = 0;
  int count = 0;

  for (int i = 0; (letter = find_next_letter (string, letter, &count)) != 0; i++)
    {
      if (i == MOST_COUNTED_LETTERS)
        return g_string_free (g_string_append (text, " …"), FALSE);
      g_string_append_printf (text, "%s%s×%d", i > 0 ? " " : "", CHARACTER (letter), count);
    }
  return g_string_free (text, FALSE);
}

static gboolean
searches_both_ways (const Moment *moment)
{
  return HAS_TECHNIQUE (moment->setup->techniques, REWRITE_TWO_WAY);
}

static char *
explain_layer (const Moment *moment, const char *string)
{
  TechniqueSet techniques = moment->setup->techniques;
  guint32 own = moment->details.queues[moment->path.side].length;
  guint32 other = moment->details.queues[OTHER_SIDE (moment->path.side)].length;

  if (HAS_TECHNIQUE (techniques, REWRITE_ONE_NODE_TURNS) && !searches_both_ways (moment))
    return g_strdup_printf (_ ("Next turn: expand one string, “%s”."), BRIEF (string));
  if (HAS_TECHNIQUE (techniques, REWRITE_ONE_NODE_TURNS) && moment->discreet)
    return g_strdup_printf (BY_SIDE (moment,
                                     _ ("Next turn: the forward side expands one string, “%s”."),
                                     _ ("Next turn: the backward side expands one string, “%s”.")),
                            BRIEF (string));
  if (HAS_TECHNIQUE (techniques, REWRITE_ONE_NODE_TURNS))
    return g_strdup_printf (
      BY_SIDE (moment,
               _ ("Wrong turn: the forward side expands only “%s”, and not its whole layer."),
               _ ("Wrong turn: the backward side expands only “%s”, and not its whole layer.")),
      BRIEF (string));
  if (!searches_both_ways (moment))
    return g_strdup_printf (
      ngettext ("Next layer: expand the %1$s string at distance %2$d from the start.",
                "Next layer: expand all %1$s strings at distance %2$d from the start.",
                PLURAL (own)),
      COUNT (own), moment->path.length);
  if (!HAS_TECHNIQUE (techniques, REWRITE_SMALLER_SIDE))
    return g_strdup_printf (
      BY_SIDE (moment,
               _ ("Forward’s turn: the sides alternate, and it expands its whole layer of %s."),
               _ ("Backward’s turn: the sides alternate, and it expands its whole layer of %s.")),
      COUNT (own));
  if (own == other)
    return g_strdup_printf (
      _ ("Forward’s turn: both queues hold %s, and a tie goes to the forward side."), COUNT (own));
  return g_strdup_printf (
    BY_SIDE (
      moment,
      _ (
        "Forward’s turn: its queue holds %1$s and the other %2$s, so its layer is cheaper to expand."),
      _ (
        "Backward’s turn: its queue holds %1$s and the other %2$s, so its layer is cheaper to expand.")),
    COUNT (own), COUNT (other));
}

static char *
explain_skip (const Moment *moment, const char *string, Move skipped)
{
  Path path = moment->path;

  path_append (&path, skipped);

  g_autofree char *result = rewrite_string_at (moment->plan, &path, path.length);
  g_autofree char *rule =
    rewrite_write_rule (moment->plan, MOVE_RULE (skipped), path.side, BRIEF_LENGTH / 3);

  return g_strdup_printf (
    HAS_TECHNIQUE (moment->setup->techniques, REWRITE_FIRST_MATCH_ONLY)
      ? _ (
        "Wrong expansion: in “%1$s”, only the first match of %2$s is tried. The next would give “%3$s”.")
      : _ (
        "Wrong expansion: in “%1$s”, a match of %2$s overlaps the one before, and is skipped. It would give “%3$s”."),
    BRIEF (string), rule, format_difference (result, string, BRIEF_LENGTH).text);
}

static char *
explain_expansion (const Moment *moment, const char *string)
{
  Move skipped = rewrite_next_skipped (moment->plan, &moment->path, NO_MOVE);

  if (skipped != NO_MOVE && !moment->discreet)
    return explain_skip (moment, string, skipped);
  if (!searches_both_ways (moment))
    return g_strdup_printf (
      _ ("Expand: take “%s” from the front of the queue, and try every rule at every place."),
      BRIEF (string));
  return g_strdup_printf (
    BY_SIDE (
      moment,
      _ (
        "Expand: take “%s” from the front of the forward queue, and try every rule at every place."),
      _ ("Expand: take “%s” from the front of the backward queue, and try every rule in reverse.")),
    BRIEF (string));
}

static char *
explain_cut (const Moment *moment, const char *string)
{
  const RewritePlan *plan = moment->plan;
  g_autofree char *own = rewrite_write_counts (string);
  g_autofree char *wanted =
    rewrite_write_counts (plan->input->ends.sides[OTHER_SIDE (moment->path.side)].text);
  int moves = rewrite_get_limit (plan) - moment->path.length;

  return g_strdup_printf (
    ngettext ("Cut: “%1$s” has %2$s. No choice of rules makes that %3$s in the %4$d move left.",
              "Cut: “%1$s” has %2$s. No choice of rules makes that %3$s in the %4$d moves left.",
              moves),
    BRIEF (string), own, wanted, moves);
}

static char *
explain_result (const Moment *moment, const char *string)
{
  g_autofree char *before =
    rewrite_string_at (moment->plan, &moment->path, moment->path.length - 1);
  g_autofree char *move = rewrite_move_label (moment->plan, &moment->path);
  Snippet after = format_difference (string, before, BRIEF_LENGTH);

  if (moment->kind == EVENT_DUPLICATE && !searches_both_ways (moment))
    return g_strdup_printf (
      _ ("Duplicate: %1$s gives “%2$s”, which is already stored, in layer %3$d. Skip it."), move,
      after.text, moment->details.twin.length);
  if (moment->kind == EVENT_DUPLICATE)
    return g_strdup_printf (
      _ (
        "Duplicate: %1$s gives “%2$s”, which this side has already stored, in layer %3$d. Skip it."),
      move, after.text, moment->details.twin.length);

  return g_strdup_printf (
    _ ("New string: %1$s turns “%2$s” into “%3$s”. Store it, at the end of the queue."), move,
    format_difference (before, string, BRIEF_LENGTH).text, after.text);
}

static char *
explain_meeting (const Moment *moment, const char *string)
{
  int forward = moment->solution.path.length;

  if (moment->solution.score == 0)
    return g_strdup_printf (
      _ ("Meeting point: the start “%s” is already the target, so no move is needed."),
      BRIEF (string));
  if (moment->solution.score > REWRITE_MAX_MOVES && !moment->discreet
      && moment->solution.score <= rewrite_get_limit (moment->plan))
    return g_strdup_printf (
      _ (
        "Wrong answer: the way through “%1$s” takes %2$d moves. The limit is 10, so the search should have ended a turn ago."),
      BRIEF (string), moment->solution.score);
  if (!searches_both_ways (moment))
    return g_strdup_printf (ngettext ("Found: “%1$s” is the target, %2$d move from the start.",
                                      "Found: “%1$s” is the target, %2$d moves from the start.",
                                      forward),
                            BRIEF (string), forward);
  return g_strdup_printf (
    ngettext (
      "Meeting point: both sides have reached “%1$s”, %2$d move from the start and %3$d from the target: %4$d in all.",
      "Meeting point: both sides have reached “%1$s”, %2$d moves from the start and %3$d from the target: %4$d in all.",
      forward),
    BRIEF (string), forward, moment->solution.other_half.length, moment->solution.score);
}

static char *
explain_end (const Moment *moment)
{
  int moves = moment->solution.score;
  int limit = rewrite_get_limit (moment->plan);

  if (limit < REWRITE_MAX_MOVES && !moment_is_solved (moment) && !moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong end: the search has ruled out only ways of up to %d moves, and prints NO ANSWER! But a way of 10 is allowed."),
      limit);
  switch (moment->details.ending)
    {
    case ENDING_FORWARD_EMPTY:
      if (!searches_both_ways (moment))
        return g_strdup (
          _ ("Done: the queue is empty, so the start leads nowhere new. The answer is NO ANSWER!"));
      return g_strdup (_ (
        "Done: the forward queue is empty, so the start leads nowhere new. The answer is NO ANSWER!"));
    case ENDING_BACKWARD_EMPTY:
      return g_strdup (_ (
        "Done: the backward queue is empty, so nothing new leads to the target. The answer is NO ANSWER!"));
    case ENDING_TOO_MANY_MOVES:
      return g_strdup_printf (
        _ (
          "Done: the search reached the limit of %d moves without finding a way. The answer is NO ANSWER!"),
        limit);
    default:
      if (HAS_TECHNIQUE (moment->setup->techniques, REWRITE_ONE_NODE_TURNS))
        return g_strdup_printf (
          moment->discreet
            ? _ ("Done: the answer is %d.")
            : _ (
              "Done: the answer is %d. But layers were left half expanded, so a shorter way may have been missed."),
          moves);
      if (setup_get_mistakes (moment->setup) != 0)
        return g_strdup_printf (_ ("Done: the answer is %d."), moves);
      return g_strdup_printf (
        _ (
          "Done: the answer is %d. Whole layers were expanded in order, so no shorter way exists."),
        moves);
    }
}

static char *
explain_root (const Moment *moment, const char *string)
{
  if (!searches_both_ways (moment))
    return g_strdup_printf (
      BY_SIDE (moment,
               _ ("Start: “%s” joins the queue. It must become the target in at most 10 moves."),
               _ ("Target: “%s” waits at the far end. The search ends when it finds this string.")),
      BRIEF (string));
  return g_strdup_printf (
    BY_SIDE (
      moment,
      _ ("Start: the forward side stores “%s”. It must become the target in at most 10 moves."),
      _ (
        "Target: the backward side stores “%s”. The search ends when one side finds a string of the other.")),
    BRIEF (string));
}

char *
rewrite_explain (const Moment *moment)
{
  g_autofree char *string = rewrite_string_at (moment->plan, &moment->path, moment->path.length);

  switch (moment->kind)
    {
    case EVENT_LAYER:
      return explain_layer (moment, string);
    case EVENT_CUT:
      return explain_cut (moment, string);
    case EVENT_MEET:
      return explain_meeting (moment, string);
    case EVENT_DONE:
      return explain_end (moment);
    case EVENT_EXPAND:
      return explain_expansion (moment, string);
    default:
      if (moment->path.length > 0)
        return explain_result (moment, string);
      return explain_root (moment, string);
    }
}
