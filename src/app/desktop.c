#include "app/desktop.h"

#include "platform/language.h"
#include "platform/system.h"

/* What a task bar and a window's frame may take. GTK does not tell the work area. */
#define SCREEN_MARGIN 64

static void
name_fonts (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autofree char *font = g_strconcat (system_look.sans, " 10", NULL);
  g_autofree char *style = g_strdup_printf (".monospace { font-family: %s; }", system_look.mono);

  g_object_set (gtk_settings_get_default (), "gtk-font-name", font, NULL);
  gtk_css_provider_load_from_data (provider, style, -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
desktop_adapt (void)
{
  static const char *const domains[] = { "gtk40", "libadwaita", "gtksourceview-5" };

  for (gsize i = 0; i < G_N_ELEMENTS (domains); i++)
    language_use_bundled_catalogs (domains[i]);
  if (system_look.widgets_need_fonts)
    name_fonts ();
}

void
desktop_fit_window (GtkWindow *window, gboolean is_first)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, 0);
  int margin = is_first || system_look.windows_overflow ? SCREEN_MARGIN : 0;
  GdkRectangle screen;
  int width;
  int height;

  if (monitor == NULL)
    return;
  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (window, &width, &height);
  if (width <= screen.width && height <= screen.height - margin)
    return;
  gtk_window_set_default_size (window, MIN (width, screen.width - SCREEN_MARGIN),
                               MIN (height, screen.height - SCREEN_MARGIN));
  gtk_window_maximize (window);
}
