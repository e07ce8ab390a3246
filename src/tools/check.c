#include "tools/check.h"

#include <glib/gi18n.h>
#include <string.h>

/* For each search with a mistake, which may lack the techniques that make the right one quick. */
#define CULPRIT_SECONDS 1.5
/* A fault that shows without any search must not be kept waiting. */
#define PLAIN_FAULT_SECONDS 0.1

static GArray *
split_words (const Source *source)
{
  guint first = 0;

  while (first < source->lines->len
         && title_classify (source_get_line (source, first)->text) != TITLE_NONE)
    first++;

  GArray *words = source_split (source, first, "", "");

  if (words->len > 0 && title_classify (tokens_get (words, words->len - 1)->text) == TITLE_FENCE)
    g_array_set_size (words, words->len - 1);
  return words;
}

static gboolean
prints (const Setup *setup, const Solution *solution, const GArray *words)
{
  g_autofree char *answer = setup_format_answer (setup, solution);
  g_autoptr (Source) source = source_new_untitled (answer != NULL ? answer : "");
  g_autoptr (GArray) own = source_split (source, 0, "", "");
  gboolean same = answer != NULL && own->len == words->len;

  for (guint i = 0; same && i < own->len; i++)
    same = g_str_equal (tokens_get (own, i)->text, tokens_get (words, i)->text);
  return same;
}

/* What a mistake prints can depend on the techniques around it, so the usual sets are all tried. */
static void
look_for_culprit (Check *check, int mistake, TechniqueSet chosen, const GArray *words,
                  Limits limits, GCancellable *cancellable)
{
  const Puzzle *puzzle = check->setup->puzzle;
  TechniqueSet textbook = puzzle_get_preset (puzzle, PRESET_TEXTBOOK);
  TechniqueSet sets[] = { chosen, textbook, check->setup->techniques,
                          textbook & ~puzzle_get_kind (puzzle, TECHNIQUE_ORDER) };

  limits.seconds = limits.seconds > 0 ? MIN (limits.seconds, CULPRIT_SECONDS) : CULPRIT_SECONDS;
  for (gsize i = 0; i < G_N_ELEMENTS (sets) && !g_cancellable_is_cancelled (cancellable); i++)
    {
      if (i > 0 && sets[i] == chosen)
        continue;

      g_autoptr (Setup) mistaken = setup_vary (check->setup, sets[i] | TECHNIQUE_BIT (mistake));
      Solution solution = setup_solve (mistaken, limits, NULL, cancellable);

      if (prints (mistaken, &solution, words))
        {
          check->culprits[check->n_culprits++] = (Culprit){ mistake, mistaken->techniques };
          return;
        }
    }
}

Check *
check_output (const Setup *setup, const char *output, Limits limits, GCancellable *cancellable)
{
  const Puzzle *puzzle = setup->puzzle;
  TechniqueSet mistakes = puzzle_get_kind (puzzle, TECHNIQUE_MISTAKE);
  g_autoptr (Source) source = source_new_untitled (output);
  g_autoptr (GArray) words = split_words (source);
  Check *check = g_new0 (Check, 1);

  check->setup = setup_vary_preset (setup, PRESET_BEST);
  /* Many faults show without the right answer, which can be slow to find. */
  check->judgement = setup_judge_output (check->setup, words, &check->right);
  if (check->judgement.ruling == RULING_WRONG)
    limits.seconds = PLAIN_FAULT_SECONDS;
  if (check->judgement.ruling != RULING_RIGHT)
    {
      judgement_clear (&check->judgement);
      check->right = setup_solve (check->setup, limits, NULL, cancellable);
      check->judgement = setup_judge_output (check->setup, words, &check->right);
    }
  if (check->judgement.ruling == RULING_UNKNOWN)
    check->judgement.reason = g_strdup (_ (
      "Not known: nothing is plainly wrong, but the search for the right answer was stopped at a limit."));
  for (int i = 0;
       i < puzzle->n_techniques && check->judgement.ruling == RULING_WRONG && words->len > 0; i++)
    if (HAS_TECHNIQUE (mistakes, i))
      look_for_culprit (check, i, setup->techniques & ~mistakes, words, limits, cancellable);
  return check;
}

void
check_free (Check *check)
{
  judgement_clear (&check->judgement);
  setup_unref (check->setup);
  g_free (check);
}

Moment
check_get_moment (const Check *check)
{
  Solution found = check->right;

  if (!check->judgement.shows_solution || (found.outcome == OUTCOME_NO_SOLUTION))
    return moment_of_node (check->setup, &check->judgement.path, VERDICT_OPEN);
  found.outcome = OUTCOME_SOLVED;
  return moment_of_solution (check->setup, &found);
}

char *
check_describe_culprit (const Check *check, int index)
{
  const Technique *mistake = &check->setup->puzzle->techniques[check->culprits[index].technique];

  /* Translators: the mistake's title and name, then two whole sentences about it. */
  return g_strdup_printf (_ ("The mistake “%1$s” (%2$s) could give this output. %3$s %4$s"),
                          _ (mistake->title), mistake->name, _ (mistake->rule),
                          _ (mistake->reason));
}
