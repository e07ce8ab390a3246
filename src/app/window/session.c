#include "app/window/session.h"

#include "app/tabs/puzzle/puzzle-tab.h"
#include "document/draft-store.h"

#include <glib/gi18n.h>

/* Milliseconds after an edit, and after a step. */
#define URGENT_DELAY 100
#define USUAL_DELAY 500

/* A first start shows this many of the registry's puzzles. A new tab offers them all. */
#define FIRST_TABS 4

struct Session
{
  StWorkspace *workspace;
  GSettings *settings;
  DraftStore *store;
  GHashTable *unkept; /* the IDs of the tabs that are newer than their drafts */
  guint timer;
  gboolean is_urgent;
  gboolean has_warned;
};

/* Its text is NULL if the tab is not one to keep. */
static KeptTab
pack (StTab *tab)
{
  const TabKind *kind = tab_kind_of_tab (tab);

  if (kind == NULL)
    return (KeptTab){ NULL };
  return (KeptTab){ g_strdup (st_tab_get_id (tab)), g_strdup (kind->name), st_tab_digest_work (tab),
                    st_tab_write_draft (tab) };
}

static gboolean
is_unsaved (StTab *tab)
{
  g_auto (TabInfo) info = st_tab_describe (tab);

  return info.unsaved;
}

static void
warn_of_failure (Session *self)
{
  StTab *tab = st_workspace_get_tab (self->workspace);

  if (!draft_store_is_failing (self->store) || self->has_warned || tab == NULL || !is_unsaved (tab))
    return;
  self->has_warned = TRUE;
  st_workspace_toast (self->workspace,
                      _ ("Your tabs cannot be kept for the next start, so save what you need"));
}

static void
keep_order (Session *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (int i = 0; i < st_workspace_count (self->workspace); i++)
    g_strv_builder_add (builder, st_tab_get_id (st_workspace_get_nth (self->workspace, i)));

  g_auto (GStrv) ids = g_strv_builder_end (builder);

  draft_store_keep_order (self->store, (const char *const *) ids);
}

static gboolean
keep_if_changed (Session *self, StTab *tab)
{
  if (!g_hash_table_remove (self->unkept, st_tab_get_id (tab)))
    return FALSE;

  g_auto (KeptTab) kept = pack (tab);

  if (kept.text != NULL)
    draft_store_keep (self->store, &kept);
  return TRUE;
}

/* Comes again until the writes are done, to see how they went. */
static gboolean
keep_drafts (gpointer data)
{
  Session *self = data;
  gboolean writes = draft_store_is_writing (self->store);

  for (int i = 0; i < st_workspace_count (self->workspace); i++)
    writes |= keep_if_changed (self, st_workspace_get_nth (self->workspace, i));
  if (self->is_urgent)
    keep_order (self);
  self->is_urgent = FALSE;
  self->timer = writes ? g_timeout_add (USUAL_DELAY, keep_drafts, self) : 0;
  warn_of_failure (self);
  return G_SOURCE_REMOVE;
}

static void
keep_soon (Session *self, gboolean urgent)
{
  if (urgent && !self->is_urgent)
    g_clear_handle_id (&self->timer, g_source_remove);
  self->is_urgent |= urgent;
  if (self->timer == 0)
    self->timer = g_timeout_add (urgent ? URGENT_DELAY : USUAL_DELAY, keep_drafts, self);
}

static void
on_tab_changed (Session *self, StTab *tab, Change changes)
{
  if (!(changes & (CHANGE_DRAFT | CHANGE_STEP)))
    return;
  g_hash_table_add (self->unkept, g_strdup (st_tab_get_id (tab)));
  keep_soon (self, (changes & CHANGE_DRAFT) != 0);
}

static void
on_tab_closed (Session *self, StTab *tab)
{
  draft_store_forget (self->store, st_tab_get_id (tab));
}

static void
on_arranged (Session *self)
{
  keep_soon (self, TRUE);
}

static void
on_switched (Session *self)
{
  StTab *tab = st_workspace_get_tab (self->workspace);

  if (tab != NULL)
    g_settings_set_string (self->settings, "visible-tab", st_tab_get_id (tab));
}

/* The draft of a kind that only a later version knows is left for that version. */
static void
restore_tab (Session *self, const KeptTab *kept)
{
  const TabKind *kind = tab_kind_find (kept->kind);
  StTab *tab = kind != NULL ? kind->restore (kept->text) : NULL;

  if (kind != NULL && tab == NULL)
    draft_store_set_aside (self->store, kept->id);
  if (tab == NULL)
    return;
  st_tab_set_id (tab, kept->id);
  st_workspace_insert (self->workspace, tab, -1);
}

static StTab *
find_tab (Session *self, const char *id)
{
  for (int i = 0; i < st_workspace_count (self->workspace); i++)
    if (g_str_equal (st_tab_get_id (st_workspace_get_nth (self->workspace, i)), id))
      return st_workspace_get_nth (self->workspace, i);
  return NULL;
}

/* Each has its puzzle's ID, as do the drafts of version 1.0, which take their places. */
static void
arrange_first_tabs (Session *self)
{
  AdwTabView *view = st_workspace_get_view (self->workspace);

  for (int i = 0; i < (int) MIN (FIRST_TABS, puzzle_count ()); i++)
    {
      StTab *tab = find_tab (self, puzzle_at (i)->id);

      if (tab == NULL)
        {
          tab = st_puzzle_tab_new (draft_new_example (puzzle_at (i), 0));
          st_tab_set_id (tab, puzzle_at (i)->id);
          st_workspace_insert (self->workspace, tab, -1);
        }
      adw_tab_view_reorder_page (view, adw_tab_view_get_page (view, GTK_WIDGET (tab)), i);
    }
}

static void
restore (Session *self)
{
  g_autoptr (GPtrArray) kept = draft_store_load (self->store);
  g_autofree char *last = g_settings_get_string (self->settings, "visible-tab");

  for (guint i = 0; i < kept->len; i++)
    restore_tab (self, g_ptr_array_index (kept, i));
  if (!draft_store_has_order (self->store) || st_workspace_count (self->workspace) == 0)
    arrange_first_tabs (self);

  StTab *visible = find_tab (self, last);

  st_workspace_select (self->workspace,
                       visible != NULL ? visible : st_workspace_get_nth (self->workspace, 0));
}

Session *
session_new (StWorkspace *workspace, GSettings *settings)
{
  Session *self = g_new0 (Session, 1);

  self->workspace = workspace;
  self->settings = settings;
  self->store = draft_store_new ();
  self->unkept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect_swapped (workspace, "tab-changed", G_CALLBACK (on_tab_changed), self);
  g_signal_connect_swapped (workspace, "tab-closed", G_CALLBACK (on_tab_closed), self);
  g_signal_connect_swapped (workspace, "arranged", G_CALLBACK (on_arranged), self);
  restore (self);
  g_signal_connect_swapped (workspace, "switched", G_CALLBACK (on_switched), self);
  return self;
}

void
session_free (Session *self)
{
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  draft_store_free (self->store);
  g_hash_table_unref (self->unkept);
  g_free (self);
}

static char *
keep_tab_now (Session *self, StTab *tab)
{
  g_auto (KeptTab) kept = pack (tab);
  g_auto (TabInfo) info = st_tab_describe (tab);
  g_autoptr (GError) error = NULL;

  if (kept.text == NULL || draft_store_keep_now (self->store, &kept, &error) || !info.unsaved)
    return NULL;
  return g_strdup_printf (
    _ ("The tab “%1$s” has unsaved changes, and they cannot be kept for the next start (%2$s)."),
    info.title, error->message);
}

char *
session_keep_now (Session *self)
{
  char *complaint = NULL;

  for (int i = 0; i < st_workspace_count (self->workspace); i++)
    {
      g_autofree char *own = keep_tab_now (self, st_workspace_get_nth (self->workspace, i));

      if (complaint == NULL)
        complaint = g_steal_pointer (&own);
    }
  if (self->is_urgent)
    keep_order (self);
  return complaint;
}
