/* "Choose a Compiler…", for each tab that builds a program. */
#pragma once

#include <gtk/gtk.h>

/* Gives a kind of tab the action "program.choose-compiler". Its parameter names the tab's action
 * that tries again, once a compiler is chosen. */
void install_compiler_choice (GtkWidgetClass *widget_class);
