/* The map and the depth chart of the tab's search. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_MAP_PANE (st_map_pane_get_type ())
G_DECLARE_FINAL_TYPE (StMapPane, st_map_pane, ST, MAP_PANE, StPane)

/* One move further in, toward the current node; or one move out. */
void st_map_pane_zoom (StMapPane *self, gboolean in);
