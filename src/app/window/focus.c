#include "app/window/focus.h"

struct FocusKeeper
{
  StWorkspace *workspace;
  GtkWindow *window;
  GSignalGroup *signals; /* of the widget with the focus */
  guint check;
};

static gboolean
check_focus (gpointer data)
{
  FocusKeeper *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->check = 0;
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    st_workspace_focus (self->workspace);
  return G_SOURCE_REMOVE;
}

static void
check_focus_soon (FocusKeeper *self)
{
  if (self->check == 0)
    self->check = g_idle_add (check_focus, self);
}

static void
on_focus_moved (FocusKeeper *self)
{
  g_signal_group_set_target (self->signals, gtk_window_get_focus (self->window));
  check_focus_soon (self);
}

FocusKeeper *
focus_keeper_new (StWorkspace *workspace)
{
  FocusKeeper *self = g_new (FocusKeeper, 1);

  *self = (FocusKeeper){ workspace, st_workspace_get_window (workspace),
                         g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (self->signals, "unmap", G_CALLBACK (check_focus_soon), self);
  g_signal_connect_swapped (self->window, "notify::focus-widget", G_CALLBACK (on_focus_moved),
                            self);
  return self;
}

void
focus_keeper_free (FocusKeeper *self)
{
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_object_unref (self->signals);
  g_clear_handle_id (&self->check, g_source_remove);
  g_free (self);
}
