/* The ways in for the user's own files and text: the file chooser, the recent files, the clipboard
 * and drops. */
#pragma once

#include "app/window/opener.h"

typedef struct Imports Imports;

/* It keeps @recent_menu filled. */
Imports *imports_new (StWorkspace *workspace, Opener *opener, GSettings *settings,
                      GMenu *recent_menu);
void imports_free (Imports *imports);
