/* Playing by hand: a large picture, and a button for each legal move. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_HAND_PANE (st_hand_pane_get_type ())
G_DECLARE_FINAL_TYPE (StHandPane, st_hand_pane, ST, HAND_PANE, StPane)
