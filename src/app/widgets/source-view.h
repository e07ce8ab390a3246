/* Source code to be read, not edited, in the colors of the light or the dark style.
 *
 * It goes in a GtkScrolledWindow, and takes its size of text from what is around it. It is a
 * GtkSourceView, so gtk_source_view_get_gutter() gives its margin. Lines are numbered from 1.
 */
#pragma once

#include <gtksourceview/gtksource.h>

#define NO_LINE 0

#define ST_TYPE_SOURCE_VIEW (st_source_view_get_type ())
G_DECLARE_FINAL_TYPE (StSourceView, st_source_view, ST, SOURCE_VIEW, GtkSourceView)

/* @text is valid UTF-8. Its language goes by @file_name, which may be NULL for plain text. No line
 * of the new text is marked. */
void st_source_view_set_text (StSourceView *self, const char *text, const char *file_name);

/* Marks that line alone, or none, and scrolls it into view. */
void st_source_view_mark_line (StSourceView *self, int line);
int st_source_view_get_marked_line (StSourceView *self);

/* The same, in the color of an error. */
void st_source_view_mark_error (StSourceView *self, int line);
