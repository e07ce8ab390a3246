/* Which arrays a recursion ought to leave as it found them, as far as its source tells. */
#pragma once

#include "programs/instrument/grid-plan.h"
#include "programs/instrument/rewriting.h"

/* A table from each Variable to its Suspicion. Those that are not in it are SUSPECT_NOT. @grid
 * may be NULL. */
GHashTable *find_suspects (const Syntax *syntax, const Routine *routine, const GridPlan *grid);

/* Whether a return only hands on a success, as in "if (solve (k + 1)) return true;". A program may
 * leave its marks there, since they are the answer. */
gboolean is_return_on_success (const Statement *statement);

/* Whether it follows a "done = 1;", where the function also has an "if (done) return;". The search
 * is over then, and what it leaves does no harm. */
gboolean is_return_that_ends_search (const Statement *statement);
