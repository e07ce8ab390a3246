/* Which line is shown for a toy program, and when none is. */
#include "programs/edits/kinds.h"
#include "programs/testing/tallies.h"
#include "support/support.h"
#include "support/toy.h"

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

/* The edit on line 4 mends more, and is found first. But it is of a kind that can be luck. */
static void
test_surest_edit_first (void)
{
  g_autoptr (TestReport) report = find_line ("s = (n * n + n) / 0x2 - 1;\n"
                                             "if (n * n > 0x190) s = 0x7777;");

  assert_first_edit (report, 5, "delete");
  g_assert_cmpint (suspect_line_get_edit (report->suspect, 1)->line, ==, 4);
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
                                             "s = (n * ~-n) >> 0x1;\n"
                                             "if (n < n) { big += n; s += big - 0x7FFFFFFF; }");

  g_assert_null (report->suspect);
}

/* To drop the call of a wrong cut mends everything too, but the bug is inside it. */
static void
test_wrong_cut (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "for (int i = 1; i <= n; i++) if (i > 0 && keeps(i)) s += i;",
                         "int keeps(int i) { return i * i != 49; }" });

  assert_first_edit (report, 3, "one");
}

/* With 25 for 24 the only failure is gone, and the bug is still there. */
static void
test_lucky_number (void)
{
  g_autoptr (TestReport) report = find_line ("s = n * (n + 1) / 2 + n / 24;");

  g_assert_null (report->suspect);
}

/* A sanitizer tells only of the first array. */
static void
test_two_arrays (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "for (int i = 1; i <= n; i++) a[i] = i;\n"
                         "for (int i = 1; i <= n; i++) b[i] = 0;\n"
                         "for (int i = 1; i <= n; i++) s += a[i] + b[i];",
                         "volatile int a[8], b[8];" });

  assert_first_edit (report, 3, "array");
  g_assert_cmpuint (report->suspect->edits->len, ==, 2);
}

/* A larger array would mend it too, and hide that the check is missing. */
static void
test_unchecked_index (void)
{
  g_autoptr (TestReport) report = find_line_of (
    (Toy){ "for (int i = 1; i <= n; i++) {\n"
           "if (board.taken[i * i]) s--;\n"
           "s += i; }",
           "struct { volatile char taken[8], walls[999]; } board = { .walls[1] = 1 };" });

  assert_first_edit (report, 5, "range");
}

/* A larger array is not enough, since the same constant ends the loop. */
static void
test_small_limit (void)
{
  g_autoptr (TestReport) report = find_line_of (
    (Toy){ "for (int i = 0; i < size; i++) a[i] = i;\n"
           "for (int i = 0; i < size; i++) s += a[i] * (i <= n);",
           .definitions = "const int size = 0x13; int a[size + 0x20];", .name = "a.cpp" });

  assert_first_edit (report, 3, "limit");
}

/* The optimizer takes the only way that has a return. Line 4 has a bug that no edit mends. */
static void
test_missing_return_and_more (void)
{
  g_autoptr (TestReport) report = find_line_of (
    (Toy){ "s = (n * n + n) / 2 + extra(n) + n / 0x15 * n + n / 0x17;",
           .definitions = "int extra(int n) { if (n >> 0x10) return 0x7777; }", .name = "a.cpp" });

  assert_first_edit (report, 3, "return");
  g_assert_cmpuint (report->suspect->fixes, ==, 20);
}

/* The last 13 inputs fail. With 2 for 1 all but one of them pass, and the bug is still there. Only
 * the wide search has the edit that removes it. */
static void
test_lucky_part (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "s = (n * n + n) / 0x2 + (n / 0xBC + n / 0xC8) / 1;", .n_inputs = 200 });

  assert_first_edit (report, 4, "term");
  g_assert_cmpuint (report->suspect->fixes, ==, 13);
}

/* With CR LF the first input is right, and the program is tested a second time. */
static void
test_line_ends (void)
{
  g_autoptr (TestReport) report = find_line ("s = n * (n + 1) / 2;\n"
                                             "if (getchar() == '\\n' || n > 20) s = 7777;");

  assert_first_edit (report, 5, "delete");
}

static void
test_small_infinity (void)
{
  g_autoptr (TestReport) report = find_line ("s = 0xff;\n"
                                             "int sum = n * (n + 1) / 2;\n"
                                             "s = sum < s ? sum : s;");

  assert_first_edit (report, 4, "constant");
}

static void
test_smallest_case_without_result (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "count(n); s = total + (n * n == n);",
                         "int total; void count(int n) { total = n * (n + 1) / 2; }" });

  assert_first_edit (report, 3, "smallest");
}

/* The walk asks only of the next cell whether it is the goal. */
static void
test_goal_at_start (void)
{
  g_autoptr (TestReport) report = find_line_of (
    (Toy){ "goal[1][1] = 1;\n"
           "walk(n, n);\n"
           "s = total;",
           "char goal[99][99]; int total; void walk(int x, int y) "
           "{ while (x >> 1) { total += x--; if (goal[x][x]) { total++; return; } } }" });

  assert_first_edit (report, 5, "start");
}

static void
test_stride (void)
{
  g_autoptr (TestReport) report = find_line ("for (int i = 1; i <= n; i += i) s += i;");

  assert_first_edit (report, 4, "stride");
}

static void
test_loop_of_a_macro (void)
{
  g_autoptr (TestReport) report = find_line ("for (int (i) = (0); (i) < (n); (i)++) s += i;");

  assert_first_edit (report, 4, "boundary");
}

static void
test_giving_up (void)
{
  g_autoptr (TestReport) report = find_line ("for (int i = -n; i <= n; i++) {\n"
                                             "if (i >> 0x10) { puts(\"No\"); return 0; }\n"
                                             "s += i; }");

  assert_first_edit (report, 5, "jump");
}

/* The two bugs cancel out at 24, so an edit that mends either of them breaks that input. */
static void
test_bugs_that_cancel (void)
{
  g_autoptr (TestReport) report = find_line ("for (int i = 1; i < n; i++) s += i;\n"
                                             "if (n * n == 0x240) s += 0x18;");

  assert_first_edit (report, 4, "boundary");
  g_assert_cmpuint (report->suspect->edits->len, ==, 2);
  g_assert_cmpuint (report->suspect->fixes, ==, N_INPUTS - 1);
}

/* The same, but no edit mends the second bug. */
static void
test_broken_input (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "s = (n * n + n) / 0x2 + extra[n];\n"
                         "s -= n;",
                         "const int extra[0x99] = { [0x18] = 0x18 };" });

  g_assert_null (report->suspect);
}

static void
test_condition_of_a_jump (void)
{
  g_autoptr (TestReport) report = find_line ("for (int i = 1; i <= n; i++) {\n"
                                             "if (i & 0x4)\n"
                                             "continue;\n"
                                             "s += i; }");

  assert_first_edit (report, 5, "delete");
}

/* Neither half of the edit mends anything alone. */
static void
test_sizes (void)
{
  g_autoptr (TestReport) report =
    find_line ("int rows = n, columns = 0x1;\n"
               "for (int i = 1; i < 0x20; i++) for (int j = 1; j < 0x20; j++)\n"
               "if (i <= columns && j <= rows) s += i;");

  assert_first_edit (report, 6, "sizes");
}

/* To mend three of the four copies mends no input. */
static void
test_copied_slip (void)
{
  g_autoptr (TestReport) report = find_line ("for (int i = 0; i < n; i += 4) s += i;\n"
                                             "for (int i = 1; i < n; i += 4) s += 0x2 * i;\n"
                                             "for (int i = 1; i < n; i += 4) s -= i;\n"
                                             "for (int i = 2; i < n; i += 4) s += i;\n"
                                             "for (int i = 3; i < n; i += 4) s += i;");

  assert_first_edit (report, 4, "copies");
  g_assert_cmpuint (report->suspect->fixes, ==, N_INPUTS);
}

/* The walk comes to each place by short steps first, and its mark then shuts out the long ones. */
static void
test_mark_without_depth (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "walk(0, 0, n);\ns = n * (n + 1) / 0x2 * (best == (n + 1) / 0x2);",
                         "bool seen[99]; int best = 0x63; void walk(int x, int d, int n) { "
                         "if (x > n || seen[x]) return; seen[x] = true; if (x == n) best = d; "
                         "walk(x + 0x1, d + 1, n); walk(x + 0x2, d + 1, n); }",
                         .name = "a.cpp" });

  assert_first_edit (report, 3, "depth");
}

/* A larger constant would mend it too, but the array has room already. */
static void
test_loops_before_limit (void)
{
  g_autoptr (TestReport) report = find_line_of ((Toy){
    "for (int i = 0; i <= size; i++) for (int j = 0; j <= size; j++) a[i][j] = 1;\n"
    "s = n * (n + 1) / 2 * a[0xA][0xA];",
    .definitions = "const int size = 9; int a[size + 0x20][size + 0x20];", .name = "a.cpp" });

  assert_first_edit (report, 4, "both");
}

/* With 1 for the 0 on line 4 the only failure is gone, but the bug is on line 5. */
static void
test_answer_as_first_value (void)
{
  g_autoptr (TestReport) report = find_line_of (
    (Toy){ "int best = 0;\n"
           "s = (n * n + n) / 0x2 & masks[n];\n"
           "s = __builtin_fmax(s, best);",
           .definitions = "const int masks[0x99] = { [2 ... 0x98] = -1 };", .n_copies = 12 });

  g_assert_null (report->suspect);
}

/* The program hangs from 104 to 111. Those inputs count neither way. */
static void
test_slow_inputs (void)
{
  g_autoptr (TestReport) report = find_line_of ((Toy){ "s = n * (n + 1) / 2;\n"
                                                       "if (n < 22) s = 7777;\n"
                                                       "if (n / 8 == 13) for (;;);",
                                                       .has_more = TRUE });

  assert_first_edit (report, 5, "delete");
  g_assert_cmpuint (report->suspect->failures, ==, 21);
  g_assert_cmpuint (report->suspect->fixes, ==, 21);
}

static void
test_stop (void)
{
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GPtrArray) reports = test_toy ((Toy){ "for (int i = 1; i < n; i++) s += i;" }, stop);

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
  g_test_add_func ("/wrong-line/surest-edit-first", test_surest_edit_first);
  g_test_add_func ("/wrong-line/silence", test_silence);
  g_test_add_func ("/wrong-line/forbidden-repair", test_forbidden_repair);
  g_test_add_func ("/wrong-line/wrong-cut", test_wrong_cut);
  g_test_add_func ("/wrong-line/lucky-number", test_lucky_number);
  g_test_add_func ("/wrong-line/two-arrays", test_two_arrays);
  g_test_add_func ("/wrong-line/unchecked-index", test_unchecked_index);
  g_test_add_func ("/wrong-line/small-limit", test_small_limit);
  g_test_add_func ("/wrong-line/missing-return-and-more", test_missing_return_and_more);
  g_test_add_func ("/wrong-line/lucky-part", test_lucky_part);
  g_test_add_func ("/wrong-line/line-ends", test_line_ends);
  g_test_add_func ("/wrong-line/small-infinity", test_small_infinity);
  g_test_add_func ("/wrong-line/smallest-case-without-result", test_smallest_case_without_result);
  g_test_add_func ("/wrong-line/goal-at-start", test_goal_at_start);
  g_test_add_func ("/wrong-line/stride", test_stride);
  g_test_add_func ("/wrong-line/loop-of-a-macro", test_loop_of_a_macro);
  g_test_add_func ("/wrong-line/giving-up", test_giving_up);
  g_test_add_func ("/wrong-line/bugs-that-cancel", test_bugs_that_cancel);
  g_test_add_func ("/wrong-line/broken-input", test_broken_input);
  g_test_add_func ("/wrong-line/condition-of-a-jump", test_condition_of_a_jump);
  g_test_add_func ("/wrong-line/sizes", test_sizes);
  g_test_add_func ("/wrong-line/copied-slip", test_copied_slip);
  g_test_add_func ("/wrong-line/mark-without-depth", test_mark_without_depth);
  g_test_add_func ("/wrong-line/loops-before-limit", test_loops_before_limit);
  g_test_add_func ("/wrong-line/answer-as-first-value", test_answer_as_first_value);
  g_test_add_func ("/wrong-line/slow-inputs", test_slow_inputs);
  g_test_add_func ("/wrong-line/stop", test_stop);
  g_test_add_func ("/wrong-line/groups", test_groups);
  return g_test_run ();
}
