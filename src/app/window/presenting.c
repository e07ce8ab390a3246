#include "app/window/presenting.h"

#include "app/window/actions.h"

#define LARGE_SCREEN 1050

static gboolean
is_on_large_screen (GtkWidget *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
    surface != NULL ? gdk_display_get_monitor_at_surface (gtk_widget_get_display (window), surface)
                    : NULL;
  GdkRectangle screen = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  return screen.height >= LARGE_SCREEN;
}

static void
on_present (GSimpleAction *action, GVariant *state, gpointer workspace)
{
  GtkWindow *window = st_workspace_get_window (workspace);
  gboolean presenting = g_variant_get_boolean (state);

  g_simple_action_set_state (action, state);
  st_workspace_set_presenting (workspace, presenting);
  st_widget_set_class (window, "presenting", presenting);
  st_widget_set_class (window, "large-screen", is_on_large_screen (GTK_WIDGET (window)));
  if (presenting)
    gtk_window_fullscreen (window);
  else
    gtk_window_unfullscreen (window);
  st_workspace_focus (workspace);
}

static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  GtkWindow *window = st_workspace_get_window (workspace);

  g_action_group_change_action_state (G_ACTION_GROUP (window), "edit",
                                      g_variant_new_boolean (FALSE));
  if (gtk_widget_has_css_class (GTK_WIDGET (window), "presenting"))
    g_action_group_change_action_state (G_ACTION_GROUP (window), "present",
                                        g_variant_new_boolean (FALSE));
}

static void
follow_state (GtkWidget *header, GParamSpec *spec, GAction *present)
{
  g_autoptr (GVariant) state = g_action_get_state (present);

  gtk_widget_set_visible (header, !g_variant_get_boolean (state));
}

void
presenting_add_actions (StWorkspace *workspace, GtkWidget *header)
{
  static const GActionEntry entries[] = { { "present", NULL, NULL, "false", on_present },
                                          { "escape", on_escape } };
  GActionMap *map = G_ACTION_MAP (st_workspace_get_window (workspace));

  actions_add (map, entries, G_N_ELEMENTS (entries), workspace);
  g_signal_connect_object (g_action_map_lookup_action (map, "present"), "notify::state",
                           G_CALLBACK (follow_state), header, G_CONNECT_SWAPPED);
}
