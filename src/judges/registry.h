/* All the judges that are built in. Listing them runs nothing. */
#pragma once

#include "judges/puzzle/puzzle-judge.h"

/* An array that owns its Judges: one for each format of each puzzle, and one for each problem. */
GPtrArray *judges_list_all (void);

/* Those of @puzzle's formats, and the problems that name it as their puzzle. All if it is NULL. */
GPtrArray *judges_list_for_puzzle (const Puzzle *puzzle);

/* A new reference to the first with this id, or NULL. */
const Judge *judges_find (const char *id);
