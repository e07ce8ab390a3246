/* Boxes, curves, arrows and the marks that tell states apart without color. */
#pragma once

#include "draw/canvas.h"

typedef struct
{
  Ink ink;
  double width;
  gboolean dashed;
} Pen;

/* A cubic Bézier curve. */
typedef struct
{
  Point from, out, in, to;
} Curve;

void draw_box (Canvas *canvas, Rect rect, double radius, Ink ink, double alpha);
void draw_outline (Canvas *canvas, Rect rect, double radius, Pen pen);

/* A box on paper, tinted and outlined with the pen's ink. */
void draw_chip (Canvas *canvas, Rect rect, double radius, Pen pen, double tint);

void draw_disc (Canvas *canvas, Point center, double radius, Ink ink, double alpha);
void draw_ring (Canvas *canvas, Point center, double radius, Pen pen);
void draw_line (Canvas *canvas, Point from, Point to, Pen pen);
void draw_curve (Canvas *canvas, Curve curve, Pen pen);
void draw_arrow (Canvas *canvas, Curve curve, Pen pen);
void draw_cross (Canvas *canvas, Point center, double radius, Pen pen);
void draw_star (Canvas *canvas, Point center, double radius, Ink ink);
void draw_triangle (Canvas *canvas, Rect rect, Ink ink, double alpha);

/* One of N_BLOCK_INKS symbols, each with an outline of its own. */
void draw_symbol (Canvas *canvas, Point center, double radius, int symbol, Ink ink);

/* Bulges by @bend to the left of the way from @from to @to. */
Curve curve_between (Point from, Point to, double bend);
Point curve_point (Curve curve, double at);
Curve curve_part (Curve curve, double from, double to);
gboolean curve_meets (Curve curve, Rect rect);

/* A rectangle as large as @size, @gap to the left of a point of the curve, or to its right. */
Rect curve_place_beside (Curve curve, double at, Rect size, double gap);
