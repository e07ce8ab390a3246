/* Watching a student's program in the real window. */
#include "app/harness.h"
#include "app/tabs/puzzle/picture.h"
#include "app/tabs/puzzle/tree-view.h"
#include "app/tabs/watch/input-box.h"
#include "app/tabs/watch/margin.h"
#include "app/tabs/watch/watch-side.h"
#include "app/tabs/watch/watch-tab.h"
#include "app/widgets/source-view.h"
#include "document/bookmarks.h"

#include <glib/gstdio.h>

static StWatchTab *
get_tab (Desk *desk)
{
  return ST_WATCH_TAB (st_workspace_get_tab (st_window_get_workspace (desk->window)));
}

static void
wait_for_run (Desk *desk)
{
  while (st_watch_tab_is_running (get_tab (desk)))
    g_main_context_iteration (NULL, TRUE);
  settle (desk);
}

/* Whether there is a sandbox or not, the first run must start. */
static void
allow_running (Desk *desk)
{
  if (find_dialog (ADW_TYPE_MESSAGE_DIALOG) != NULL)
    respond ("Trust", "run");
}

static void
press (Desk *desk, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (get_tab (desk)), action, NULL));
  allow_running (desk);
}

static void
start_watching (Desk *desk, const char *name, const char *text, const char *step)
{
  g_autofree char *relative = g_build_filename ("watch", name, NULL);
  g_autofree char *program = data_path (relative);
  g_autofree char *input = scratch_write (&desk->scratch, "input", text);

  launch (desk, ARGUMENTS ("--program", program, "--step", step, input));
  allow_running (desk);
}

static void
wait_for_text (Desk *desk, const char *text)
{
  wait_until (shows_text (desk->window, text));
}

static char *
get_input (Desk *desk)
{
  return st_input_box_get_text (find_widget (get_tab (desk), ST_TYPE_INPUT_BOX));
}

static int
get_marked_line (Desk *desk)
{
  return st_source_view_get_marked_line (find_part (get_tab (desk), ST_TYPE_WATCH_SIDE, "source"));
}

static void
test_missing_undo (Desk *desk)
{
  start_watching (desk, "forgetful.c", "2 1\n", "0");
  wait_for_run (desk);
  wait_for_text (desk, "Next Unrestored");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (desk->window), "next-cut"));
  act (desk, "next-unrestored");
  wait_for_text (desk, "an undo may be missing");
  g_assert_cmpuint (get_step (desk), ==, 4);
  g_assert_cmpint (get_marked_line (desk), ==, 13);
  act (desk, "mode::compare");
  g_assert_cmpint (get_tutor (desk)->mode, ==, MODE_EXPLORE);
  act (desk, "map");
  act (desk, "present");
  act (desk, "code");
  act (desk, "present");
  act (desk, "finish");
  wait_for_text (desk, "It printed “1”");
}

static void
test_far_step_and_firing (Desk *desk)
{
  start_watching (desk, "forgetful.c", "8 0\n", "27401");
  wait_for_run (desk);
  wait_for_text (desk, "place(k = 1)");
  st_watch_side_go_to_firing (find_widget (get_tab (desk), ST_TYPE_WATCH_SIDE), 5);
  wait_until (get_step (desk) == 27409);
  wait_for_text (desk, "place(k = 8) ends on line 5");
  g_assert_cmpint (get_marked_line (desk), ==, 5);
}

static void
test_margin (Desk *desk)
{
  start_watching (desk, "forgetful.c", "0 0\n", "0");
  wait_for_run (desk);

  StMargin *margin = find_widget (get_tab (desk), ST_TYPE_MARGIN);

  assert_contains (st_margin_get_advice (margin, 5), "next time");
  assert_contains (st_margin_get_advice (margin, 6), "never leads here");
  start_watching (desk, "forgetful.c", "2 0\n", "0");
  wait_for_run (desk);
  assert_contains (st_margin_get_advice (find_widget (get_tab (desk), ST_TYPE_MARGIN), 6),
                   "need not be a fault");
}

static void
test_new_input (Desk *desk)
{
  start_watching (desk, "forgetful.c", "2 1\n", "0");
  wait_for_run (desk);
  press (desk, "watch.input");
  g_assert_null (st_window_get_tutor (desk->window));
  st_input_box_set_text (find_widget (get_tab (desk), ST_TYPE_INPUT_BOX), "3 0");
  press (desk, "watch.run");
  wait_for_run (desk);
  act (desk, "next-unrestored");
  wait_for_text (desk, "No call seems to lack an undo");
  act (desk, "finish");
  wait_for_text (desk, "It printed “6”");
  gtk_widget_activate_action (GTK_WIDGET (get_tab (desk)), "watch.function", "s", "other");
  wait_for_run (desk);
  wait_for_text (desk, "no function “other”");
}

static void
test_restored_tab_waits (Desk *desk)
{
  start_watching (desk, "deep.c", "3 2\n", "0");
  g_assert_true (st_watch_tab_is_running (get_tab (desk)));
  close_window (desk);
  launch (desk, NULL);

  g_autofree char *input = get_input (desk);

  g_assert_cmpstr (input, ==, "3 2\n");
  g_assert_false (st_watch_tab_is_running (get_tab (desk)));
  g_assert_null (st_window_get_tutor (desk->window));
}

static void
test_restored_long_input (Desk *desk)
{
  g_autofree char *spaces = g_strnfill (70000, ' ');
  g_autofree char *text = g_strconcat ("3 0", spaces, "\xb5\n", NULL);
  g_autofree char *file = scratch_path (&desk->scratch, "input");

  start_watching (desk, "deep.c", text, "0");
  close_window (desk);
  launch (desk, NULL);

  g_autofree char *input = get_input (desk);

  g_assert_true (g_str_equal (input, text));
  close_window (desk);
  g_remove (file);
  launch (desk, NULL);
  wait_for_text (desk, "this cannot be read");
}

/* Only the first of the puzzles has been shown. */
static void
test_input_from_tab (Desk *desk)
{
  g_autofree char *program = data_path ("watch/deep.c");
  g_autofree char *text = NULL;
  int puzzles = st_workspace_count (st_window_get_workspace (desk->window));

  launch (desk, ARGUMENTS ("--program", program));

  GtkMenuButton *button = find_part (get_tab (desk), ST_TYPE_INPUT_BOX, "tabs");

  wait_for_frame (button);
  gtk_menu_button_popup (button);

  GMenuModel *menu = gtk_menu_button_get_menu_model (button);

  g_assert_cmpint (g_menu_model_get_n_items (menu), ==, puzzles);
  g_menu_model_get_item_attribute (menu, puzzles - 1, G_MENU_ATTRIBUTE_TARGET, "s", &text);
  gtk_menu_button_popdown (button);
  gtk_widget_activate_action (GTK_WIDGET (button), "input.take", "s", text);

  g_autofree char *input = get_input (desk);

  assert_contains (input, "at\ntouch\n");
}

/* Each of these leaves a run behind, which must neither be waited for nor be heard of again. */
static void
test_abandoned_runs (Desk *desk)
{
  start_watching (desk, "forgetful.c", "9 0\n", "1000000");
  wait_for_run (desk);
  for (int i = 0; i < 2; i++)
    st_watch_side_go_to_firing (find_widget (get_tab (desk), ST_TYPE_WATCH_SIDE), 5);
  press (desk, "watch.run");
  wait_for_run (desk);
  wait_for_text (desk, "place(k = 0)");
  g_assert_cmpuint (get_step (desk), ==, 0);
  press (desk, "watch.run");
  act (desk, "close-tab");
}

static void
test_stop (Desk *desk)
{
  start_watching (desk, "deep.c", "3 2\n", "0");
  press (desk, "watch.stop");
  wait_for_run (desk);
  /* It was either running or still being built. */
  g_assert_true (shows_text (desk->window, "You stopped the program")
                 || shows_text (desk->window, "Watch builds the program"));
}

static void
test_crash (Desk *desk)
{
  start_watching (desk, "deep.c", "100000 1\n", "999999");
  wait_for_run (desk);
  wait_for_text (desk, "That happened on line 4");
  g_assert_cmpuint (get_step (desk), ==, 100001);
  wait_until (get_marked_line (desk) == 4);
  act (desk, "map");
  act (desk, "close-tab");
}

/* The source and the grid's own canvas would keep the arrow keys, and the search would not step. */
static void
assert_keys_step (Desk *desk)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (desk->window));

  if (is_on (desk, "swap"))
    g_assert_true (ST_IS_PICTURE (focus));
  else
    g_assert_nonnull (gtk_widget_get_ancestor (focus, ST_TYPE_TREE_VIEW));
}

static void
test_grid (Desk *desk)
{
  start_watching (desk, "walk.c", "2 2\n..\n.T\n", "3");
  wait_for_run (desk);
  g_assert_true (is_on (desk, "swap"));
  assert_keys_step (desk);

  GtkToggleButton *tree = find_part (get_tab (desk), ST_TYPE_WATCH_SIDE, "tree_button");
  GtkWidget *menu = find_part (get_tab (desk), ST_TYPE_WATCH_SIDE, "grid_menu");

  gtk_toggle_button_set_active (tree, TRUE);
  settle (desk);
  g_assert_false (is_on (desk, "swap"));
  assert_keys_step (desk);
  act (desk, "swap");
  g_assert_false (gtk_toggle_button_get_active (tree));
  assert_keys_step (desk);
  g_assert_true (gtk_widget_activate_action (menu, "grid.transposed", NULL));
  g_assert_true (gtk_widget_activate_action (menu, "grid.map", "i", -1));
  act (desk, "present");
  act (desk, "present");
  assert_keys_step (desk);
  g_assert_true (gtk_widget_activate_action (menu, "grid.shown", NULL));
  settle (desk);
  g_assert_false (get_tutor (desk)->setup->puzzle->pictures.leads);
  g_assert_cmpuint (get_step (desk), ==, 3);
}

static void
test_lesson (Desk *desk)
{
  g_autofree char *path = scratch_path (&desk->scratch, "lesson.puzzle");

  start_watching (desk, "forgetful.c", "2 1\n", "4");
  wait_for_run (desk);
  g_assert_false (is_marked_unsaved (desk));
  tutor_add_bookmark (get_tutor (desk));
  bookmarks_set_note (tutor_get_document (get_tutor (desk)), 0, "Look at used.");
  seek (desk, 0);
  g_assert_true (is_marked_unsaved (desk));
  g_assert_true (draft_save (st_watch_tab_prepare_save (get_tab (desk), NULL), path, NULL, NULL));
  act (desk, "close-tab");

  launch (desk, ARGUMENTS (path));
  g_assert_false (st_watch_tab_is_running (get_tab (desk)));
  g_assert_null (st_window_get_tutor (desk->window));
  close_window (desk);
  launch (desk, NULL);
  g_assert_false (st_watch_tab_is_running (get_tab (desk)));
  press (desk, "watch.run");
  wait_for_run (desk);
  act (desk, "first-bookmark");
  g_assert_cmpuint (get_step (desk), ==, 4);
  wait_for_text (desk, "Look at used.");
  act (desk, "save");
  wait_for_text (desk, "Saved, with a copy of the source");
  g_assert_false (is_marked_unsaved (desk));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/window-watch/missing-undo", test_missing_undo);
  harness_add ("/window-watch/far-step-and-firing", test_far_step_and_firing);
  harness_add ("/window-watch/margin", test_margin);
  harness_add ("/window-watch/new-input", test_new_input);
  harness_add ("/window-watch/restored-tab-waits", test_restored_tab_waits);
  harness_add ("/window-watch/restored-long-input", test_restored_long_input);
  harness_add ("/window-watch/input-from-tab", test_input_from_tab);
  harness_add ("/window-watch/abandoned-runs", test_abandoned_runs);
  harness_add ("/window-watch/stop", test_stop);
  harness_add ("/window-watch/crash", test_crash);
  harness_add ("/window-watch/grid", test_grid);
  harness_add ("/window-watch/lesson", test_lesson);
  return harness_run ();
}
