/* The overview, which is also the slider, and the progress of a long search. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_OVERVIEW_BAR (st_overview_bar_get_type ())
G_DECLARE_FINAL_TYPE (StOverviewBar, st_overview_bar, ST, OVERVIEW_BAR, StPane)
