/* What a teacher points at in present mode: the counters, the key to the cuts, and the way on. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_SCOREBOARD (st_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (StScoreboard, st_scoreboard, ST, SCOREBOARD, StPane)

void st_scoreboard_set_shows_key (StScoreboard *self, gboolean shows_key);
