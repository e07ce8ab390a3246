/* The button that says what to test for, and opens a list of the puzzles and the problems, with a
 * search. It emits "changed" when the user chooses. A target is as in tools/test-target.h. */
#pragma once

#include <adwaita.h>

#define ST_TYPE_TARGET_CHOOSER (st_target_chooser_get_type ())
G_DECLARE_FINAL_TYPE (StTargetChooser, st_target_chooser, ST, TARGET_CHOOSER, AdwBin)

const char *st_target_chooser_get_target (StTargetChooser *self);
void st_target_chooser_set_target (StTargetChooser *self, const char *target);
void st_target_chooser_open (StTargetChooser *self);

/* Puts a problem's folder first among the user's own, in every such list. */
void remember_own_problem (const char *folder);
