/* Whole searches against a toy judge, which asks for the sum of the numbers from 1 to n. */
#include "programs/edits/kinds.h"
#include "programs/testing/tallies.h"
#include "programs/testing/tester.h"
#include "support/support.h"

#define N_INPUTS 24

typedef struct
{
  GPtrArray *reports;
  /* If not NULL, it is cancelled at the first report. */
  GCancellable *stop;
} Listener;

static GPtrArray *
list_fixed (JudgeSession *session)
{
  GPtrArray *inputs = test_inputs_new ();

  for (int n = 1; n <= N_INPUTS; n++)
    {
      g_autofree char *text = g_strdup_printf ("%d\n", n);
      g_autofree char *answer = g_strdup_printf ("%d\n", n * (n + 1) / 2);

      g_ptr_array_add (inputs, test_input_new (text, answer));
    }
  return inputs;
}

static GPtrArray *
list_probes (const Judge *judge)
{
  return list_fixed (NULL);
}

static void
keep_report (guint index, TestReport *report, gpointer data)
{
  Listener *listener = data;

  g_ptr_array_add (listener->reports, test_report_ref (report));
  g_cancellable_cancel (listener->stop);
}

/* All the reports on a program. @body begins on line 4. */
static GPtrArray *
test_body (const char *body, GCancellable *stop)
{
  static const JudgeFunctions functions = { .list_probes = list_probes, .list_fixed = list_fixed };
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *source = g_strdup_printf ("#include <stdio.h>\n#define FIRST 1\n"
                                             "int main() { int n, s = 0; scanf(\"%%d\", &n);\n"
                                             "%s\nprintf(\"%%d\\n\", s); }\n",
                                             body);
  g_autofree char *path = scratch_write (&scratch, "a.c", source);
  g_autoptr (GPtrArray) judges = judges_new ();
  Judge *judge = judge_new (sizeof (Judge), &functions);
  Listener listener = { g_ptr_array_new_with_free_func ((GDestroyNotify) test_report_unref), stop };
  TestOptions options = { judges, .finds_lines = TRUE, .done = keep_report, .data = &listener };

  judge->id = "sum";
  judge->title = "Sum";
  judge->seconds = 5;
  g_ptr_array_add (judges, judge);
  test_programs ((const char *[]){ path, NULL }, &options, stop, NULL);
  return listener.reports;
}

/* The verdict comes first, in a report of its own. */
static TestReport *
find_line (const char *body)
{
  g_autoptr (GPtrArray) reports = test_body (body, NULL);

  g_assert_cmpuint (reports->len, ==, 2);

  const TestReport *first = reports->pdata[0];
  TestReport *second = reports->pdata[1];

  g_assert_true (first->awaits_line);
  g_assert_null (first->suspect);
  g_assert_false (second->awaits_line);
  g_assert_cmpstr (second->input, ==, first->input);
  return test_report_ref (second);
}

/* The edit that exchanges the two arguments does not compile, and must not spoil the others. */
static void
test_one_edit (void)
{
  g_autoptr (TestReport) report =
    find_line ("__builtin_prefetch(&s, 0, 3);\nfor (int i = FIRST; i < n; i++) s += i;");
  const SuspectEdit *edit = suspect_line_get_edit (report->suspect, 0);
  g_autofree char *evidence = suspect_line_describe (report->suspect);

  g_assert_cmpint (edit->line, ==, 5);
  g_assert_cmpstr (edit->kind->name, ==, "boundary");
  g_assert_cmpstr (edit->before, ==, "for (int i = 1; i < n; i++)");
  g_assert_cmpstr (edit->after, ==, "for (int i = 1; i <= n; i++)");
  g_assert_cmpstr (evidence, ==, "One change here mends all 24 failing inputs.");
}

static void
test_two_edits (void)
{
  g_autoptr (TestReport) report = find_line ("s = n * (n + 1) / 2;\n"
                                             "if (n > 20) s = 7777;\n"
                                             "if (n < 3) s = 8888;");

  g_assert_cmpuint (report->suspect->edits->len, ==, 2);
  g_assert_cmpint (suspect_line_get_edit (report->suspect, 0)->line, ==, 5);
  g_assert_cmpint (suspect_line_get_edit (report->suspect, 1)->line, ==, 6);
  g_assert_cmpuint (report->suspect->fixes, ==, 6);
  g_assert_cmpuint (report->suspect->passes, ==, N_INPUTS - 6);
}

/* Some edits mend an input or two, by chance. */
static void
test_silence (void)
{
  g_autoptr (TestReport) report = find_line ("s = n * n;");

  g_assert_null (report->suspect);
}

/* With "<=" every answer is right, but only because the sum overflows and comes back. */
static void
test_forbidden_repair (void)
{
  g_autoptr (TestReport) report = find_line ("volatile int big = 0x7FFFFFFF;\n"
                                             "s = (n * n - n) >> 0x1;\n"
                                             "if (n < n) { big += n; s += big - 0x7FFFFFFF; }");

  g_assert_null (report->suspect);
}

static void
test_stop (void)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GPtrArray) reports = test_body ("for (int i = 1; i < n; i++) s += i;", stop);

  g_assert_cmpuint (reports->len, ==, 1);
}

static void
test_groups (void)
{
  static const JudgeFunctions functions = { NULL };
  static const char *const kinds[] = { "undo", "one", NULL, "undo" };
  g_autoptr (Roster) roster = roster_new_empty ();
  g_autoptr (Judge) judge = judge_new (sizeof (Judge), &functions);

  judge->id = "sum";
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      Submission submission = { .report = test_report_new ("a.c") };

      submission.report->judge = judge_ref (judge);
      if (kinds[i] != NULL)
        {
          submission.report->suspect = suspect_line_new ();
          suspect_line_add_edit (submission.report->suspect, edit_kind_find (kinds[i]), 1, "", "");
        }
      g_array_append_val (roster->submissions, submission);
    }

  g_autoptr (GArray) groups = roster_group_suspects (roster);
  const FailureGroup *group = &g_array_index (groups, FailureGroup, 0);

  g_assert_cmpuint (groups->len, ==, 1);
  g_assert_cmpuint (group->members->len, ==, 2);
  g_assert_cmpuint (g_array_index (group->members, guint, 1), ==, 3);
  g_assert_cmpuint (group->total, ==, 4);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/wrong-line/one-edit", test_one_edit);
  g_test_add_func ("/wrong-line/two-edits", test_two_edits);
  g_test_add_func ("/wrong-line/silence", test_silence);
  g_test_add_func ("/wrong-line/forbidden-repair", test_forbidden_repair);
  g_test_add_func ("/wrong-line/stop", test_stop);
  g_test_add_func ("/wrong-line/groups", test_groups);
  return g_test_run ();
}
