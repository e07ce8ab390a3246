/* The actions that open, close, bring back and switch tabs. */
#pragma once

#include "app/tabs/workspace.h"

typedef struct TabActions TabActions;

TabActions *tab_actions_new (StWorkspace *workspace, GActionMap *map);
void tab_actions_free (TabActions *actions);
