/* Fitting in on a desktop that is not GNOME, or has no GTK 4 of its own. */
#pragma once

#include <gtk/gtk.h>

/* Sets up the fonts and the libraries' translations. Call it once GTK has started. */
void desktop_adapt (void);

/* Maximizes a window whose default size the screen has no room for. A size that the user chose,
 * unlike the first, is trusted to leave room for the desktop's bars, where the system sees to that.
 */
void desktop_fit_window (GtkWindow *window, gboolean is_first);
