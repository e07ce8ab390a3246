/* How each state of a node looks, in the tree and in its legend. */
#pragma once

#include "draw/shapes.h"
#include "scenes/tree/scene.h"

typedef enum
{
  SIGN_CURRENT,
  SIGN_FINISHED,
  SIGN_WAITING,
  SIGN_CUT,
  SIGN_ARROW,
  SIGN_STAR,
  SIGN_TRIANGLE,
  SIGN_BAND,
  SIGN_DOT
} Sign;

typedef struct
{
  Sign sign;
  const char *text;
} LegendEntry;

Ink look_get_ink (Look look, Side side);

/* A cross, and beside it the technique's number. */
void paint_cut_mark (Canvas *canvas, Point center, int badge);
void paint_fold_mark (Canvas *canvas, Rect rect);
void paint_untried_dot (Canvas *canvas, Point center);

/* An item at @at, without its edge. */
void paint_item (const Scene *scene, const Item *item, Canvas *canvas, Point at);

void paint_legend (const Setup *setup, Canvas *canvas, Rect area);
