/* New puzzles are solvable, seeded, and of the size that was asked for. */
#include "puzzles/alphametic/solutions.h"
#include "support/support.h"
#include "tools/generate.h"

static const struct
{
  int seeds;
  guint64 least;
  guint64 most;
} sizes[N_SIZES] = { { 30, 15, 150 }, { 8, 1000, 20000 }, { 2, 100000, 3000000 } };

static void
check_puzzle (const Puzzle *puzzle, Size size, const char *text)
{
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  g_autoptr (Setup) setup =
    setup_read (NULL, text, puzzle_get_preset (puzzle, PRESET_TEXTBOOK), warnings, NULL);
  Counters counters;

  g_assert_true (setup != NULL && setup->puzzle == puzzle);
  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpint (setup_solve (setup, (Limits){ 0 }, &counters, NULL).outcome, ==, OUTCOME_SOLVED);
  g_assert_cmpuint (counters_nodes (&counters), >=, sizes[size].least);
  g_assert_cmpuint (counters_nodes (&counters), <=, sizes[size].most);
  g_assert_cmpuint (counters.events[EVENT_BACKTRACK] + counters.events[EVENT_DUPLICATE], >, 0);
}

/* As where the whole input is one number. */
static gboolean
has_few_inputs (const Puzzle *puzzle, Size size)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 50; i++)
    g_hash_table_add (texts, puzzle->generate (random, size));
  return g_hash_table_size (texts) <= 3;
}

static void
check_size (const Puzzle *puzzle, Size size)
{
  g_autoptr (GHashTable) texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *again = generate_puzzle (puzzle, size, 0, NULL);

  for (int seed = 0; seed < sizes[size].seeds; seed++)
    {
      char *text = generate_puzzle (puzzle, size, seed, NULL);

      check_puzzle (puzzle, size, text);
      if (seed == 0)
        g_assert_cmpstr (text, ==, again);
      g_hash_table_add (texts, text);
    }
  if (!has_few_inputs (puzzle, size))
    g_assert_cmpuint (g_hash_table_size (texts), >, sizes[size].seeds * 3 / 4);
}

static void
test_sizes (gconstpointer puzzle)
{
  for (Size size = 0; size < N_SIZES; size++)
    check_size (puzzle, size);
}

static int
count_solutions (const char *text)
{
  g_autoptr (Setup) setup = setup_from_text ("alphametic", text, "none");

  return alphametic_count_solutions (setup->input, 100);
}

static void
test_one_solution (void)
{
  g_autofree char *kept = generate_puzzle (puzzle_find ("alphametic"), SIZE_SMALL, 2, NULL);

  g_assert_cmpint (count_solutions ("3\nAAB\nAAB\nCCC\n"), ==, 0);
  g_assert_cmpint (count_solutions ("TWO + TWO = FOUR\n"), ==, 7);
  g_assert_cmpstr (kept, ==, "4\nBAAA\nBDCD\nADCB\n");
  for (int seed = 0; seed < 100; seed++)
    {
      g_autofree char *text = generate_puzzle (puzzle_find ("alphametic"), SIZE_SMALL, seed, NULL);

      g_assert_cmpint (count_solutions (text), ==, 1);
    }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_assert_null (generate_puzzle (puzzle_at (0), SIZE_LARGE, 1, cancellable));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *name = g_strconcat ("/generate/", puzzle_at (i)->id, NULL);

      g_test_add_data_func (name, puzzle_at (i), test_sizes);
    }
  g_test_add_func ("/generate/one-solution", test_one_solution);
  g_test_add_func ("/generate/cancel", test_cancel);
  return g_test_run ();
}
