#include "programs/testing/trial.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

/* Hundreds of trials are kept at once, and a run may print many megabytes. */
#define MOST_KEPT ((gsize) 64 * 1024)

Run *
runner_run (Runner *runner, const char *text, double seconds)
{
  g_autoptr (GString) input = g_string_new (text);
  RunOptions options = { .seconds = seconds * (1 + runner->grace),
                         .memory = runner->memory,
                         .environment = runner->environment };
  GError *error = NULL;

  if (runner->uses_crlf)
    {
      g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
      g_autofree char *joined = g_strjoinv ("\r\n", lines);

      g_string_assign (input, joined);
    }

  Run *run = run_new (runner->build, input->str, &options, runner->cancellable, &error);

  if (run != NULL)
    return run;

  gboolean is_first = g_atomic_pointer_compare_and_exchange (&runner->error, NULL, error);

  if (!is_first)
    g_error_free (error);
  return NULL;
}

static gboolean
ran_out_of_memory (const Run *run)
{
  return run->end == PROCESS_OUT_OF_MEMORY || strstr (run->errors, "std::bad_alloc") != NULL
         || strstr (run->errors, "\nMemoryError") != NULL;
}

TestVerdict
run_get_verdict (const Run *run)
{
  if (run->end == PROCESS_OUT_OF_TIME)
    return TEST_TOO_SLOW;
  if (ran_out_of_memory (run))
    return TEST_TOO_MUCH_MEMORY;
  if (run->end == PROCESS_TOO_MUCH_OUTPUT)
    return TEST_WRONG;
  if (run->end != PROCESS_EXITED || run->status != 0)
    return TEST_CRASHED;
  return TEST_PASSED;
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

char *
run_describe_end (const Run *run, double seconds, gsize memory)
{
  if (run->end == PROCESS_OUT_OF_TIME && run->seconds > seconds / 2)
    return g_strdup_printf (_ ("It was still running at the limit of %g s."), seconds);
  if (run->end == PROCESS_OUT_OF_TIME)
    return g_strdup_printf (_ ("It was waiting for something, and did not end within %g s."),
                            seconds);
  if (ran_out_of_memory (run))
    return g_strdup_printf (_ ("It needed more memory than the limit of %s MiB."),
                            COUNT (memory / MIB));
  if (run->end == PROCESS_TOO_MUCH_OUTPUT)
    return g_strdup (_ ("It kept on printing, and was stopped."));
  if (run->end == PROCESS_TOO_MANY_CHILDREN)
    return g_strdup (_ ("It kept on starting processes, and was stopped."));
  if (run->end == PROCESS_CRASHED)
    return g_strdup (describe_crash (run->crash));
  return g_strdup_printf (_ ("It ended with status %d. A judge takes all but 0 for a crash."),
                          run->status);
}

static void
judge_output (Trial *trial, JudgeSession *session)
{
  const Judge *judge = session->judge;
  const char *output = trial->run->output;
  const char *answer = trial->input->answer;
  Mismatch mismatch = compare_outputs (output, answer, judge->comparison);
  OutputRuling ruling = { .is_right = mismatch == MISMATCH_NONE };

  if (!ruling.is_right && judge->functions->rule != NULL)
    ruling = judge->functions->rule (session, trial->input, output);

  g_autofree char *reason = ruling.reason;

  trial->failed_case = ruling.failed_case;
  if (ruling.is_right)
    return;
  trial->verdict = TEST_WRONG;
  trial->mismatch = mismatch;
  if (trial->excuse == NULL)
    trial->excuse = ruling.excuse;
  if (reason != NULL && mismatch == MISMATCH_CONTENT)
    trial->reason = g_steal_pointer (&reason);
  else
    trial->reason = describe_mismatch (output, answer, judge->comparison, mismatch);
}

static void
keep_beginning (Run *run)
{
  if (g_bytes_get_size (run->printed) <= MOST_KEPT)
    return;

  g_autofree char *output = run->output;
  g_autoptr (GBytes) printed = run->printed;

  run->output = g_utf8_make_valid (output, (gssize) MIN (strlen (output), MOST_KEPT));
  run->printed = g_bytes_new (g_bytes_get_data (printed, NULL), MOST_KEPT);
}

Trial *
trial_new (Runner *runner, JudgeSession *session, TestInput *input, double seconds)
{
  Run *run = runner_run (runner, input->text, seconds);

  if (run == NULL)
    return NULL;

  Trial *trial = g_new0 (Trial, 1);

  trial->input = test_input_ref (input);
  trial->run = run;
  trial->excuse = input->excuse;
  trial->verdict = run_get_verdict (run);
  if (trial->verdict == TEST_PASSED)
    judge_output (trial, session);
  else
    trial->reason = run_describe_end (run, seconds, runner->memory);
  keep_beginning (run);
  return trial;
}

void
trial_free (Trial *trial)
{
  test_input_unref (trial->input);
  run_free (trial->run);
  g_free (trial->reason);
  g_free (trial->failed_case);
  g_free (trial);
}

GPtrArray *
trials_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) trial_free);
}

gboolean
trial_is_fault (const Trial *trial)
{
  return trial->excuse == NULL && (trial->verdict == TEST_WRONG || trial->verdict == TEST_CRASHED);
}

gboolean
trial_is_over_limit (const Trial *trial)
{
  return trial->excuse == NULL
         && (trial->verdict == TEST_TOO_SLOW || trial->verdict == TEST_TOO_MUCH_MEMORY);
}
