/* What a test found: the sentence, the mistake, the small input as a picture, and the two answers.
 * Its buttons use the actions of the program's tab. */
#pragma once

#include "programs/testing/report.h"

#include <adwaita.h>

#define ST_TYPE_VERDICT_VIEW (st_verdict_view_get_type ())
G_DECLARE_FINAL_TYPE (StVerdictView, st_verdict_view, ST, VERDICT_VIEW, AdwBin)

void st_verdict_view_show (StVerdictView *self, const TestReport *report);

/* Whether it says that the wrong line is being looked for. */
void st_verdict_view_set_seeking (StVerdictView *self, gboolean is_seeking);
