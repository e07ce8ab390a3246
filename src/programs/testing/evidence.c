#include "programs/testing/evidence.h"

/* A mistake may make a tree larger, and so may a variant. */
#define MOST_GROWTH 10

typedef enum
{
  FIT_NONE,
  FIT_UNKNOWN,
  FIT_IN_SOME_ORDER,
  FIT_EXACT
} Fit;

static Fit
fit_case (const Trial *trial, guint index, TechniqueSet techniques)
{
  const Sample *sample = trial->sample;
  const Contest *contest = sample->task.contest;
  g_autoptr (Setup) setup = setup_vary (sample_get_case (sample, index)->setup, techniques);
  Solution own = solve_within (setup, MOST_GROWTH * contest->quick_nodes);
  g_autofree char *answer = setup_format_answer (setup, &own);

  if (answer == NULL)
    return FIT_UNKNOWN;

  g_auto (Printed) predicted = printed_read (answer, 0, 1);
  g_auto (Printed) printed = printed_read (trial->run->output, index, sample->cases->len);

  if (printed_equal (&predicted, &printed)
      || (own.outcome != OUTCOME_SOLVED && contest->always_solvable
          && trial->verdict == TEST_WRONG))
    return FIT_EXACT;
  if (own.outcome == OUTCOME_SOLVED && contest->accepts != NULL
      && contest->accepts (setup->plan, printed.tokens, &own))
    return FIT_IN_SOME_ORDER;

  const Case *each = sample_get_case (sample, index);
  g_auto (Judgement) judgement = setup_judge_output (each->setup, predicted.tokens, &each->right);

  return trial->verdict == TEST_PASSED && judgement.ruling == RULING_RIGHT ? FIT_IN_SOME_ORDER
                                                                           : FIT_NONE;
}

static Fit
fit_trial (const Trial *trial, TechniqueSet techniques)
{
  Fit fit = trial->verdict == TEST_CRASHED ? FIT_NONE : FIT_EXACT;

  for (guint i = 0; i < trial->sample->cases->len && fit != FIT_NONE; i++)
    {
      Fit next = fit_case (trial, i, techniques);

      fit = MIN (fit, next);
    }
  return fit;
}

/* The failures come first, since they rule out most. Runs that gave no answer say nothing. */
static gboolean
fits_all (const GPtrArray *trials, TechniqueSet techniques, GCancellable *cancellable)
{
  for (int passed = FALSE; passed <= TRUE; passed++)
    for (guint i = 0; i < trials->len; i++)
      {
        const Trial *trial = trials->pdata[i];

        if (passed ? trial->verdict != TEST_PASSED || trial->open != NULL : !trial_is_fault (trial))
          continue;
        if (g_cancellable_is_cancelled (cancellable) || fit_trial (trial, techniques) == FIT_NONE)
          return FALSE;
      }
  return TRUE;
}

static void
try_mistakes (Evidence *evidence, const GPtrArray *trials, const Trial *shown,
              TechniqueSet mistakes, GCancellable *cancellable)
{
  Task task = shown->sample->task;
  TechniqueSet textbook = puzzle_get_preset (task.puzzle, PRESET_TEXTBOOK);
  TechniqueSet variants = task.contest->variants;

  for (Fit wanted = FIT_EXACT; wanted >= FIT_IN_SOME_ORDER; wanted--)
    for (TechniqueSet change = 0; change <= variants; change++)
      {
        TechniqueSet techniques = (textbook ^ change) | mistakes;

        if ((change & ~variants) != 0 || fit_trial (shown, techniques) != wanted
            || !fits_all (trials, techniques, cancellable))
          continue;
        *evidence = (Evidence){ TRUE, evidence->fits ? evidence->mistakes & mistakes : mistakes,
                                evidence->fits ? evidence->techniques : techniques };
        return;
      }
}

Evidence
evidence_weigh (const GPtrArray *trials, const Trial *shown, GCancellable *cancellable)
{
  TechniqueSet all = puzzle_get_kind (shown->sample->task.puzzle, TECHNIQUE_MISTAKE);
  Evidence evidence = { 0 };

  for (int count = 1; count <= 2 && !evidence.fits; count++)
    for (TechniqueSet mistakes = all; mistakes != 0; mistakes = (mistakes - 1) & all)
      if (__builtin_popcount (mistakes) == count)
        try_mistakes (&evidence, trials, shown, mistakes, cancellable);
  evidence.techniques &= ~all | evidence.mistakes;
  return evidence;
}
