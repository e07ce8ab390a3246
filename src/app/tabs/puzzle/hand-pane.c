#include "app/tabs/puzzle/hand-pane.h"

#include "app/tabs/puzzle/picture.h"
#include "text/format.h"

#include <glib/gi18n.h>

/* The picture offers the rest, once a letter or a rule is picked. */
#define MOST_BUTTONS 120

struct _StHandPane
{
  StPane parent_instance;

  StPicture *picture;
  GtkFlowBox *moves;
  GtkLabel *played;
  GtkWidget *ask;
  GtkWidget *show;
};

G_DEFINE_FINAL_TYPE (StHandPane, st_hand_pane, ST_TYPE_PANE)

static void
add_move (StHandPane *self, const Hand *hand, Move move)
{
  Path path = hand->path;

  path_append (&path, move);

  g_autofree char *label = setup_label_move (hand->rules, &path);
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", BRIEF (label), "focus-on-click", FALSE, NULL);

  st_button_let_shrink (button);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", move);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.hand-move");
  gtk_flow_box_append (self->moves, button);
  gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
}

static char *
describe_moves (const Hand *hand)
{
  g_autoptr (GString) moves = g_string_new (NULL);

  for (int length = 1; length <= hand->path.length; length++)
    {
      Path path = path_prefix (&hand->path, length);
      g_autofree char *label = setup_label_move (hand->rules, &path);

      g_string_append_printf (moves, "%s%s", length > 1 ? ",  " : "", BRIEF (label));
    }
  return moves->len > 0 ? g_strdup_printf (_ ("Your moves: %s"), moves->str)
                        : g_strdup (_ ("Play on the picture, or choose a move:"));
}

static void
st_hand_pane_update (StPane *pane, Tutor *tutor, Change changes)
{
  StHandPane *self = ST_HAND_PANE (pane);

  if (!(changes & CHANGE_HAND) || tutor->mode != MODE_HAND)
    return;

  g_autoptr (GArray) moves = hand_list_moves (tutor->sides.hand);
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->moves)) != NULL;

  st_flow_box_remove_all (self->moves);
  for (guint i = 0; i < MIN (moves->len, MOST_BUTTONS); i++)
    add_move (self, tutor->sides.hand, g_array_index (moves, Move, i));
  if (had_focus && moves->len > 0)
    gtk_widget_grab_focus (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->moves, 0)));
  st_label_take_text (self->played, describe_moves (tutor->sides.hand));
  st_widget_show_if (self->ask, hand_follows_search (tutor->sides.hand));
  st_widget_show_if (self->show, hand_follows_search (tutor->sides.hand));
}

/* Where there is a second view, the side pane already has the first. */
static void
st_hand_pane_bind (StPane *pane, Tutor *tutor)
{
  st_picture_set_view (ST_HAND_PANE (pane)->picture,
                       tutor->setup->puzzle->pictures.views[1].paint != NULL ? 1 : 0);
}

static void
st_hand_pane_class_init (StHandPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ST_PANE_CLASS (klass)->bind = st_hand_pane_bind;
  ST_PANE_CLASS (klass)->update = st_hand_pane_update;
  g_type_ensure (ST_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("hand-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, StHandPane, picture);
  gtk_widget_class_bind_template_child (widget_class, StHandPane, moves);
  gtk_widget_class_bind_template_child (widget_class, StHandPane, played);
  gtk_widget_class_bind_template_child (widget_class, StHandPane, ask);
  gtk_widget_class_bind_template_child (widget_class, StHandPane, show);
}

static void
st_hand_pane_init (StHandPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
