/* Where the tabs are kept between runs: a file for each, in the user's state folder.
 *
 * No file is ever overwritten. A draft is written under a new name, and then the one that it
 * replaces is removed. So two instances need no lock: where both change one tab, two tabs come
 * back.
 */
#pragma once

#include <glib.h>

/* The kind of the drafts that version 1.0 kept, one for each puzzle. */
#define PUZZLE_DRAFT_KIND "puzzle"

typedef struct DraftStore DraftStore;

/* An ID and a kind are made of letters, digits and dashes. */
typedef struct
{
  char *id;
  char *kind;
  /* A digest of the user's work in it, or "" for none. Of two versions of a tab, the older is
   * dropped if they differ only in other things, such as the step. */
  char *work;
  char *text;
} KeptTab;

DraftStore *draft_store_new (void);

/* Waits for the writes under way. */
void draft_store_free (DraftStore *store);

/* Call this first. Returns an array of KeptTab, in the order of the tabs. */
GPtrArray *draft_store_load (DraftStore *store);

/* Whether the tabs have been kept in this way before. */
gboolean draft_store_has_order (DraftStore *store);

/* Gives a loaded draft that turns out to be damaged a name under which it is not loaded again. */
void draft_store_set_aside (DraftStore *store, const char *id);

/* These three work on another thread, so that a slow disk does not stall the window. */
void draft_store_keep (DraftStore *store, const KeptTab *tab);
void draft_store_forget (DraftStore *store, const char *id);
void draft_store_keep_order (DraftStore *store, const char *const *ids);

/* Writes at once, after all earlier writes. */
gboolean draft_store_keep_now (DraftStore *store, const KeptTab *tab, GError **error);

gboolean draft_store_is_writing (DraftStore *store);

/* Whether the latest write of a draft failed. */
gboolean draft_store_is_failing (DraftStore *store);

void kept_tab_clear (KeptTab *tab);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (DraftStore, draft_store_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KeptTab, kept_tab_clear)
