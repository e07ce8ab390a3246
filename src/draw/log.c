#include "draw/log.h"

static void
clear_label (gpointer label)
{
  g_free (((LoggedLabel *) label)->text);
}

CanvasLog *
canvas_log_new (void)
{
  CanvasLog *log = g_new (CanvasLog, 1);

  log->labels = g_array_new (FALSE, FALSE, sizeof (LoggedLabel));
  log->curves = g_array_new (FALSE, FALSE, sizeof (Curve));
  g_array_set_clear_func (log->labels, clear_label);
  return log;
}

void
canvas_log_free (CanvasLog *log)
{
  g_array_unref (log->labels);
  g_array_unref (log->curves);
  g_free (log);
}

void
canvas_log_label (Canvas *canvas, const char *text, Rect rect, double size, gboolean shortened)
{
  if (canvas->log == NULL || *text == '\0' || !rect_overlaps (rect, canvas_get_visible (canvas)))
    return;

  LoggedLabel label = {
    .text = g_strdup (text),
    .rect = canvas_locate (canvas, rect),
    .size = canvas_locate (canvas, (Rect){ .width = size, .height = size }).height,
    .clipped = !rect_encloses (canvas_get_visible (canvas), rect_inset (rect, 1)),
    .shortened = shortened,
  };

  g_array_append_val (canvas->log->labels, label);
}

static Point
locate_point (const Canvas *canvas, Point point)
{
  return rect_center (canvas_locate (canvas, rect_around (point, 0, 0)));
}

void
canvas_log_curve (Canvas *canvas, Curve curve)
{
  if (canvas->log == NULL)
    return;
  curve = (Curve){ locate_point (canvas, curve.from), locate_point (canvas, curve.out),
                   locate_point (canvas, curve.in), locate_point (canvas, curve.to) };
  g_array_append_val (canvas->log->curves, curve);
}
