/* What the user has chosen to test for, as one string that can be stored: the name of a puzzle or
 * of a built-in problem, or the absolute path of a problem's folder. NULL leaves it to the
 * programs' answers. Nothing here runs a program. */
#pragma once

#include "programs/testing/roster.h"

/* The judges for TestOptions. A folder is read anew each time. */
GPtrArray *target_list_judges (const char *target, GError **error);

/* The target that leads to @judge again. */
char *target_of_judge (const Judge *judge);

/* For a class that is opened from @folder: the problem of the user's own that it was last tested
 * for, or that the folder itself describes. Otherwise NULL. */
char *target_guess_for_class (const Roster *roster, const char *folder);

gboolean target_is_folder (const char *target);

/* For people: "Queens", "P1605 Maze" or the title of a problem of the user's own. */
char *judge_describe (const Judge *judge);
char *target_describe (const char *target);
