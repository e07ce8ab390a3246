/* The inputs that students' programs are tested on, for every contest of the registry. */
#include "judges/puzzle/draw.h"
#include "judges/puzzle/ruling.h"
#include "support/support.h"

static void
assert_legal (const PuzzleJudge *judge, const char *text)
{
  g_autoptr (TestInput) input = solve_input (judge, text, judge->contest->most_nodes);
  g_autofree char *tidy = tidy_input (judge, text);

  g_test_message ("%s", text);
  g_assert_nonnull (input);
  g_assert_cmpstr (tidy, ==, text);
}

static void
test_fixed (gconstpointer data)
{
  const PuzzleJudge *judge = data;
  const char *const *lists[] = { judge->contest->traps, judge->contest->heavy };

  for (int i = 0; i < N_PROBES; i++)
    assert_legal (judge, judge->contest->probes[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *text = lists[i]; text != NULL && *text != NULL; text++)
      assert_legal (judge, *text);
}

/* From the recipe of @input, without its first @n_dropped choices. */
static char *
draw_again (const PuzzleJudge *judge, const TestInput *input, guint n_dropped)
{
  g_autoptr (GArray) given = g_array_remove_range (g_array_copy (input->recipe), 0, 1 + n_dropped);
  g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));

  return judge->contest->draw (&(Choices){ NULL, given, made },
                               g_array_index (input->recipe, int, 0));
}

static void
test_drawn (gconstpointer data)
{
  JudgeSession session = { data };

  for (guint number = 0; number < 108; number++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (number);
      g_autoptr (GRand) same_random = g_rand_copy (random);
      int scale = (int) number * 100 / 360;
      g_autoptr (TestInput) input = draw_input (&session, &(DrawRequest){ random, number, scale });
      g_autoptr (TestInput) twin =
        draw_input (&session, &(DrawRequest){ same_random, number, scale });

      g_assert_true ((input == NULL) == (twin == NULL));
      if (input == NULL)
        continue;

      g_autofree char *again = draw_again (data, input, 0);

      g_assert_cmpstr (twin->text, ==, input->text);
      g_assert_cmpstr (again, ==, input->text);
      /* Whatever the shrinker leaves of the choices must be safe to draw from. */
      g_free (draw_again (data, input, g_test_rand_int_range (0, (int) input->recipe->len)));
    }
}

static void
assert_harmless (JudgeSession *session, const TestInput *input, int mistake)
{
  g_autoptr (Setup) textbook = read_case (session_get_puzzle_judge (session), input->text);
  g_autoptr (Setup) setup = setup_vary (textbook, textbook->techniques | TECHNIQUE_BIT (mistake));
  Solution own = setup_solve (setup, (Limits){ 0 }, NULL, NULL);
  g_autofree char *answer = setup_format_answer (setup, &own);
  g_auto (Printed) printed = printed_read (answer, 0, 1);
  OutputRuling ruling = rule_on_case (session, input->text, printed.words);

  g_test_message ("%s", input->text);
  g_assert_true (ruling.is_right || ruling.excuse != NULL);
  g_free (ruling.reason);
}

static void
test_harmless (gconstpointer data)
{
  const PuzzleJudge *judge = data;
  JudgeSession session = { data };
  g_autoptr (GRand) random = g_rand_new_with_seed (8);

  for (int round = 0; round < support_rounds (60); round++)
    {
      g_autoptr (TestInput) input = draw_input (&session, &(DrawRequest){ random, 1, 100 });

      for (int mistake = 0; mistake < MAX_TECHNIQUES; mistake++)
        if (HAS_TECHNIQUE (judge->contest->harmless, mistake))
          assert_harmless (&session, input, mistake);
    }
}

static void
test_guarantees (void)
{
  static const struct
  {
    const char *puzzle;
    const char *text;
  } illegal[] = {
    { "mayan", "6\n1 0\n0\n0\n0\n0\n" },
    { "mayan", "1\n0\n0\n0\n0\n0\n" },
    { "mayan", "1\n1 1 1 0\n0\n0\n0\n0\n" },
    { "alphametic", "SEND + MORE = MONEY\n" },
    { "alphametic", "2\nAB\nAB\nAB\n" },
    { "alphametic", "3\nAAA\nABC\nABC\n" },
    { "rewrite", "a b\n" },
    { "rewrite", "a b\na b\na c\na d\na e\na f\na g\na h\n" },
    { "rewrite", "aaaaaaaaaaaaaaaaaaaaa b\na b\n" },
    { "rewrite", "甲 乙\n甲 乙\n" },
    { "chain", "1\nat\nb\n" },
    { "chain", "2\nat\nTo\na\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (illegal); i++)
    {
      const Puzzle *puzzle = puzzle_find (illegal[i].puzzle);
      const PuzzleJudge *judge = (const PuzzleJudge *) puzzle_get_judge (puzzle, 0);
      g_autoptr (TestInput) given = solve_given_input (judge, illegal[i].text, NULL);

      g_test_message ("%s", illegal[i].text);
      g_assert_null (solve_input (judge, illegal[i].text, judge->contest->most_nodes));
      g_assert_nonnull (given->excuse);
    }
}

static void
add_test (const Puzzle *puzzle, int format, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/contests/%s/%d/%s", puzzle->id, format, name);

  g_test_add_data_func (path, puzzle_get_judge (puzzle, format), test);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/contests/guarantees", test_guarantees);
  for (guint i = 0; i < puzzle_count (); i++)
    for (int format = 0; format < puzzle_count_formats (puzzle_at (i)); format++)
      {
        add_test (puzzle_at (i), format, "fixed", test_fixed);
        add_test (puzzle_at (i), format, "drawn", test_drawn);
        if (puzzle_at (i)->contests[format].harmless != 0)
          add_test (puzzle_at (i), format, "harmless", test_harmless);
      }
  return g_test_run ();
}
