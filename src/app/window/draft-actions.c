/* The actions on what a user has written: undo, bookmarks, and the check of an output. */
#include "app/dialogs/bookmarks-dialog.h"
#include "app/dialogs/check-dialog.h"
#include "app/window/actions.h"
#include "app/window/search-actions.h"

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_undo (st_workspace_get_tutor (workspace));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  tutor_redo (st_workspace_get_tutor (workspace));
}

static void
on_bookmark (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  int index = tutor_add_bookmark (st_workspace_get_tutor (workspace));

  if (index != NO_BOOKMARK)
    st_bookmarks_dialog_show (st_workspace_get_page (workspace), index);
}

static void
on_bookmarks (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_bookmarks_dialog_show (st_workspace_get_page (workspace), NO_BOOKMARK);
}

static void
on_first_bookmark (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (tutor_count_bookmarks (st_workspace_get_tutor (workspace)) > 0)
    tutor_go_to_bookmark (st_workspace_get_tutor (workspace), 0);
}

static void
on_check_output (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  st_check_dialog_show (st_workspace_get_page (workspace));
}

/* In play by hand, Undo and Redo also take moves. */
static gboolean
can_undo (const Tutor *tutor)
{
  const Hand *hand = tutor->sides.hand;

  if (tutor->mode == MODE_HAND && hand != NULL && hand->path.length > 0)
    return TRUE;
  return tutor->draft != NULL && tutor->draft->undo->len > 0;
}

static gboolean
can_redo (const Tutor *tutor)
{
  const Hand *hand = tutor->sides.hand;

  if (tutor->mode == MODE_HAND && hand != NULL && hand->played.length > hand->path.length)
    return TRUE;
  return tutor->draft != NULL && tutor->draft->redo->len > 0;
}

static const GActionEntry entries[] = {
  { "undo", on_undo },
  { "redo", on_redo },
  { "bookmark", on_bookmark },
  { "bookmarks", on_bookmarks },
  { "first-bookmark", on_first_bookmark },
  { "check-output", on_check_output },
};

static void
update (GActionMap *map, StPage *page, Change changes)
{
  const Tutor *tutor = st_pane_get_tutor (page);

  actions_enable (map, "undo", can_undo (tutor));
  actions_enable (map, "redo", can_redo (tutor));
  if (changes & CHANGE_SETUP)
    {
      actions_enable (map, "bookmark", tutor->draft != NULL);
      actions_enable (map, "bookmarks", tutor->draft != NULL);
      actions_enable (map, "check-output", !tutor->is_fixed);
    }
}

const ActionSet draft_actions = { entries, G_N_ELEMENTS (entries), update };
