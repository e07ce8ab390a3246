/* A student's program and a class in the window. */
#include "app/testing/class-tab.h"
#include "app/testing/program-tab.h"
#include "window/harness.h"

static StTab *
get_tab (Desk *desk)
{
  return st_workspace_get_tab (find_widget (desk->window, ST_TYPE_WORKSPACE));
}

static void
press (Desk *desk, const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (get_tab (desk)), action, NULL));
}

static void
start_test (Desk *desk)
{
  static gboolean has_agreed;

  press (desk, "test.start");
  if (sandbox_warning () != NULL && !has_agreed)
    respond ("sandbox", "run");
  has_agreed = TRUE;
}

static void
wait_for_text (Desk *desk, const char *text)
{
  gint64 deadline = g_get_monotonic_time () + 500 * G_TIME_SPAN_SECOND;

  g_test_message ("waiting for %s", text);
  while (!shows_text (desk->window, text))
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
}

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
  wait_for_text (desk, "With this mistake the answer is 2");
  settle (desk);
  g_assert_cmpuint (get_step (desk), >, 0);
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

static void
test_class (Desk *desk)
{
  g_autofree char *source = plant ("for(k=1;k<m;k++)", "for(k=m-1;k>0;k--)");

  g_free (scratch_write (&desk->scratch, "1-first.c", source));
  g_free (scratch_write (&desk->scratch, "2-second.c", "int main(){"));
  launch (desk, ARGUMENTS (desk->scratch.path));
  wait_for_text (desk, "2 programs");
  start_test (desk);
  wait_for_text (desk, "Wrong answer: 1 · Does not build: 1");
  wait_for_text (desk, "1 of 1 in Word Chain");
  g_assert_true (shows_text (desk->window, "Lesson: "));

  GtkListBox *table = find_part (desk->window, ST_TYPE_CLASS_TAB, "table");

  g_signal_emit_by_name (table, "row-activated", gtk_list_box_get_row_at_index (table, 0));
  g_assert_cmpint (st_program_tab_get_report (ST_PROGRAM_TAB (get_tab (desk)))->verdict, ==,
                   TEST_WRONG);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_add ("/window/testing/to-the-loss", test_to_the_loss);
  harness_add ("/window/testing/change-on-disk", test_change_on_disk);
  harness_add ("/window/testing/stop-and-close", test_stop_and_close);
  harness_add ("/window/testing/class", test_class);
  return harness_run ();
}
