/* The menu that corrects the guess of a watched program's grid, or turns the grid off. */
#pragma once

#include "tutor/tutor.h"

#include <gtk/gtk.h>

/* Gives @button the menu for the watch of @tutor, which must have a board, and must outlive the
 * button. To turn the grid on or off, it activates watch.grid. */
void grid_menu_attach (GtkMenuButton *button, Tutor *tutor);
