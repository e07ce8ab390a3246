/* The wrong line of a toy program that no likely edit mends whole. */
#include "support/support.h"
#include "support/toy.h"

/* No edit mends the inputs from 13 up, to which this adds 77. */
static const char extras[] = "const int extra[0xFF] = { 77, [13 ... 0xFE] = 77 };";
static const char off_by_one[] = "s = (n * n + n) / 0x2 + extra[n]\n+ 1;";

/* Line 5 can be mended, and that matters to 12 of the 60 failures. */
static void
test_small_part (void)
{
  g_autoptr (TestReport) report = find_line_of ((Toy){ off_by_one, extras, .n_inputs = 60 });

  assert_first_edit (report, 5, "one");
  g_assert_cmpuint (report->suspect->fixes, ==, 12);
}

/* Of 125 inputs, those 12 are too few for an edit of a doubtful kind. */
static void
test_tiny_part (void)
{
  g_autoptr (TestReport) report = find_line_of ((Toy){ off_by_one, extras, .n_inputs = 125 });

  g_assert_null (report->suspect);
}

/* They are enough for one that is not doubtful. */
static void
test_tiny_sure_part (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "s = (n * n + n) / 0x2 + n / 0xD * 0x77 + n / 0xD * 0x99;\n"
                         "if (n >= n) s = 0x8888;",
                         .n_inputs = 100 });

  assert_first_edit (report, 5, "boundary");
  g_assert_cmpuint (report->suspect->fixes, ==, 12);
}

/* The edit mends only the inputs from 48 up, and the first few siftings use shorter ones. */
static void
test_late_part (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "s = (n * n + n) / 0x2 + (0x2F / n) * 0x77 + (0x2F / n) * 0x99;\n"
                         "if (n >= n) s = 0x8888;",
                         .n_inputs = 60 });

  assert_first_edit (report, 5, "boundary");
  g_assert_cmpuint (report->suspect->fixes, ==, 13);
}

/* The judge's usual inputs end at 459. Those from 460 up are the ones that it draws as small. */
static void
test_small_inputs (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "s = (n * n + n) / 0x2 + (0x1CB / n) * 0x77 + (0x1CB / n) * 0x99;\n"
                         "if (n >= n) s = 0x8888;",
                         .has_more = TRUE });

  assert_first_edit (report, 5, "boundary");
}

/* To delete line 5 mends the same 12 inputs, but any deletion may do that much. */
static void
test_spared_work (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "s = (n * n + n) / 0x2 + n / 0xD * 0x77 + n / 0xD * 0x99;\n"
                         "s = 0x8888 * !!n;",
                         .n_inputs = 125 });

  g_assert_null (report->suspect);
}

static void
test_blind_edit (void)
{
  g_autoptr (TestReport) report = find_line ("for (int i = 1; i <= n; i++)\ns -= i;");

  assert_first_edit (report, 5, "operator");
  g_assert_cmpuint (report->suspect->fixes, ==, N_INPUTS);
}

/* Each call of walk() goes back to the one before, until the stack is full. */
static void
test_endless_recursion (void)
{
  g_autoptr (TestReport) report =
    find_line_of ((Toy){ "walk(n, n); for (int i = 1; i <= n; i++) s += i * seen[i];",
                         "int seen[0x99]; void walk(int at, int n) { if (at < 1 || at > n) return; "
                         "seen[at] = 1; walk(at - 1, n); walk(at + 1, n); seen[0]++; }" });

  assert_first_edit (report, 3, "guard");
}

/* The overflow on line 4 does no harm. The larger inputs show it, with the edit and without it. */
static void
test_other_fault (void)
{
  g_autoptr (TestReport) report = find_line ("volatile int big = 0x7FFFFFFF; big += n >> 0x4;\n"
                                             "for (int i = 1; i < n; i++) s += i;");

  assert_first_edit (report, 5, "boundary");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/several-bugs/small-part", test_small_part);
  g_test_add_func ("/several-bugs/tiny-part", test_tiny_part);
  g_test_add_func ("/several-bugs/tiny-sure-part", test_tiny_sure_part);
  g_test_add_func ("/several-bugs/late-part", test_late_part);
  g_test_add_func ("/several-bugs/small-inputs", test_small_inputs);
  g_test_add_func ("/several-bugs/spared-work", test_spared_work);
  g_test_add_func ("/several-bugs/blind-edit", test_blind_edit);
  g_test_add_func ("/several-bugs/endless-recursion", test_endless_recursion);
  g_test_add_func ("/several-bugs/other-fault", test_other_fault);
  return g_test_run ();
}
