/* Where each tab's draft is kept between runs: a file for each puzzle in the user's state folder.
 */
#pragma once

#include "document/draft.h"

typedef struct Shelf Shelf;

Shelf *shelf_new (void);

/* Waits for the writes under way. */
void shelf_free (Shelf *shelf);

/* NULL if there is none. A damaged one is set aside under another name, and gives NULL too. */
Draft *shelf_load (Shelf *shelf, const Puzzle *puzzle);

/* Writes on another thread, so that a slow disk does not stall the window. */
void shelf_keep (Shelf *shelf, const Draft *draft);

/* Writes at once, after all earlier writes. */
gboolean shelf_keep_now (Shelf *shelf, const Draft *draft, GError **error);

gboolean shelf_is_writing (Shelf *shelf);

/* Whether the latest write failed. */
gboolean shelf_is_failing (Shelf *shelf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shelf, shelf_free)
