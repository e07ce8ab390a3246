/* Tabs as documents, in the real window. */
#include "app/harness.h"

#include "app/tabs/puzzle/puzzle-tab.h"

#include <glib/gstdio.h>

#define OTHER_BOARD "1\n1 0\n1 0\n0\n1 0\n0\n"
#define FIRST_TABS "Mayan|Alphametic|Rewrite|Word Chain|"

static StWorkspace *
get_workspace (Desk *desk)
{
  return st_window_get_workspace (desk->window);
}

static void
assert_strip (Desk *desk, const char *expected)
{
  AdwTabView *view = st_workspace_get_view (get_workspace (desk));
  g_autoptr (GString) titles = g_string_new (NULL);

  for (int i = 0; i < adw_tab_view_get_n_pages (view); i++)
    g_string_append_printf (titles, "%s|",
                            adw_tab_page_get_title (adw_tab_view_get_nth_page (view, i)));
  g_assert_cmpstr (titles->str, ==, expected);
}

static void
restart (Desk *desk)
{
  close_window (desk);
  launch (desk, NULL);
  settle (desk);
}

static int
count_started (Desk *desk)
{
  int count = 0;

  for (int i = 0; i < st_workspace_count (get_workspace (desk)); i++)
    count += st_tab_get_tutor (st_workspace_get_nth (get_workspace (desk), i)) != NULL;
  return count;
}

static void
test_two_files_of_a_kind (Desk *desk)
{
  g_autofree char *first = scratch_write (&desk->scratch, "a.in", MAYAN_SAMPLE);
  g_autofree char *second = scratch_write (&desk->scratch, "b.in", OTHER_BOARD);

  assert_strip (desk, FIRST_TABS);
  launch (desk, ARGUMENTS (first, second, first));
  assert_strip (desk, "a.in|Alphametic|Rewrite|Word Chain|b.in|");
  assert_searches (desk, MAYAN_SAMPLE);
  seek (desk, 4);
  adw_tab_view_reorder_last (
    st_workspace_get_view (get_workspace (desk)),
    adw_tab_view_get_selected_page (st_workspace_get_view (get_workspace (desk))));
  restart (desk);
  assert_strip (desk, "Alphametic|Rewrite|Word Chain|b.in|a.in|");
  g_assert_cmpuint (get_step (desk), ==, 4);
  act (desk, "tab(3)");
  assert_searches (desk, OTHER_BOARD);
}

static void
test_pasted_text_stays (Desk *desk)
{
  st_window_open_text (desk->window, OTHER_BOARD, "clipboard");
  for (int round = 0; round < 2; round++)
    {
      g_autoptr (Setup) before = setup_ref (get_tutor (desk)->setup);

      activate (desk, "new-puzzle::small");
      wait_until (get_tutor (desk)->setup != before);
    }
  restart (desk);
  assert_strip (desk, "• Mayan|Alphametic|Rewrite|Word Chain|Mayan|");
  act (desk, "tab(0)");
  assert_searches (desk, OTHER_BOARD);
}

static void
test_closing (Desk *desk)
{
  type_text (desk, OTHER_BOARD);
  activate (desk, "close-tab");
  respond ("has unsaved changes", "cancel");
  assert_searches (desk, OTHER_BOARD);
  activate (desk, "close-tab");
  respond ("has unsaved changes", "discard");
  act (desk, "close-tab");
  assert_strip (desk, "Rewrite|Word Chain|");
  act (desk, "reopen-tab");
  act (desk, "reopen-tab");
  assert_strip (desk, "• " FIRST_TABS);
  assert_searches (desk, OTHER_BOARD);
  act (desk, "tab(2)");
  activate (desk, "bookmarks");
  act (desk, "close-tab");
  restart (desk);
  assert_strip (desk, "• Mayan|Alphametic|Word Chain|");
}

static void
try_every_action (Desk *desk)
{
  /* These open another tab, and have tests of their own. */
  static const char *const apart[] = { "open",         "open-program", "open-class", "lessons",
                                       "first-lesson", "reopen-tab",   "paste",      NULL };
  GActionGroup *group = G_ACTION_GROUP (desk->window);
  g_auto (GStrv) names = g_action_group_list_actions (group);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GVariant) state = g_action_group_get_action_state (group, *name);

      if (state != NULL)
        g_action_group_change_action_state (group, *name, state);
      else if (g_action_group_get_action_parameter_type (group, *name) == NULL
               && !g_strv_contains (apart, *name))
        activate (desk, *name);
    }
}

static void
test_new_tab (Desk *desk)
{
  for (int i = 0; i < 4; i++)
    act (desk, "close-tab");
  assert_strip (desk, "New Tab|");
  try_every_action (desk);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      const Puzzle *puzzle = puzzle_at (i);
      g_autofree char *choose = g_strdup_printf ("open-example(('%s', 0))", puzzle->id);

      act (desk, "new-tab");

      int count = st_workspace_count (get_workspace (desk));
      g_autofree char *goal = g_strndup (puzzle->goal, strcspn (puzzle->goal, "."));

      wait_until (shows_text (desk->window, goal));
      g_assert_true (puzzle->judges == NULL || shows_text (desk->window, puzzle->judges));
      act (desk, choose);
      g_assert_true (get_tutor (desk)->setup->puzzle == puzzle);
      g_assert_cmpint (st_workspace_count (get_workspace (desk)), ==, count);
    }
}

static void
test_many_tabs_wait (Desk *desk)
{
  for (int i = 4; i < 30; i++)
    st_workspace_insert (get_workspace (desk),
                         st_puzzle_tab_new (draft_new_example (puzzle_at (0), 1)), -1);
  act (desk, "tab(29)");
  restart (desk);
  g_assert_cmpint (st_workspace_count (get_workspace (desk)), ==, 30);
  g_assert_nonnull (st_tab_get_tutor (st_workspace_get_nth (get_workspace (desk), 29)));
  g_assert_cmpint (count_started (desk), ==, 1);
}

static void
test_file_changed_outside (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "board.in", MAYAN_SAMPLE);

  close_window (desk);
  g_file_set_contents (path, OTHER_BOARD, -1, NULL);
  launch (desk, NULL);
  assert_searches (desk, OTHER_BOARD);
  g_assert_false (is_marked_unsaved (desk));
  g_file_set_contents (path, "no puzzle", -1, NULL);
  restart (desk);
  assert_searches (desk, OTHER_BOARD);
  g_assert_true (is_marked_unsaved (desk));
  g_assert_true (shows_text (desk->window, "Another program has changed the file"));
  g_assert_no_errno (g_remove (path));
  restart (desk);
  g_assert_true (is_marked_unsaved (desk));
  g_assert_true (shows_text (desk->window, "no longer there"));
  act (desk, "save");
  g_assert_false (is_marked_unsaved (desk));
  g_assert_false (shows_text (desk->window, "no longer there"));
}

static void
test_edits_and_the_file_changed (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "board.in", MAYAN_SAMPLE);

  type_text (desk, "half");
  g_file_set_contents (path, OTHER_BOARD, -1, NULL);
  restart (desk);
  g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, "half");
  act (desk, "reload");
  assert_searches (desk, OTHER_BOARD);
  act (desk, "undo");
  g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, "half");
}

static void
put_old_draft (const char *name)
{
  g_autofree char *relative = g_build_filename ("drafts-1.0", name, NULL);
  g_autofree char *text = data_read (relative);
  g_autofree char *path = state_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
assert_old_drafts (Desk *desk)
{
  g_assert_cmpstr (get_tutor (desk)->setup->puzzle->id, ==, "rewrite");
  g_assert_cmpstr (origin_get_lesson (&get_tutor (desk)->draft->origin), ==, "09-layer-by-layer");
  g_assert_cmpuint (get_step (desk), ==, 5);
  g_assert_false (is_marked_unsaved (desk));
  act (desk, "tab(0)");
  g_assert_cmpstr (get_tutor (desk)->draft->typed, ==, "2\n1 0\n2 1 2 1 0\n0\n2 0\n2 0\n9 x");
  g_assert_cmpuint (get_step (desk), ==, 12);
  g_assert_true (is_marked_unsaved (desk));
  act (desk, "tab(1)");
  g_assert_cmpuint (get_tutor (desk)->setup->techniques, ==,
                    techniques_named (puzzle_find ("alphametic"),
                                      "textbook forced-digit carry-chain fewest-options"));
  g_assert_false (is_marked_unsaved (desk));
  act (desk, "tab(3)");

  g_autofree char *note = bookmarks_get_note (tutor_get_document (get_tutor (desk)), 1);

  g_assert_cmpstr (note, ==, "mine");
  g_assert_cmpuint (get_step (desk), ==, 7);
  g_assert_cmpstr (get_tutor (desk)->draft->origin.name, ==, "/tmp/lessons/week3.puzzle");
  act (desk, "tab(2)");
}

static void
test_migration (Desk *desk)
{
  static const char *const names[] = { "chain.puzzle", "mayan.puzzle", "rewrite.puzzle",
                                       "alphametic.puzzle" };

  close_window (desk);
  forget_tabs ();
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    put_old_draft (names[i]);
  g_settings_set_string (desk->settings, "visible-tab", "rewrite");
  launch (desk, NULL);
  for (int round = 0; round < 2; round++)
    {
      restart (desk);
      g_assert_cmpint (st_workspace_count (get_workspace (desk)), ==, 4);
      assert_old_drafts (desk);
    }
}

/* A version that was killed has written only the tabs that were used. */
static void
test_partial_migration (Desk *desk)
{
  close_window (desk);
  forget_tabs ();
  put_old_draft ("chain.puzzle");
  launch (desk, NULL);
  assert_strip (desk, "Mayan|Alphametic|Rewrite|• week3.puzzle|");
}

static void
test_choosing_a_language (Desk *desk)
{
  gtk_widget_activate_action (GTK_WIDGET (desk->window), "app.language", "s", "zh_CN");
  wait_until (shows_text (desk->window, "改用简体中文") && shows_text (desk->window, "立即重启"));
  gtk_widget_activate_action (GTK_WIDGET (desk->window), "app.language", "s", "");
  type_text (desk, OTHER_BOARD);
  gtk_widget_activate_action (GTK_WIDGET (desk->window), "app.restart", NULL);
  wait_until (desk->window == NULL);
  launch (desk, NULL);
  assert_searches (desk, OTHER_BOARD);
}

static void
test_off_screen (Desk *desk)
{
  g_autofree char *endless = data_path ("hard/alphametic/n26-worst.in");

  launch (desk, ARGUMENTS ("--preset", "none", endless));
  st_workspace_set_on_screen (get_workspace (desk), FALSE);

  Timeline *timeline = get_tutor (desk)->walk->timeline;

  wait_until (!timeline_get_status (timeline).working && tutor_is_idle (get_tutor (desk)));
  st_workspace_set_on_screen (get_workspace (desk), TRUE);
  wait_until (timeline_get_status (timeline).working);

  StPage *page = NULL;

  g_set_weak_pointer (&page, st_window_get_page (desk->window));
  act (desk, "close-tab");
  wait_until (page == NULL);
}

/* A screen of 1920×1080 at a scale of 2, less a panel. */
static void
test_smallest_screen (Desk *desk)
{
  g_settings_set_int (desk->settings, "window-width", 960);
  g_settings_set_int (desk->settings, "window-height", 510);
  restart (desk);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      GtkRequisition least;

      show_tab (desk, puzzle_at (i)->id);
      gtk_widget_get_preferred_size (GTK_WIDGET (desk->window), &least, NULL);
      g_assert_cmpint (least.width, <=, 960);
      g_assert_cmpint (least.height, <=, 510);
    }
}

static gboolean
first_tab_has_icon (Desk *desk)
{
  AdwTabView *view = st_workspace_get_view (st_window_get_workspace (desk->window));

  return adw_tab_page_get_icon (adw_tab_view_get_nth_page (view, 0)) != NULL;
}

static void
test_icons_give_way (Desk *desk)
{
  gtk_window_set_default_size (GTK_WINDOW (desk->window), 1100, 600);
  wait_until (gtk_widget_get_height (GTK_WIDGET (desk->window)) <= 600);
  wait_until (first_tab_has_icon (desk));
  g_free (launch_file (desk, "queens.in", "4\n"));
  wait_until (!first_tab_has_icon (desk));
  act (desk, "close-tab");
  wait_until (first_tab_has_icon (desk));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/tabs/two-files-of-a-kind", test_two_files_of_a_kind);
  harness_add ("/tabs/pasted-text-stays", test_pasted_text_stays);
  harness_add ("/tabs/closing", test_closing);
  harness_add ("/tabs/new-tab", test_new_tab);
  harness_add ("/tabs/many-tabs-wait", test_many_tabs_wait);
  harness_add ("/tabs/file-changed-outside", test_file_changed_outside);
  harness_add ("/tabs/edits-and-the-file-changed", test_edits_and_the_file_changed);
  harness_add ("/tabs/migration", test_migration);
  harness_add ("/tabs/partial-migration", test_partial_migration);
  harness_add ("/tabs/choosing-a-language", test_choosing_a_language);
  harness_add ("/tabs/off-screen", test_off_screen);
  harness_add ("/tabs/smallest-screen", test_smallest_screen);
  harness_add ("/tabs/icons-give-way", test_icons_give_way);
  return harness_run ();
}
