/* How each state of a node looks, in the tree and in its legend. */
#pragma once

#include "draw/shapes.h"
#include "scenes/scene.h"

Ink look_get_ink (Look look, Side side);

/* A cross, and beside it the technique's number. */
void paint_cut_mark (Canvas *canvas, Point center, int badge);
void paint_fold_mark (Canvas *canvas, Rect rect);
void paint_untried_dot (Canvas *canvas, Point center);

/* An item at @at, without its edge. */
void paint_item (const Scene *scene, const Item *item, Canvas *canvas, Point at);

void paint_legend (const Puzzle *puzzle, Canvas *canvas, Rect area);
