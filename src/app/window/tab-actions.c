#include "app/window/tab-actions.h"

#include "app/tabs/gallery-tab.h"
#include "app/tabs/tab-kinds.h"
#include "app/window/actions.h"

#define MOST_CLOSED 20

typedef struct
{
  const TabKind *kind;
  char *draft;
  int position;
} ClosedTab;

struct TabActions
{
  StWorkspace *workspace;
  GActionMap *map;
  GArray *closed; /* the latest is last */
};

static void
clear_closed (gpointer closed)
{
  g_free (((ClosedTab *) closed)->draft);
}

static void
on_tab_closed (TabActions *self, StTab *tab)
{
  ClosedTab closed = { tab_kind_of_tab (tab), NULL, st_workspace_locate (self->workspace, tab) };

  if (closed.kind == NULL || (closed.draft = st_tab_write_draft (tab)) == NULL)
    return;
  g_array_append_val (self->closed, closed);
  if (self->closed->len > MOST_CLOSED)
    g_array_remove_index (self->closed, 0);
  actions_enable (self->map, "reopen-tab", TRUE);
}

static void
on_reopen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TabActions *self = data;
  const ClosedTab *closed = &g_array_index (self->closed, ClosedTab, self->closed->len - 1);
  StTab *tab = closed->kind->restore (closed->draft);

  if (tab != NULL)
    {
      st_workspace_insert (self->workspace, tab, closed->position);
      st_workspace_select (self->workspace, tab);
    }
  g_array_remove_index (self->closed, self->closed->len - 1);
  g_simple_action_set_enabled (action, self->closed->len > 0);
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  st_workspace_put (((TabActions *) data)->workspace, st_gallery_tab_new (), NULL);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StWorkspace *workspace = ((TabActions *) data)->workspace;

  st_workspace_close (workspace, st_workspace_get_tab (workspace));
}

static void
on_tab (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  StWorkspace *workspace = ((TabActions *) data)->workspace;
  int position = g_variant_get_int32 (parameter);

  if (position >= 0 && position < st_workspace_count (workspace))
    st_workspace_select (workspace, st_workspace_get_nth (workspace, position));
}

TabActions *
tab_actions_new (StWorkspace *workspace, GActionMap *map)
{
  static const GActionEntry entries[] = {
    { "new-tab", on_new },
    { "close-tab", on_close },
    { "reopen-tab", on_reopen },
    { "tab", on_tab, "i" },
  };
  TabActions *self = g_new (TabActions, 1);

  *self = (TabActions){ workspace, map, g_array_new (FALSE, FALSE, sizeof (ClosedTab)) };
  g_array_set_clear_func (self->closed, clear_closed);
  actions_add (map, entries, G_N_ELEMENTS (entries), self);
  actions_enable (map, "reopen-tab", FALSE);
  g_signal_connect_swapped (workspace, "tab-closed", G_CALLBACK (on_tab_closed), self);
  return self;
}

void
tab_actions_free (TabActions *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_array_unref (self->closed);
  g_free (self);
}
