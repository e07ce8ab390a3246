/* Keeping the focus on something that is on screen.
 *
 * GTK 4.8 can leave it in a menu that has closed, or on a page of a stack that is hidden. No key
 * reaches the window then, a clicker's included.
 */
#pragma once

#include "app/tabs/workspace.h"

typedef struct FocusKeeper FocusKeeper;

FocusKeeper *focus_keeper_new (StWorkspace *workspace);
void focus_keeper_free (FocusKeeper *keeper);
