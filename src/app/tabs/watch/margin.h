/* The counts of each if and return, in the margin of a source view. */
#pragma once

#include "watch/record/watch.h"

#include <gtksourceview/gtksource.h>

#define ST_TYPE_MARGIN (st_margin_get_type ())
G_DECLARE_FINAL_TYPE (StMargin, st_margin, ST, MARGIN, GtkSourceGutterRendererText)

/* Puts it in @view. A click emits "chosen", with the number of the line. */
StMargin *st_margin_new (GtkSourceView *view, const Watch *watch);

/* The one that the margin shows on @line, or NULL. */
const Site *st_margin_get_site (StMargin *margin, int line);

/* The last sentence of the tooltip of @line, or NULL if it has no count. */
const char *st_margin_get_advice (StMargin *margin, int line);
