/* Each technique switched the other way, as bars, and two of the trees side by side. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_COMPARE_PANE (st_compare_pane_get_type ())
G_DECLARE_FINAL_TYPE (StComparePane, st_compare_pane, ST, COMPARE_PANE, StPane)
