/* All the runs of one built program against one judge. */
#pragma once

#include "programs/testing/suite.h"
#include "programs/testing/trial.h"

typedef struct
{
  Runner *runner;
  Suite *suite;
  JudgeSession *session;
  const OwnBatches *own;
  double seconds;
  /* Is told the share that is done, from 0 to 1. */
  void (*progress) (double share, guint tried, gpointer data);
  gpointer data;
} CampaignPlan;

typedef struct
{
  CampaignPlan plan;
  /* Every run, the shrinker's too. */
  GPtrArray *trials;
  /* The one of them to show, or NULL if the program passed. */
  Trial *failure;
  Evidence evidence;
} Campaign;

/* Makes all the runs. The result means nothing if the runner or the session then has an error. */
Campaign *campaign_run (const CampaignPlan *plan);
void campaign_free (Campaign *campaign);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Campaign, campaign_free)
