#include "programs/testing/verdict.h"

#include "programs/testing/compare.h"
#include "programs/testing/crash.h"
#include "programs/testing/risks.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_SHOWN 2000
/* With fewer wrong outputs than this, what they have in common may be chance. */
#define LEAST_WITNESSES 3

static void
set_reason (TestReport *report, char *reason)
{
  g_free (report->reason);
  report->reason = reason;
}

/* Keeps the whole line that @difference is in, unless that is NULL, and a good deal after it. */
static char *
shorten (const char *output, const char *difference)
{
  const char *rest = difference != NULL ? difference + strcspn (difference, "\n") : output;

  if (g_utf8_strlen (rest, -1) <= MOST_SHOWN)
    return g_strdup (output);

  g_autofree char *head = g_strndup (output, g_utf8_offset_to_pointer (rest, MOST_SHOWN) - output);

  return g_strconcat (head, "…", NULL);
}

static void
set_outputs (TestReport *report, const char *output, const char *answer)
{
  Difference place = locate_difference (output, answer, report->judge->comparison);

  /* A program that prints without end may do so on one line. */
  if (place.printed != NULL && strcspn (place.printed, "\n") > strlen (answer) + MOST_SHOWN)
    place.printed = NULL;
  report->expected = shorten (answer, place.right);
  report->output = shorten (output, place.printed);
}

/* The last word of one output may be right by chance, so all the wrong outputs must agree. */
static gboolean
always_ends_with_answer (const GPtrArray *trials)
{
  int n_witnesses = 0;

  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = trials->pdata[i];

      if (!trial_is_fault (trial))
        continue;
      if (!output_ends_with_answer (trial->run->output, trial->input->answer))
        return FALSE;
      n_witnesses++;
    }
  return n_witnesses >= LEAST_WITNESSES;
}

static void
advise_removing_output (TestReport *report)
{
  g_autofree char *first_line = g_strchug (g_strdup (report->output));

  first_line[strcspn (first_line, "\n")] = '\0';
  set_reason (report,
              g_strdup_printf (_ ("The right answer comes last, but a judge wants it alone. "
                                  "Remove the output before it, such as “%s”."),
                               BRIEF (first_line)));
}

static void
add_crash_line (TestReport *report, const Runner *runner, const char *input, const Run *run)
{
  LineFinding found = explain_crash (runner, input, run);

  if (found.sentence == NULL)
    return;
  report->line = found.line;
  set_reason (report, found.sentence);
}

/* For a run that passed a limit. */
static void
blame_missing_return (TestReport *report, const Runner *runner, const char *input)
{
  int line = find_missing_return (runner, input);

  if (line == 0)
    return;
  report->verdict = TEST_CRASHED;
  report->line = line;
  set_reason (
    report,
    g_strdup (_ ("It ran wild: a function that must return a value ends without “return”.")));
}

static void
explain_wrong_answer (TestReport *report, const Campaign *campaign)
{
  const Runner *runner = campaign->plan.runner;
  const Trial *failure = campaign->failure;

  if (failure->mismatch == MISMATCH_LAYOUT || failure->mismatch == MISMATCH_LOOK_ALIKE)
    return;
  if (always_ends_with_answer (campaign->trials))
    {
      advise_removing_output (report);
      return;
    }

  int line = find_missing_return (runner, report->input);

  if (line != 0)
    {
      g_ptr_array_add (report->notes,
                       g_strdup_printf (_ ("The function at line %d must return a value, but ends "
                                           "without “return”. After that, anything can happen."),
                                        line));
      return;
    }

  LineFinding found = find_forbidden_step (runner, report->input);
  g_autofree char *sentence = found.sentence;

  if (sentence == NULL)
    return;
  report->line = found.line;
  /* Translators: two whole sentences. */
  set_reason (report, g_strdup_printf (C_ ("sentences", "%1$s %2$s"), sentence, report->reason));
}

static void
report_failure (TestReport *report, const Campaign *campaign)
{
  const Trial *failure = campaign->failure;
  const Runner *runner = campaign->plan.runner;
  g_autofree char *answer = g_strchomp (g_strdup (failure->input->answer));

  report->verdict = failure->verdict;
  report->reason = g_strdup (failure->reason);
  report->input = g_strdup (failure->input->text);
  set_outputs (report, failure->run->output, answer);
  report->failed_case =
    g_strdup (failure->failed_case != NULL ? failure->failed_case : report->input);
  report->mistakes = campaign->evidence.mistakes;
  if (report->mistakes != 0)
    report->techniques = campaign->evidence.techniques;
  else if (failure->verdict == TEST_CRASHED)
    add_crash_line (report, runner, report->input, failure->run);
  else if (failure->verdict == TEST_WRONG)
    explain_wrong_answer (report, campaign);
  else
    blame_missing_return (report, runner, report->input);
  if (failure->input->remark != NULL)
    g_ptr_array_add (report->notes, g_strdup (failure->input->remark));
  if (report->judge->is_draft && !failure->input->is_given)
    {
      report->verdict = TEST_DIFFERS;
      /* Translators: a whole sentence on what differs follows. */
      set_reason (
        report,
        g_strdup_printf (_ ("It differs from the reference on this input. Is the input legal? %s"),
                         report->reason));
    }
}

static char *
describe_excuse (const Trial *trial, const char *input)
{
  const char *why = _ (trial->excuse);

  if (trial->verdict == TEST_TOO_SLOW || trial->verdict == TEST_PASSED)
    /* Translators: an input, and a sentence on why that is allowed. */
    return g_strdup_printf (_ ("It is too slow on “%1$s”, which does not count as a fault. %2$s"),
                            BRIEF (input), why);
  if (trial->verdict == TEST_TOO_MUCH_MEMORY)
    return g_strdup_printf (
      _ ("It needs too much memory on “%1$s”, which does not count as a fault. %2$s"),
      BRIEF (input), why);
  return g_strdup_printf (
    _ ("It differs from the tutor on “%1$s”, which does not count as a fault. %2$s"), BRIEF (input),
    why);
}

/* One note for each thing that the statement leaves open. */
static void
note_excuses (TestReport *report, const GPtrArray *trials, double limit)
{
  g_autoptr (GHashTable) noted = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = trials->pdata[i];
      /* An input for speed may pass a little over the limit. */
      gboolean is_fine = trial->verdict == TEST_PASSED && trial->run->seconds <= limit;

      if (trial->excuse == NULL || is_fine || g_hash_table_contains (noted, trial->excuse))
        continue;
      g_hash_table_add (noted, (gpointer) trial->excuse);

      g_autofree char *input = g_strchomp (g_strdup (trial->input->text));
      g_auto (GStrv) lines = g_strsplit (input, "\n", -1);
      g_autofree char *line = g_strjoinv (" / ", lines);

      g_ptr_array_add (report->notes, describe_excuse (trial, line));
    }
}

static void
report_pass (TestReport *report, const Campaign *campaign)
{
  double limit = campaign->plan.seconds;

  report->reason = g_strdup_printf (
    ngettext ("No fault in %u input.", "No fault in %u inputs.", report->tried), report->tried);
  if (report->seconds > limit)
    g_ptr_array_add (
      report->notes,
      g_strdup_printf (
        _ ("Its longest run took %1$.2f s, a little over the limit of %2$g s. A judge "
           "may be faster or slower than this machine."),
        report->seconds, limit));
  if (campaign->trials->len > 0)
    report_file_risk (report, ((const Trial *) campaign->trials->pdata[0])->run);
}

void
report_campaign (TestReport *report, const Campaign *campaign)
{
  const GPtrArray *trials = campaign->trials;
  const GPtrArray *untried = campaign->plan.own->untried;

  report->techniques = report->judge->techniques;
  report->tried = trials->len;
  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = trials->pdata[i];

      if (trial->excuse == NULL)
        report->seconds = MAX (report->seconds, trial->run->seconds);
    }
  for (guint i = 0; i < untried->len; i++)
    g_ptr_array_add (report->untried, g_strdup (untried->pdata[i]));
  if (campaign->failure != NULL)
    report_failure (report, campaign);
  else
    report_pass (report, campaign);
  if (campaign->failure == NULL || !trial_is_fault (campaign->failure))
    note_excuses (report, trials, campaign->plan.seconds);
}

/* A right program in Python or Pascal stops like this on the input of another problem. */
static gboolean
could_not_read (const Run *run)
{
  const char *pattern = "^(ValueError|EOFError|IndexError|StopIteration|Runtime error 106)";

  return g_regex_match_simple (pattern, run->errors, G_REGEX_MULTILINE, 0)
         || g_regex_match_simple (pattern, run->output, G_REGEX_MULTILINE, 0);
}

/* The guess had limits of its own, so the input is tried again within the real ones. It may not be
 * legal for the program's problem, and so is not shown. */
static void
report_fatal_input (TestReport *report, Runner *runner, const char *input, double seconds)
{
  g_autoptr (Run) run = runner_run (runner, input, seconds);

  if (run == NULL || run_get_verdict (run) == TEST_PASSED || could_not_read (run))
    return;
  report->verdict = run_get_verdict (run);
  report->seconds = run->seconds;
  set_reason (report, run_describe_end (run, seconds, runner->memory));
  if (report->verdict == TEST_CRASHED)
    add_crash_line (report, runner, input, run);
  else
    blame_missing_return (report, runner, input);
  g_ptr_array_add (report->notes,
                   g_strdup (_ ("It fails on nearly every input of every puzzle, so its answers do "
                                "not show which one it is for. If it is for none of them, it may "
                                "only have been unable to read these inputs.")));
}

void
report_no_judge (TestReport *report, Runner *runner, const Guess *guess, double seconds)
{
  report->verdict = TEST_UNKNOWN_PUZZLE;
  report->reason = g_strdup (_ ("Its answers do not show which puzzle it is for."));
  for (int i = 0; i < N_LIKELY && guess->likely[i] != NULL; i++)
    report->likely[i] = judge_ref (guess->likely[i]);
  if (guess->fatal_input != NULL)
    report_fatal_input (report, runner, guess->fatal_input->text, seconds);
}
