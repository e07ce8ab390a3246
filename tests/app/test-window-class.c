/* What a teacher needs in front of a class: present mode, bookmarks, notes and Predict. */
#include "app/dialogs/bookmarks-dialog.h"
#include "app/harness.h"
#include "app/tabs/puzzle/scoreboard.h"

static void
open_data (Desk *desk, const char *relative)
{
  g_autofree char *text = data_read (relative);

  g_free (launch_file (desk, strrchr (relative, '/') + 1, text));
}

static void
click_to (Desk *desk, int bookmark)
{
  while (get_tutor (desk)->navigation.bookmark < bookmark)
    act (desk, "advance");
}

static void
test_scoreboard (Desk *desk)
{
  open_data (desk, "small/alphametic/opening.in");
  seek (desk, 2);
  g_assert_false (shows_text (desk->window, "② Column, either carry"));
  act (desk, "present");

  gpointer scoreboard = find_widget (st_window_get_page (desk->window), ST_TYPE_SCOREBOARD);

  g_assert_true (shows_text (scoreboard, "Step 2 of 49 · Nodes 3 · Visited 2 · Cuts 1"));
  g_assert_true (shows_text (scoreboard, "② Column, either carry: 1 cut"));
  g_assert_false (shows_text (scoreboard, "Next Lesson"));
}

static void
test_clicker_leads_on (Desk *desk)
{
  act (desk, "lesson::13-shortest-overlap");
  act (desk, "present");
  click_to (desk, tutor_count_bookmarks (get_tutor (desk)) - 1);
  g_assert_true (shows_text (desk->window, "Next Lesson"));
  act (desk, "advance");
  g_assert_cmpstr (origin_get_lesson (&get_tutor (desk)->draft->origin), ==, "14-greed");
  g_assert_true (is_on (desk, "present"));
}

static void
test_lesson_keeps_branch (Desk *desk)
{
  act (desk, "lesson::04-wrong-cut");
  click_to (desk, 6);

  Walk *walk = get_tutor (desk)->walk;
  g_autoptr (GArray) nodes = tree_model_list (walk->model, walk->cursor, 1);

  g_assert_cmpuint (g_array_index (nodes, TreeNode, 1).node, ==, 1);
  g_assert_true (IS_CUT (g_array_index (nodes, TreeNode, 1).verdict));
}

static void
test_bookmarks_keep_mode_and_jump (Desk *desk)
{
  open_data (desk, "hard/chain/all-overlap-6.in");

  Tutor *tutor = get_tutor (desk);

  seek (desk, 3);
  tutor_add_bookmark (tutor);
  seek (desk, 5003);
  tutor_add_bookmark (tutor);
  act (desk, "mode::hand");
  tutor_add_bookmark (tutor);
  g_assert_false (bookmarks_get_jump (tutor_get_document (tutor), 0));
  act (desk, "first-bookmark");
  g_assert_cmpint (tutor->mode, ==, MODE_EXPLORE);
  act (desk, "advance");
  g_assert_cmpuint (get_step (desk), ==, 5003);
  g_assert_cmpint (tutor->mode, ==, MODE_EXPLORE);
  act (desk, "advance");
  g_assert_cmpint (tutor->mode, ==, MODE_HAND);
  act (desk, "retreat");
  g_assert_cmpint (tutor->mode, ==, MODE_EXPLORE);
  g_assert_cmpint (tutor->navigation.bookmark, ==, 1);
}

static void
test_file_opens_in_compare (Desk *desk)
{
  g_free (launch_file (desk, "own.puzzle",
                       "[Search Tutor]\nFormat=1\nPuzzle=chain\nInput=1\\nababab\\na\\n\nStep=2\n"
                       "[Bookmark 1]\nStep=2\nMode=compare\nNote=Which row wins?\n"));
  g_assert_cmpint (get_tutor (desk)->mode, ==, MODE_COMPARE);
  g_assert_true (shows_text (desk->window, "Which row wins?"));
}

static gboolean
has_focus_in_view (GtkWindow *dialog)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (gtk_window_get_focus (dialog), GTK_WIDGET (dialog), &bounds)
         && bounds.size.height > 0 && bounds.origin.y > 0
         && bounds.origin.y + bounds.size.height <= gtk_widget_get_height (GTK_WIDGET (dialog));
}

static void
test_new_bookmark_is_in_view (Desk *desk)
{
  act (desk, "lesson::01-try-fail-undo");
  click_to (desk, tutor_count_bookmarks (get_tutor (desk)) - 1);
  activate (desk, "bookmark");

  GtkWindow *dialog = find_dialog (ST_TYPE_BOOKMARKS_DIALOG);

  wait_for_frame (dialog);
  wait_until (has_focus_in_view (dialog));
  gtk_window_close (dialog);
}

static int
count_labels (GtkWidget *widget, const char *text)
{
  int count = GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget)
              && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_labels (child, text);
  return count;
}

static void
test_long_notes (Desk *desk)
{
  g_autoptr (GString) text =
    g_string_new ("[Search Tutor]\nFormat=1\nPuzzle=chain\nInput=1\\nababab\\na\\n\nNotes=");

  for (int i = 0; i < 40000; i++)
    g_string_append_printf (text, "line %d of mine\\n", i);
  g_string_append (text, "\n[Bookmark 1]\nStep=3\nNote=x\n");
  g_free (launch_file (desk, "long.puzzle", text->str));
  g_assert_cmpint (count_labels (GTK_WIDGET (desk->window), "line 0 of mine"), ==, 1);
  g_assert_cmpint (count_labels (GTK_WIDGET (desk->window), "line 9 of mine"), ==, 0);
}

/* At this step the column is wrong with its known carry, and with either. */
static void
test_predict_accepts_true_reasons (Desk *desk)
{
  open_data (desk, "small/alphametic/opening.in");
  seek (desk, 4);
  act (desk, "mode::predict");

  const Question *question = get_tutor (desk)->quiz.question;
  guint right = 0;

  for (guint i = 0; i < question->choices->len; i++)
    right |= question_is_right (question, (int) i) << i;
  g_assert_cmphex (right, ==, 1 << 1 | 1 << 2);
  act (desk, "answer(2)");
  g_assert_true (shows_text (desk->window, "applies too"));
  g_assert_true (shows_text (desk->window, "1 of 1 right"));
  act (desk, "finish");
  g_assert_false (shows_text (desk->window, "Step on"));
  g_assert_true (shows_text (desk->window, "The search has ended"));
}

static gboolean
shows_table (Desk *desk)
{
  GtkWidget *buttons = find_part (st_window_get_page (desk->window), ST_TYPE_PAGE, "view_buttons");

  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (gtk_widget_get_last_child (buttons)));
}

static void
test_dense_graph_opens_on_table (Desk *desk)
{
  /* No word begins with the start letter, so there is nothing to search. */
  g_free (launch_file (desk, "dense.in", "10 aba aca ada aea afa aga aha aia aja aka z"));
  g_assert_true (shows_table (desk));
  g_assert_true (shows_text (desk->window, "Luogu P1019"));
  g_free (launch_file (desk, "sparse.in", "10 ab bc cd de ef fg gh hi ij jk z"));
  g_assert_false (shows_table (desk));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/class/scoreboard", test_scoreboard);
  harness_add ("/class/clicker-leads-on", test_clicker_leads_on);
  harness_add ("/class/lesson-keeps-branch", test_lesson_keeps_branch);
  harness_add ("/class/bookmarks-keep-mode-and-jump", test_bookmarks_keep_mode_and_jump);
  harness_add ("/class/file-opens-in-compare", test_file_opens_in_compare);
  harness_add ("/class/new-bookmark-is-in-view", test_new_bookmark_is_in_view);
  harness_add ("/class/long-notes", test_long_notes);
  harness_add ("/class/predict-accepts-true-reasons", test_predict_accepts_true_reasons);
  harness_add ("/class/dense-graph-opens-on-table", test_dense_graph_opens_on_table);
  return harness_run ();
}
