/* A coach makes a problem in the window, and marks a class with it. */
#include "app/tabs/test/class-tab.h"
#include "app/tabs/test/problem-editor.h"
#include "app/tabs/test/problem-tab.h"
#include "app/tabs/test/program-tab.h"
#include "app/testing-harness.h"
#include "app/widgets/text-field.h"

/* It counts the walls of a grid, from row %d on. */
#define COUNTER                                                                                    \
  "#include <stdio.h>\nint main(){int n,m,k=0;char c;scanf(\"%%d%%d\",&n,&m);"                     \
  "for(int i=0;i<n*m;i++){scanf(\" %%c\",&c);k+=c=='#'&&i/m!=%d;}printf(\"%%d\\n\",k);}\n"
#define SAMPLE "2 3\n.#.\n##.\n"
#define DESCRIPTION "n=1..9 m=1..9\nn lines: g[m]=\".#\"\n"

static char *
write_counter (Desk *desk, const char *name, int skipped_row)
{
  g_autofree char *source = g_strdup_printf (COUNTER, skipped_row);

  return scratch_write (&desk->scratch, name, source);
}

static StTextField *
get_field (Desk *desk, const char *id)
{
  return find_part (get_tab (desk), ST_TYPE_PROBLEM_EDITOR, id);
}

static void
type_into (Desk *desk, const char *id, const char *text)
{
  gtk_text_buffer_set_text (
    gtk_text_view_get_buffer (find_widget (get_field (desk, id), GTK_TYPE_TEXT_VIEW)), text, -1);
}

static void
fill_in (Desk *desk)
{
  g_autofree char *reference = write_counter (desk, "walls.c", -1);

  activate (desk, "new-problem");
  wait_for_text (desk, "First choose a program");
  launch (desk, ARGUMENTS (reference));
  wait_for_text (desk, "Now paste the sample");
  type_into (desk, "sample", SAMPLE);
  wait_for_text (desk, "The description is a guess");
}

static void
test_slips (Desk *desk)
{
  fill_in (desk);
  type_into (desk, "description", "n=1..9 m=1..9\nk lines: g[m]=\".#\"\n");
  wait_for_text (desk, "Line 2, column 1: ");
  type_into (desk, "description", "n=1..9 m=1..9\nn lines: g[m]=\".\"\n");
  wait_for_text (desk, "does not allow the sample");
  g_assert_true (shows_text (get_field (desk, "sample"), "Line 2, column "));
  type_into (desk, "description", "n=2..2 m=3..3\nn lines: g[m]=\".#\"\n");
  wait_for_text (desk, "The problem is ready");
  g_assert_true (shows_text (desk->window, "2 3\n"));

  /* What is typed outlives the window, and a new sample no longer replaces it. */
  close_window (desk);
  launch (desk, NULL);
  wait_for_text (desk, "The problem is ready");
  g_assert_true (is_marked_unsaved (desk));
  type_into (desk, "sample", "7\n");
  wait_for_text (desk, "does not allow the sample");
}

static void
test_marking_a_class (Desk *desk)
{
  g_autofree char *folder = scratch_path (&desk->scratch, "walls");
  g_autofree char *students = scratch_path (&desk->scratch, "class");

  g_free (write_counter (desk, "class/li.c", 2));
  g_free (write_counter (desk, "class/wu.c", 2));
  fill_in (desk);
  type_into (desk, "description", "draft\n" DESCRIPTION);
  press (desk, "problem.confirm");
  wait_for_text (desk, "The problem is ready");
  g_assert_true (st_problem_tab_save_to (ST_PROBLEM_TAB (get_tab (desk)), folder, NULL));
  g_assert_false (is_marked_unsaved (desk));

  /* The window's own Save is the tab's. */
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (desk->window), "save"));
  type_into (desk, "description", "// A grid of walls\n" DESCRIPTION);
  wait_for_text (desk, "The problem is ready");
  g_assert_true (is_marked_unsaved (desk));
  activate (desk, "save");
  g_assert_false (is_marked_unsaved (desk));

  launch (desk, ARGUMENTS (students));
  g_assert_cmpstr (st_test_tab_get_target (get_tab (desk)), ==, folder);
  start_test (desk);
  wait_for_text (desk, "2 of 2 programs for “walls” fail on the same input");
  gtk_widget_activate_action (GTK_WIDGET (get_tab (desk)), "class.open", "u", 1);
  wait_for_text (desk, "3 1\n.\n.\n#");
  g_assert_cmpint (st_program_tab_get_report (ST_PROGRAM_TAB (get_tab (desk)))->verdict, ==,
                   TEST_WRONG);

  close_window (desk);
  launch (desk, NULL);
  g_assert_cmpstr (st_test_tab_get_target (get_tab (desk)), ==, folder);

  /* Other homework is not held to that problem. */
  g_free (launch_file (desk, "other.c", "int main(){}\n"));
  g_assert_null (st_test_tab_get_target (get_tab (desk)));
  launch (desk, ARGUMENTS (folder));
  g_assert_true (ST_IS_PROBLEM_TAB (get_tab (desk)));
}

static void
test_choosing (Desk *desk)
{
  g_free (launch_file (desk, "a.c", "int main(){}\n"));
  press (desk, "test.choose");

  GtkEditable *search = find_part (get_tab (desk), ST_TYPE_TARGET_CHOOSER, "search");

  gtk_editable_set_text (search, "p1605");
  g_signal_emit_by_name (search, "activate");
  g_assert_cmpstr (st_test_tab_get_target (get_tab (desk)), ==, "P1605");
  g_assert_null (st_program_tab_get_report (ST_PROGRAM_TAB (get_tab (desk))));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/window/problems/slips", test_slips);
  harness_add ("/window/problems/marking-a-class", test_marking_a_class);
  harness_add ("/window/problems/choosing", test_choosing);
  return harness_run ();
}
