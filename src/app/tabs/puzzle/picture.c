#include "app/tabs/puzzle/picture.h"

#include "app/tabs/puzzle/zoomer.h"

#include <glib/gi18n.h>
#include <math.h>

#define PADDING 10
/* A narrower picture is shrunk, as large text beside the map or the code would make it. */
#define LEAST_WIDTH 200
#define DRAG_THRESHOLD 4

struct _StPicture
{
  StPane parent_instance;

  StCanvas *canvas;
  AdwAnimation *animation;
  int view;
  gboolean editing;
  int brush;
  /* What was last shown, to tell one step forward from a jump. */
  guint64 step;
  int hand_moves;
  Zoomer zoomer;
  /* While cells are dragged over: the puzzle as it was before, and their ids. */
  Setup *undragged;
  GArray *dragged;
};

G_DEFINE_FINAL_TYPE (StPicture, st_picture, ST_TYPE_PANE)

static gboolean
shows_editor (StPicture *self)
{
  return self->editing && st_pane_get_tutor (self)->setup->puzzle->editor.edit != NULL;
}

static const View *
get_view (StPicture *self)
{
  return &st_pane_get_tutor (self)->setup->puzzle->pictures.views[self->view];
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StPicture *self = data;
  const Tutor *tutor = st_pane_get_tutor (self);
  Moment moment = tutor_get_pictured (tutor);
  gboolean still = tutor->has_preview || tutor->quiz.question != NULL;
  Rect inner = rect_inset (area, PADDING);
  double scale = CLAMP (inner.width / LEAST_WIDTH, 0.1, 1);

  canvas->lens = &self->zoomer.lens;
  area = rect_inset (canvas_enter (canvas, area, scale), PADDING / scale);
  if (shows_editor (self))
    tutor->setup->puzzle->editor.paint (tutor->setup->input, self->brush, canvas, area);
  else
    get_view (self)->paint (&moment, canvas, area,
                            still ? 1 : adw_animation_get_value (self->animation));
  canvas_leave (canvas);
}

static void
edit (StPicture *self, guint64 region, int brush)
{
  Tutor *tutor = st_pane_get_tutor (self);
  g_autofree char *text = tutor->setup->puzzle->editor.edit (tutor->setup->input, region, brush);

  if (text != NULL)
    tutor_set_text (tutor, text, FALSE);
}

static guint64
find_node (StPicture *self, const Region *region)
{
  const Tutor *tutor = st_pane_get_tutor (self);

  if (region == NULL || get_view (self)->find_node == NULL || !mode_shows_search (tutor->mode))
    return NO_NODE;
  return get_view (self)->find_node (&tutor->moment, region->id);
}

static void
point (gpointer data, const Region *region)
{
  tutor_light_node (st_pane_get_tutor (data), find_node (data, region));
}

static gboolean
can_drag (StPicture *self, const Region *region)
{
  return region != NULL && region->kind == REGION_CELL && get_view (self)->drag != NULL
         && st_pane_get_tutor (self)->mode != MODE_HAND;
}

static void
redraw_puzzle (StPicture *self, const Setup *before, const guint64 *ids, guint count)
{
  g_autofree char *text = get_view (self)->drag (before->input, ids, count);

  tutor_redraw_puzzle (st_pane_get_tutor (self), text);
}

static void
activate_cell (StPicture *self, const Region *region, guint button)
{
  Tutor *tutor = st_pane_get_tutor (self);
  guint64 node = find_node (self, region);

  if (can_drag (self, region) && button == GDK_BUTTON_PRIMARY)
    redraw_puzzle (self, tutor->setup, &region->id, 1);
  else if (node != NO_NODE)
    tutor_go_to_node (tutor, node);
}

static void
activate (gpointer data, const Region *region, guint button)
{
  StPicture *self = data;
  Tutor *tutor = st_pane_get_tutor (self);

  if (region->kind == REGION_CELL || region->kind == REGION_NODE)
    activate_cell (self, region, button);
  else if (shows_editor (self) && region->kind == REGION_PICK)
    self->brush = (int) region->id;
  else if (shows_editor (self))
    edit (self, region->id, button == GDK_BUTTON_SECONDARY ? 0 : self->brush);
  else if (tutor->mode == MODE_HAND && region->kind != REGION_NOTE)
    {
      if (region->kind == REGION_PICK)
        hand_pick (tutor->sides.hand, (int) region->id);
      else
        hand_play (tutor->sides.hand, (Move) region->id);
      tutor_update (tutor, CHANGE_HAND);
    }
  st_canvas_redraw (self->canvas);
}

/* A drag that does not edit pans. */
static void
on_drag_begin (StPicture *self, double x, double y, GtkGestureSingle *gesture)
{
  const Region *region = st_canvas_find_region (self->canvas, x, y);

  /* Only a watched grid is focusable. A press on it takes the keys back from the source. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  zoomer_grab (&self->zoomer);
  if (!can_drag (self, region)
      || gtk_gesture_single_get_current_button (gesture) != GDK_BUTTON_PRIMARY)
    return;
  self->undragged = setup_ref (st_pane_get_tutor (self)->setup);
  g_array_append_val (self->dragged, region->id);
}

/* Until the drag is claimed, it may still turn out to be a click. */
static void
on_drag_update (StPicture *self, double x, double y, GtkGestureDrag *gesture)
{
  GArray *ids = self->dragged;
  Point start = { 0, 0 };

  if (ids->len == 0)
    {
      if (!zoomer_is_used (&self->zoomer) || hypot (x, y) < DRAG_THRESHOLD)
        return;
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      zoomer_drag (&self->zoomer, x, y);
      return;
    }
  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);

  const Region *region = st_canvas_find_region (self->canvas, start.x + x, start.y + y);

  if (!can_drag (self, region) || region->id == g_array_index (ids, guint64, ids->len - 1))
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  g_array_append_val (ids, region->id);
  redraw_puzzle (self, self->undragged, &g_array_index (ids, guint64, 0), ids->len);
}

static void
on_drag_end (StPicture *self)
{
  g_array_set_size (self->dragged, 0);
  g_clear_pointer (&self->undragged, setup_unref);
}

/* A digit picks that brush and uses it, and the keys that delete use brush 0. */
static gboolean
on_key (StPicture *self, guint key, guint code, GdkModifierType modifiers)
{
  const Region *region = st_canvas_get_pointed (self->canvas);
  int brush = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace
                ? 0
                : g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (!shows_editor (self) || brush < 0 || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return FALSE;
  self->brush = brush;
  if (region != NULL && region->kind == REGION_EDIT)
    edit (self, region->id, brush);
  st_canvas_redraw (self->canvas);
  return TRUE;
}

static void
animate (StPicture *self, const Tutor *tutor, gboolean one_forward)
{
  Moment moment = tutor_get_pictured (tutor);
  double seconds = one_forward && tutor->setup->puzzle->pictures.duration != NULL
                     ? tutor->setup->puzzle->pictures.duration (&moment)
                     : 0;

  if (tutor->playback.playing)
    seconds = MIN (seconds, 0.9 / MAX (speed_get_rate (tutor->playback.speed), 1));
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    seconds > 0.1 ? (guint) (seconds * 1000) : 0);
  adw_animation_play (self->animation);
}

static void
st_picture_update (StPane *pane, Tutor *tutor, Change changes)
{
  StPicture *self = ST_PICTURE (pane);
  int hand_moves = tutor->sides.hand != NULL ? tutor->sides.hand->path.length : 0;

  /* As in the tree, a pointer that rests does not keep its node lit from step to step. */
  if ((changes & CHANGE_STEP) && !(changes & CHANGE_SETUP) && get_view (self)->find_node != NULL)
    st_canvas_forget_pointed (self->canvas);
  if (changes & CHANGE_STEP)
    animate (self, tutor,
             walk_get_step (tutor->walk) == self->step + 1 && !(changes & CHANGE_SETUP));
  else if (hand_moves != self->hand_moves)
    animate (self, tutor, hand_moves == self->hand_moves + 1);
  self->step = walk_get_step (tutor->walk);
  self->hand_moves = hand_moves;
  /* A resting pointer must not keep a cell lit through a whole lesson. */
  if ((changes & CHANGE_STEP) && !(changes & CHANGE_SETUP) && get_view (self)->find_node != NULL)
    st_canvas_forget_pointed (self->canvas);
  if (changes & (CHANGE_STEP | CHANGE_PICTURE | CHANGE_HAND))
    st_canvas_redraw (self->canvas);
}

void
st_picture_set_view (StPicture *self, int view)
{
  self->view = view;
  st_widget_set_label (self->canvas, _ (get_view (self)->title));
  st_canvas_forget_pointed (self->canvas);
  st_canvas_redraw (self->canvas);
}

void
st_picture_set_editing (StPicture *self, gboolean editing)
{
  self->editing = editing;
  st_canvas_forget_pointed (self->canvas);
  st_canvas_redraw (self->canvas);
}

gboolean
st_picture_zoom (StPicture *self, double factor)
{
  zoomer_zoom (&self->zoomer, factor);
  return zoomer_is_used (&self->zoomer);
}

void
st_picture_reset_zoom (StPicture *self)
{
  zoomer_reset (&self->zoomer);
}

static void
st_picture_bind (StPane *pane, Tutor *tutor)
{
  st_picture_set_view (ST_PICTURE (pane), 0);
}

static void
st_picture_dispose (GObject *object)
{
  g_clear_object (&ST_PICTURE (object)->animation);
  G_OBJECT_CLASS (st_picture_parent_class)->dispose (object);
}

static void
st_picture_finalize (GObject *object)
{
  StPicture *self = ST_PICTURE (object);

  g_clear_pointer (&self->undragged, setup_unref);
  g_array_unref (self->dragged);
  G_OBJECT_CLASS (st_picture_parent_class)->finalize (object);
}

static void
st_picture_class_init (StPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = st_picture_finalize;
  G_OBJECT_CLASS (klass)->dispose = st_picture_dispose;
  ST_PANE_CLASS (klass)->bind = st_picture_bind;
  ST_PANE_CLASS (klass)->update = st_picture_update;
}

static void
st_picture_init (StPicture *self)
{
  static const CanvasHandlers handlers = { paint, activate, point, TRUE };
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->brush = NO_PICK;
  self->dragged = g_array_new (FALSE, FALSE, sizeof (guint64));
  self->canvas = g_object_new (ST_TYPE_CANVAS, "hexpand", TRUE, "focusable", TRUE, NULL);
  self->animation = st_canvas_new_animation (self->canvas, ADW_LINEAR);
  st_canvas_connect (self->canvas, &handlers, self);
  gtk_box_append (GTK_BOX (self), zoomer_attach (&self->zoomer, self->canvas));
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (GTK_WIDGET (self->canvas), GTK_EVENT_CONTROLLER (drag));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
