/* A widget that a Canvas is painted on, and whose regions answer to the pointer and the keyboard.
 *
 * It is magnified with the size of its font, so large text and presenting reach the pictures too.
 */
#pragma once

#include "draw/canvas.h"

#include <adwaita.h>

#define ST_TYPE_CANVAS (st_canvas_get_type ())
G_DECLARE_FINAL_TYPE (StCanvas, st_canvas, ST, CANVAS, GtkDrawingArea)

/* All but paint are optional. */
typedef struct
{
  void (*paint) (gpointer owner, Canvas *canvas, Rect area);
  void (*activate) (gpointer owner, const Region *region, guint button);
  void (*point) (gpointer owner, const Region *region); /* NULL when it points at nothing */
  gboolean arrows_move_focus;
} CanvasHandlers;

void st_canvas_connect (StCanvas *canvas, const CanvasHandlers *handlers, gpointer owner);

/* In the painter's units, which grow with the text. */
Rect st_canvas_get_area (StCanvas *canvas);

/* NULL if there is none. */
const Region *st_canvas_get_pointed (StCanvas *canvas);

/* The region at a point of the widget, or NULL. */
const Region *st_canvas_find_region (StCanvas *canvas, double x, double y);

/* For when the regions have moved from under the pointer. */
void st_canvas_forget_pointed (StCanvas *canvas);
void st_canvas_redraw (StCanvas *canvas);

/* Runs from 0 to 1, redrawing as it goes. It jumps to 1 if animations are off. */
AdwAnimation *st_canvas_new_animation (StCanvas *canvas, AdwEasing easing);
