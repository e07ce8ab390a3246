#include "programs/testing/trial.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

/* Each case but the last has one line, and the last has all that is left. */
Printed
printed_read (const char *output, guint index, guint n_cases)
{
  Source *source = source_new_untitled (output);
  GArray *tokens = tokens_new ();
  guint end = index + 1 < n_cases ? MIN (index + 1, source->lines->len) : source->lines->len;

  for (guint i = index; i < end; i++)
    tokens_add_line (tokens, source_get_line (source, i), "", "");
  return (Printed){ source, tokens };
}

gboolean
printed_equal (const Printed *first, const Printed *second)
{
  gboolean same = first->tokens->len == second->tokens->len;

  for (guint i = 0; same && i < first->tokens->len; i++)
    same = g_str_equal (tokens_get (first->tokens, i)->text, tokens_get (second->tokens, i)->text);
  return same;
}

void
printed_clear (Printed *printed)
{
  g_array_unref (printed->tokens);
  source_free (printed->source);
}

static void
fail (Trial *trial, TestVerdict verdict, char *reason)
{
  trial->verdict = verdict;
  trial->reason = reason;
}

static void
judge_case (Trial *trial, guint index)
{
  const Sample *sample = trial->sample;
  const Contest *contest = sample->task.contest;
  const Case *each = sample_get_case (sample, index);
  g_auto (Printed) printed = printed_read (trial->run->output, index, sample->cases->len);
  g_auto (Judgement) judgement = setup_judge_output (each->setup, printed.tokens, &each->right);

  if (judgement.ruling != RULING_WRONG)
    return;
  fail (trial, TEST_WRONG, g_steal_pointer (&judgement.reason));
  trial->failed_case = index;
  if (trial->open == NULL && contest->open_output != NULL)
    trial->open = contest->open_output (each->setup->plan, printed.tokens, &each->right);
}

static const char *
describe_crash (CrashKind crash)
{
  switch (crash)
    {
    case CRASH_BAD_ADDRESS:
      return _ ("It crashed: it used memory that is not its own.");
    case CRASH_DIVISION:
      return _ ("It crashed: it divided by zero.");
    default:
      return _ ("It crashed.");
    }
}

static gboolean
ran_out_of_memory (const Run *run)
{
  return run->end == PROCESS_OUT_OF_MEMORY || strstr (run->errors, "std::bad_alloc") != NULL
         || strstr (run->errors, "\nMemoryError") != NULL;
}

static void
judge (Trial *trial, double seconds, gsize memory)
{
  const Run *run = trial->run;

  if (run->end == PROCESS_OUT_OF_TIME)
    fail (trial, TEST_TOO_SLOW,
          g_strdup_printf (run->seconds > seconds / 2
                             ? _ ("It was still running at the limit of %g s.")
                             : _ ("It was waiting for something, and did not end within %g s."),
                           seconds));
  else if (ran_out_of_memory (run))
    fail (trial, TEST_TOO_MUCH_MEMORY,
          g_strdup_printf (_ ("It needed more memory than the limit of %s MiB."),
                           COUNT (memory / MIB)));
  else if (run->end == PROCESS_TOO_MUCH_OUTPUT)
    fail (trial, TEST_WRONG, g_strdup (_ ("It kept on printing, and was stopped.")));
  else if (run->end == PROCESS_TOO_MANY_CHILDREN)
    fail (trial, TEST_CRASHED, g_strdup (_ ("It kept on starting processes, and was stopped.")));
  else if (run->end == PROCESS_CRASHED)
    fail (trial, TEST_CRASHED, g_strdup (describe_crash (run->crash)));
  else if (run->status != 0)
    fail (trial, TEST_CRASHED,
          g_strdup_printf (_ ("It ended with status %d. A judge takes all but 0 for a crash."),
                           run->status));
  for (guint i = 0; i < trial->sample->cases->len && trial->verdict == TEST_PASSED; i++)
    judge_case (trial, i);
}

Trial *
trial_new (Bench *bench, Sample *sample, double seconds)
{
  GError *error = NULL;
  Run *run = run_new (bench->build, sample->text,
                      &(RunOptions){ seconds * (1 + bench->grace), bench->memory },
                      bench->cancellable, &error);

  if (run == NULL)
    {
      if (!g_atomic_pointer_compare_and_exchange (&bench->error, NULL, error))
        g_error_free (error);
      return NULL;
    }

  Trial *trial = g_new (Trial, 1);

  *trial = (Trial){ sample_ref (sample), run, .open = sample->open };
  judge (trial, seconds, bench->memory);
  return trial;
}

void
trial_free (Trial *trial)
{
  sample_unref (trial->sample);
  run_free (trial->run);
  g_free (trial->reason);
  g_free (trial);
}

gboolean
trial_is_fault (const Trial *trial)
{
  return trial->open == NULL && (trial->verdict == TEST_WRONG || trial->verdict == TEST_CRASHED);
}
