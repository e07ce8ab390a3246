#include "draw/canvas.h"

void
canvas_init (Canvas *canvas, cairo_t *cr, Palette palette)
{
  *canvas = (Canvas){ .cr = cr, .palette = palette, .opacity = 1 };
  cairo_get_matrix (cr, &canvas->from_device);
  cairo_matrix_invert (&canvas->from_device);
  cairo_set_tolerance (cr, 0.25);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
canvas_clear (Canvas *canvas)
{
  g_clear_pointer (&canvas->tip, g_free);
}

void
canvas_set_ink (Canvas *canvas, Ink ink, double alpha)
{
  Color color = palette_get_color (canvas->palette, ink);

  cairo_set_source_rgba (canvas->cr, color.red, color.green, color.blue, alpha * canvas->opacity);
}

Rect
canvas_enter (Canvas *canvas, Rect area, double scale)
{
  scale = MAX (scale, 0.01);
  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, area.x, area.y, area.width, area.height);
  cairo_clip (canvas->cr);
  cairo_translate (canvas->cr, area.x, area.y);
  cairo_scale (canvas->cr, scale, scale);
  return (Rect){ 0, 0, area.width / scale, area.height / scale };
}

void
canvas_leave (Canvas *canvas)
{
  cairo_restore (canvas->cr);
}

gboolean
canvas_is_pointed (const Canvas *canvas, RegionKind kind, guint64 id)
{
  return canvas->pointed.kind == kind && canvas->pointed.id == id;
}

Rect
canvas_get_visible (const Canvas *canvas)
{
  double left = 0, top = 0, right = 0, bottom = 0;

  cairo_clip_extents (canvas->cr, &left, &top, &right, &bottom);
  return (Rect){ left, top, right - left, bottom - top };
}

Rect
canvas_locate (const Canvas *canvas, Rect rect)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (canvas->cr, &matrix);
  cairo_matrix_multiply (&matrix, &matrix, &canvas->from_device);
  cairo_matrix_transform_point (&matrix, &rect.x, &rect.y);
  cairo_matrix_transform_distance (&matrix, &rect.width, &rect.height);
  /* A quarter turn leaves a side negative. */
  return (Rect){ rect.x + MIN (rect.width, 0), rect.y + MIN (rect.height, 0), ABS (rect.width),
                 ABS (rect.height) };
}

gboolean
canvas_add_region (Canvas *canvas, RegionKind kind, guint64 id, Rect rect)
{
  if (canvas->regions == NULL)
    return FALSE;

  Region region = { kind, id, canvas_locate (canvas, rect) };

  g_array_append_val (canvas->regions, region);
  return canvas_is_pointed (canvas, kind, id);
}

void
canvas_set_tip (Canvas *canvas, char *tip)
{
  g_free (canvas->tip);
  canvas->tip = tip;
}

Rect
rect_around (Point center, double width, double height)
{
  return (Rect){ center.x - width / 2, center.y - height / 2, width, height };
}

Rect
rect_inset (Rect rect, double by)
{
  return rect_around (rect_center (rect), MAX (rect.width - 2 * by, 0),
                      MAX (rect.height - 2 * by, 0));
}

Rect
rect_unite (Rect a, Rect b)
{
  Point corner = { MIN (a.x, b.x), MIN (a.y, b.y) };

  return (Rect){ corner.x, corner.y, MAX (a.x + a.width, b.x + b.width) - corner.x,
                 MAX (a.y + a.height, b.y + b.height) - corner.y };
}

Point
rect_center (Rect rect)
{
  return (Point){ rect.x + rect.width / 2, rect.y + rect.height / 2 };
}

gboolean
rect_contains (Rect rect, Point point)
{
  return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y
         && point.y <= rect.y + rect.height;
}

gboolean
rect_overlaps (Rect a, Rect b)
{
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

gboolean
rect_encloses (Rect outer, Rect inner)
{
  return rect_contains (outer, (Point){ inner.x, inner.y })
         && rect_contains (outer, (Point){ inner.x + inner.width, inner.y + inner.height });
}
