/* A student's program and a class in the window. */
#include "app/harness.h"
#include "app/tabs/test/class-tab.h"
#include "app/tabs/test/program-tab.h"
#include "app/tabs/test/suspect-view.h"
#include "app/tabs/test/verdict-view.h"
#include "app/tabs/watch/watch-tab.h"
#include "app/testing-harness.h"
#include "app/widgets/source-view.h"
#include "platform/tool-choice.h"

#include <glib/gstdio.h>

static char *
plant (const char *from, const char *to)
{
  g_autofree char *right = data_read ("programs/chain.txt");

  return text_replace (right, from, to);
}

static void
test_to_the_loss (Desk *desk)
{
  g_autofree char *source = plant ("use[v]==2", "use[v]==1");
  g_autofree char *path = launch_file (desk, "<b>&.c", source);

  wait_for_text (desk, "Nothing runs until");
  g_assert_null (st_program_tab_get_report (ST_PROGRAM_TAB (get_tab (desk))));
  start_test (desk);
  wait_for_text (desk, "The mistake: ");
  g_assert_true (shows_text (desk->window, "1\naa\na"));
  press (desk, "program.show");
  settle (desk);
  assert_searches (desk, "1\naa\na\n");
  wait_for_text (desk, "With this mistake the answer is “2”");
  settle (desk);
  g_assert_cmpuint (get_step (desk), >, 0);
}

static void
test_wrong_line (Desk *desk)
{
  g_autofree char *path =
    launch_file (desk, "P1706.c",
                 "#include <stdio.h>\nint n, a[10], used[10];\n"
                 "void dfs(int k) { int i;\n"
                 "  for (i = 0; k == n && i < n; i++) printf(\"%5d\", a[i]);\n"
                 "  if (k == n) puts(\"\");\n"
                 "  for (i = 1; i <= n; i++) if (!used[i]) {\n"
                 "    a[k] = i; used[i] = 1;\n"
                 "    dfs(k + 1); } }\n"
                 "int main() { scanf(\"%d\", &n); dfs(0); }\n");

  start_test (desk);
  wait_for_text (desk, "Looking for the wrong line");
  g_assert_true (shows_text (desk->window, "Wrong answer"));
  wait_for_text (desk, "Look at line 8");
  g_assert_cmpint (
    st_source_view_get_marked_line (find_part (desk->window, ST_TYPE_PROGRAM_TAB, "source")), ==,
    8);
  g_assert_false (shows_text (desk->window, "used[i] = 0;"));
  gtk_widget_activate_action (find_widget (desk->window, ST_TYPE_SUSPECT_VIEW), "suspect.reveal",
                              NULL);
  wait_for_text (desk, "used[i] = 0;");
  press (desk, "program.watch-line");
  g_assert_true (ST_IS_WATCH_TAB (get_tab (desk)));
}

static void
test_change_on_disk (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "a.c", "int main(){\nreturn x;}\n");

  start_test (desk);
  wait_for_text (desk, "Line 2: ");
  g_assert_true (g_file_set_contents (path, "int main(){}\n", -1, NULL));
  wait_for_text (desk, "has changed since");
  start_test (desk);
  wait_for_text (desk, "Which is it?");
  gtk_widget_activate_action (GTK_WIDGET (get_tab (desk)), "program.test-as", "s", "mayan");
  wait_for_text (desk, "The output is empty.");
}

static void
test_stop_and_close (Desk *desk)
{
  g_autofree char *path = launch_file (desk, "a.c", "int main(){for(;;);}\n");

  start_test (desk);
  wait_for_text (desk, "Building it");
  press (desk, "test.stop");
  wait_for_text (desk, "Nothing runs until");
  start_test (desk);
  close_window (desk);
  launch (desk, NULL);
  wait_for_text (desk, "Nothing runs until");
}

/* Returns the verdict that the program's tab shows. */
static TestVerdict
open_first_row (Desk *desk, GtkListBox *table)
{
  g_signal_emit_by_name (table, "row-activated", gtk_list_box_get_row_at_index (table, 0));
  return st_program_tab_get_report (ST_PROGRAM_TAB (get_tab (desk)))->verdict;
}

static void
test_class (Desk *desk)
{
  g_autofree char *source = plant ("for(k=1;k<m;k++)", "for(k=m-1;k>0;k--)");

  g_free (scratch_write (&desk->scratch, "1-first.c", source));
  g_free (scratch_write (&desk->scratch, "2-second.c", "int main(){"));
  launch (desk, ARGUMENTS (desk->scratch.path));
  wait_for_text (desk, "2 programs");
  start_test (desk);
  wait_for_text (desk, "Wrong answer: 1\nDoes not build: 1");
  wait_for_text (desk, "1 of 1 Word Chain program:");
  g_assert_true (shows_text (desk->window, "Lesson: "));

  GtkListBox *table = find_part (desk->window, ST_TYPE_CLASS_TAB, "table");

  g_assert_cmpint (open_first_row (desk, table), ==, TEST_WRONG);

  /* The results outlive the tab and the window, until a file changes. */
  activate (desk, "close-tab");
  activate (desk, "close-tab");
  close_window (desk);
  launch (desk, ARGUMENTS (desk->scratch.path));
  wait_for_text (desk, "Wrong answer: 1\nDoes not build: 1");
  g_assert_true (shows_text (desk->window, "1 of 1 Word Chain program:"));
  g_free (scratch_write (&desk->scratch, "1-first.c", "int main(){"));
  wait_for_text (desk, "Before the file changed, its verdict was “Wrong answer”.");
  g_assert_false (shows_text (desk->window, "Wrong answer: 1"));
  table = find_part (desk->window, ST_TYPE_CLASS_TAB, "table");
  start_test (desk);
  wait_for_text (desk, "Does not build: 2");
  g_assert_cmpint (open_first_row (desk, table), ==, TEST_NO_BUILD);
}

/* Returns the path of a g++ that only fails. */
static char *
choose_broken_compiler (Desk *desk)
{
  char *path = scratch_write (&desk->scratch, "g++", "#!/bin/sh\necho broken >&2\nexit 1\n");

  g_chmod (path, 0700);
  g_assert_true (tool_choose (path, NULL));
  return path;
}

static void
test_compiler_is_offered (Desk *desk)
{
  g_autofree char *compiler = choose_broken_compiler (desk);

  g_free (launch_file (desk, "a.py", "print(\n"));
  start_test (desk);
  wait_for_text (desk, "Does not build");
  g_assert_false (shows_text (desk->window, "Choose a Compiler"));
  g_free (launch_file (desk, "a.cpp", "int main(){}\n"));
  start_test (desk);
  wait_for_text (desk, "Choose a Compiler");
  press (desk, "program.watch");
  g_assert_false (shows_text (desk->window, "Choose a Compiler"));
  press (desk, "watch.run");
  wait_for_text (desk, "Choose a Compiler");
}

static gboolean
has_chosen (GtkFileChooser *chooser)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL;
}

static void
test_choice_tests_again (Desk *desk)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("GTK's file chooser leaks, with stacks too short to suppress");
  return;
#endif
  g_autofree char *broken = choose_broken_compiler (desk);
  g_autofree char *path = tool_find ("g++");
  g_autoptr (GFile) sound = g_file_new_for_path (path);

  g_free (launch_file (desk, "a.cpp", "int main(){\nreturn x;}\n"));
  start_test (desk);
  wait_for_text (desk, "Choose a Compiler");
  gtk_widget_activate (find_part (get_tab (desk), ST_TYPE_VERDICT_VIEW, "compiler"));
  wait_until (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG) != NULL);
  gtk_file_chooser_set_file (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG), sound, NULL);
  wait_until (has_chosen (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG)));
  gtk_dialog_response (find_dialog (GTK_TYPE_FILE_CHOOSER_DIALOG), GTK_RESPONSE_ACCEPT);
  wait_for_text (desk, "Line 2: ");
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_unsetenv ("CXX");
  harness_add ("/window/testing/to-the-loss", test_to_the_loss);
  harness_add ("/window/testing/wrong-line", test_wrong_line);
  harness_add ("/window/testing/change-on-disk", test_change_on_disk);
  harness_add ("/window/testing/stop-and-close", test_stop_and_close);
  harness_add ("/window/testing/class", test_class);
  harness_add ("/window/testing/compiler-is-offered", test_compiler_is_offered);
  harness_add ("/window/testing/choice-tests-again", test_choice_tests_again);
  return harness_run ();
}
