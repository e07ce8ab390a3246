#include "app/tabs/test/suspect-view.h"

#include "app/tabs/test/common.h"

#include <glib/gi18n.h>

struct _StSuspectView
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkLabel *evidence;
  GtkWidget *reveal;
  GtkBox *edits;
  GtkWidget *watch;
};

G_DEFINE_FINAL_TYPE (StSuspectView, st_suspect_view, ADW_TYPE_BIN)

static void
add_code (GtkGrid *grid, int row, const char *heading, const char *code, const char *style)
{
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", heading, "xalign", 0.0F, "valign",
                                  GTK_ALIGN_START, NULL);
  GtkWidget *text = make_paragraph (code, style);

  gtk_widget_add_css_class (name, "dim-label");
  gtk_label_set_selectable (GTK_LABEL (text), TRUE);
  gtk_widget_set_hexpand (text, TRUE);
  gtk_grid_attach (grid, name, 0, row, 1, 1);
  gtk_grid_attach (grid, text, 1, row, 1, 1);
}

static void
add_edit (StSuspectView *self, const SuspectEdit *edit)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 2, NULL);
  g_autofree char *title =
    g_strdup_printf (_ ("Line %1$d: %2$s"), edit->line, suspect_edit_get_title (edit));

  add_code (grid, 0, C_ ("code", "Yours"), edit->before, "monospace");
  if (*edit->after != '\0')
    add_code (grid, 1, C_ ("code", "Tried"), edit->after, "monospace");
  else
    add_code (grid, 1, C_ ("code", "Tried"), _ ("(nothing)"), "body");
  gtk_box_append (self->edits, make_paragraph (title, "heading"));
  gtk_box_append (self->edits, GTK_WIDGET (grid));
}

static void
set_revealed (StSuspectView *self, gboolean is_revealed)
{
  st_widget_show_if (self->edits, is_revealed);
  st_widget_show_if (self->watch, is_revealed);
  st_widget_show_if (self->reveal, !is_revealed);
}

static void
on_reveal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  StSuspectView *self = ST_SUSPECT_VIEW (widget);

  set_revealed (self, TRUE);
  gtk_widget_grab_focus (self->watch);
}

void
st_suspect_view_show (StSuspectView *self, const SuspectLine *suspect)
{
  st_widget_show_if (self, suspect != NULL);
  st_box_remove_all (self->edits);
  set_revealed (self, FALSE);
  if (suspect == NULL)
    return;
  st_label_take_text (self->heading,
                      g_strdup_printf (_ ("Look at line %d"), suspect_line_get_number (suspect)));
  st_label_take_text (self->evidence, suspect_line_describe (suspect));
  for (guint i = 0; i < suspect->edits->len; i++)
    add_edit (self, suspect_line_get_edit (suspect, i));
  gtk_box_append (
    self->edits, make_paragraph (_ ("Your file is not changed. There may be a better way, so first "
                                    "work out why this one helps."),
                                 "dim-label"));
}

static void
st_suspect_view_class_init (StSuspectViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "suspect.reveal", NULL, on_reveal);
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("suspect-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, StSuspectView, heading);
  gtk_widget_class_bind_template_child (widget_class, StSuspectView, evidence);
  gtk_widget_class_bind_template_child (widget_class, StSuspectView, reveal);
  gtk_widget_class_bind_template_child (widget_class, StSuspectView, edits);
  gtk_widget_class_bind_template_child (widget_class, StSuspectView, watch);
}

static void
st_suspect_view_init (StSuspectView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
