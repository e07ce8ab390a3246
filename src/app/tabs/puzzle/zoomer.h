/* Zooming and panning a picture that is painted through a Lens. Any other picture ignores it. */
#pragma once

#include "app/widgets/canvas.h"

typedef struct
{
  Lens lens; /* for the painter */
  StCanvas *canvas;
  GtkWidget *follow;
  GtkWidget *fit;
  Point pointer;
  Point grabbed; /* the center when a drag began */
} Zoomer;

/* Returns a widget that holds @canvas, and the buttons that bring the view back. @zoomer must last
 * as long as that widget. */
GtkWidget *zoomer_attach (Zoomer *zoomer, StCanvas *canvas);

/* Whether the picture, as last painted, uses the lens. */
gboolean zoomer_is_used (const Zoomer *zoomer);

void zoomer_zoom (Zoomer *zoomer, double factor);
void zoomer_reset (Zoomer *zoomer);

/* @x and @y are how far the pointer has come since the grab, in the widget's pixels. */
void zoomer_grab (Zoomer *zoomer);
void zoomer_drag (Zoomer *zoomer, double x, double y);
