/* The actions that work on the selected tab's search. They come in sets, a file for each. */
#pragma once

#include "app/tabs/workspace.h"

typedef struct
{
  /* Each callback gets the workspace. The actions are disabled while its tab has no search. */
  const GActionEntry *entries;
  gsize n_entries;
  /* Makes the actions' states true again after @changes, and disables those that cannot be used. */
  void (*update) (GActionMap *map, StPage *page, Change changes);
} ActionSet;

extern const ActionSet step_actions;
extern const ActionSet view_actions;
extern const ActionSet setup_actions;
extern const ActionSet draft_actions;

/* Adds all the sets to the workspace's window, and keeps them up to date. */
void search_actions_add (StWorkspace *workspace);
