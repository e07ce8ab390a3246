/* A watched program as a puzzle, outside the registry: its labels, its sentences and its variables.
 * These come from the watch's details, so they show "…" until those have arrived. */
#pragma once

#include "puzzles/moment.h"
#include "watch/view/call-engine.h"

Setup *watched_setup_new (Watch *watch);

/* Steps of the record, or NO_STEP: that of a moment, and the one that made its node. The end has
 * the record's last step, and the innermost call that was still open. */
guint watched_get_step (const Moment *moment);
guint watched_get_origin (const Moment *moment);

/* The line of the source that takes the step, or 0. The end has that of the call that was open. */
int watched_get_line (const Moment *moment);

/* explain.c */
char *watched_explain (const Moment *moment);

/* At a return, the cells of arrays that the call leaves other than it found them, as
 * "used[2] was 0, is now 1 (and 3 more)"; or NULL. */
char *watched_list_leftovers (const Moment *moment);

/* variables.c. It paints from the origin, or only measures if @canvas is NULL, and gives the
 * height.
 */
double watched_paint_variables (const Moment *moment, Canvas *canvas, double width);

/* The same height. @mark is around the first framed cell, or else the first filled one, or empty.
 */
double watched_measure_variables (const Moment *moment, double width, Rect *mark);

static inline Watch *
watched_get_watch (const Moment *moment)
{
  return ((const WatchPlan *) moment->plan)->watch;
}
