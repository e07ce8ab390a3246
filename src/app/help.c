#include "app/help.h"

#include "app/dialogs/dialogs.h"
#include "platform/language.h"

#include <glib/gi18n.h>

static GFile *
find_first_page (void)
{
  /* Translators: the page that Help opens. It must be one of those in data/help/meson.build. */
  g_autofree char *page = g_build_filename ("doc", "search-tutor", _ ("students.html"), NULL);
  g_autofree char *path = installed_data_path (page);

  return g_file_new_for_path (path);
}

static void
on_shown (GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr (GFile) page = data;
  g_autoptr (GError) error = NULL;

  if (gtk_show_uri_full_finish (GTK_WINDOW (window), result, &error))
    return;

  g_autofree char *name = g_file_get_parse_name (page);
  g_autofree char *body = g_strdup_printf (
    _ ("%s\n\nHelp is the file “%s”, which any web browser can open."), error->message, name);

  show_error (GTK_WINDOW (window), _ ("Cannot Open Help"), body);
}

void
help_show (GtkWindow *window)
{
  GFile *page = find_first_page ();
  g_autofree char *uri = g_file_get_uri (page);

  gtk_show_uri_full (window, uri, GDK_CURRENT_TIME, NULL, on_shown, page);
}
