/* The side of a page whose search is a watched program: its source, and the findings under that.
 * Its buttons are for the actions watch.input, watch.run, watch.function and watch.grid of its tab.
 */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_WATCH_SIDE (st_watch_side_get_type ())
G_DECLARE_FINAL_TYPE (StWatchSide, st_watch_side, ST, WATCH_SIDE, StPane)

/* @source is valid UTF-8. */
StWatchSide *st_watch_side_new (const char *source, const char *file_name);

/* Hides its buttons while @page is presenting, and has them swap the page's grid and tree. */
void st_watch_side_follow (StWatchSide *side, gpointer page);

/* Goes to the step after the if or the return on @line next fires. */
void st_watch_side_go_to_firing (StWatchSide *side, int line);

/* Goes to @step of the record, and marks @line there in place of the step's own. */
void st_watch_side_show_firing (StWatchSide *side, guint step, int line);

/* Goes to the next return that leaves an array changed. */
void st_watch_side_go_to_unrestored (StWatchSide *side);

/* It stops listening to its watch, so that another side may. */
void st_watch_side_close (StWatchSide *side);
