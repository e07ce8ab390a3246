#include "app/tabs/puzzle/pane.h"

#define TEXT_INTERVAL (120 * G_TIME_SPAN_MILLISECOND)
#define USUAL_FONT_PIXELS (11 * 96.0 / 72)

typedef struct
{
  Tutor *tutor;
  Change pending;
  gint64 updated_at;
} StPanePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (StPane, st_pane, GTK_TYPE_BOX)

static void
st_pane_class_init (StPaneClass *klass)
{
}

static void
st_pane_init (StPane *self)
{
}

void
st_pane_bind_all (GtkWidget *root, Tutor *tutor, GPtrArray *panes)
{
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    st_pane_bind_all (child, tutor, panes);
  if (!ST_IS_PANE (root))
    return;

  StPanePrivate *priv = st_pane_get_instance_private (ST_PANE (root));

  priv->tutor = tutor;
  g_ptr_array_add (panes, root);
  if (ST_PANE_GET_CLASS (root)->bind != NULL)
    ST_PANE_GET_CLASS (root)->bind (ST_PANE (root), tutor);
}

void
st_pane_update (StPane *self, Change changes)
{
  StPanePrivate *priv = st_pane_get_instance_private (self);
  gboolean can_wait = ST_PANE_GET_CLASS (self)->is_text && st_is_playing_fast (priv->tutor)
                      && !(changes & (CHANGE_SETUP | CHANGE_DRAFT | CHANGE_MODE));
  gint64 now = g_get_monotonic_time ();

  priv->pending |= changes;
  if (can_wait && now - priv->updated_at < TEXT_INTERVAL)
    return;
  changes = priv->pending;
  priv->pending = 0;
  priv->updated_at = now;
  ST_PANE_GET_CLASS (self)->update (self, priv->tutor, changes);
}

gboolean
st_is_playing_fast (const Tutor *tutor)
{
  guint rate = speed_get_rate (tutor->playback.speed);

  return tutor->playback.playing && (rate == 0 || rate > G_USEC_PER_SEC / TEXT_INTERVAL);
}

Tutor *
st_pane_get_tutor (gpointer pane)
{
  return ((StPanePrivate *) st_pane_get_instance_private (pane))->tutor;
}

/* Setting a label's own text again would lose its selection, and lay the window out anew. */
void
st_label_take_text (GtkLabel *label, char *text)
{
  st_widget_show_if (label, text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
  g_free (text);
}

void
st_widget_set_class (gpointer widget, const char *name, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
st_widget_set_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

/* GTK 4.8 does not give a menu button's label to a screen reader. */
void
st_menu_button_set_label (GtkMenuButton *button, const char *label)
{
  if (g_strcmp0 (label, gtk_menu_button_get_label (button)) == 0)
    return;
  gtk_menu_button_set_label (button, label);
  st_widget_set_label (button, label);
}

/* A menu would take an underscore for a mnemonic. */
void
st_menu_append_text (GMenu *menu, const char *text, const char *action, const char *target)
{
  g_autoptr (GString) label = g_string_new (text);

  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}

void
st_button_let_shrink (gpointer button)
{
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_MIDDLE);
}

double
st_widget_get_text_scale (gpointer widget)
{
  const PangoFontDescription *font =
    pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return MAX (1, (pango_font_description_get_size_is_absolute (font) ? size : size * 96 / 72)
                   / USUAL_FONT_PIXELS);
}

void
st_widget_show_if (gpointer widget, gboolean visible)
{
  gtk_widget_set_visible (widget, visible);
}

void
st_widget_reveal (gpointer widget, gpointer content, GtkAdjustment *adjustment, double margin)
{
  graphene_rect_t bounds;

  if (gtk_widget_compute_bounds (widget, content, &bounds))
    gtk_adjustment_clamp_page (adjustment, bounds.origin.y - margin,
                               bounds.origin.y + bounds.size.height + margin);
}

void
st_box_remove_all (GtkBox *box)
{
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);
}

void
st_list_box_remove_all (GtkListBox *list)
{
  for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

void
st_flow_box_remove_all (GtkFlowBox *box)
{
  for (GtkFlowBoxChild *child = NULL; (child = gtk_flow_box_get_child_at_index (box, 0)) != NULL;)
    gtk_flow_box_remove (box, GTK_WIDGET (child));
}
