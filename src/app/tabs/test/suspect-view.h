/* The line to look at, with its evidence. The edit is behind a button, since to find it is the
 * lesson. It uses the action "program.watch-line" of the program's tab. */
#pragma once

#include "programs/edits/suspect.h"

#include <adwaita.h>

#define ST_TYPE_SUSPECT_VIEW (st_suspect_view_get_type ())
G_DECLARE_FINAL_TYPE (StSuspectView, st_suspect_view, ST, SUSPECT_VIEW, AdwBin)

/* With NULL, it is hidden. */
void st_suspect_view_show (StSuspectView *self, const SuspectLine *suspect);
