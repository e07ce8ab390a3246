/* Putting what the runs of a program showed into its report. It says only what they bear out. */
#pragma once

#include "programs/testing/campaign.h"
#include "programs/testing/report.h"

void report_campaign (TestReport *report, const Campaign *campaign);

/* For a program whose judge was not found. */
void report_no_judge (TestReport *report, Runner *runner, const Guess *guess, double seconds);
