/* Help is a set of HTML pages, which data/help makes from docs/. */
#pragma once

#include <gtk/gtk.h>

/* Opens the first page in the user's browser, or says where it is. */
void help_show (GtkWindow *window);
