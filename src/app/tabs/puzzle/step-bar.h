/* The sentence for the step, and what can be done about it: a ghost, or an answer to a question. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_STEP_BAR (st_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (StStepBar, st_step_bar, ST, STEP_BAR, StPane)

/* Without the button, for presenting. */
void st_step_bar_set_plain (StStepBar *bar, gboolean plain);
