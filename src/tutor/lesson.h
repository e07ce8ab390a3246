/* Where the step on screen stands among a document's bookmarks. */
#pragma once

#include "document/bookmarks.h"
#include "scenes/walk.h"
#include "tutor/mode.h"

#define NO_BOOKMARK (-1)

/* MODE_EXPLORE if there is no such bookmark. */
Mode lesson_get_mode (const Document *document, int index);

/* Whether bookmark @index is too far from the one before for a clicker to walk there. */
gboolean lesson_is_far (const Document *document, int index);

/* Has the walk's tree keep the nodes that the lesson comes back to. */
void lesson_keep_nodes (const Document *document, Walk *walk);

/* Whether the cursor can get to bookmark @index by steps alone, and is meant to. */
gboolean lesson_walks_to (const Document *document, int index, const Walk *walk);

/* The same for the way from bookmark @index back to the one before. */
gboolean lesson_walks_back_from (const Document *document, int index, const Walk *walk);

/* Whether the cursor is at bookmark @index, with its techniques. */
gboolean lesson_is_at (const Document *document, int index, const Walk *walk);

/* The bookmark last passed, given that it was @index before the cursor moved. */
int lesson_follow (const Document *document, int index, const Walk *walk);

/* The saved steps of the bookmarks that have the walk's techniques: an array of guint64. */
GArray *lesson_list_steps (const Document *document, const Walk *walk);
