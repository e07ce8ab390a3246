/* All the runs of one built program on one task, and the verdict that follows from them. */
#pragma once

#include "programs/testing/report.h"
#include "programs/testing/suite.h"

typedef struct
{
  Bench *bench;
  const Program *program;
  Suite *suite;
  /* Arrays of Sample, to try before all others and after the random ones. */
  const GPtrArray *first;
  const GPtrArray *own;
  double seconds;
  /* Is told the share that is done, from 0 to 1. */
  void (*progress) (double share, guint tried, gpointer data);
  gpointer data;
} Campaign;

/* Fills in @report. It means nothing if the bench then has an error. */
void campaign_run (const Campaign *campaign, TestReport *report);
