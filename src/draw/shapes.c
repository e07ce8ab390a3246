#include "draw/shapes.h"

#include "draw/log.h"

#include <math.h>

static void
fill (Canvas *canvas, Ink ink, double alpha)
{
  canvas_set_ink (canvas, ink, alpha);
  cairo_fill (canvas->cr);
}

static void
stroke (Canvas *canvas, Pen pen)
{
  const double dashes[] = { 2 + pen.width, 2 + 1.6 * pen.width };

  canvas_set_ink (canvas, pen.ink, 1);
  cairo_set_line_width (canvas->cr, pen.width);
  cairo_set_dash (canvas->cr, dashes, pen.dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (canvas->cr);
}

static void
trace_box (cairo_t *cr, Rect rect, double radius)
{
  double r = MIN (radius, MIN (rect.width, rect.height) / 2);

  cairo_new_path (cr);
  if (r <= 0)
    {
      cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
      return;
    }
  cairo_arc (cr, rect.x + rect.width - r, rect.y + r, r, -G_PI_2, 0);
  cairo_arc (cr, rect.x + rect.width - r, rect.y + rect.height - r, r, 0, G_PI_2);
  cairo_arc (cr, rect.x + r, rect.y + rect.height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, rect.x + r, rect.y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
draw_box (Canvas *canvas, Rect rect, double radius, Ink ink, double alpha)
{
  trace_box (canvas->cr, rect, radius);
  fill (canvas, ink, alpha);
}

void
draw_outline (Canvas *canvas, Rect rect, double radius, Pen pen)
{
  trace_box (canvas->cr, rect, radius);
  stroke (canvas, pen);
}

void
draw_chip (Canvas *canvas, Rect rect, double radius, Pen pen, double tint)
{
  Color paper = palette_get_color (canvas->palette, INK_PAPER);
  Color ink = palette_get_color (canvas->palette, pen.ink);

  trace_box (canvas->cr, rect, radius);
  cairo_set_source_rgba (canvas->cr, mix (paper.red, ink.red, tint),
                         mix (paper.green, ink.green, tint), mix (paper.blue, ink.blue, tint),
                         canvas->opacity);
  cairo_fill_preserve (canvas->cr);
  stroke (canvas, pen);
}

void
draw_disc (Canvas *canvas, Point center, double radius, Ink ink, double alpha)
{
  cairo_new_path (canvas->cr);
  cairo_arc (canvas->cr, center.x, center.y, radius, 0, 2 * G_PI);
  fill (canvas, ink, alpha);
}

void
draw_ring (Canvas *canvas, Point center, double radius, Pen pen)
{
  cairo_new_path (canvas->cr);
  cairo_arc (canvas->cr, center.x, center.y, radius, 0, 2 * G_PI);
  stroke (canvas, pen);
}

void
draw_line (Canvas *canvas, Point from, Point to, Pen pen)
{
  cairo_new_path (canvas->cr);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  stroke (canvas, pen);
}

void
draw_curve (Canvas *canvas, Curve curve, Pen pen)
{
  canvas_log_curve (canvas, curve);
  cairo_new_path (canvas->cr);
  cairo_move_to (canvas->cr, curve.from.x, curve.from.y);
  cairo_curve_to (canvas->cr, curve.out.x, curve.out.y, curve.in.x, curve.in.y, curve.to.x,
                  curve.to.y);
  stroke (canvas, pen);
}

static Point
step_from (Point point, double angle, double distance)
{
  return (Point){ point.x + distance * cos (angle), point.y + distance * sin (angle) };
}

static void
fill_polygon (Canvas *canvas, const Point *corners, int count, Ink ink, double alpha)
{
  cairo_new_path (canvas->cr);
  for (int i = 0; i < count; i++)
    cairo_line_to (canvas->cr, corners[i].x, corners[i].y);
  cairo_close_path (canvas->cr);
  fill (canvas, ink, alpha);
}

static double
distance (Point a, Point b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

void
draw_arrow (Canvas *canvas, Curve curve, Pen pen)
{
  double size = 5 + 2.2 * pen.width;
  double neck = 1;

  while (neck > 0.3 && distance (curve_point (curve, neck), curve.to) < 0.8 * size)
    neck -= 0.01;

  Point base = curve_point (curve, neck);
  double back = atan2 (base.y - curve.to.y, base.x - curve.to.x);
  Point head[] = { curve.to, step_from (curve.to, back + 0.45, size),
                   step_from (curve.to, back - 0.45, size) };

  draw_curve (canvas, curve_part (curve, 0, neck), pen);
  fill_polygon (canvas, head, G_N_ELEMENTS (head), pen.ink, 1);
}

void
draw_cross (Canvas *canvas, Point center, double radius, Pen pen)
{
  draw_line (canvas, (Point){ center.x - radius, center.y - radius },
             (Point){ center.x + radius, center.y + radius }, pen);
  draw_line (canvas, (Point){ center.x - radius, center.y + radius },
             (Point){ center.x + radius, center.y - radius }, pen);
}

/* A shape of @count corners, every other of which lies at @dent of the radius. */
static void
draw_spokes (Canvas *canvas, Point center, double radius, int count, double dent, double turn,
             Ink ink)
{
  Point corners[12];

  for (int i = 0; i < count; i++)
    corners[i] = step_from (center, 2 * G_PI * (turn + (double) i / count) - G_PI_2,
                            i % 2 == 1 ? radius * dent : radius);
  fill_polygon (canvas, corners, count, ink, 1);
}

void
draw_star (Canvas *canvas, Point center, double radius, Ink ink)
{
  draw_spokes (canvas, center, radius, 10, 0.45, 0, ink);
}

void
draw_triangle (Canvas *canvas, Rect rect, Ink ink, double alpha)
{
  Point corners[] = { { rect.x + rect.width / 2, rect.y },
                      { rect.x + rect.width, rect.y + rect.height },
                      { rect.x, rect.y + rect.height } };

  fill_polygon (canvas, corners, G_N_ELEMENTS (corners), ink, alpha);
}

void
draw_symbol (Canvas *canvas, Point center, double radius, int symbol, Ink ink)
{
  Pen pen = { ink, radius * 0.42, FALSE };

  switch (symbol)
    {
    case 0:
      draw_disc (canvas, center, radius * 0.8, ink, 1);
      break;
    case 1:
      draw_spokes (canvas, (Point){ center.x, center.y + radius * 0.2 }, radius * 1.1, 3, 1, 0,
                   ink);
      break;
    case 2:
      draw_spokes (canvas, center, radius * 1.05, 4, 1, 0.125, ink);
      break;
    case 3:
      draw_spokes (canvas, center, radius * 1.1, 4, 0.8, 0, ink);
      break;
    case 4:
      draw_spokes (canvas, center, radius * 1.2, 8, 0.35, 0, ink);
      break;
    case 5:
      draw_cross (canvas, center, radius * 0.62, pen);
      break;
    case 6:
      draw_ring (canvas, center, radius * 0.72, pen);
      break;
    case 7:
      draw_spokes (canvas, (Point){ center.x, center.y - radius * 0.2 }, radius * 1.1, 3, 1, 0.5,
                   ink);
      break;
    case 8:
      draw_box (canvas, rect_around (center, radius * 2, radius * 0.7), radius, ink, 1);
      break;
    default:
      draw_spokes (canvas, center, radius * 1.1, 12, 0.58, 0, ink);
      break;
    }
}

Curve
curve_between (Point from, Point to, double bend)
{
  double left = atan2 (to.y - from.y, to.x - from.x) - G_PI_2;

  return (Curve){ from, step_from (point_mix (from, to, 0.3), left, bend),
                  step_from (point_mix (from, to, 0.7), left, bend), to };
}

/* De Casteljau's construction, with a parameter of its own at each of its three levels. */
static Point
blossom (Curve curve, double a, double b, double c)
{
  Point first = point_mix (curve.from, curve.out, a);
  Point second = point_mix (curve.out, curve.in, a);
  Point third = point_mix (curve.in, curve.to, a);

  return point_mix (point_mix (first, second, b), point_mix (second, third, b), c);
}

Point
curve_point (Curve curve, double at)
{
  return blossom (curve, at, at, at);
}

Curve
curve_part (Curve curve, double from, double to)
{
  return (Curve){ curve_point (curve, from), blossom (curve, from, from, to),
                  blossom (curve, from, to, to), curve_point (curve, to) };
}

/* A curve lies within the box around its four points, so halving it soon settles the matter. */
gboolean
curve_meets (Curve curve, Rect rect)
{
  double left = fmin (fmin (curve.from.x, curve.out.x), fmin (curve.in.x, curve.to.x));
  double top = fmin (fmin (curve.from.y, curve.out.y), fmin (curve.in.y, curve.to.y));
  Rect box = { left, top,
               fmax (fmax (curve.from.x, curve.out.x), fmax (curve.in.x, curve.to.x)) - left,
               fmax (fmax (curve.from.y, curve.out.y), fmax (curve.in.y, curve.to.y)) - top };

  if (!rect_overlaps (box, rect))
    return FALSE;
  return box.width + box.height < 1 || curve_meets (curve_part (curve, 0, 0.5), rect)
         || curve_meets (curve_part (curve, 0.5, 1), rect);
}

Rect
curve_place_beside (Curve curve, double at, Rect size, double gap)
{
  Point before = curve_point (curve, at - 0.01);
  Point after = curve_point (curve, at + 0.01);
  double left = atan2 (after.y - before.y, after.x - before.x) - G_PI_2;
  double reach = (fabs (cos (left)) * size.width + fabs (sin (left)) * size.height) / 2;

  return rect_around (step_from (curve_point (curve, at), left, gap + copysign (reach, gap)),
                      size.width, size.height);
}
