/* Queens: the known counts, its reader among the others, and the verdicts on outputs. */
#include "support/support.h"
#include "tools/check.h"

static void
test_known_counts (void)
{
  /* Knuth's figures, for n from 1. */
  static const guint64 solutions[] = { 1, 0, 0, 2, 10, 4, 40, 92, 352, 724 };
  static const guint64 visited[] = { 2, 3, 6, 17, 54, 153, 552, 2057, 8394, 35539 };

  for (gsize i = 0; i < G_N_ELEMENTS (solutions); i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", (int) i + 1);
      g_autoptr (Setup) setup = setup_from_text ("queens", text, "textbook");
      Counters counters;

      g_assert_cmpuint (setup_solve (setup, (Limits){ 0 }, &counters, NULL).count, ==,
                        solutions[i]);
      g_assert_cmpuint (counters.events[EVENT_VISIT], ==, visited[i]);

      /* The first three solutions of 4 and of 6 include a mirror image. */
      g_autoptr (Setup) best = setup_vary_preset (setup, PRESET_BEST);
      g_autofree char *answer = setup_find_answer (setup);
      g_autofree char *quick_answer = setup_find_answer (best);

      g_assert_cmpstr (quick_answer, ==, answer);
    }
}

static void
test_reading (void)
{
  static const char *const texts[] = {
    "8",
    "８\r\n\x1A",
    "n = 8",
    "N=8",
    "8,,\n",
    "八皇后\n8\n",
    "P1219 八皇后\n8",
    "My queens\nfor today\n8",
    "# 8",
    "题目描述\n放 n 个棋子。\n• 输入 #1\n8\n• 输出 #1\n1 5 8 6 3 7 2 4\n",
    "Input: 8",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Document) document = document_from_text (texts[i], NULL, NULL, &error);

      g_assert_no_error (error);

      g_autofree char *clean = document_write (document, "clean.in");

      g_assert_cmpstr (clean, ==, "8\n");
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "21", "from 1 to 20 (read as Queens)" },
    { "0", "from 1 to 20 (read as Queens)" },
    { "-3", "from 1 to 20 (read as Queens)" },
    { "8.5", "“8.5” is not a number" },
    { "八皇后\n8\n92\n", "“92” comes after the number of queens" },
    { "abcd xyz\n3\n", "(read as Rewrite)" },
    { "at\ntouch\n3\n", "(read as Word Chain)" },
    { "Sample Output\n4\n", "no sample input was found" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (document_from_text (cases[i][0], NULL, NULL, &error));
      assert_contains (error->message, cases[i][1]);
    }
}

#define FIRST_THREE "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n"

static void
test_outputs (void)
{
  static const char *const cases[][3] = {
    { "6", FIRST_THREE "4\n", "Right" },
    { "3", "0", "Right" },
    { "1", "1\n1\n", "Right" },
    { "6", FIRST_THREE, "and then the count of all" },
    { "6", FIRST_THREE "3", "3 is too few: the count is 4" },
    { "6", FIRST_THREE "8", "8 is too many" },
    { "6", FIRST_THREE "5 3 1 6 4 2\n4", "Solution 4 is one too many" },
    { "6", "2 4 6 1 3 5\n4", "solution 2 must be printed" },
    { "6", "1 3 5 0 2 4\n4", "Solution 1 has column 0" },
    { "6", "2 4 2 1 3 5\n4", "(1, 2) and (3, 2) share a column" },
    { "6", "1 2 3 4 5 6\n4", "(1, 1) and (2, 2) share a diagonal" },
    { "4", "3 1 4 2\n2 4 1 3\n2", "in lexicographic order it must be 2 4 1 3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Setup) setup = setup_from_text ("queens", cases[i][0], "textbook");
      g_autoptr (Check) check = check_output (setup, cases[i][1], (Limits){ 0 }, NULL);

      assert_contains (check->judgement.reason, cases[i][2]);
      g_assert_cmpint (check->judgement.ruling == RULING_RIGHT, ==,
                       g_str_equal (cases[i][2], "Right"));
    }
}

static void
test_culprit (void)
{
  g_autoptr (Setup) setup = setup_from_text ("queens", "6", "textbook");
  g_autoptr (Setup) mistaken = setup_from_text ("queens", "6", "textbook one-diagonal");
  g_autofree char *output = setup_find_answer (mistaken);
  g_autoptr (Check) check = check_output (setup, output, (Limits){ 0 }, NULL);

  g_assert_cmpint (check->n_culprits, ==, 1);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/queens/known-counts", test_known_counts);
  g_test_add_func ("/queens/reading", test_reading);
  g_test_add_func ("/queens/refusals", test_refusals);
  g_test_add_func ("/queens/outputs", test_outputs);
  g_test_add_func ("/queens/culprit", test_culprit);
  return g_test_run ();
}
