#include "app/tabs/test/compiler-choice.h"

#include "app/dialogs/dialogs.h"
#include "platform/tool-choice.h"

#include <glib/gi18n.h>

#define RETRY "retry-action"

static void
on_chosen (GtkWindow *parent, GFile *file, gpointer tab)
{
  g_autofree char *path = g_file_get_path (file);
  g_autoptr (GError) error = NULL;

  if (path != NULL && !tool_choose (path, &error))
    show_error (parent, _ ("Cannot Use This Compiler"), error->message);
  else if (path != NULL && gtk_widget_get_root (tab) != NULL)
    gtk_widget_activate_action (tab, g_object_get_data (tab, RETRY), NULL);
}

static void
on_choose (GtkWidget *tab, const char *action, GVariant *retry)
{
  g_object_set_data_full (G_OBJECT (tab), RETRY, g_variant_dup_string (retry, NULL), g_free);
  choose_one (GTK_WINDOW (gtk_widget_get_root (tab)), _ ("Choose a Compiler"), FALSE, on_chosen,
              g_object_ref (tab), g_object_unref);
}

void
install_compiler_choice (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "program.choose-compiler", "s", on_choose);
}
