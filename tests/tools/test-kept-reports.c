/* The reports of a class come back whole, but never for a file that has changed. */
#include "judges/registry.h"
#include "programs/edits/kinds.h"
#include "programs/folder-list.h"
#include "support/support.h"
#include "tools/class-csv.h"
#include "tools/class-table.h"
#include "tools/kept-reports.h"

#include <string.h>

#define SOURCE "int main(){}"

static void
keep_failure (const Scratch *scratch, const char *name, const char *input, MistakeSet mistakes)
{
  g_autofree char *path = scratch_write (scratch, name, SOURCE);
  g_autoptr (TestReport) report = test_report_new (path);

  report->judge = judges_find ("chain");
  report->verdict = TEST_WRONG;
  report->reason = g_strdup ("错");
  report->line = 7;
  report->source = g_bytes_new_static (SOURCE, strlen (SOURCE));
  report->input = g_strdup (input);
  report->output = g_strdup ("");
  report->mistakes = mistakes;
  report->tried = 12;
  g_ptr_array_add (report->notes, g_strdup ("A note."));
  report->suspect = suspect_line_new ();
  report->suspect->fixes = 11;
  report->suspect->failures = 12;
  report->suspect->passes = 13;
  suspect_line_add_edit (report->suspect, edit_kind_find ("undo"), 30, "f();", "f(); a = 0;");
  kept_reports_add (report);
}

static Roster *
open_class (const Scratch *scratch)
{
  Roster *roster = roster_new ((const char *[]){ scratch->path, NULL }, NULL, NULL);

  kept_reports_fill (roster);
  return roster;
}

static MistakeSet
get_once_only (void)
{
  return techniques_named (puzzle_find ("chain"), "once-only");
}

static void
test_kept (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  keep_failure (&scratch, "a.c", "1\naa\na\n", get_once_only ());
  keep_failure (&scratch, "b.c", "1\naa\na\n", 0);
  g_free (scratch_write (&scratch, "b.c", "int main(){;}"));
  g_free (scratch_write (&scratch, "c.c", SOURCE));

  g_autoptr (Roster) roster = open_class (&scratch);
  const TestReport *report = roster_get (roster, 0)->report;

  g_assert_cmpstr (report->judge->id, ==, "chain");
  g_assert_cmpint (report->verdict, ==, TEST_WRONG);
  g_assert_cmpstr (report->reason, ==, "错");
  g_assert_cmpint (report->line, ==, 7);
  g_assert_cmpstr (report->input, ==, "1\naa\na\n");
  g_assert_cmpstr (report->output, ==, "");
  g_assert_null (report->expected);
  g_assert_cmphex (report->mistakes, ==, get_once_only ());
  g_assert_cmpuint (report->tried, ==, 12);
  g_assert_cmpstr (report->notes->pdata[0], ==, "A note.");
  g_assert_nonnull (roster_get (roster, 1)->outdated);
  g_assert_cmpuint (roster_count_tested (roster), ==, 1);
}

static void
test_suspect (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  keep_failure (&scratch, "a.c", "1\naa\na\n", 0);

  g_autoptr (Roster) roster = open_class (&scratch);
  const TestReport *report = roster_get (roster, 0)->report;
  g_autofree char *finding = describe_finding (report);
  g_autofree char *path = g_build_filename (scratch.path, "class.csv", NULL);
  g_autofree char *table = NULL;

  g_assert_cmpstr (finding, ==, "Line 30: A change is never undone");
  g_assert_cmpstr (suspect_line_get_edit (report->suspect, 0)->after, ==, "f(); a = 0;");
  g_assert_true (class_csv_save (roster, path, NULL));
  g_assert_true (g_file_get_contents (path, &table, NULL, NULL));
  assert_contains (table,
                   ",\"30\",\"A change is never undone\",\"One change here mends 11 of the 12 "
                   "failing inputs. The 13 other inputs still pass.\"\r\n");
}

static void
test_damaged (void)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *folder =
    g_build_filename (g_get_user_state_dir (), "search-tutor", "reports", NULL);

  keep_failure (&scratch, "a.c", "1\naa\na\n", 0);

  g_autoptr (GPtrArray) files = folder_list (folder, NULL);

  for (guint i = 0; i < files->len; i++)
    g_assert_true (
      g_file_set_contents (((FoundFile *) files->pdata[i])->path, "damaged", -1, NULL));

  g_autoptr (Roster) roster = open_class (&scratch);

  g_assert_cmpuint (roster_count_tested (roster), ==, 0);
}

static void
test_groups (void)
{
  g_auto (Scratch) scratch = scratch_new ();

  keep_failure (&scratch, "a.c", "1\nab\na\n", 0);
  keep_failure (&scratch, "b.c", "1\naa\na\n", 0);
  keep_failure (&scratch, "c.c", "1\naa\na\n", get_once_only ());
  keep_failure (&scratch, "d.c", "1\naa\na\n", 0);

  g_autoptr (Roster) roster = open_class (&scratch);
  g_autoptr (GArray) groups = roster_group_failures (roster);

  g_assert_cmpuint (groups->len, ==, 1);

  g_autofree char *heading = describe_group (&g_array_index (groups, FailureGroup, 0));
  g_autofree char *students =
    list_students_of_group (roster, &g_array_index (groups, FailureGroup, 0));

  g_assert_cmpstr (heading, ==, "2 of 4 programs for “Word Chain” fail on the same input");
  g_assert_cmpstr (students, ==, "b · d");
}

int
main (int argc, char **argv)
{
  g_auto (Scratch) state = scratch_new ();

  g_setenv ("XDG_STATE_HOME", state.path, TRUE);
  support_init (&argc, &argv);
  g_test_add_func ("/kept-reports/kept", test_kept);
  g_test_add_func ("/kept-reports/suspect", test_suspect);
  g_test_add_func ("/kept-reports/damaged", test_damaged);
  g_test_add_func ("/kept-reports/groups", test_groups);
  return g_test_run ();
}
