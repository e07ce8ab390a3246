/* Whole tests of real programs, for every puzzle of the registry and each of its judges. */
#include "judges/registry.h"
#include "programs/testing/suite.h"
#include "programs/testing/tester.h"
#include "support/textbook.h"

static void
keep_report (guint index, TestReport *report, gpointer reports)
{
  ((GPtrArray *) reports)->pdata[index] = test_report_ref (report);
}

/* The limit is long, so that a busy machine changes no verdict. */
static GPtrArray *
test_files (const char *const *paths)
{
  GPtrArray *reports = g_ptr_array_new_with_free_func ((GDestroyNotify) test_report_unref);
  g_autoptr (GPtrArray) judges = judges_list_all ();
  TestOptions options = { .judges = judges, .seconds = 20, .done = keep_report, .data = reports };

  g_ptr_array_set_size (reports, (int) g_strv_length ((GStrv) paths));
  g_assert_true (test_programs (paths, &options, NULL, NULL));
  return reports;
}

/* The right program, and one with the first mistake or, if thorough, one with each. The files'
 * names give no hint. */
static void
test_textbook (gconstpointer data)
{
  const Puzzle *puzzle = data;
  g_auto (Scratch) scratch = scratch_new ();
  g_auto (GStrv) paths = g_new0 (char *, MAX_TECHNIQUES + 2);
  TechniqueSet planted[MAX_TECHNIQUES + 1] = { 0 };
  int count = 1;

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (HAS_TECHNIQUE (textbook_get_mistakes (puzzle), i) && (count == 1 || g_test_thorough ()))
      planted[count++] = TECHNIQUE_BIT (i);
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = g_strdup_printf ("%d.cpp", i);

      paths[i] = textbook_write (&scratch, name, "", puzzle, planted[i]);
    }

  g_autoptr (GPtrArray) reports = test_files ((const char *const *) paths);

  for (int i = 0; i < count; i++)
    {
      const TestReport *report = reports->pdata[i];

      g_test_message ("mistakes %x: %s", planted[i], report->reason);
      g_assert_true (test_report_get_puzzle (report) == puzzle);
      g_assert_cmpint (report->verdict, ==, planted[i] != 0 ? TEST_WRONG : TEST_PASSED);
      g_assert_cmphex (report->mistakes, ==, planted[i]);
    }
}

static TestReport *
test_edited (const char *id, const char *mistakes, const char *from, const char *to)
{
  const Puzzle *puzzle = puzzle_find (id);
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *plain =
    textbook_write (&scratch, "a.cpp", "", puzzle, techniques_named (puzzle, mistakes));
  g_autofree char *text = file_read (plain);
  g_autofree char *source = text_replace (text, from, to);
  g_autofree char *path = scratch_write (&scratch, "b.cpp", source);
  g_autoptr (GPtrArray) reports = test_files ((const char *[]){ path, NULL });

  return test_report_ref (reports->pdata[0]);
}

/* It prints n lines even after an early clear, so the last are what its array held. */
static void
test_filled_answer (void)
{
  const char *planted[] = { "early-clear", "early-clear same-color-swap" };

  for (gsize i = 0; i < G_N_ELEMENTS (planted); i++)
    {
      g_autoptr (TestReport) report = test_edited ("mayan", planted[i], "k < made", "k < n");

      g_assert_cmphex (report->mistakes, ==,
                       techniques_named (test_report_get_puzzle (report), planted[i]));
    }
}

/* It differs from the mistake only on an input next to the one that it is shown to fail on. */
static void
test_look_alike (void)
{
  g_autoptr (TestReport) report =
    test_edited ("rewrite", "first-match-only", "moves = bfs();",
                 "moves = root[0] + ' ' + root[1] + rule[0][0] == \"aa abab\" ? 7 : bfs();");

  g_assert_cmpstr (report->input, ==, "aa ab\na b\n");
  g_assert_cmphex (report->mistakes, ==, 0);
}

static TestReport *
test_sticks (const char *from, const char *to)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *many = data_read ("programs/sticks.txt");
  g_autofree char *source = text_replace (many, from, to);
  g_autofree char *path = scratch_write (&scratch, "a.c", source);
  g_autoptr (GPtrArray) reports = test_files ((const char *[]){ path, NULL });

  return test_report_ref (reports->pdata[0]);
}

/* Right for one case, and so for Luogu; but it answers POJ's format, and there it is wrong. */
static void
test_many_cases (void)
{
  g_autoptr (TestReport) report = test_sticks ("        sum=0;\n", "");

  g_assert_cmpint (report->verdict, ==, TEST_WRONG);
  g_assert_true (g_str_has_suffix (report->input, "\n0\n"));
  g_assert_cmpstr (report->failed_case, !=, report->input);
}

/* This one knows nothing of POJ's final 0, which must not be held against it. */
static void
test_one_case (void)
{
  g_autoptr (TestReport) report = test_sticks ("==1&&n)", "==1)");

  g_assert_cmpint (report->verdict, ==, TEST_PASSED);
}

static void
test_stop_making_inputs (void)
{
  const Puzzle *puzzle = puzzle_at (0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (Suite) suite =
    suite_new (puzzle_get_judge (puzzle, 0), g_test_rand_int (), cancellable);

  suite_begin (suite);
  g_assert_cmpuint (suite_get_batch (suite, 1)->len, >, 0);
  g_cancellable_cancel (cancellable);
  for (int i = 2; i < N_BATCHES; i++)
    g_assert_cmpuint (suite_get_batch (suite, i)->len, ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *path = g_strconcat ("/verdicts/textbook/", puzzle_at (i)->id, NULL);

      if (puzzle_at (i)->contests != NULL)
        g_test_add_data_func (path, puzzle_at (i), test_textbook);
    }
  g_test_add_func ("/verdicts/filled-answer", test_filled_answer);
  g_test_add_func ("/verdicts/look-alike", test_look_alike);
  g_test_add_func ("/verdicts/formats/many-cases", test_many_cases);
  g_test_add_func ("/verdicts/formats/one-case", test_one_case);
  g_test_add_func ("/verdicts/stop-making-inputs", test_stop_making_inputs);
  return g_test_run ();
}
