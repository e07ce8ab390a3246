/* A frame that shows no half of a line: one that the top or the bottom would cut is left out.
 *
 * Its child is a GtkScrolledWindow with a GtkListBox, a GtkListView or a GtkTextView.
 */
#pragma once

#include <adwaita.h>

#define ST_TYPE_WHOLE_LINES (st_whole_lines_get_type ())
G_DECLARE_FINAL_TYPE (StWholeLines, st_whole_lines, ST, WHOLE_LINES, AdwBin)
