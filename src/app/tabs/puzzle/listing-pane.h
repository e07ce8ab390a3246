/* The puzzle's C++ program, with the step's line marked, and a button to save it. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_LISTING_PANE (st_listing_pane_get_type ())
G_DECLARE_FINAL_TYPE (StListingPane, st_listing_pane, ST, LISTING_PANE, StPane)
