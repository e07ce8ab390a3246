/* The sentence for each step of Word chain, and for each pair of words. */
#include "puzzles/chain/parts.h"

#include "puzzles/chain/bounds.h"
#include "puzzles/chain/islands.h"

#include <glib/gi18n.h>
#include <math.h>

static char *
explain_missing_edge (const ChainPlan *plan, int from, int to)
{
  const Word *first = &plan->input->words[from];
  const Word *second = &plan->input->words[to];

  if (from == START_VERTEX)
    return g_strdup_printf (_ ("No edge: “%1$s” does not begin with the start letter “%2$s”."),
                            WORD (plan, to), WORD (plan, from));
  if (words_meet (first, second, MIN (first->length, second->length)))
    return g_strdup_printf (
      _ (
        "No edge: the only overlap of “%1$s” and “%2$s” is a whole word, and an overlap must be shorter than both."),
      WORD (plan, from), WORD (plan, to));
  return g_strdup_printf (_ ("No edge: no ending of “%1$s” is a beginning of “%2$s”."),
                          WORD (plan, from), WORD (plan, to));
}

char *
chain_explain_pair (const ChainPlan *plan, int from, int to)
{
  const Word *words = plan->input->words;
  int gain = plan->gains[from][to];

  if (gain == 0)
    return explain_missing_edge (plan, from, to);
  if (from == START_VERTEX)
    return g_strdup_printf (
      _ ("“%1$s” begins with the start letter “%2$s”, so a chain can begin with it."),
      WORD (plan, to), WORD (plan, from));

  Snippet shared = chain_shared_letters (plan, from, to);
  int shortest = words_overlap (&words[from], &words[to], FALSE);
  int longest = words_overlap (&words[from], &words[to], TRUE);

  if (chain_overlap (plan, from, to) != shortest)
    return g_strdup_printf (
      _ (
        "“%1$s” ends with “%2$s”, and “%3$s” begins with it. That is the longest overlap; the shortest, of %4$d, would add more."),
      WORD (plan, from), shared.text, WORD (plan, to), shortest);
  if (longest != shortest)
    return g_strdup_printf (
      _ (
        "“%1$s” ends with “%2$s”, and “%3$s” begins with it. They also overlap by %4$d, but the shortest overlap adds the most."),
      WORD (plan, from), shared.text, WORD (plan, to), longest);
  return g_strdup_printf (
    ngettext ("“%1$s” ends with “%2$s”, and “%3$s” begins with it. It adds %4$d letter.",
              "“%1$s” ends with “%2$s”, and “%3$s” begins with it. It adds %4$d letters.", gain),
    WORD (plan, from), shared.text, WORD (plan, to), gain);
}

static char *
explain_visit (const Moment *moment, const ChainState *before, const ChainState *after)
{
  const ChainPlan *plan = moment->plan;
  int gain = after->length - before->length;

  if (after->last == START_VERTEX)
    return g_strdup_printf (
      _ ("Start: make the longest chain that begins with “%s”. Each word may be used twice."),
      WORD (plan, START_VERTEX));
  if (HAS_TECHNIQUE (plan->techniques, CHAIN_BEST_BOUND_FIRST) && !moment->by_hand
      && !HAS_TECHNIQUE (plan->techniques, CHAIN_LONGEST_OVERLAP))
    return g_strdup_printf (
      _ (
        "Next word: “%1$s” adds %2$d, which makes %3$d. Of the words still to try, it has the highest bound: the chain may reach %4$d."),
      WORD (plan, after->last), gain, after->length,
      after->length + chain_sharpest_bound (plan, after));
  if (before->last == START_VERTEX)
    return g_strdup_printf (
      ngettext ("First word: “%1$s” begins with “%2$s”, and has %3$d letter.",
                "First word: “%1$s” begins with “%2$s”, and has %3$d letters.", gain),
      WORD (plan, after->last), WORD (plan, START_VERTEX), gain);

  Snippet shared = chain_shared_letters (plan, before->last, after->last);
  int shortest =
    words_overlap (&plan->input->words[before->last], &plan->input->words[after->last], FALSE);

  if (chain_overlap (plan, before->last, after->last) != shortest && !moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong overlap: “%1$s” is joined at “%2$s” and adds %3$d. The shortest overlap would add %4$d."),
      WORD (plan, after->last), shared.text, gain,
      plan->input->words[after->last].length - shortest);
  return g_strdup_printf (
    ngettext (
      "Next word: “%1$s” ends with “%2$s”, and “%3$s” begins with it. %4$d more letter makes %5$d.",
      "Next word: “%1$s” ends with “%2$s”, and “%3$s” begins with it. %4$d more letters make %5$d.",
      gain),
    WORD (plan, before->last), shared.text, WORD (plan, after->last), gain, after->length);
}

static char *
explain_islands (const ChainPlan *plan, const ChainState *state, int best)
{
  Words island = chain_find_island (plan, state);
  int gain = chain_sharpest_bound (plan, state);

  if (island == 0)
    return g_strdup_printf (
      _ (
        "Cut: after “%1$s”, the words that the chain can really enter add at most %2$d, and %3$d + %2$d = %4$d does not beat %5$d."),
      WORD (plan, state->last), gain, state->length, state->length + gain, best);
  return g_strdup_printf (
    _ (
      "Cut: “%1$s” is one of %2$d words that form an island: they follow one another, and count only if the chain can get in. So the words add at most %3$d, and %4$d + %3$d = %5$d does not beat %6$d."),
    WORD (plan, FIRST_SLOT (island)), COUNT_SLOTS (island), gain, state->length,
    state->length + gain, best);
}

static char *
explain_cut (const Moment *moment, const ChainState *before, const ChainState *after)
{
  const ChainPlan *plan = moment->plan;
  int best = moment->solution.score;
  int gain = 0;

  if (plan->single != 0 && moment->verdict != CHAIN_GREEDY && moment->verdict != CHAIN_SEEN_STATE
      && !moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong cut: after “%1$s”, the bound counts each word only once, and so sees no way to beat %2$d. But each may be used twice."),
      WORD (plan, after->last), best);
  switch (moment->verdict)
    {
    case CHAIN_GAIN_BOUND:
      gain = chain_gain_bound (plan, after);
      return g_strdup_printf (
        _ (
          "Cut: after “%1$s”, the words within reach add at most %2$d, and %3$d + %2$d = %4$d does not beat %5$d."),
        WORD (plan, after->last), gain, after->length, after->length + gain, best);
    case CHAIN_MATCHING_BOUND:
      gain = chain_matching_bound (plan, after);
      return g_strdup_printf (
        _ (
          "Cut: after “%1$s”, with a predecessor of its own for each use, the words add at most %2$d, and %3$d + %2$d = %4$d does not beat %5$d."),
        WORD (plan, after->last), gain, after->length, after->length + gain, best);
    case CHAIN_NO_ISLANDS:
      return explain_islands (plan, after, best);
    case CHAIN_SEEN_STATE:
      return g_strdup_printf (
        _ (
          "Cut: at step %1$s a chain of length %2$d or more also ended in “%3$s”, with the same uses left."),
        COUNT (moment->details.seen_at), after->length, WORD (plan, after->last));
    default:
      {
        Move choice = chain_greedy_choice (plan, before);

        return g_strdup_printf (
          moment->discreet
            ? _ ("Cut: “%1$s” adds %2$d, and greed takes “%3$s”, which adds %4$d.")
            : _ (
              "Wrong cut: “%1$s” adds %2$d, and greed takes “%3$s”, which adds %4$d. But the better step need not lead to the longer chain."),
          WORD (plan, after->last), after->length - before->length, WORD (plan, choice),
          plan->gains[before->last][choice]);
      }
    }
}

static char *
explain_backtrack (const Moment *moment, const ChainState *before, const ChainState *after)
{
  const ChainPlan *plan = moment->plan;
  Move denied = chain_find_denied (plan, &moment->path);

  if (after->last == START_VERTEX)
    return g_strdup_printf (moment->details.below > 0
                              ? _ ("Backtrack: every word that begins with “%s” has been tried.")
                              : _ ("Backtrack: no word begins with “%s”."),
                            WORD (plan, START_VERTEX));
  if (denied != NO_MOVE && !moment->discreet)
    return g_strdup_printf (
      _ (
        "Wrong backtrack: “%1$s” could follow “%2$s” and add %3$d. It has been used only once, and each word may be used twice."),
      WORD (plan, denied), WORD (plan, after->last), plan->gains[after->last][denied]);
  if (moment->details.below > 0)
    return g_strdup_printf (
      _ (
        "Backtrack: every word that can follow “%1$s” has been tried. Take it off; the length is %2$d again."),
      WORD (plan, after->last), before->length);
  return g_strdup_printf (
    plan->followers[after->last] != 0
      ? _ (
        "Backtrack: the words that could follow “%1$s” are used up. Take it off; the length is %2$d again.")
      : _ ("Backtrack: no word can follow “%1$s”. Take it off; the length is %2$d again."),
    WORD (plan, after->last), before->length);
}

char *
chain_explain (const Moment *moment)
{
  const ChainPlan *plan = moment->plan;
  ChainState before = chain_state_at (plan, &moment->path, moment->path.length - 1);
  ChainState after = chain_state_at (plan, &moment->path, moment->path.length);
  g_autofree char *chain = chain_spell (plan, &moment->path);

  switch (moment->kind)
    {
    case EVENT_CUT:
      return explain_cut (moment, &before, &after);
    case EVENT_BACKTRACK:
      return explain_backtrack (moment, &before, &after);
    case EVENT_SOLUTION:
      return g_strdup_printf (
        _ ("New best: “%1$s” has length %2$d, more than any chain before it. The search goes on."),
        BRIEF (chain), after.length);
    case EVENT_DONE:
      return moment_is_solved (moment)
               ? g_strdup_printf (
                 _ ("Done: the longest chain found is “%1$s”. The answer is %2$d."), BRIEF (chain),
                 after.length)
               : g_strdup (_ ("Done: no chain can begin, so the answer is 0."));
    default:
      return explain_visit (moment, &before, &after);
    }
}

/* Every order of the uses within reach, were each word able to follow each. */
double
chain_estimate (gconstpointer plan, char **formula)
{
  int words = COUNT_SLOTS (chain_within_reach (plan, &(ChainState){ .last = START_VERTEX }));

  *formula = g_strdup_printf ("%d!/%s", 2 * words, format_power (2, words).text);
  return tgamma (2 * words + 1) / pow (2, words);
}
