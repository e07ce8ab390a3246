/* The first difference between two outputs is in view, and is marked. */
#include "document/cases.h"
#include "judges/registry.h"
#include "support/support.h"
#include "tools/failure.h"
#include "tools/passage.h"

#define MOST_LINES 4
#define MOST_COLUMNS 12

/* In @expected the mark is in brackets. */
static void
assert_passage (const Passage *passage, const char *expected)
{
  g_autoptr (GString) text = g_string_new (passage->text);

  if (passage->mark_end > 0)
    {
      g_string_insert_c (text, (gssize) passage->mark_end, ']');
      g_string_insert_c (text, (gssize) passage->mark_start, '[');
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
check (TestVerdict verdict, const char *const texts[4])
{
  g_autoptr (TestReport) report = test_report_new ("a.c");

  report->verdict = verdict;
  report->output = g_strdup (texts[0]);
  report->expected = g_strdup (texts[1]);

  g_auto (Passages) passages = passages_of_report (report, MOST_LINES, MOST_COLUMNS);

  assert_passage (&passages.output, texts[2]);
  assert_passage (&passages.expected, texts[3]);
}

static void
test_marks (void)
{
  static const char *const cases[][4] = {
    { "1 2\n3 45 6\n", "1 2\n3 47 6", "1 2\n3 [45] 6", "1 2\n3 [47] 6" },
    { "1 \r\n2\n", "1\n3", "1\n[2]", "1\n[3]" },
    { "12", "123", "[12]", "[123]" },
    { "1\n", "1\n2", "1\n[ ]", "1\n[2]" },
    { "1\n2\n", "1", "1\n[2]", "1\n[ ]" },
    { "1 2", "1\n2", "1 [2]", "1[ ]\n2" },
    { "1 2", "1  2", "1 [2]", "1 [ ]2" },
    { "..#...#...", "..#.......", "..#...[#]...", "..#...[.]..." },
    { "是\33", "是的", "[是\uFFFD]", "[是的]" },
    { "", "4", "", "4" },
    { "1\n2\n3\n4\n5\n6\n7\n8\n9", "1\n2\n3\n4\n5\n0\n7", "…\n4\n5\n[6]\n7\n…", "…\n4\n5\n[0]\n7" },
    { "1 2 3 4 5 6 7 8 9 10 11", "1 2 3 4 5 6 7 0 9", "…4 5 6 7 [8] 9 …", "…4 5 6 7 [0] 9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    check (TEST_WRONG, cases[i]);
}

static void
test_crash_has_no_mark (void)
{
  check (TEST_CRASHED, (const char *[]){ "1", "1\n2", "1", "1\n2" });
}

/* Returns the case that the puzzle's tab opens on. */
static int
open_failure (const char *problem, const char *input, const char *output, const char *expected)
{
  g_autoptr (TestReport) report = test_report_new ("a.c");

  report->judge = judge_ref (judges_find (problem));
  report->verdict = TEST_WRONG;
  report->input = g_strdup (input);
  report->output = g_strdup (output);
  report->expected = g_strdup (expected);

  g_autoptr (Document) document = failure_to_document (report);

  g_assert_nonnull (document);
  g_assert_cmpstr (document->detection.puzzle->id, ==, "maze");
  return cases_get_chosen (document);
}

static void
test_failed_case (void)
{
  const char *three = "1 2\n@*\n1 3\n@#*\n1 3\n@.*\n0 0\n";

  g_assert_cmpint (open_failure ("YBT1251", three, "2\n-1\n3\n", "1\n-1\n2\n"), ==, 0);
  g_assert_cmpint (open_failure ("YBT1251", three, "1\n1\n3\n", "1\n-1\n2\n"), ==, 1);
  g_assert_cmpint (open_failure ("YBT1251", three, "1\n-1\n", "1\n-1\n2\n"), ==, 2);
  g_assert_cmpint (
    open_failure ("YBT1215", "2\n1\n.\n0 0 0 0\n1\n#\n0 0 0 0\n", "YES\nYES\n", "YES\nNO\n"), ==,
    1);
  g_assert_cmpint (open_failure ("P1443", "2 1 2 1\n", "-1\n1\n", "-1\n0\n"), ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/passage/marks", test_marks);
  g_test_add_func ("/passage/crash-has-no-mark", test_crash_has_no_mark);
  g_test_add_func ("/passage/failed-case", test_failed_case);
  return g_test_run ();
}
