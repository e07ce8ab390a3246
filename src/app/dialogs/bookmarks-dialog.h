/* Making a lesson: the title, the notes and the bookmarks of the visible tab. */
#pragma once

#include "app/tabs/puzzle/page.h"

#define ST_TYPE_BOOKMARKS_DIALOG (st_bookmarks_dialog_get_type ())
G_DECLARE_FINAL_TYPE (StBookmarksDialog, st_bookmarks_dialog, ST, BOOKMARKS_DIALOG, AdwWindow)

/* The note of bookmark @index gets the focus, if there is one. */
void st_bookmarks_dialog_show (StPage *page, int index);
