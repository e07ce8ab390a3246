/* The actions that move through the selected tab's search, and change how it is shown. */
#pragma once

#include "app/tabs/workspace.h"

/* Adds them to the workspace's window, and keeps their states true. */
void search_actions_add (StWorkspace *workspace);
