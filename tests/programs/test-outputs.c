/* What is made of an output, and of a program's name, before any judge is asked. */
#include "judges/puzzle/ruling.h"
#include "programs/testing/hints.h"
#include "programs/testing/likeness.h"
#include "support/support.h"

#include <string.h>

static void
test_lines (void)
{
  static const struct
  {
    const char *output;
    const char *answer;
    Mismatch mismatch;
    const char *sentence;
  } cases[] = {
    { "1 2 \t\n3\r\n\n \n", "1 2\n3\n", MISMATCH_NONE },
    { "1 2\n3", "1 2\n3\n", MISMATCH_NONE },
    { "1 2 3\n", "1 2\n3\n", MISMATCH_LAYOUT, "Line 1 of the output must end after “1 2”." },
    { "\n1\n", "1\n", MISMATCH_LAYOUT, "Line 1 of the output is empty" },
    { " 1\n", "1\n", MISMATCH_LAYOUT, "Only spaces and line breaks differ" },
    { "123\n", "1 2 3\n", MISMATCH_LAYOUT, "is “123”, but must be “1 2 3”" },
    { "1 23\n", "12 3\n", MISMATCH_CONTENT, "is “1 23”, but must be “12 3”" },
    { "NO ANSWER！\n", "NO ANSWER!\n", MISMATCH_LOOK_ALIKE, "“！” (U+FF01)" },
    { "−1\n", "-1\n", MISMATCH_LOOK_ALIKE, "U+2212" },
    { "\uFEFF7\n", "7\n", MISMATCH_LOOK_ALIKE, "U+FEFF, a character that cannot be seen" },
    { "1\u30002\n", "1 2\n", MISMATCH_LOOK_ALIKE, "U+3000" },
    { "Yes\n", "YES\n", MISMATCH_LOOK_ALIKE, "“e” where a judge wants “E”" },
    { "８\n", "7\n", MISMATCH_CONTENT, "must be “7”" },
    { "07\n", "7\n", MISMATCH_CONTENT, "must be “7”" },
    { " \n", "7\n", MISMATCH_CONTENT, "The output is empty." },
    { "1\n", "1\n2\n", MISMATCH_CONTENT, "“2” must come next" },
    { "1\n2\n", "1\n", MISMATCH_CONTENT, "past the end of the answer, with “2”" },
    { "1\n\n\n2\n", "1\n", MISMATCH_CONTENT, "past the end of the answer, with “2”" },
  };
  OutputComparison by_lines = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].output);
      g_assert_cmpint (compare_outputs (cases[i].output, cases[i].answer, by_lines), ==,
                       cases[i].mismatch);
      if (cases[i].mismatch == MISMATCH_NONE)
        continue;

      g_autofree char *sentence =
        describe_mismatch (cases[i].output, cases[i].answer, by_lines, cases[i].mismatch);

      assert_contains (sentence, cases[i].sentence);
    }
}

static void
test_words (void)
{
  OutputComparison words = { .by_words = TRUE };
  OutputComparison close = { .tolerance = 0.01 };

  g_assert_cmpint (compare_outputs (" 1\n\n2 ", "1 2\n", words), ==, MISMATCH_NONE);
  g_assert_cmpint (compare_outputs ("1.0", "1\n", words), ==, MISMATCH_CONTENT);
  g_assert_cmpint (compare_outputs ("a 1.01", "a 1.00\n", close), ==, MISMATCH_NONE);
  g_assert_cmpint (compare_outputs ("1.02", "1.00\n", close), ==, MISMATCH_CONTENT);
  g_assert_cmpint (compare_outputs ("nan", "1.00\n", close), ==, MISMATCH_CONTENT);
  g_assert_cmpint (compare_outputs ("", "0\n", close), ==, MISMATCH_CONTENT);
}

static gboolean
is_right_way (const char *output)
{
  JudgeSession session = { puzzle_get_judge (puzzle_find ("tiles"), 1) };
  g_autoptr (TestInput) input = session.judge->functions->solve (&session, "1 2 3 4 x 8 7 6 5\n");
  OutputRuling ruling = rule_on_output (&session, input, output);

  g_free (ruling.reason);
  g_free (ruling.failed_case);
  return ruling.is_right;
}

/* The blank may go round its square in either direction. */
static void
test_other_right_answer (void)
{
  g_assert_true (is_right_way ("rdlurd\n"));
  g_assert_true (is_right_way ("druldr \n"));
  g_assert_false (is_right_way ("d r u l d r\n"));
  g_assert_false (is_right_way ("DRULDR\n"));
}

static void
test_likeness (void)
{
  const char *queens = "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n4\n";
  double only_total = rate_likeness ("1 3 5 0 2 4\n4\n", queens);
  double only_shape = rate_likeness ("1 1 1 1 1 1\n1 1 1 1 1 1\n1 1 1 1 1 1\n9\n", queens);

  g_assert_cmpfloat (rate_likeness ("No Answer！", "NO ANSWER!\n"), ==, 1);
  g_assert_cmpfloat (only_total, >, only_shape);
  g_assert_cmpfloat (only_shape, >, rate_likeness ("0\n", queens));
  g_assert_cmpfloat (rate_likeness ("-1\n", "-1\n"), <, rate_likeness ("23\n", "23\n"));
  /* As many numbers, but on lines of their own. */
  g_assert_cmpfloat (rate_likeness ("7\n7\n7\n", "1 0 2\n"), ==, 0);
}

static void
test_hints (void)
{
  static const struct
  {
    const char *puzzle;
    const char *path;
    const char *source;
    Hint hint;
  } cases[] = {
    { "chain", "class/P1019.cpp", "", HINT_NAME },
    { "chain", "a.cpp", "// Luogu P1019", HINT_NAME },
    { "chain", "a.cpp", "freopen(\"dragon.in\",\"r\",stdin);", HINT_NAME },
    { "chain", "a.cpp", "int a[1019];", HINT_WORD },
    { "chain", "20241019.cpp", "int a[10190];", HINT_NONE },
    { "queens", "a.cpp", "if (!up[r + i] && !down[i - r + n])", HINT_IDIOM },
    { "queens", "a.cpp", "if (a[i + 1] < a[i - 1])", HINT_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      Program program = { .path = (char *) cases[i].path };
      const Judge *judge = puzzle_get_judge (puzzle_find (cases[i].puzzle), 0);

      g_test_message ("%s: %s", cases[i].path, cases[i].source);
      g_assert_cmpint (find_hint (&program, cases[i].source, judge), ==, cases[i].hint);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/outputs/lines", test_lines);
  g_test_add_func ("/outputs/words", test_words);
  g_test_add_func ("/outputs/other-right-answer", test_other_right_answer);
  g_test_add_func ("/outputs/likeness", test_likeness);
  g_test_add_func ("/outputs/hints", test_hints);
  return g_test_run ();
}
