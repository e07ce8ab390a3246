#include "app/window/search-actions.h"

#include "app/window/actions.h"

static const ActionSet *const sets[] = { &step_actions, &view_actions, &setup_actions,
                                         &draft_actions };

static void
on_tab_changed (StWorkspace *workspace, StTab *tab, Change changes)
{
  GActionMap *map = G_ACTION_MAP (st_workspace_get_window (workspace));
  gboolean has_search = st_workspace_get_tutor (workspace) != NULL;

  if (tab != st_workspace_get_tab (workspace) || map == NULL)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      if (changes & CHANGE_SETUP)
        actions_enable_all (map, sets[i]->entries, sets[i]->n_entries, has_search);
      if (has_search)
        sets[i]->update (map, st_workspace_get_page (workspace), changes);
    }
  if (!has_search)
    actions_set_state (map, "play", g_variant_new_boolean (FALSE));
}

static void
on_switched (StWorkspace *workspace)
{
  on_tab_changed (workspace, st_workspace_get_tab (workspace), CHANGE_ALL);
}

void
search_actions_add (StWorkspace *workspace)
{
  GActionMap *map = G_ACTION_MAP (st_workspace_get_window (workspace));

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    actions_add (map, sets[i]->entries, sets[i]->n_entries, workspace);
  g_signal_connect (workspace, "tab-changed", G_CALLBACK (on_tab_changed), NULL);
  g_signal_connect (workspace, "switched", G_CALLBACK (on_switched), NULL);
  on_switched (workspace);
}
