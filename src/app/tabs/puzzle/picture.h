/* One view of the puzzle at the step on screen, which can also be played on or edited. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_PICTURE (st_picture_get_type ())
G_DECLARE_FINAL_TYPE (StPicture, st_picture, ST, PICTURE, StPane)

/* @view is an index into the puzzle's views. */
void st_picture_set_view (StPicture *picture, int view);
void st_picture_set_editing (StPicture *picture, gboolean editing);

/* These do nothing to a view that cannot be zoomed. The first then returns FALSE. */
gboolean st_picture_zoom (StPicture *picture, double factor);
void st_picture_reset_zoom (StPicture *picture);
