#include "app/tabs/puzzle/zoomer.h"

#include "app/tabs/puzzle/pane.h"

#include <glib/gi18n.h>
#include <math.h>

#define SCROLL_STEP 48
#define WHEEL_ZOOM 1.3

gboolean
zoomer_is_used (const Zoomer *self)
{
  return self->lens.most_zoom > 0;
}

static gboolean
is_zoomed (const Zoomer *self)
{
  return self->lens.zoom > 1;
}

static void
show_change (Zoomer *self)
{
  if (!is_zoomed (self))
    self->lens.is_moved = FALSE;
  st_widget_show_if (self->follow, self->lens.is_moved);
  st_widget_show_if (self->fit, is_zoomed (self));
  st_canvas_redraw (self->canvas);
}

/* Where @point lies in the whole picture, from 0 to 1 each way. */
static Point
get_share (const Lens *lens, Point point)
{
  return (Point){ (point.x - lens->whole.x) / lens->whole.width,
                  (point.y - lens->whole.y) / lens->whole.height };
}

/* What lies at @anchor stays there. The lens is left as the next painting will leave it, since
 * another event may come first. */
static void
zoom_about (Zoomer *self, Point anchor, double factor)
{
  Lens *lens = &self->lens;
  double old = CLAMP (lens->zoom, 1, lens->most_zoom);

  lens->zoom = CLAMP (old * factor, 1, lens->most_zoom);
  factor = lens->zoom / old;
  lens->whole =
    (Rect){ mix (anchor.x, lens->whole.x, factor), mix (anchor.y, lens->whole.y, factor),
            lens->whole.width * factor, lens->whole.height * factor };
  lens->center = get_share (lens, rect_center (lens->window));
  show_change (self);
}

void
zoomer_zoom (Zoomer *self, double factor)
{
  if (zoomer_is_used (self))
    zoom_about (self, rect_center (self->lens.window), factor);
}

void
zoomer_reset (Zoomer *self)
{
  self->lens.zoom = 1;
  show_change (self);
}

static void
follow_step (Zoomer *self)
{
  self->lens.is_moved = FALSE;
  show_change (self);
}

void
zoomer_grab (Zoomer *self)
{
  if (zoomer_is_used (self))
    self->grabbed = get_share (&self->lens, rect_center (self->lens.window));
}

void
zoomer_drag (Zoomer *self, double x, double y)
{
  Lens *lens = &self->lens;
  Point middle = rect_center (lens->window);
  double scale = st_widget_get_text_scale (self->canvas);

  if (!zoomer_is_used (self) || !is_zoomed (self))
    return;
  lens->is_moved = TRUE;
  lens->center.x = CLAMP (self->grabbed.x - x / scale / lens->whole.width, 0, 1);
  lens->center.y = CLAMP (self->grabbed.y - y / scale / lens->whole.height, 0, 1);
  lens->whole.x = middle.x - lens->center.x * lens->whole.width;
  lens->whole.y = middle.y - lens->center.y * lens->whole.height;
  show_change (self);
}

static void
on_motion (Zoomer *self, double x, double y)
{
  double scale = st_widget_get_text_scale (self->canvas);

  self->pointer = (Point){ x / scale, y / scale };
}

/* The wheel works as it does on the tree. */
static gboolean
on_scroll (Zoomer *self, double x, double y, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  double step =
    gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? SCROLL_STEP : 1;

  if (!zoomer_is_used (self))
    return FALSE;
  if (modifiers & GDK_CONTROL_MASK)
    {
      self->lens.is_moved = TRUE;
      zoom_about (self, self->pointer, pow (WHEEL_ZOOM, -y * step / SCROLL_STEP));
      return TRUE;
    }
  zoomer_grab (self);
  if (modifiers & GDK_SHIFT_MASK)
    zoomer_drag (self, -(x + y) * step, 0);
  else
    zoomer_drag (self, -x * step, -y * step);
  return TRUE;
}

static GtkWidget *
add_button (Zoomer *self, GtkWidget *box, const char *label, GCallback on_clicked)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", label, "visible", FALSE, "focus-on-click", FALSE, NULL);

  gtk_widget_add_css_class (button, "osd");
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

GtkWidget *
zoomer_attach (Zoomer *self, StCanvas *canvas)
{
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", canvas, NULL);
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_END, "valign",
                                     GTK_ALIGN_START, "margin-top", 6, "margin-end", 6, NULL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

  self->canvas = canvas;
  self->follow = add_button (self, buttons, _ ("Follow"), G_CALLBACK (follow_step));
  self->fit = add_button (self, buttons, _ ("Fit"), G_CALLBACK (zoomer_reset));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), buttons);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (GTK_WIDGET (canvas), motion);
  gtk_widget_add_controller (GTK_WIDGET (canvas), scroll);
  return overlay;
}
