/* What the search never sees: the subtree that a cut saved, or the answer that a mistake lost. */
#pragma once

#include "tutor/walk.h"

typedef struct Ghost Ghost;

/* Searches below the cut of @moment, without the techniques that refuse its node or any mistake. */
Ghost *ghost_new_skipped (const Moment *moment, Limits limits);

/* The rest of the answer @right, from the node of @moment on. */
Ghost *ghost_new_lost (const Moment *moment, const Solution *right);
void ghost_free (Ghost *ghost);

/* Returns whether there is something new to show. */
gboolean ghost_work (Ghost *ghost, gint64 deadline);
gboolean ghost_is_counting (const Ghost *ghost);
void ghost_set_paused (Ghost *ghost, gboolean paused);

Phantom ghost_get_phantom (const Ghost *ghost);

/* The nodes below the cut that have been counted so far. */
guint64 ghost_get_count (const Ghost *ghost);
char *ghost_describe (const Ghost *ghost);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Ghost, ghost_free)
