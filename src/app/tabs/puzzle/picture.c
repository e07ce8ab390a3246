#include "app/tabs/puzzle/picture.h"

#include "app/widgets/canvas.h"

#include <glib/gi18n.h>

#define PADDING 10
/* A narrower picture is shrunk, as large text beside the map or the code would make it. */
#define LEAST_WIDTH 200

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
};

G_DEFINE_FINAL_TYPE (StPicture, st_picture, ST_TYPE_PANE)

static gboolean
shows_editor (StPicture *self)
{
  return self->editing && tutor_get_puzzle (st_pane_get_tutor (self))->editor.edit != NULL;
}

static void
paint (gpointer data, Canvas *canvas, Rect area)
{
  StPicture *self = data;
  const Tutor *tutor = st_pane_get_tutor (self);
  Moment moment = tutor_get_pictured (tutor);
  gboolean still = tutor_has_preview (tutor) || tutor_get_question (tutor) != NULL;
  Rect inner = rect_inset (area, PADDING);
  double scale = CLAMP (inner.width / LEAST_WIDTH, 0.1, 1);

  area = rect_inset (canvas_enter (canvas, area, scale), PADDING / scale);
  if (shows_editor (self))
    tutor_get_puzzle (tutor)->editor.paint (tutor_get_setup (tutor)->input, self->brush, canvas,
                                            area);
  else
    tutor_get_puzzle (tutor)->pictures.views[self->view].paint (
      &moment, canvas, area, still ? 1 : adw_animation_get_value (self->animation));
  canvas_leave (canvas);
}

static void
edit (StPicture *self, guint64 region, int brush)
{
  Tutor *tutor = st_pane_get_tutor (self);
  g_autofree char *text =
    tutor_get_puzzle (tutor)->editor.edit (tutor_get_setup (tutor)->input, region, brush);

  if (text != NULL)
    tutor_set_text (tutor, text, FALSE);
}

static void
activate (gpointer data, const Region *region, guint button)
{
  StPicture *self = data;
  Tutor *tutor = st_pane_get_tutor (self);

  if (shows_editor (self) && region->kind == REGION_PICK)
    self->brush = (int) region->id;
  else if (shows_editor (self))
    edit (self, region->id, button == GDK_BUTTON_SECONDARY ? 0 : self->brush);
  else if (tutor_get_mode (tutor) == MODE_HAND && region->kind != REGION_NOTE)
    {
      if (region->kind == REGION_PICK)
        hand_pick (tutor_get_hand (tutor), (int) region->id);
      else
        hand_play (tutor_get_hand (tutor), (Move) region->id);
      tutor_update (tutor, CHANGE_HAND);
    }
  st_canvas_redraw (self->canvas);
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
  double seconds = one_forward && tutor_get_puzzle (tutor)->pictures.duration != NULL
                     ? tutor_get_puzzle (tutor)->pictures.duration (&moment)
                     : 0;

  if (tutor_is_playing (tutor))
    seconds = MIN (seconds, 0.9 / MAX (speed_get_rate (tutor_get_speed (tutor)), 1));
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation),
                                    seconds > 0.1 ? (guint) (seconds * 1000) : 0);
  adw_animation_play (self->animation);
}

static void
st_picture_update (StPane *pane, Tutor *tutor, Change changes)
{
  StPicture *self = ST_PICTURE (pane);
  int hand_moves = tutor_get_hand (tutor) != NULL ? tutor_get_hand (tutor)->path.length : 0;

  if (changes & CHANGE_STEP)
    animate (self, tutor, tutor_get_step (tutor) == self->step + 1 && !(changes & CHANGE_PROBLEM));
  else if (hand_moves != self->hand_moves)
    animate (self, tutor, hand_moves == self->hand_moves + 1);
  self->step = tutor_get_step (tutor);
  self->hand_moves = hand_moves;
  if (changes & (CHANGE_STEP | CHANGE_PICTURE | CHANGE_HAND))
    st_canvas_redraw (self->canvas);
}

void
st_picture_set_view (StPicture *self, int view)
{
  self->view = view;
  st_widget_set_label (self->canvas,
                       _ (tutor_get_puzzle (st_pane_get_tutor (self))->pictures.views[view].title));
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
st_picture_class_init (StPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = st_picture_dispose;
  ST_PANE_CLASS (klass)->bind = st_picture_bind;
  ST_PANE_CLASS (klass)->update = st_picture_update;
}

static void
st_picture_init (StPicture *self)
{
  static const CanvasHandlers handlers = { paint, activate, NULL, TRUE };
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->brush = NO_PICK;
  self->canvas = g_object_new (ST_TYPE_CANVAS, "hexpand", TRUE, "focusable", TRUE, NULL);
  self->animation = st_canvas_new_animation (self->canvas, ADW_LINEAR);
  st_canvas_connect (self->canvas, &handlers, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->canvas));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
