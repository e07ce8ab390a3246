/* The program is run on the fixed inputs, then on batches of random ones from small to large, then
 * on the user's own, and last on a few for speed.
 *
 * A wrong answer or a crash is a "fault". The first batch with a fault ends the runs, unless the
 * fault looks like a known mistake: to name one takes evidence from all sizes. The fault is then
 * shrunk. A run that passes a limit does not end them, since a fault would teach more; but from
 * then on each input gets only a moment, and those that miss it are set aside. */
#include "programs/testing/campaign.h"

#include "programs/testing/parallel.h"
#include "programs/testing/shrink.h"

/* A slow program gets fewer inputs of each size. What any start takes is not counted. */
#define BATCH_MS 700
#define START_MS 25
/* The limit for an input, once it is known that the program can be too slow. */
#define HASTY_SECONDS 0.15
/* An input for speed must not fail a right program on a machine that is slower than a judge's. */
#define SPEED_GRACE 0.5
/* A suspected mistake is tried on every aimed input, and on one in so many of the rest. */
#define THINNING 3

/* What has been found so far. */
typedef struct
{
  const CampaignPlan *plan;
  GPtrArray *trials;
  Trial *fault;         /* the best to show */
  Trial *slow;          /* the first to pass a limit */
  GPtrArray *set_aside; /* the inputs that missed the hasty limit */
  gboolean has_answered;
} Findings;

typedef enum
{
  RUN_ALL,
  RUN_WHILE_QUICK,
  RUN_THINNED
} Coverage;

/* One batch while it is being run, on several threads. */
typedef struct
{
  const CampaignPlan *plan;
  const GPtrArray *inputs;
  Coverage coverage;
  /* For each input: its trial or NULL, and whether it missed the hasty limit. */
  Trial **trials;
  gboolean *missed;
  int spent_ms;
  int is_hasty;
} Batch;

static gboolean
should_skip (Batch *batch, guint index)
{
  const TestInput *input = batch->inputs->pdata[index];
  gboolean has_budget = batch->coverage != RUN_ALL || g_atomic_int_get (&batch->is_hasty);

  if (has_budget && g_atomic_int_get (&batch->spent_ms) > BATCH_MS)
    return TRUE;
  return batch->coverage == RUN_THINNED && !input->is_aimed && index % THINNING != 0;
}

static void
run_input (guint index, gpointer data)
{
  Batch *batch = data;
  const CampaignPlan *plan = batch->plan;
  gboolean is_hasty = g_atomic_int_get (&batch->is_hasty);
  double seconds = is_hasty ? MIN (HASTY_SECONDS, plan->seconds) : plan->seconds;

  if (should_skip (batch, index))
    return;

  g_autoptr (Trial) trial =
    trial_new (plan->runner, plan->session, batch->inputs->pdata[index], seconds);

  if (trial == NULL)
    return;

  gboolean timed_out = trial->verdict == TEST_TOO_SLOW;
  int ms = (int) (1000 * (timed_out ? HASTY_SECONDS : trial->run->seconds));

  g_atomic_int_add (&batch->spent_ms, MAX (ms - START_MS, 0));
  if (trial_is_over_limit (trial))
    g_atomic_int_set (&batch->is_hasty, TRUE);
  if (is_hasty && timed_out)
    batch->missed[index] = TRUE;
  else
    batch->trials[index] = g_steal_pointer (&trial);
}

static gboolean
is_better_to_show (const Judge *judge, const Trial *trial, const Trial *other)
{
  /* Of a draft's inputs, only the given ones are surely legal. */
  if (judge->is_draft && trial->input->is_given != other->input->is_given)
    return trial->input->is_given;
  return test_input_is_simpler (trial->input, other->input);
}

static void
add_trial (Findings *found, Trial *trial)
{
  g_ptr_array_add (found->trials, trial);
  if (!trial_is_over_limit (trial))
    found->has_answered = TRUE;
  else if (found->slow == NULL)
    found->slow = trial;
  if (!trial_is_fault (trial))
    return;
  if (found->fault == NULL || is_better_to_show (found->plan->session->judge, trial, found->fault))
    found->fault = trial;
}

static gboolean
has_error (const CampaignPlan *plan)
{
  return plan->runner->error != NULL || g_atomic_pointer_get (&plan->session->error) != NULL;
}

static void
run_batch (Findings *found, const GPtrArray *inputs, Coverage coverage)
{
  g_autofree Trial **trials = g_new0 (Trial *, inputs->len);
  g_autofree gboolean *missed = g_new0 (gboolean, inputs->len);
  Batch batch = { found->plan, inputs, coverage, trials, missed, .is_hasty = found->slow != NULL };

  if (has_error (found->plan))
    return;
  parallel_for (inputs->len, found->plan->runner->n_threads, run_input, &batch);
  for (guint i = 0; i < inputs->len; i++)
    {
      if (trials[i] != NULL)
        add_trial (found, trials[i]);
      if (missed[i])
        g_ptr_array_add (found->set_aside, test_input_ref (inputs->pdata[i]));
    }
}

static Evidence
weigh_evidence (const Findings *found)
{
  JudgeSession *session = found->plan->session;

  if (session->judge->functions->weigh == NULL)
    return (Evidence){ 0 };
  return session->judge->functions->weigh (session, found->plan->runner->program->source,
                                           found->trials, found->fault);
}

static void
tell_progress (const Findings *found, int n_batches_done)
{
  found->plan->progress ((double) n_batches_done / (N_BATCHES + 1), found->trials->len,
                         found->plan->data);
}

/* Returns FALSE if more runs would tell nothing new. The first batch is run even after a fault,
 * since it often has a smaller one. */
static gboolean
run_drawn_batches (Findings *found)
{
  Coverage coverage = RUN_WHILE_QUICK;

  for (int index = 1; index <= N_DRAWN_BATCHES && !has_error (found->plan); index++)
    {
      tell_progress (found, index);
      run_batch (found, suite_get_batch (found->plan->suite, index), coverage);

      /* To weigh is dear, so it is done at the first fault, and once more halfway. */
      gboolean is_time_to_weigh = coverage != RUN_THINNED || index == N_DRAWN_BATCHES / 2;

      if (found->fault == NULL || !is_time_to_weigh)
        continue;

      Evidence evidence = weigh_evidence (found);

      if (!evidence.fits)
        return FALSE;
      coverage = RUN_THINNED;
    }
  return !has_error (found->plan);
}

static void
run_all_batches (Findings *found)
{
  const CampaignPlan *plan = found->plan;

  run_batch (found, plan->own->first, RUN_ALL);
  run_batch (found, suite_get_batch (plan->suite, FIXED_BATCH), RUN_ALL);
  if (found->slow != NULL && !found->has_answered)
    return;

  gboolean goes_on = run_drawn_batches (found);

  /* A draft's fault may be on an illegal input, so the user's own files still have a say. */
  if (goes_on || plan->session->judge->is_draft)
    run_batch (found, plan->own->others, RUN_ALL);
  if (!goes_on || found->fault != NULL || found->slow != NULL)
    return;
  tell_progress (found, HEAVY_BATCH);
  plan->runner->grace = SPEED_GRACE;
  run_batch (found, suite_get_batch (plan->suite, HEAVY_BATCH), RUN_ALL);
  plan->runner->grace = 0;
}

/* To shrink a draft's given input would turn a sure failure into a doubtful one. */
static gboolean
may_shrink (const CampaignPlan *plan, const Trial *failure)
{
  return !plan->session->judge->is_draft || !failure->input->is_given;
}

static void
shrink_slow_input (Findings *found)
{
  const CampaignPlan *plan = found->plan;

  if (!may_shrink (plan, found->slow))
    return;
  found->slow = shrink_slow (plan->runner, plan->session, found->slow, plan->seconds,
                             found->set_aside, found->trials);
  if (trial_is_fault (found->slow))
    found->fault = found->slow;
}

static void
shrink_faulty_input (Findings *found)
{
  const CampaignPlan *plan = found->plan;
  /* A smaller input that takes much longer than this one is not worth waiting for. */
  double seconds = MIN (plan->seconds, HASTY_SECONDS + 2 * found->fault->run->seconds);

  if (may_shrink (plan, found->fault))
    found->fault = shrink_fault (plan->runner, plan->session, found->fault, seconds, found->trials);
}

/* A bug that only looks like a known mistake is most likely to differ from it next to the input
 * that is shown. */
static Evidence
name_mistakes (Findings *found)
{
  JudgeSession *session = found->plan->session;
  Trial *shown = found->fault;
  Evidence evidence = weigh_evidence (found);

  if (evidence.mistakes == 0)
    return evidence;

  g_autoptr (GPtrArray) neighbors =
    session->judge->functions->list_neighbors (session, shown->input);

  run_batch (found, neighbors, RUN_WHILE_QUICK);
  found->fault = shown;
  return weigh_evidence (found);
}

Campaign *
campaign_run (const CampaignPlan *plan)
{
  Campaign *campaign = g_new0 (Campaign, 1);
  g_autoptr (GPtrArray) set_aside = test_inputs_new ();
  Findings found = { plan, trials_new (), .set_aside = set_aside };

  run_all_batches (&found);
  tell_progress (&found, N_BATCHES);
  if (found.fault == NULL && found.slow != NULL)
    shrink_slow_input (&found);
  if (found.fault != NULL)
    {
      shrink_faulty_input (&found);
      campaign->evidence = name_mistakes (&found);
    }
  campaign->plan = *plan;
  campaign->trials = found.trials;
  campaign->failure = found.fault != NULL ? found.fault : found.slow;
  return campaign;
}

void
campaign_free (Campaign *campaign)
{
  g_ptr_array_unref (campaign->trials);
  g_free (campaign);
}
