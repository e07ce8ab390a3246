/* Moving through a search in the real window, and the modes of a tab. */
#include "app/harness.h"

#include "app/dialogs/check-dialog.h"
#include "app/dialogs/lessons-dialog.h"
#include "app/settings.h"
#include "app/tabs/puzzle/compare-pane.h"

static void
assert_at (Desk *desk, guint64 step)
{
  const Tutor *tutor = get_tutor (desk);
  g_autoptr (Search) expected = setup_start_search (tutor->setup);

  search_run (expected, step + 1, NULL, NULL);

  Moment moment = moment_of_search (tutor->setup, expected);
  g_autofree char *sentence = moment_explain (&moment);

  g_assert_cmpuint (get_step (desk), ==, step);
  assert_same_step (walk_get_search (tutor->walk), expected);
  g_assert_true (shows_text (desk->window, sentence));
}

static gboolean
is_wanted (const Search *search, const Event *event, gpointer kinds)
{
  return (EVENT_BIT (event->kind) & GPOINTER_TO_UINT (kinds)) != 0;
}

/* The step of the first such event, or 0. */
static guint64
find_first (Desk *desk, EventSet kinds)
{
  g_autoptr (Search) search = setup_start_search (get_tutor (desk)->setup);

  return search_run (search, ALL_STEPS, is_wanted, GUINT_TO_POINTER (kinds))
           ? search_get_step (search)
           : 0;
}

static void
try_steps (Desk *desk)
{
  static const struct
  {
    const char *action;
    guint64 step;
  } moves[] = { { "step-back", 0 }, { "step", 1 },      { "advance", 2 }, { "step", 3 },
                { "retreat", 2 },   { "step-back", 1 }, { "restart", 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      act (desk, moves[i].action);
      assert_at (desk, moves[i].step);
    }
}

static void
try_jumps (Desk *desk)
{
  guint64 last = find_first (desk, EVENT_BIT (EVENT_DONE));

  act (desk, "next-cut");
  assert_at (desk, find_first (desk, EVENT_BIT (EVENT_CUT)));
  seek (desk, 0);
  act (desk, "next-solution");
  assert_at (desk, find_first (desk, SOLUTION_EVENTS));
  act (desk, "finish");
  act (desk, "step");
  assert_at (desk, last);
  act (desk, "previous-solution");
  g_assert_true (EVENT_BIT (get_tutor (desk)->moment.kind) & SOLUTION_EVENTS);
  seek (desk, last + 1000);
  assert_at (desk, last);
  seek (desk, 2);
  act (desk, "step-over");

  guint64 over = get_step (desk);

  seek (desk, 2);
  act (desk, "step-out");
  g_assert_cmpuint (over, >, 2);
  g_assert_cmpuint (get_step (desk), >=, over);
}

static void
try_playing (Desk *desk)
{
  seek (desk, 0);
  activate (desk, "speed(1)");
  activate (desk, "play");
  g_assert_true (is_on (desk, "play"));
  wait_until (get_step (desk) > 0);
  for (int i = 0; i < N_SPEEDS; i++)
    activate (desk, "faster");
  settle (desk);
  g_assert_false (is_on (desk, "play"));
  assert_at (desk, find_first (desk, EVENT_BIT (EVENT_DONE)));
}

static void
test_actions (Desk *desk)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      try_steps (desk);
      try_jumps (desk);
      try_playing (desk);
      seek (desk, 3 + i);
    }
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *action = g_strdup_printf ("tab(%u)", i);

      act (desk, action);
      g_assert_true (get_tutor (desk)->setup->puzzle == puzzle_at (i));
      assert_at (desk, 3 + i);
    }
}

static void
test_command_line (Desk *desk)
{
  g_autofree char *sum = scratch_write (&desk->scratch, "sum.in", ALPHAMETIC_SAMPLE);
  g_autofree char *chain = scratch_write (&desk->scratch, "chain.in", CHAIN_SAMPLE);

  close_window (desk);
  launch (desk, ARGUMENTS ("--step", "7", "--preset", "none", sum, chain));
  settle (desk);
  assert_searches (desk, CHAIN_SAMPLE);
  assert_at (desk, 7);
  show_tab (desk, "alphametic");
  assert_searches (desk, ALPHAMETIC_SAMPLE);
  assert_at (desk, 7);
  g_assert_cmpuint (get_tutor (desk)->setup->techniques, ==, 0);
  g_assert_false (is_on (desk, "play") || is_marked_unsaved (desk));
  launch (desk, ARGUMENTS ("--puzzle", "rewrite", "--step", "4", "--time-limit", "600"));
  settle (desk);
  g_assert_cmpstr (get_tutor (desk)->setup->puzzle->id, ==, "rewrite");
  assert_at (desk, 4);
}

static void
type_in_dialog (const char *text)
{
  gtk_editable_set_text (find_widget (find_dialog (ADW_TYPE_MESSAGE_DIALOG), GTK_TYPE_ENTRY), text);
}

static void
test_typed_places (Desk *desk)
{
  g_free (launch_file (desk, "rules.in", REWRITE_SAMPLE));
  activate (desk, "go-to-step");
  type_in_dialog ("five");
  g_assert_false (
    adw_message_dialog_get_response_enabled (find_dialog (ADW_TYPE_MESSAGE_DIALOG), "go"));
  type_in_dialog ("５");
  respond ("Go to Step", "go");
  settle (desk);
  assert_at (desk, 5);
  activate (desk, "look-up");
  type_in_dialog ("xyz");
  respond ("Find a String", "go");
  settle (desk);
  assert_at (desk, 1);
  wait_until (shows_text (desk->window, "The backward side stored it"));
}

static void
test_by_hand (Desk *desk)
{
  g_free (launch_file (desk, "board.in", MAYAN_SAMPLE));

  Solution right = walk_get_answer (get_tutor (desk)->walk);
  g_autofree char *move = g_strdup_printf ("hand-move(%d)", path_get (&right.path, 0));
  Path played = path_prefix (&right.path, 1);

  act (desk, "mode::hand");
  act (desk, move);
  act (desk, "undo");
  g_assert_cmpint (get_tutor (desk)->sides.hand->path.length, ==, 0);
  act (desk, "redo");
  act (desk, "hand-ask");
  g_assert_true (shows_text (desk->window, "can still be solved, with 2 more moves"));
  act (desk, "hand-show");
  g_assert_cmpint (get_tutor (desk)->mode, ==, MODE_EXPLORE);
  g_assert_true (path_equal (&get_tutor (desk)->moment.path, &played));
}

static void
test_predict (Desk *desk)
{
  Tutor *tutor = get_tutor (desk);

  act (desk, "mode::predict");
  while (tutor->quiz.question == NULL)
    act (desk, "advance");

  guint64 step = get_step (desk);
  g_autofree char *answer = g_strdup_printf ("answer(%d)", tutor->quiz.question->right);

  g_assert_true (shows_text (desk->window, tutor->quiz.question->text));
  act (desk, "answer(8)");
  g_assert_cmpuint (get_step (desk), ==, step);
  act (desk, answer);
  assert_at (desk, step + 1);
  g_assert_true (shows_text (desk->window, "1 of 1 right"));
}

static void
test_lesson (Desk *desk)
{
  g_auto (GStrv) ids = lessons_list ();

  g_assert_true (shows_text (desk->window, "Start the First Lesson"));
  act (desk, "first-lesson");

  Tutor *tutor = get_tutor (desk);

  for (int i = 0; i < tutor_count_bookmarks (tutor); i++)
    {
      g_autofree char *note = bookmarks_get_note (tutor_get_document (tutor), i);

      while (tutor->navigation.bookmark < i)
        {
          g_assert_false (settings_list_has (desk->settings, "finished-lessons", ids[0]));
          act (desk, "advance");
        }
      g_assert_true (shows_text (desk->window, note));
    }
  g_assert_true (settings_list_has (desk->settings, "finished-lessons", ids[0]));
  g_assert_false (is_marked_unsaved (desk));
  g_assert_true (shows_text (desk->window, "Next Lesson"));
  act (desk, "next-lesson");
  g_assert_true (g_str_has_suffix (get_tutor (desk)->draft->origin.name, ids[1]));
  activate (desk, "lessons");
  wait_for_frame (find_dialog (ST_TYPE_LESSONS_DIALOG));
  gtk_window_close (find_dialog (ST_TYPE_LESSONS_DIALOG));
}

static void
test_lesson_swaps_panes (Desk *desk)
{
  act (desk, "lesson::12-words-to-graph");
  g_assert_true (is_on (desk, "swap"));
  while (get_tutor (desk)->navigation.bookmark < 6)
    act (desk, "advance");
  g_assert_false (is_on (desk, "swap"));
  act (desk, "swap");
  g_assert_true (bookmarks_get_swapped (tutor_get_document (get_tutor (desk)),
                                        tutor_add_bookmark (get_tutor (desk))));
}

static void
test_mistake (Desk *desk)
{
  g_free (launch_file (desk, "board.in", MAYAN_SAMPLE));
  act (desk, "technique::same-color-swap");
  g_assert_true (shows_text (desk->window, "does not expose it"));
  act (desk, "counterexample");
  g_assert_true (shows_text (desk->window, "With this mistake the answer is"));
  act (desk, "go-to-loss");
  g_assert_cmpint (get_tutor (desk)->moment.kind, ==, EVENT_CUT);
  g_assert_true (shows_text (desk->window, "Here the right answer is lost"));
}

static void
test_check_output (Desk *desk)
{
  g_free (launch_file (desk, "board.in", "2\n1 0\n1 1 0\n0\n1 0\n0\n"));
  activate (desk, "check-output");

  GtkWidget *dialog = find_dialog (ST_TYPE_CHECK_DIALOG);
  GtkTextBuffer *output = find_part (dialog, ST_TYPE_CHECK_DIALOG, "output");
  g_autoptr (Setup) mistaken = setup_vary (
    get_tutor (desk)->setup, techniques_named (puzzle_find ("mayan"), "textbook same-color-swap"));
  g_autofree char *wrong = setup_find_answer (mistaken);

  gtk_text_buffer_set_text (output, wrong, -1);
  gtk_widget_activate_action (dialog, "check.run", NULL);
  wait_until (shows_text (dialog, "Show Where It Loses the Answer"));
  gtk_widget_activate_action (dialog, "check.show", "u", mistaken->techniques);
  settle (desk);
  g_assert_true (shows_text (desk->window, "Here the right answer is lost"));
}

static void
test_compare (Desk *desk)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      show_tab (desk, puzzle_at (i)->id);
      act (desk, "mode::compare");

      Comparison *comparison = get_tutor (desk)->sides.comparison;
      GtkWidget *pane = find_widget (st_window_get_page (desk->window), ST_TYPE_COMPARE_PANE);
      GtkListBox *list = find_widget (pane, GTK_TYPE_LIST_BOX);

      g_assert_cmpint (comparison_count_done (comparison), ==, comparison_count_rows (comparison));
      for (int row = 0; row < comparison_count_rows (comparison); row++)
        {
          g_autofree char *title = comparison_row_get_title (comparison_get_row (comparison, row));

          gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, row));
          settle (desk);
          g_assert_true (shows_text (pane, title));
        }
      act (desk, "step");
      assert_at (desk, 1);
    }
}

static void
test_present (Desk *desk)
{
  GtkWidget *header = find_part (desk->window, ST_TYPE_WINDOW, "header");

  act (desk, "present");
  g_assert_false (gtk_widget_get_mapped (header));
  act (desk, "advance");
  assert_at (desk, 1);
  show_tab (desk, "chain");
  g_assert_true (is_on (desk, "present"));
  act (desk, "escape");
  g_assert_false (is_on (desk, "present"));
  g_assert_true (gtk_widget_get_mapped (header));
}

/* A key that is held down can give one notice after another. */
static void
test_many_notices (Desk *desk)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (int i = 0; i < 5; i++)
    activate (desk, "previous-cut");
  wait_until (shows_text (desk->window, "no such step"));
  st_window_toast (desk->window, "The newest");
  wait_until (shows_text (desk->window, "The newest"));
  wait_until (!shows_text (desk->window, "The newest"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
assert_exports (Desk *desk, ExportView view, const char *name, const char *start)
{
  g_autofree char *path = scratch_path (&desk->scratch, name);

  st_window_export_to (desk->window, view, path);
  wait_until (g_file_test (path, G_FILE_TEST_EXISTS));

  g_autofree char *contents = file_read (path);

  g_assert_true (g_str_has_prefix (contents, start));
}

static void
test_export (Desk *desk)
{
  g_autofree char *nowhere = scratch_path (&desk->scratch, "no-folder/tree.svg");

  show_tab (desk, "chain");
  seek (desk, 5);
  assert_exports (desk, EXPORT_TREE, "tree.svg", "<?xml");
  assert_exports (desk, EXPORT_PUZZLE, "puzzle.png", "\x89PNG");
  assert_exports (desk, EXPORT_GRAPH, "graph.dot", "digraph");
  assert_exports (desk, EXPORT_HANDOUT, "handout.pdf", "%PDF");
  st_window_export_to (desk->window, EXPORT_TREE, nowhere);
  respond ("cannot be written", "close");
  st_window_export_to (desk->window, EXPORT_HANDOUT, nowhere);
  respond ("expected a name that ends in .pdf", "close");
  act (desk, "copy-tree");
  g_assert_true (gdk_content_formats_contain_gtype (
    gdk_clipboard_get_formats (gtk_widget_get_clipboard (GTK_WIDGET (desk->window))),
    GDK_TYPE_TEXTURE));
  assert_at (desk, 5);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/window/actions", test_actions);
  harness_add ("/window/command-line", test_command_line);
  harness_add ("/window/typed-places", test_typed_places);
  harness_add ("/window/by-hand", test_by_hand);
  harness_add ("/window/predict", test_predict);
  harness_add ("/window/lesson", test_lesson);
  harness_add ("/window/lesson-swaps-panes", test_lesson_swaps_panes);
  harness_add ("/window/mistake", test_mistake);
  harness_add ("/window/check-output", test_check_output);
  harness_add ("/window/compare", test_compare);
  harness_add ("/window/present", test_present);
  harness_add ("/window/many-notices", test_many_notices);
  harness_add ("/window/export", test_export);
  return harness_run ();
}
