/* One bookmark in their editor. Its buttons work the actions of the group "bookmarks". */
#pragma once

#include "app/window/window.h"

#define ST_TYPE_BOOKMARK_ROW (st_bookmark_row_get_type ())
G_DECLARE_FINAL_TYPE (StBookmarkRow, st_bookmark_row, ST, BOOKMARK_ROW, GtkListBoxRow)

/* GTK would take minutes to lay out a longer text, so only its opening is shown, to be read. */
#define LONGEST_EDITED_NOTE 10000

GtkWidget *st_bookmark_row_new (Tutor *tutor, int index);
