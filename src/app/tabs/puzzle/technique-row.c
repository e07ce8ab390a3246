#include "app/tabs/puzzle/technique-row.h"

#include "scenes/map/overview.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define SWATCH "▪ "

struct _StTechniqueRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *badge;
  GtkLabel *title;
  GtkLabel *family;
  GtkLabel *cuts;
  GtkSwitch *toggle;
  GtkLabel *details;
  Tutor *tutor;
  int technique;
};

G_DEFINE_FINAL_TYPE (StTechniqueRow, st_technique_row, GTK_TYPE_LIST_BOX_ROW)

static void
on_toggled (StTechniqueRow *self)
{
  TechniqueSet others = self->tutor->setup->techniques & ~TECHNIQUE_BIT (self->technique);

  tutor_set_techniques (self->tutor, gtk_switch_get_active (self->toggle)
                                       ? others | TECHNIQUE_BIT (self->technique)
                                       : others);
}

void
st_technique_row_update (StTechniqueRow *self)
{
  gboolean on = HAS_TECHNIQUE (self->tutor->setup->techniques, self->technique);
  gboolean tells = !tutor_is_discreet (self->tutor);
  guint64 cuts = self->tutor->moment.counters.cuts[self->technique];
  g_autofree char *count =
    g_strdup_printf (ngettext ("%s cut", "%s cuts", PLURAL (cuts)), COUNT (cuts));

  gtk_switch_set_active (self->toggle, on);
  /* A lesson asks whether a technique is safe before it tells. */
  st_widget_show_if (self->family, tells);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), tells);
  st_label_take_text (self->cuts,
                      HAS_TECHNIQUE (setup_get_cuts (self->tutor->setup), self->technique)
                        ? g_strconcat (SWATCH, count, NULL)
                        : NULL);
}

void
st_technique_row_toggle_details (StTechniqueRow *self)
{
  st_widget_show_if (self->details, !gtk_widget_get_visible (GTK_WIDGET (self->details)));
}

/* The count begins with a swatch of the color that its cuts have in the overview. */
static void
set_badge (StTechniqueRow *self)
{
  int badge = puzzle_get_badge (self->tutor->setup->puzzle, self->technique);
  Color color = palette_get_color (
    (Palette){ 0 }, overview_get_cut_ink (self->tutor->setup->puzzle, self->technique));
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *swatch = pango_attr_foreground_new ((guint16) (color.red * G_MAXUINT16),
                                                      (guint16) (color.green * G_MAXUINT16),
                                                      (guint16) (color.blue * G_MAXUINT16));

  swatch->end_index = strlen (SWATCH);
  pango_attr_list_insert (attributes, swatch);
  gtk_label_set_attributes (self->cuts, attributes);
  gtk_label_set_text (self->badge, badge > 0 ? CIRCLED (badge) : "");
}

StTechniqueRow *
st_technique_row_new (Tutor *tutor, int index)
{
  StTechniqueRow *self = g_object_new (ST_TYPE_TECHNIQUE_ROW, NULL);
  const Technique *technique = &tutor->setup->puzzle->techniques[index];
  g_autofree char *details =
    g_strdup_printf (technique->kind == TECHNIQUE_MISTAKE ? _ ("%1$s\nWhy it is wrong: %2$s")
                                                          : _ ("%1$s\nWhy it is safe: %2$s"),
                     _ (technique->rule), _ (technique->reason));

  self->tutor = tutor;
  self->technique = index;
  set_badge (self);
  st_widget_show_if (self->toggle, !technique->fixed);
  gtk_label_set_text (self->title, _ (technique->title));
  gtk_label_set_text (self->family, technique_category (technique));
  gtk_label_set_text (self->details, details);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), details);
  st_widget_set_label (self->toggle, _ (technique->title));
  st_widget_set_class (self->family, technique->kind == TECHNIQUE_MISTAKE ? "warning" : "dim-label",
                       TRUE);
  return self;
}

static void
st_technique_row_class_init (StTechniqueRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("technique-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, StTechniqueRow, badge);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueRow, title);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueRow, family);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueRow, cuts);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueRow, toggle);
  gtk_widget_class_bind_template_child (widget_class, StTechniqueRow, details);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
}

static void
st_technique_row_init (StTechniqueRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
