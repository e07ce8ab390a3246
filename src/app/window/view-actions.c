/* The actions that change how a search is shown. */
#include "app/window/actions.h"
#include "app/window/search-actions.h"

#define OVERVIEW_ZOOM_STEP 4.0

static StTreeView *
get_tree (gpointer workspace)
{
  return st_page_get_tree (st_workspace_get_page (workspace));
}

static void
on_zoom_in (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_page_zoom (st_workspace_get_page (workspace), TRUE);
}

static void
on_zoom_out (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_page_zoom (st_workspace_get_page (workspace), FALSE);
}

static void
on_zoom_reset (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_page_reset_zoom (st_workspace_get_page (workspace));
}

static void
on_fold (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_tree_view_fold (get_tree (workspace), TRUE);
}

static void
on_unfold (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_tree_view_fold (get_tree (workspace), FALSE);
}

static void
zoom_overview (Tutor *tutor, double factor)
{
  walk_zoom_overview (tutor->walk, walk_get_step (tutor->walk), factor);
  tutor_update (tutor, CHANGE_PROGRESS);
}

static void
on_overview_in (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  zoom_overview (st_workspace_get_tutor (workspace), OVERVIEW_ZOOM_STEP);
}

static void
on_overview_out (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  zoom_overview (st_workspace_get_tutor (workspace), 1 / OVERVIEW_ZOOM_STEP);
}

static void
on_ghost (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_toggle_ghost (st_workspace_get_tutor (workspace));
}

static void
set_page_flag (StWorkspace *workspace, const char *property, GVariant *on)
{
  g_object_set (st_workspace_get_page (workspace), property, g_variant_get_boolean (on), NULL);
}

static void
on_edit (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  set_page_flag (workspace, "editing", parameter);
}

static void
on_code (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  set_page_flag (workspace, "shows-code", parameter);
}

static void
on_map (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  set_page_flag (workspace, "shows-map", parameter);
}

static void
on_swap (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  set_page_flag (workspace, "swapped", parameter);
}

static GVariant *
get_page_flag (StPage *page, const char *property)
{
  gboolean on = FALSE;

  g_object_get (page, property, &on, NULL);
  return g_variant_new_boolean (on);
}

static const GActionEntry entries[] = {
  { "zoom-in", on_zoom_in },
  { "zoom-out", on_zoom_out },
  { "zoom-reset", on_zoom_reset },
  { "fold", on_fold },
  { "unfold", on_unfold },
  { "overview-in", on_overview_in },
  { "overview-out", on_overview_out },
  { "ghost", on_ghost },
  { "edit", NULL, NULL, "false", on_edit },
  { "code", NULL, NULL, "false", on_code },
  { "map", NULL, NULL, "false", on_map },
  { "swap", NULL, NULL, "false", on_swap },
};

static void
update (GActionMap *map, StPage *page, Change changes)
{
  const Tutor *tutor = st_pane_get_tutor (page);

  if (changes & CHANGE_MODE)
    {
      actions_set_state (map, "edit", get_page_flag (page, "editing"));
      actions_set_state (map, "code", get_page_flag (page, "shows-code"));
      actions_set_state (map, "map", get_page_flag (page, "shows-map"));
      actions_set_state (map, "swap", get_page_flag (page, "swapped"));
    }
  if (changes & CHANGE_SETUP)
    {
      actions_enable (map, "edit", !tutor->is_fixed);
      actions_enable (map, "swap", st_page_can_swap (page));
    }
}

const ActionSet view_actions = { entries, G_N_ELEMENTS (entries), update };
