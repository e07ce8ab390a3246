/* What a test keeps of a failing program, so that its wrong line can be looked for once all the
 * verdicts are out. */
#pragma once

#include "programs/testing/campaign.h"
#include "programs/testing/report.h"

typedef struct Lead Lead;

/* NULL unless @report is of a wrong answer or a crash, in C or C++. The campaign's suite must
 * outlive it. */
Lead *lead_new (const Campaign *campaign, TestReport *report);
void lead_free (Lead *lead);

/* Takes the program's @build. Without it, the program is built again. */
void lead_keep_build (Lead *lead, Build *build);

/* Makes the search, and returns a new report with its result. */
TestReport *lead_follow (Lead *lead, guint n_threads);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lead, lead_free)
