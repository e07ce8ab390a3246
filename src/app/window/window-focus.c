/* Keeping the focus on something that is on screen.
 *
 * GTK 4.8 can leave it in a menu that has closed, or on a page of a stack that is hidden. No key
 * reaches the window then, a clicker's included.
 */
#include "app/window/window-private.h"

static gboolean
check_focus (gpointer data)
{
  StWindow *self = data;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  self->focus_check = 0;
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    st_page_focus (self->page);
  return G_SOURCE_REMOVE;
}

static void
check_focus_soon (StWindow *self)
{
  if (self->focus_check == 0 && self->page != NULL)
    self->focus_check = g_idle_add (check_focus, self);
}

static void
on_focus_moved (StWindow *self)
{
  if (self->focus_signals == NULL)
    return;
  g_signal_group_set_target (self->focus_signals, gtk_window_get_focus (GTK_WINDOW (self)));
  check_focus_soon (self);
}

void
window_watch_focus (StWindow *self)
{
  self->focus_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->focus_signals, "unmap", G_CALLBACK (check_focus_soon),
                                  self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}
