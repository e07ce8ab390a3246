#include "programs/edits/lead.h"

#include "programs/edits/wrong-line.h"

struct Lead
{
  TestReport *report;
  Program *program;
  const char *standard;
  Build *build; /* or NULL */
  GArray *tried;
  Inquiry inquiry;
};

Lead *
lead_new (const Campaign *campaign, TestReport *report)
{
  const CampaignPlan *plan = &campaign->plan;
  const Program *program = plan->runner->program;

  if (program->language != LANGUAGE_C && program->language != LANGUAGE_CPP)
    return NULL;
  if (report->verdict != TEST_WRONG && report->verdict != TEST_CRASHED)
    return NULL;
  if (!trial_is_fault (campaign->failure))
    return NULL;

  Lead *lead = g_new0 (Lead, 1);

  lead->report = test_report_ref (report);
  lead->program = program_new (program->path, program->language, program->source);
  lead->standard = plan->runner->build->standard;
  lead->tried = known_inputs_new ();
  for (guint i = 0; i < campaign->trials->len; i++)
    known_inputs_add_trial (lead->tried, campaign->trials->pdata[i]);
  lead->inquiry = (Inquiry){ .runner = { .program = lead->program,
                                         .memory = plan->runner->memory,
                                         .cancellable = plan->runner->cancellable },
                             .suite = plan->suite,
                             .session = plan->session,
                             .seconds = plan->seconds,
                             .failure = test_input_ref (campaign->failure->input),
                             .line = report->line };
  return lead;
}

void
lead_free (Lead *lead)
{
  test_report_unref (lead->report);
  program_free (lead->program);
  g_clear_pointer (&lead->build, build_free);
  g_array_unref (lead->tried);
  test_input_unref (lead->inquiry.failure);
  g_free (lead);
}

void
lead_keep_build (Lead *lead, Build *build)
{
  lead->build = build;
}

TestReport *
lead_follow (Lead *lead, guint n_threads)
{
  Runner *runner = &lead->inquiry.runner;
  BuildOptions options = { (const char *[]){ "-w", NULL }, lead->standard, runner->memory };
  SuspectLine *suspect = NULL;

  if (lead->build == NULL)
    lead->build = build_new (lead->program, &options, runner->cancellable, NULL);
  runner->build = lead->build;
  runner->n_threads = n_threads;
  if (lead->build != NULL)
    suspect = find_wrong_line (&lead->inquiry, lead->tried);
  return test_report_with_suspect (lead->report, suspect);
}
