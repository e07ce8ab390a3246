#include "app/widgets/canvas.h"

#include "app/tabs/puzzle/pane.h"
#include "draw/label.h"
#include "draw/shapes.h"

#include <math.h>

#define TIP_SIZE 14

struct _StCanvas
{
  GtkDrawingArea parent_instance;

  const CanvasHandlers *handlers;
  gpointer owner;
  GArray *regions;
  Region pointed;
  gboolean by_keyboard;
};

/* In the window. GTK repeats a motion after each layout, also to a canvas that has only just come
 * under a resting pointer, and that is no new one. */
static Point last_pointer;

G_DEFINE_FINAL_TYPE (StCanvas, st_canvas, GTK_TYPE_DRAWING_AREA)

Rect
st_canvas_get_area (StCanvas *self)
{
  double scale = st_widget_get_text_scale (self);

  return (Rect){ 0, 0, gtk_widget_get_width (GTK_WIDGET (self)) / scale,
                 gtk_widget_get_height (GTK_WIDGET (self)) / scale };
}

static const Region *
find_same (StCanvas *self, const Region *wanted)
{
  for (guint i = 0; i < self->regions->len; i++)
    {
      const Region *region = &g_array_index (self->regions, Region, i);

      if (region->kind == wanted->kind && region->id == wanted->id)
        return region;
    }
  return NULL;
}

const Region *
st_canvas_get_pointed (StCanvas *self)
{
  return find_same (self, &self->pointed);
}

static void
paint_pointed (StCanvas *self, Canvas *canvas, Rect area)
{
  const Region *region = st_canvas_get_pointed (self);

  if (region != NULL && self->by_keyboard && gtk_widget_has_focus (GTK_WIDGET (self)))
    draw_outline (canvas, rect_inset (region->rect, -2), 6, (Pen){ INK_TEXT, 2, TRUE });
  if (region != NULL && canvas->tip != NULL)
    draw_bubble (canvas, canvas->tip, region->rect, area, TIP_SIZE);
}

static void
draw (GtkDrawingArea *widget, cairo_t *cr, int width, int height, gpointer data)
{
  StCanvas *self = ST_CANVAS (widget);
  AdwStyleManager *style = adw_style_manager_get_default ();
  g_auto (Canvas) canvas = { 0 };
  Rect area = st_canvas_get_area (self);

  if (self->handlers == NULL)
    return;
  cairo_scale (cr, st_widget_get_text_scale (self), st_widget_get_text_scale (self));
  canvas_init (
    &canvas, cr,
    (Palette){ adw_style_manager_get_dark (style), adw_style_manager_get_high_contrast (style) });
  canvas.regions = g_array_set_size (self->regions, 0);
  canvas.pointed = self->pointed;
  canvas.pixel_ratio = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  self->handlers->paint (self->owner, &canvas, area);
  paint_pointed (self, &canvas, area);
}

void
st_canvas_redraw (StCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
point_at (StCanvas *self, const Region *region)
{
  Region next = region != NULL ? *region : (Region){ REGION_NONE };

  if (next.kind == self->pointed.kind && next.id == self->pointed.id)
    return;
  self->pointed = next;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), next.kind > REGION_NOTE ? "pointer" : NULL);
  st_canvas_redraw (self);
  if (self->handlers->point != NULL)
    self->handlers->point (self->owner, region != NULL ? &next : NULL);
}

void
st_canvas_forget_pointed (StCanvas *self)
{
  self->pointed = (Region){ REGION_NONE };
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

/* What was painted last lies on top. */
const Region *
st_canvas_find_region (StCanvas *self, double x, double y)
{
  Point point = { x / st_widget_get_text_scale (self), y / st_widget_get_text_scale (self) };

  for (guint i = self->regions->len; i > 0; i--)
    if (rect_contains (g_array_index (self->regions, Region, i - 1).rect, point))
      return &g_array_index (self->regions, Region, i - 1);
  return NULL;
}

static void
activate (StCanvas *self, const Region *region, guint button)
{
  if (region == NULL || self->handlers->activate == NULL)
    return;

  Region copy = *region;

  self->handlers->activate (self->owner, &copy, button);
}

static void
on_motion (StCanvas *self, double x, double y)
{
  Point at = { 0, 0 };

  gtk_widget_translate_coordinates (
    GTK_WIDGET (self), GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), x, y, &at.x, &at.y);
  if (fabs (at.x - last_pointer.x) + fabs (at.y - last_pointer.y) < 0.5)
    return;
  last_pointer = at;
  self->by_keyboard = FALSE;
  point_at (self, st_canvas_find_region (self, x, y));
}

static void
on_leave (StCanvas *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    point_at (self, NULL);
  else
    st_canvas_forget_pointed (self);
}

static void
on_released (StCanvas *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  const Region *region = st_canvas_find_region (self, x, y);

  /* The arrow keys go on stepping after a click, unless it begins an edit. */
  if (!self->handlers->arrows_move_focus || (region != NULL && region->kind == REGION_EDIT))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  activate (self, region, gtk_gesture_single_get_current_button (gesture));
}

/* The nearest region in a direction, where being off to the side counts for more than being far. */
static const Region *
find_toward (StCanvas *self, Point way)
{
  const Region *from = st_canvas_get_pointed (self);
  const Region *nearest = NULL;
  double least = G_MAXDOUBLE;

  if (from == NULL)
    return &g_array_index (self->regions, Region, 0);
  for (guint i = 0; i < self->regions->len; i++)
    {
      const Region *region = &g_array_index (self->regions, Region, i);
      Point gap = { rect_center (region->rect).x - rect_center (from->rect).x,
                    rect_center (region->rect).y - rect_center (from->rect).y };
      double ahead = gap.x * way.x + gap.y * way.y;
      double cost = ahead + 3 * fabs (gap.x * way.y - gap.y * way.x);

      if (ahead > 1 && cost < least && (region->kind != from->kind || region->id != from->id))
        {
          least = cost;
          nearest = region;
        }
    }
  return nearest != NULL ? nearest : from;
}

static gboolean
on_key (StCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  Point way = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (!self->handlers->arrows_move_focus || self->regions->len == 0
      || (way.x == 0 && way.y == 0 && !is_enter))
    return FALSE;
  self->by_keyboard = TRUE;
  if (is_enter)
    activate (self, st_canvas_get_pointed (self), GDK_BUTTON_PRIMARY);
  else
    point_at (self, find_toward (self, way));
  st_canvas_redraw (self);
  return TRUE;
}

void
st_canvas_connect (StCanvas *self, const CanvasHandlers *handlers, gpointer owner)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->handlers = handlers;
  self->owner = owner;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static void
on_frame (double value, gpointer self)
{
  st_canvas_redraw (self);
}

AdwAnimation *
st_canvas_new_animation (StCanvas *self, AdwEasing easing)
{
  AdwAnimation *animation = adw_timed_animation_new (
    GTK_WIDGET (self), 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), easing);
  adw_animation_skip (animation);
  return animation;
}

static void
st_canvas_finalize (GObject *object)
{
  g_array_unref (ST_CANVAS (object)->regions);
  G_OBJECT_CLASS (st_canvas_parent_class)->finalize (object);
}

static void
st_canvas_class_init (StCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_canvas_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "canvas");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
st_canvas_init (StCanvas *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->regions = g_array_new (FALSE, FALSE, sizeof (Region));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (style, "notify::dark", G_CALLBACK (st_canvas_redraw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (st_canvas_redraw), self,
                           G_CONNECT_SWAPPED);
}
