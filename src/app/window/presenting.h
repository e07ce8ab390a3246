/* Present mode: the whole screen, without the header. */
#pragma once

#include "app/tabs/workspace.h"

/* Adds win.present, and win.escape, which leaves it and the editor. */
void presenting_add_actions (StWorkspace *workspace, GtkWidget *header);
