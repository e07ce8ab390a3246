#include "programs/testing/campaign.h"

#include "programs/testing/crash.h"
#include "programs/testing/evidence.h"
#include "programs/testing/neighbors.h"
#include "programs/testing/parallel.h"
#include "programs/testing/shrink.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

/* A slow program gets fewer inputs of each size. What any start takes is not counted. */
#define BATCH_MS 700
#define START_MS 25
/* The limit for a small input, once it is known that the program can be too slow. */
#define HASTY_SECONDS 0.15
/* An input for speed must not fail a right program on a machine that is slower than a judge's. */
#define SPEED_GRACE 0.5
/* A suspected mistake is put to the test on every aimed input, and on one in so many of the rest.
 */
#define THINNING 3
#define MOST_SHOWN 2000

typedef struct
{
  const Campaign *campaign;
  GPtrArray *trials;
  Trial *fault;      /* the smallest wrong answer or crash */
  Trial *slow;       /* the first to pass a limit */
  GPtrArray *missed; /* of the samples that missed the short limit */
  gboolean has_answered;
  gboolean has_suspect;

  /* The batch that is being run. */
  const GPtrArray *samples;
  Trial **results;
  gboolean *misses;
  gboolean whole;
  int spent_ms;
  int hasty;
} Runs;

static gboolean
is_over_limit (const Trial *trial)
{
  return trial->open == NULL
         && (trial->verdict == TEST_TOO_SLOW || trial->verdict == TEST_TOO_MUCH_MEMORY);
}

static void
run_one (guint index, gpointer data)
{
  Runs *runs = data;
  const Campaign *campaign = runs->campaign;
  Sample *sample = runs->samples->pdata[index];
  gboolean hasty = g_atomic_int_get (&runs->hasty);
  double seconds = hasty ? MIN (HASTY_SECONDS, campaign->seconds) : campaign->seconds;

  if ((!runs->whole || hasty) && g_atomic_int_get (&runs->spent_ms) > BATCH_MS)
    return;
  if (runs->has_suspect && !sample->is_aimed && index % THINNING != 0)
    return;

  Trial *trial = trial_new (campaign->bench, sample, seconds);

  if (trial == NULL)
    return;

  gboolean timed_out = trial->verdict == TEST_TOO_SLOW;
  int ms = (int) (1000 * (timed_out ? HASTY_SECONDS : trial->run->seconds));

  g_atomic_int_add (&runs->spent_ms, MAX (ms - START_MS, 0));
  if (is_over_limit (trial))
    g_atomic_int_set (&runs->hasty, TRUE);
  /* To miss the short limit is no verdict. */
  runs->misses[index] = hasty && timed_out;
  if (runs->misses[index])
    trial_free (trial);
  else
    runs->results[index] = trial;
}

static void
record (Runs *runs, Trial *trial)
{
  g_ptr_array_add (runs->trials, trial);
  runs->has_answered |= !is_over_limit (trial);
  if (runs->slow == NULL && is_over_limit (trial))
    runs->slow = trial;
  if (trial_is_fault (trial)
      && (runs->fault == NULL || is_simpler (trial->sample, runs->fault->sample)))
    runs->fault = trial;
}

static void
run_batch (Runs *runs, const GPtrArray *samples, gboolean whole)
{
  g_autofree Trial **results = g_new0 (Trial *, samples->len);
  g_autofree gboolean *misses = g_new0 (gboolean, samples->len);

  runs->samples = samples;
  runs->results = results;
  runs->misses = misses;
  runs->whole = whole;
  runs->spent_ms = 0;
  parallel_for (samples->len, runs->campaign->bench->n_threads, run_one, runs);
  runs->results = NULL;
  runs->misses = NULL;
  for (guint i = 0; i < samples->len; i++)
    if (results[i] != NULL)
      record (runs, results[i]);
    else if (misses[i])
      g_ptr_array_add (runs->missed, sample_ref (samples->pdata[i]));
}

/* After a fault, more runs only serve to put a suspected mistake to the test. */
static gboolean
is_settled (const Runs *runs)
{
  const Bench *bench = runs->campaign->bench;

  if (bench->error != NULL || !runs->has_answered)
    return TRUE;
  return runs->fault != NULL
         && !evidence_weigh (runs->trials, runs->fault, bench->cancellable).fits;
}

static void
run_all (Runs *runs)
{
  const Campaign *campaign = runs->campaign;

  run_batch (runs, campaign->first, TRUE);
  run_batch (runs, suite_get_batch (campaign->suite, 0), TRUE);
  for (int i = 1; i < SPEED_BATCH && campaign->bench->error == NULL; i++)
    {
      /* The first random batch often has a smaller failure than the fixed inputs. */
      if ((i > 1 || !runs->has_answered) && (!runs->has_suspect || i == SPEED_BATCH / 2))
        {
          if (is_settled (runs))
            return;
          runs->has_suspect = runs->fault != NULL;
        }
      campaign->progress ((double) i / (N_BATCHES + 1), runs->trials->len, campaign->data);
      run_batch (runs, suite_get_batch (campaign->suite, i), FALSE);
    }
  campaign->progress ((double) SPEED_BATCH / (N_BATCHES + 1), runs->trials->len, campaign->data);
  runs->has_suspect = FALSE;
  if (campaign->bench->error == NULL)
    run_batch (runs, campaign->own, TRUE);
  if (runs->fault == NULL && runs->slow == NULL && campaign->bench->error == NULL)
    {
      campaign->bench->grace = SPEED_GRACE;
      run_batch (runs, suite_get_batch (campaign->suite, SPEED_BATCH), TRUE);
    }
}

static char *
shorten (const char *output)
{
  if (g_utf8_strlen (output, -1) <= MOST_SHOWN)
    return g_strdup (output);

  g_autofree char *head = g_utf8_substring (output, 0, MOST_SHOWN);

  return g_strconcat (head, "…", NULL);
}

static void
report_failure (TestReport *report, const Trial *trial)
{
  report->verdict = trial->verdict;
  report->reason = g_strdup (trial->reason);
  report->input = g_strdup (trial->sample->text);
  report->expected = g_strchomp (g_strdup (trial->sample->expected));
  report->output = shorten (trial->run->output);
  report->failed_case = g_strdup (sample_get_case (trial->sample, trial->failed_case)->text);
}

static Evidence
find_evidence (Runs *runs, const Trial *fault)
{
  GCancellable *cancellable = runs->campaign->bench->cancellable;
  Evidence evidence = evidence_weigh (runs->trials, fault, cancellable);

  if (evidence.mistakes == 0)
    return evidence;

  g_autoptr (GPtrArray) neighbors = list_neighbors (fault->sample);

  run_batch (runs, neighbors, FALSE);
  return evidence_weigh (runs->trials, fault, cancellable);
}

static void
report_fault (Runs *runs, TestReport *report)
{
  const Campaign *campaign = runs->campaign;
  Bench *bench = campaign->bench;
  double seconds = MIN (campaign->seconds, HASTY_SECONDS + 2 * runs->fault->run->seconds);
  Trial *fault = shrink (bench, runs->fault, seconds, runs->trials);
  Evidence evidence = find_evidence (runs, fault);
  char *explanation = fault->verdict == TEST_CRASHED
                        ? explain_crash (bench, campaign->program, fault, &report->line)
                        : NULL;

  runs->fault = fault;
  report_failure (report, fault);
  report->mistakes = evidence.mistakes;
  if (evidence.mistakes != 0)
    report->techniques = evidence.techniques;
  if (explanation != NULL)
    {
      g_free (report->reason);
      report->reason = explanation;
    }
}

static void
blame_missing_return (const Campaign *campaign, const Trial *trial, TestReport *report)
{
  if (report->verdict == TEST_CRASHED || report->mistakes != 0)
    return;

  int line = find_missing_return (campaign->bench, campaign->program, trial);

  if (line == 0)
    return;
  if (report->verdict == TEST_WRONG)
    {
      g_ptr_array_add (
        report->notes,
        g_strdup_printf (
          _ (
            "The function at line %d must return a value, but ends without “return”. After that, anything can happen."),
          line));
      return;
    }
  g_free (report->reason);
  report->reason =
    g_strdup (_ ("It ran wild: a function that must return a value ends without “return”."));
  report->verdict = TEST_CRASHED;
  report->line = line;
}

/* One for each thing that the statement leaves open. */
static void
add_notes (TestReport *report, const GPtrArray *trials)
{
  g_autoptr (GHashTable) noted = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < trials->len; i++)
    {
      const Trial *trial = trials->pdata[i];

      if (trial->open == NULL || trial->verdict == TEST_PASSED
          || !g_hash_table_add (noted, (gpointer) trial->open))
        continue;

      g_autofree char *input = g_strchomp (g_strdup (trial->sample->text));
      g_auto (GStrv) lines = g_strsplit (input, "\n", -1);
      g_autofree char *line = g_strjoinv (" / ", lines);

      g_ptr_array_add (report->notes,
                       /* Translators: an input, and a sentence on why that is allowed. */
                       g_strdup_printf (_ ("It differs from the tutor on “%1$s”, which does not "
                                           "count as a fault. %2$s"),
                                        BRIEF (line), _ (trial->open)));
    }
}

void
campaign_run (const Campaign *campaign, TestReport *report)
{
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func ((GDestroyNotify) trial_free);
  g_autoptr (GPtrArray) missed = g_ptr_array_new_with_free_func ((GDestroyNotify) sample_unref);
  Runs runs = { campaign, trials, .missed = missed };

  run_all (&runs);
  campaign->progress ((double) N_BATCHES / (N_BATCHES + 1), trials->len, campaign->data);
  if (runs.fault == NULL && runs.slow != NULL)
    runs.slow = shrink_slow (campaign->bench, runs.slow, campaign->seconds, missed, trials);
  if (runs.slow != NULL && trial_is_fault (runs.slow))
    runs.fault = runs.slow;
  if (runs.fault != NULL)
    report_fault (&runs, report);
  else if (runs.slow != NULL)
    report_failure (report, runs.slow);
  else
    report->reason = g_strdup_printf (
      ngettext ("No fault in %u input.", "No fault in %u inputs.", trials->len), trials->len);
  if (report->verdict != TEST_PASSED)
    blame_missing_return (campaign, runs.fault != NULL ? runs.fault : runs.slow, report);
  if (runs.fault == NULL)
    add_notes (report, trials);
  report->tried = trials->len;
  for (guint i = 0; i < trials->len; i++)
    report->seconds = MAX (report->seconds, ((Trial *) trials->pdata[i])->run->seconds);
  if (report->verdict == TEST_PASSED && report->seconds > campaign->seconds)
    g_ptr_array_add (
      report->notes,
      g_strdup_printf (
        _ (
          "Its longest run took %1$.2f s, a little over the limit of %2$g s. A judge may be faster or slower than this machine."),
        report->seconds, campaign->seconds));
}
