/* The bookmarks of a document, which make it a lesson. They are counted from 0 here. */
#pragma once

#include "document/document.h"

#define MAX_BOOKMARKS 200

int bookmarks_count (const Document *document);

/* A bookmark that names no techniques has those of the document's last save. */
SavedPlace bookmarks_get_place (const Document *document, int index);
void bookmarks_set_place (Document *document, int index, const SavedPlace *saved);

char *bookmarks_get_note (const Document *document, int index);
void bookmarks_set_note (Document *document, int index, const char *note);

/* Whether the clicker jumps to it, rather than walks. */
gboolean bookmarks_get_jump (const Document *document, int index);
void bookmarks_set_jump (Document *document, int index, gboolean jump);

/* Whether the puzzle's second view takes the place of the tree there. */
gboolean bookmarks_get_swapped (const Document *document, int index);
void bookmarks_set_swapped (Document *document, int index);

/* Whether the map is shown there. */
gboolean bookmarks_get_shows_map (const Document *document, int index);
void bookmarks_set_shows_map (Document *document, int index);

/* The name of the mode that it was made in, or NULL. */
char *bookmarks_get_mode (const Document *document, int index);
void bookmarks_set_mode (Document *document, int index, const char *mode);

/* Whether its node stays in the tree once it has been reached. */
gboolean bookmarks_get_keep (const Document *document, int index);

void bookmarks_insert (Document *document, int index, const SavedPlace *saved);
void bookmarks_remove (Document *document, int index);
void bookmarks_swap (Document *document, int first, int second);

/* For reading a file, whose bookmarks may have any numbers: their groups, in order. */
GPtrArray *bookmarks_list_groups (const Document *document);
void bookmarks_renumber (Document *document);

/* Call this before the document's own techniques become @next, so that no bookmark changes. */
void bookmarks_pin_techniques (Document *document, TechniqueSet next);
