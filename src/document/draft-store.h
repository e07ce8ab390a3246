/* Where each tab's draft is kept between runs: a file for each puzzle in the user's state folder.
 */
#pragma once

#include "document/draft.h"

typedef struct DraftStore DraftStore;

DraftStore *draft_store_new (void);

/* Waits for the writes under way. */
void draft_store_free (DraftStore *shelf);

/* NULL if there is none. A damaged one is set aside under another name, and gives NULL too. */
Draft *draft_store_load (DraftStore *shelf, const Puzzle *puzzle);

/* Writes on another thread, so that a slow disk does not stall the window. */
void draft_store_keep (DraftStore *shelf, const Draft *draft);

/* Writes at once, after all earlier writes. */
gboolean draft_store_keep_now (DraftStore *shelf, const Draft *draft, GError **error);

gboolean draft_store_is_writing (DraftStore *shelf);

/* Whether the latest write failed. */
gboolean draft_store_is_failing (DraftStore *shelf);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DraftStore, draft_store_free)
