#include "app/tabs/puzzle/tree-view.h"

#include "app/widgets/canvas.h"
#include "scenes/tree/painter.h"

#include <glib/gi18n.h>
#include <math.h>

#define GLIDE_TIME 240
#define LONGEST_GLIDE 200 /* steps: past that, two trees have nothing in common */
#define USUAL_WIDTH 1000
#define USUAL_HEIGHT 520
#define MOST_MAGNIFICATION 1.35
#define DRAG_THRESHOLD 5
#define SCROLL_STEP 48
#define PLAIN_INTERVAL (160 * G_TIME_SPAN_MILLISECOND)

struct _StTreeView
{
  StPane parent_instance;

  StCanvas *canvas;
  AdwAnimation *animation;
  Scene *scene;
  Rect area; /* that the scene was built for */
  Glide *glide;
  guint64 step;
  gint64 built_at;
  gboolean stale;
  Point center;
  Point grabbed; /* the center when a drag began */
  double zoom;
  gboolean follow;
  gboolean fit;
};

enum
{
  PROP_FOLLOW = 1,
  PROP_FIT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (StTreeView, st_tree_view, ST_TYPE_PANE)

static Shot
get_shot (StTreeView *self)
{
  return (Shot){ self->center, self->glide, adw_animation_get_value (self->animation) };
}

static const Item *
find_node (const Scene *scene, guint64 node)
{
  for (int i = 0; i < (int) scene->items->len && node != NO_NODE; i++)
    {
      const Item *item = scene_get_item (scene, i);

      if (item->node.node == node && !item->ghost && item->look < LOOK_FOLD)
        return item;
    }
  return NULL;
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StTreeView *self = data;
  Shot shot = get_shot (self);

  if (self->scene == NULL)
    return;

  const Item *lit = find_node (self->scene, st_pane_get_tutor (self)->lit_node);

  if (lit != NULL)
    canvas->pointed = (Region){ REGION_NODE, lit->key };
  scene_paint (self->scene, canvas, area, &shot);
}

/* The user cannot pan the tree out of sight. */
static void
keep_in_sight (StTreeView *self)
{
  Rect bounds = self->scene->bounds;

  self->center =
    (Point){ CLAMP (self->center.x, bounds.x, bounds.x + bounds.width),
             CLAMP (self->center.y, bounds.y,
                    bounds.y + MAX (bounds.height, st_canvas_get_area (self->canvas).height / 2)) };
}

static void
begin_glide (StTreeView *self, guint time)
{
  Shot shot = get_shot (self);
  Glide *glide =
    self->scene != NULL && self->scene->labeled && time > 0 ? glide_new (self->scene, &shot) : NULL;

  g_clear_pointer (&self->glide, glide_free);
  self->glide = glide;
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    glide != NULL ? time : 0);
  adw_animation_play (self->animation);
}

/* A large window shows the tree larger, and not only more of it. */
static double
get_magnification (StTreeView *self)
{
  Rect area = st_canvas_get_area (self->canvas);

  return CLAMP (MIN (area.width / USUAL_WIDTH, area.height / USUAL_HEIGHT), 1, MOST_MAGNIFICATION);
}

static void
rebuild (StTreeView *self, guint glide_time)
{
  Tutor *tutor = st_pane_get_tutor (self);
  Rect area = st_canvas_get_area (self->canvas);
  SceneRequest request = { .width = area.width,
                           .height = area.height,
                           .zoom = self->zoom * get_magnification (self),
                           .fit = self->fit,
                           .chooses_zoom = self->zoom == 1,
                           .hide_untried = tutor->mode == MODE_PREDICT };

  self->area = area;
  self->stale = FALSE;
  self->built_at = g_get_monotonic_time ();
  begin_glide (self, glide_time);
  g_clear_pointer (&self->scene, scene_free);
  st_canvas_redraw (self->canvas);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || area.width < 1 || area.height < 1)
    return;
  if (tutor->sides.ghost != NULL)
    request.ghost = ghost_search_get_ghost (tutor->sides.ghost);
  if (walk_prepare_scene (tutor->walk, &request))
    tutor_wake (tutor);
  self->scene = scene_new (&request);
  if (self->follow || self->fit)
    self->center = scene_get_focus (self->scene, area.width, area.height);
  else
    keep_in_sight (self);
}

static void
start_afresh (StTreeView *self)
{
  st_canvas_forget_pointed (self->canvas);
  tutor_drop_preview (st_pane_get_tutor (self));
  rebuild (self, 0);
}

/* GTK also says "resize" after a layout that changed nothing here. */
static void
on_resize (StTreeView *self)
{
  Rect area = st_canvas_get_area (self->canvas);

  if (area.width != self->area.width || area.height != self->area.height)
    start_afresh (self);
}

static void
set_flag (StTreeView *self, guint property, gboolean value)
{
  gboolean *flag = property == PROP_FOLLOW ? &self->follow : &self->fit;

  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

/* Leaves "fit" at the zoom that it had chosen. */
static void
take_zoom (StTreeView *self)
{
  if (self->fit && self->scene != NULL)
    self->zoom = MAX (self->scene->zoom / get_magnification (self), LEAST_ZOOM);
  set_flag (self, PROP_FIT, FALSE);
}

static void
pan_to (StTreeView *self, Point center)
{
  if (self->scene == NULL)
    return;
  take_zoom (self);
  set_flag (self, PROP_FOLLOW, FALSE);
  adw_animation_skip (self->animation);
  self->center = center;
  keep_in_sight (self);
  st_canvas_redraw (self->canvas);
}

static void
pan_by (StTreeView *self, Point from, double x, double y)
{
  double scale =
    st_widget_get_text_scale (self->canvas) * (self->scene != NULL ? self->scene->scale : 1);

  pan_to (self, (Point){ from.x + x / scale, from.y + y / scale });
}

void
st_tree_view_zoom (StTreeView *self, double factor)
{
  take_zoom (self);
  /* It goes on from the size that a small scene has taken by itself. */
  if (self->scene != NULL && self->scene->labeled && self->scene->scale > self->scene->zoom)
    self->zoom *= self->scene->scale / self->scene->zoom;

  double old = self->zoom;

  self->zoom = CLAMP (old * (old < LABEL_ZOOM ? factor * factor : factor), LEAST_ZOOM, MOST_ZOOM);
  if (old < LABEL_ZOOM || self->zoom < LABEL_ZOOM)
    self->center.x *= self->zoom / old;
  rebuild (self, 0);
}

void
st_tree_view_reset_zoom (StTreeView *self)
{
  self->zoom = 1;
  set_flag (self, PROP_FIT, FALSE);
  set_flag (self, PROP_FOLLOW, TRUE);
  rebuild (self, 0);
}

static void
on_drag_begin (StTreeView *self)
{
  self->grabbed = self->center;
}

static void
on_drag_update (StTreeView *self, double x, double y, GtkGesture *gesture)
{
  if (hypot (x, y) < DRAG_THRESHOLD)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  pan_by (self, self->grabbed, -x, -y);
}

static gboolean
on_scroll (StTreeView *self, double x, double y, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));
  double step =
    gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL ? SCROLL_STEP : 1;

  if (modifiers & GDK_CONTROL_MASK)
    st_tree_view_zoom (self, pow (1.15, -y * step / SCROLL_STEP));
  else if (modifiers & GDK_SHIFT_MASK)
    pan_by (self, self->center, (x + y) * step, 0);
  else
    pan_by (self, self->center, x * step, y * step);
  return TRUE;
}

static gboolean
on_key (StTreeView *self, guint key, guint code, GdkModifierType modifiers)
{
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (!(modifiers & GDK_SHIFT_MASK) || (x == 0 && y == 0))
    return FALSE;
  pan_by (self, self->center, x * SCROLL_STEP, y * SCROLL_STEP);
  return TRUE;
}

static const Item *
find_item (StTreeView *self, const Region *region)
{
  return region != NULL && region->kind != REGION_NOTE && self->scene != NULL
           ? scene_find_item (self->scene, region->id)
           : NULL;
}

static void
fold_item (StTreeView *self, const Item *item, gboolean folded)
{
  Tutor *tutor = st_pane_get_tutor (self);

  (folded ? walk_fold : walk_unfold) (tutor->walk, self->scene, item);
  st_canvas_forget_pointed (self->canvas);
  tutor_preview (tutor, NULL, VERDICT_OPEN);
  tutor_update (tutor, CHANGE_TREE);
}

void
st_tree_view_fold (StTreeView *self, gboolean folded)
{
  const Item *item = find_item (self, st_canvas_get_pointed (self->canvas));

  if (self->scene == NULL)
    return;
  if (item == NULL)
    item = scene_get_foldable (self->scene);
  if (item->look != LOOK_FOLD || !folded)
    fold_item (self, item, folded);
}

static void
activate (gpointer data, const Region *region, guint button)
{
  StTreeView *self = data;
  Tutor *tutor = st_pane_get_tutor (self);
  const Item *item = find_item (self, region);

  if (item == NULL)
    return;
  if (item->look == LOOK_FOLD)
    fold_item (self, item, FALSE);
  else if (button == GDK_BUTTON_SECONDARY)
    fold_item (self, item, !tree_model_is_folded (tutor->walk->model, item->node.node));
  else
    tutor_go_to_node (tutor, item->node.node);
}

static void
point (gpointer data, const Region *region)
{
  StTreeView *self = data;
  Tutor *tutor = st_pane_get_tutor (self);
  const Item *item = find_item (self, region);

  if (item == NULL || item->look == LOOK_FOLD)
    {
      tutor_preview (tutor, NULL, VERDICT_OPEN);
      return;
    }

  Path path = scene_get_path (self->scene, item);

  tutor_preview (tutor, &path, item->node.verdict);
}

static guint
choose_glide_time (StTreeView *self, const Tutor *tutor, Change changes)
{
  guint64 step = walk_get_step (tutor->walk);
  guint rate = tutor->playback.playing ? speed_get_rate (tutor->playback.speed) : 1;

  if ((changes & CHANGE_SETUP) || rate == 0 || rate > 20
      || MAX (step, self->step) - MIN (step, self->step) > LONGEST_GLIDE)
    return 0;
  return MIN (GLIDE_TIME, 1500 / rate);
}

/* A tree of thousands of nodes is slow to paint, and one step hardly changes it. */
static gboolean
can_wait (StTreeView *self, const Tutor *tutor, Change changes)
{
  return self->scene != NULL && !self->scene->labeled && !(changes & CHANGE_SETUP)
         && st_is_playing_fast (tutor) && g_get_monotonic_time () - self->built_at < PLAIN_INTERVAL;
}

static void
st_tree_view_update (StPane *pane, Tutor *tutor, Change changes)
{
  StTreeView *self = ST_TREE_VIEW (pane);

  if (changes & CHANGE_STEP)
    st_canvas_forget_pointed (self->canvas);
  if (changes & CHANGE_PICTURE)
    st_canvas_redraw (self->canvas);
  if (changes & CHANGE_SETUP)
    set_flag (self, PROP_FOLLOW, TRUE);
  self->stale |= (changes & (CHANGE_STEP | CHANGE_TREE)) != 0;
  if (self->stale && !can_wait (self, tutor, changes))
    rebuild (self, choose_glide_time (self, tutor, changes));
  self->step = walk_get_step (tutor->walk);
}

static void
st_tree_view_get_property (GObject *object, guint property, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, property == PROP_FOLLOW ? ST_TREE_VIEW (object)->follow
                                                      : ST_TREE_VIEW (object)->fit);
}

static void
st_tree_view_set_property (GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
  StTreeView *self = ST_TREE_VIEW (object);

  set_flag (self, property, g_value_get_boolean (value));
  if (property == PROP_FIT)
    set_flag (self, PROP_FOLLOW, TRUE);
  if (st_pane_get_tutor (self) != NULL)
    rebuild (self, property == PROP_FOLLOW ? GLIDE_TIME : 0);
}

static void
st_tree_view_dispose (GObject *object)
{
  StTreeView *self = ST_TREE_VIEW (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->scene, scene_free);
  g_clear_pointer (&self->glide, glide_free);
  G_OBJECT_CLASS (st_tree_view_parent_class)->dispose (object);
}

static void
st_tree_view_class_init (StTreeViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = st_tree_view_get_property;
  object_class->set_property = st_tree_view_set_property;
  object_class->dispose = st_tree_view_dispose;
  ST_PANE_CLASS (klass)->update = st_tree_view_update;
  properties[PROP_FOLLOW] = g_param_spec_boolean ("follow", NULL, NULL, TRUE, flags);
  properties[PROP_FIT] = g_param_spec_boolean ("fit", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
add_controllers (StTreeView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

static void
st_tree_view_init (StTreeView *self)
{
  static const CanvasHandlers handlers = { paint, activate, point, FALSE };

  self->zoom = 1;
  self->follow = TRUE;
  self->canvas = g_object_new (ST_TYPE_CANVAS, "hexpand", TRUE, "focusable", TRUE, NULL);
  self->animation = st_canvas_new_animation (self->canvas, ADW_EASE_OUT_CUBIC);
  st_canvas_connect (self->canvas, &handlers, self);
  st_widget_set_label (self->canvas, _ ("Search tree. The code pane lists the current path."));
  gtk_widget_add_css_class (GTK_WIDGET (self->canvas), "tree");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->canvas));
  g_signal_connect_swapped (self->canvas, "resize", G_CALLBACK (on_resize), self);
  g_signal_connect_after (self, "map", G_CALLBACK (start_afresh), NULL);
  add_controllers (self);
}
