#include "app/tabs/test/test-bar.h"

#include "app/tabs/puzzle/pane.h"
#include "text/file-name.h"

#include <glib/gi18n.h>

struct _StTestBar
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *folder;
  GtkBox *extras;
  StTargetChooser *chooser;
  GtkButton *button;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (StTestBar, st_test_bar, GTK_TYPE_BOX)

void
st_test_bar_set_path (StTestBar *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  st_label_take_text (self->name, file_basename_to_text (path));
  st_label_take_text (self->folder, file_name_to_text (folder));
}

GtkWidget *
st_test_bar_add_button (StTestBar *self, const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_mnemonic (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (self->extras, button);
  return button;
}

StTargetChooser *
st_test_bar_get_chooser (StTestBar *self)
{
  return self->chooser;
}

/* One button serves for both, so that the focus stays on it. */
static void
set_button (StTestBar *self, const char *label, gboolean running, gboolean wanted)
{
  gtk_button_set_label (self->button, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button),
                                  running ? "test.stop" : "test.start");
  st_widget_set_class (self->button, "suggested-action", wanted);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chooser), !running);
  gtk_widget_set_opacity (GTK_WIDGET (self->progress), running);
}

void
st_test_bar_show_idle (StTestBar *self, const char *label, gboolean wanted)
{
  set_button (self, label, FALSE, wanted);
}

void
st_test_bar_show_progress (StTestBar *self, double share)
{
  set_button (self, _ ("Sto_p"), TRUE, FALSE);
  gtk_progress_bar_set_fraction (self->progress, share);
}

static gboolean
st_test_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ST_TEST_BAR (widget)->button));
}

static void
st_test_bar_class_init (StTestBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ST_TYPE_TARGET_CHOOSER);
  widget_class->grab_focus = st_test_bar_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, UI_PATH ("test-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, StTestBar, name);
  gtk_widget_class_bind_template_child (widget_class, StTestBar, folder);
  gtk_widget_class_bind_template_child (widget_class, StTestBar, extras);
  gtk_widget_class_bind_template_child (widget_class, StTestBar, chooser);
  gtk_widget_class_bind_template_child (widget_class, StTestBar, button);
  gtk_widget_class_bind_template_child (widget_class, StTestBar, progress);
}

static void
st_test_bar_init (StTestBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
