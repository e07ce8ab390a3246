#include "app/window/tab-choice.h"

#include "app/tabs/gallery-tab.h"
#include "app/tabs/puzzle/puzzle-tab.h"
#include "platform/system.h"

typedef gboolean (*TabTest) (StTab *tab, gconstpointer data);

/* The selected tab comes first. */
static StTab *
find (StWorkspace *workspace, TabTest test, gconstpointer data)
{
  StTab *selected = st_workspace_get_tab (workspace);

  if (selected != NULL && test (selected, data))
    return selected;
  for (int i = 0; i < st_workspace_count (workspace); i++)
    if (test (st_workspace_get_nth (workspace, i), data))
      return st_workspace_get_nth (workspace, i);
  return NULL;
}

static gboolean
has_real_path (StTab *tab, gconstpointer wanted)
{
  g_auto (TabInfo) info = st_tab_describe (tab);
  g_autofree char *real = info.path != NULL ? system_resolve_path (info.path) : NULL;

  return g_strcmp0 (real, wanted) == 0;
}

StTab *
tab_choice_find_path (StWorkspace *workspace, const char *path)
{
  g_autofree char *real = system_resolve_path (path);

  return real != NULL ? find (workspace, has_real_path, real) : NULL;
}

StTab *
tab_choice_find_empty (StWorkspace *workspace)
{
  StTab *selected = st_workspace_get_tab (workspace);

  return ST_IS_GALLERY_TAB (selected) ? selected : NULL;
}

static gboolean
has_puzzle (StTab *tab, gconstpointer puzzle)
{
  const Draft *draft = st_puzzle_tab_get_draft (tab);

  return draft != NULL && draft->document->detection.puzzle == puzzle;
}

/* Where the tab's document came from, if it is as it came and can be had again. Otherwise NULL. */
static const Origin *
get_stock_origin (StTab *tab)
{
  const Draft *draft = st_puzzle_tab_get_draft (tab);

  return draft != NULL && draft->origin.kind != ORIGIN_FILE && !draft_is_unsaved (draft)
           ? &draft->origin
           : NULL;
}

static gboolean
has_stock_name (StTab *tab, gconstpointer name)
{
  const Origin *origin = get_stock_origin (tab);

  return origin != NULL && g_strcmp0 (origin->name, name) == 0;
}

static gboolean
is_opening_example (StTab *tab, gconstpointer puzzle)
{
  return has_puzzle (tab, puzzle)
         && has_stock_name (tab, ((const Puzzle *) puzzle)->examples->title);
}

/* One lesson follows another in a tab, and so do examples and generated puzzles. */
StTab *
tab_choice_choose (StWorkspace *workspace, const Puzzle *puzzle, const Origin *origin)
{
  StTab *selected = st_workspace_get_tab (workspace);
  const Origin *stock = get_stock_origin (selected);
  gboolean shows_lesson = stock != NULL && origin_get_lesson (stock) != NULL;

  if (tab_choice_find_empty (workspace) != NULL)
    return selected;
  if (origin->kind == ORIGIN_FILE || origin->kind == ORIGIN_UNSAVED)
    return find (workspace, is_opening_example, puzzle);
  if (origin_get_lesson (origin) != NULL)
    return shows_lesson ? selected : find (workspace, has_stock_name, origin->name);
  return stock != NULL && !shows_lesson && has_puzzle (selected, puzzle) ? selected : NULL;
}

StPage *
tab_choice_put (StWorkspace *workspace, Document *document, Origin origin, StTab *old)
{
  gboolean reuses = has_puzzle (old, document->detection.puzzle);
  StTab *tab = reuses ? old : st_puzzle_tab_new (draft_new (document, origin));

  if (!reuses)
    st_workspace_put (workspace, tab, old);

  StPage *page = st_puzzle_tab_start (ST_PUZZLE_TAB (tab));

  if (reuses)
    {
      tutor_open (st_pane_get_tutor (page), document, origin);
      st_banners_announce (st_page_get_banners (page), NULL, NULL, NULL);
      st_workspace_select (workspace, tab);
    }
  st_page_focus (page);
  return page;
}

void
tab_choice_open (StWorkspace *workspace, Document *document, OriginKind kind, const char *name)
{
  Origin origin = { kind, (char *) name };

  tab_choice_put (workspace, document, origin,
                  tab_choice_choose (workspace, document->detection.puzzle, &origin));
}

void
tab_choice_show_puzzle (StWorkspace *workspace, const Puzzle *puzzle)
{
  StTab *tab = find (workspace, has_puzzle, puzzle);

  if (tab != NULL)
    st_workspace_select (workspace, tab);
  else
    st_workspace_put (workspace, st_puzzle_tab_new (draft_new_example (puzzle, 0)),
                      tab_choice_find_empty (workspace));
}
