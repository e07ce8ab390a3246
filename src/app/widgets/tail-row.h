/* A row of three children, of which the last two are texts. These stand one above the other at
 * the end of the row, or, where that leaves them too little room, side by side on a line below. */
#pragma once

#include <gtk/gtk.h>

#define ST_TYPE_TAIL_ROW (st_tail_row_get_type ())
G_DECLARE_FINAL_TYPE (StTailRow, st_tail_row, ST, TAIL_ROW, GtkBox)

/* The room that the texts need at the end of the row. It is given, and not measured, so that they
 * do not change places as they change. */
void st_tail_row_set_needed (StTailRow *row, int width);
