/* What the search never sees: the subtree that a cut saved, or the answer that a mistake lost. */
#pragma once

#include "scenes/walk.h"

typedef struct GhostSearch GhostSearch;

/* Whether @moment is a cut with something below it to search. */
gboolean ghost_can_show_skipped (const Moment *moment);

/* Searches below the cut of @moment, without the techniques that refuse its node or any mistake. */
GhostSearch *ghost_search_new_skipped (const Moment *moment, Limits limits);

/* The rest of the answer @right, from the node of @moment on. NULL where there is no right answer
 * to draw beside this step. */
GhostSearch *ghost_search_new_lost (const Moment *moment, const Solution *right);
void ghost_search_free (GhostSearch *ghost);

/* Returns whether there is something new to show. */
gboolean ghost_search_work (GhostSearch *ghost, gint64 deadline);
gboolean ghost_search_is_counting (const GhostSearch *ghost);
void ghost_search_set_paused (GhostSearch *ghost, gboolean paused);

Ghost ghost_search_get_ghost (const GhostSearch *ghost);

/* The whole answer that was lost, or NULL under a cut. */
const Solution *ghost_search_get_lost (const GhostSearch *ghost);

/* The nodes below the cut that have been counted so far. */
guint64 ghost_search_get_count (const GhostSearch *ghost);
char *ghost_search_describe (const GhostSearch *ghost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GhostSearch, ghost_search_free)
