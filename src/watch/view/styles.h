/* How the two kinds of watched search are drawn, for watched.c to put in its tables. */
#pragma once

#include "scenes/style.h"
#include "watch/view/watched.h"

extern const SceneStyle call_style;
extern const SceneStyle queue_style;

/* queue-style.c: the queue with its front and back, in a strip of STRIP_HEIGHT. The id of each
 * entry's region is what @get_region_id gives for its node, or else the node itself. */
void watched_paint_queue (const Moment *moment, Canvas *canvas, Rect area,
                          guint64 (*get_region_id) (const Watch *watch, guint32 node));

/* grid-view.c */
void watched_paint_grid (const Moment *moment, Canvas *canvas, Rect area, double time);
guint64 watched_find_node_of_cell (const Moment *moment, guint64 id);
