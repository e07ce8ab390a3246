/* Each program is built, its judge is guessed, and a campaign is run. The programs share the
 * processors, and one suite of inputs for each judge.
 *
 * The report of a program whose judge is unknown is held back until the rest are done. If its
 * classmates then agree on a judge, it is tested again, against that one.
 *
 * Wrong lines are looked for last, so that no verdict waits for them. */
#include "programs/testing/tester.h"

#include "programs/edits/lead.h"
#include "programs/testing/classmates.h"
#include "programs/testing/parallel.h"
#include "programs/testing/risks.h"
#include "programs/testing/verdict.h"
#include "text/error.h"

#include <glib/gi18n.h>

/* The limit for a program that has no judge to set one. */
#define DEFAULT_SECONDS 1.0

typedef struct
{
  const char *const *paths;
  const TestOptions *options;
  GCancellable *cancellable;
  guint threads_each;
  GPtrArray *suites; /* one for each judge of the options */
  /* The judge that the user named, or NULL. */
  const Judge *named;
  /* That of the program before, which is likely to be the next one's too. */
  const Judge *latest;
  /* For each program: its judge or NULL, and its report if that is held back. */
  const Judge **judges;
  TestReport **held;
  /* For each program: what its wrong line will be looked for with, or NULL. */
  Lead **leads;
  GError *error;
} Tester;

/* The test of one program. */
typedef struct
{
  Tester *tester;
  guint index;
  Runner runner;
  TestReport *report;
} Test;

static void
tell_progress (double share, guint tried, gpointer data)
{
  const Test *test = data;
  const TestOptions *options = test->tester->options;

  if (options->progress != NULL)
    options->progress (test->index, share, tried, options->data);
}

/* Only the first error is kept. */
static void
end_with_error (Tester *self, const GError *error)
{
  GError *copy = g_error_copy (error);
  gboolean is_first = g_atomic_pointer_compare_and_exchange (&self->error, NULL, copy);

  if (!is_first)
    g_error_free (copy);
}

static gboolean
has_ended (Tester *self)
{
  return g_cancellable_is_cancelled (self->cancellable)
         || g_atomic_pointer_get (&self->error) != NULL;
}

/* @judge may be NULL. */
static gsize
get_memory (const TestOptions *options, const Judge *judge)
{
  if (options->memory != 0)
    return options->memory;
  return judge != NULL && judge->memory != 0 ? judge->memory : DEFAULT_TEST_MEMORY;
}

static double
get_seconds (const TestOptions *options, const Judge *judge)
{
  if (options->seconds > 0)
    return options->seconds;
  return judge != NULL ? judge->seconds : DEFAULT_SECONDS;
}

/* A slow run is not repeated, unless nothing was ever answered: a reader may hang at a line end. */
static gboolean
is_mended_by_crlf (const Campaign *campaign)
{
  const CampaignPlan *plan = &campaign->plan;
  const Trial *failure = campaign->failure;
  const Trial *first = campaign->trials->len > 0 ? campaign->trials->pdata[0] : NULL;

  if (failure == NULL || (!trial_is_fault (failure) && failure != first))
    return FALSE;
  plan->runner->uses_crlf = TRUE;

  g_autoptr (Trial) trial = trial_new (plan->runner, plan->session, failure->input, plan->seconds);

  plan->runner->uses_crlf = FALSE;
  return trial != NULL && trial->verdict == TEST_PASSED;
}

static void
conclude (Test *test, const Campaign *campaign)
{
  Tester *self = test->tester;

  report_campaign (test->report, campaign);
  if (self->options->finds_lines)
    self->leads[test->index] = lead_new (campaign, test->report);
  test->report->awaits_line = self->leads[test->index] != NULL;
}

/* Some judges' files end their lines in CR LF, and a program may count on that. */
static void
run_campaigns (Test *test, const CampaignPlan *plan)
{
  TestReport *report = test->report;
  g_autoptr (Campaign) campaign = campaign_run (plan);
  gboolean wants_crlf = is_mended_by_crlf (campaign);

  if (!wants_crlf)
    {
      conclude (test, campaign);
      return;
    }
  plan->runner->uses_crlf = TRUE;

  g_autoptr (Campaign) with_crlf = campaign_run (plan);

  plan->runner->uses_crlf = FALSE;
  if (with_crlf->failure == NULL)
    {
      report_campaign (report, with_crlf);
      report_add_risk (report, g_strdup (_ ("It is right only if the lines of the input end in CR "
                                            "LF, as in some judges’ files. Others end them in LF "
                                            "alone, so skip white space and do not count it.")));
      return;
    }
  conclude (test, campaign);
  g_ptr_array_add (report->notes,
                   g_strdup (_ ("It is right on this input if the lines end in CR LF, as in some "
                                "judges’ files. But then it fails on another.")));
}

static void
test_against (Test *test, Suite *suite)
{
  const TestOptions *options = test->tester->options;
  JudgeSession *session = suite_begin (suite);
  const Judge *judge = session->judge;

  test->report->judge = judge_ref (judge);
  test->runner.memory = get_memory (options, judge);
  if (g_atomic_pointer_get (&session->error) == NULL)
    {
      CampaignPlan plan = { .runner = &test->runner,
                            .suite = suite,
                            .session = session,
                            .own = suite_get_own (suite, &options->first, options->own),
                            .seconds = get_seconds (options, judge),
                            .progress = tell_progress,
                            .data = test };

      run_campaigns (test, &plan);
    }

  const GError *error = g_atomic_pointer_get (&session->error);

  if (error != NULL)
    end_with_error (test->tester, error);
}

/* Those of @judge's puzzle or problem, or all if that is NULL. */
static GPtrArray *
list_suites (const Tester *self, const Judge *judge)
{
  GPtrArray *suites = g_ptr_array_new ();

  for (guint i = 0; i < self->suites->len; i++)
    if (judge == NULL || judge_is_same (judge, suite_get_judge (self->suites->pdata[i])))
      g_ptr_array_add (suites, self->suites->pdata[i]);
  return suites;
}

static void
test_built (Test *test, const Judge *held_to)
{
  Tester *self = test->tester;
  TestReport *report = test->report;
  g_autoptr (GPtrArray) suites = list_suites (self, held_to);
  Guess guess = guess_judge (&test->runner, suites, g_atomic_pointer_get (&self->latest));

  if (test->runner.error != NULL)
    return;
  if (held_to == NULL && !guess.is_clear)
    {
      report_no_judge (report, &test->runner, &guess, get_seconds (self->options, NULL));
      return;
    }
  g_atomic_pointer_set (&self->latest, suite_get_judge (guess.best));
  test_against (test, guess.best);
  if (held_to == NULL && !guess.is_borne_out && report->verdict != TEST_PASSED)
    g_ptr_array_add (report->notes,
                     g_strdup_printf (_ ("That it is for %s is only a guess. If it is for another "
                                         "problem, this verdict does not count."),
                                      report->judge->title));
}

static void
report_no_build (TestReport *report, const Program *program, const GError *error)
{
  report->verdict = TEST_NO_BUILD;
  report->reason = g_strdup (error->message);
  report->wants_other_compiler = build_wants_other_compiler (program, error);
  report->line = text_error_get_span (error).line;
}

/* @held_to is its puzzle or problem, or NULL to find that out. */
static TestReport *
test_program (Tester *self, guint index, const Judge *held_to)
{
  TestReport *report = test_report_new (self->paths[index]);
  Test test = { self, index, .report = report };
  BuildOptions options = { .flags = risk_warning_flags,
                           .stack = get_memory (self->options, held_to) };
  g_autoptr (GError) error = NULL;
  g_autoptr (Build) build = NULL;

  tell_progress (0, 0, &test);

  g_autoptr (Program) program = program_load (report->path, &error);

  if (program != NULL)
    {
      report->source = g_bytes_ref (program->source);
      build = build_new (program, &options, self->cancellable, &error);
    }
  if (build == NULL)
    {
      report->judge = held_to != NULL ? judge_ref (held_to) : NULL;
      report_no_build (report, program, error);
      return report;
    }
  test.runner = (Runner){ program, build, options.stack, self->threads_each, self->cancellable };
  test_built (&test, held_to);
  report_risks (report, &test.runner);
  if (test.runner.error != NULL)
    end_with_error (self, test.runner.error);
  g_clear_error (&test.runner.error);
  /* A build holds files and processes, so those of a whole class are not kept. */
  if (report->awaits_line && self->paths[1] == NULL)
    lead_keep_build (self->leads[index], g_steal_pointer (&build));
  return report;
}

static void
hand_over (Tester *self, guint index, TestReport *report)
{
  if (!has_ended (self))
    self->options->done (index, report, self->options->data);
}

static void
test_by_own_answers (guint index, gpointer data)
{
  Tester *self = data;

  if (has_ended (self))
    return;

  g_autoptr (TestReport) report = test_program (self, index, self->named);

  self->judges[index] = report->judge;
  if (report->judge == NULL && report->verdict != TEST_NO_BUILD)
    self->held[index] = g_steal_pointer (&report);
  else
    hand_over (self, index, report);
}

static void
test_by_classmates (guint index, gpointer data)
{
  Tester *self = data;
  g_autoptr (TestReport) first_report = g_steal_pointer (&self->held[index]);

  if (first_report == NULL || has_ended (self))
    return;

  const Judge *judge = ask_classmates (self->paths, self->judges, index);

  if (judge == NULL)
    {
      hand_over (self, index, first_report);
      return;
    }

  g_autoptr (TestReport) report = test_program (self, index, judge);

  g_ptr_array_add (report->notes,
                   g_strdup_printf (_ ("Its answers do not show what it is for. It was tested as "
                                       "%s, like most of its class."),
                                    judge->title));
  hand_over (self, index, report);
}

static void
find_line (guint index, gpointer data)
{
  Tester *self = data;
  g_autoptr (Lead) lead = g_steal_pointer (&self->leads[index]);

  if (lead == NULL || has_ended (self))
    return;

  g_autoptr (TestReport) report = lead_follow (lead, self->threads_each);

  hand_over (self, index, report);
}

/* The first of @judges, if they are all of one puzzle or problem. */
static const Judge *
find_named (const GPtrArray *judges)
{
  for (guint i = 1; i < judges->len; i++)
    if (!judge_is_same (judges->pdata[0], judges->pdata[i]))
      return NULL;
  return judges->pdata[0];
}

gboolean
test_programs (const char *const *paths, const TestOptions *options, GCancellable *cancellable,
               GError **error)
{
  guint count = g_strv_length ((GStrv) paths);
  guint cores = g_get_num_processors ();
  g_autoptr (GPtrArray) suites = g_ptr_array_new_with_free_func ((GDestroyNotify) suite_free);
  g_autofree const Judge **judges = g_new0 (const Judge *, count);
  g_autofree TestReport **held = g_new0 (TestReport *, count);
  g_autofree Lead **leads = g_new0 (Lead *, count);
  Tester self = { .paths = paths,
                  .options = options,
                  .cancellable = cancellable,
                  .threads_each = (cores + count - 1) / MAX (count, 1),
                  .suites = suites,
                  .named = find_named (options->judges),
                  .judges = judges,
                  .held = held,
                  .leads = leads };

  for (guint i = 0; i < options->judges->len; i++)
    g_ptr_array_add (suites, suite_new (options->judges->pdata[i], options->seed, cancellable));
  parallel_for (count, cores, test_by_own_answers, &self);
  parallel_for (count, cores, test_by_classmates, &self);
  parallel_for (count, cores, find_line, &self);
  if (self.error == NULL)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);
  g_propagate_error (error, self.error);
  return FALSE;
}
