/* A PDF with a block for each bookmark, made in slices since a bookmark may lie far into a search.
 */
#pragma once

#include "document/document.h"

typedef struct Handout Handout;

/* Copies @document. One without bookmarks gets a block for its own place. */
Handout *handout_new (const Document *document, Limits limits);
void handout_free (Handout *handout);

/* Returns TRUE while there is more to do. */
gboolean handout_work (Handout *handout, gint64 deadline);
GBytes *handout_finish (Handout *handout, GError **error);

/* NULL if every block shows its own place. */
char *handout_get_warning (const Handout *handout);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Handout, handout_free)
