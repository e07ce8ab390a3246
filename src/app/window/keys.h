/* The keys of the window. A text field keeps its own. */
#pragma once

#include <adwaita.h>

void keys_add_to_window (GtkWindow *window);
