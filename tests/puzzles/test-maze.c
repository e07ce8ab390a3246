/* Maze: every strategy against its plain solver, the known counts, and the pointer's edits. */
#include "plain/maze.h"
#include "puzzles/moment.h"
#include "support/support.h"

#include <string.h>

#define ROUNDS 90
#define MOST_STEPS 4000

typedef struct
{
  const char *ask;
  const char *strategy;
  int most_side;
} Kind;

static const Kind kinds[] = {
  { "way", "breadth", 9 },     { "way", "depth", 6 },   { "way", "two-way", 9 },
  { "way", "a-star", 9 },      { "paths", "depth", 5 }, { "regions", "depth", 9 },
  { "regions", "breadth", 9 },
};

static Setup *
read_maze (const char *text, const char *techniques, const char *strategy)
{
  g_autoptr (Setup) usual = setup_from_text ("maze", text, techniques);
  Setup *setup = setup_vary_strategy (usual, puzzle_find_strategy (usual->puzzle, strategy));

  g_assert_cmpstr (setup->strategy->name, ==, strategy);
  return setup;
}

static gboolean
is_small (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, MOST_STEPS, NULL, NULL);
  return outcome_is_finished (search->progress.outcome);
}

static void
assert_same_events (const Setup *setup, const char *text)
{
  g_autoptr (GString) log = g_string_new (NULL);
  Plain plain = { setup->puzzle, setup->techniques & ~setup->strategy->unused, log };
  g_autofree char *expected = plain_maze (&plain, text, setup->strategy->name);
  g_autofree char *events = plain_log_engine (setup);
  g_autofree char *answer = setup_find_answer (setup);

  if (!g_str_equal (events, log->str) || !g_str_equal (answer, expected))
    g_test_message ("with the techniques %#x on\n%s", plain.techniques, text);
  g_assert_cmpstr (events, ==, log->str);
  g_assert_cmpstr (answer, ==, expected);
}

/* Without a mistake, the answer is that of the plainest search for the question. */
static void
assert_right (const Setup *setup, const Kind *kind, const char *text)
{
  const char *plainest = g_str_equal (kind->ask, "way") ? "breadth" : "depth";
  g_autofree char *expected = plain_maze (&(Plain){ setup->puzzle }, text, plainest);
  g_autofree char *answer = setup_find_answer (setup);

  g_assert_cmpstr (answer, ==, expected);
}

static void
test_random (gconstpointer data)
{
  static const char *const moves[] = { "4", "8", "knight" };
  const Kind *kind = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int compared = 0;

  for (int round = 0; round < support_rounds (ROUNDS); round++)
    {
      g_autofree char *text = random_maze (random, kind->ask, moves[round % 3], kind->most_side);
      g_autoptr (Setup) bare = read_maze (text, "none", kind->strategy);
      TechniqueSet any = g_rand_int (random) & ~bare->strategy->unused;
      g_autoptr (Setup) mistaken = setup_vary (bare, any);
      g_autoptr (Setup) sound = setup_vary (bare, any & ~setup_get_mistakes (mistaken));

      if (is_small (mistaken))
        assert_same_events (mistaken, text);
      if (!is_small (bare))
        continue;
      assert_same_events (sound, text);
      assert_right (sound, kind, text);
      compared++;
    }
  g_assert_cmpint (compared, >, support_rounds (ROUNDS) / 2);
}

static void
assert_answer (const char *text, const char *techniques, const char *strategy, const char *expected)
{
  g_autoptr (Setup) setup = read_maze (text, techniques, strategy);
  g_autofree char *answer = setup_find_answer (setup);

  g_assert_cmpstr (answer, ==, expected);
}

/* OEIS A007764. */
static void
test_open_squares (void)
{
  static const char *const counts[] = { "1", "2", "12", "184", "8512" };

  for (int side = 1; side <= (int) G_N_ELEMENTS (counts); side++)
    {
      g_autofree char *text = g_strdup_printf ("%1$d %1$d 0\n1 1 %1$d %1$d\n", side);

      assert_answer (text, "textbook", "depth", counts[side - 1]);
      assert_answer (text, "best", "depth", counts[side - 1]);
    }
}

/* The sets of "cut-off" are full at 64 cells, and unused past that. */
static void
test_largest_sets (void)
{
  assert_answer ("1 64 0\n1 1 1 64\n", "best", "depth", "1");
  assert_answer ("64 1 0\n64 1 1 1\n", "best", "depth", "1");
  assert_answer ("1 65 0\n1 1 1 65\n", "best", "depth", "1");
  assert_answer ("2 32 0\n1 1 2 1\n", "best", "depth", "32");
}

/* Every second row is a wall with a gap at one end. */
static char *
write_serpent (const char *options, int side)
{
  GString *text = g_string_new (options);

  for (int row = 0; row < side; row++)
    {
      int gap = row % 4 == 1 ? side - 1 : 0;

      for (int column = 0; column < side; column++)
        g_string_append_c (text, row % 2 == 1 && column != gap ? '#' : '.');
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static void
test_long_way (gconstpointer data)
{
  const Kind *kind = data;
  g_autofree char *options = g_strdup_printf ("ask=%s\n", kind->ask);
  g_autofree char *text = write_serpent (options, 61);

  assert_answer (text, "best", kind->strategy, g_str_equal (kind->ask, "way") ? "1920" : "1");
}

static guint64
count_stored (const char *text, const char *techniques)
{
  g_autoptr (Setup) setup = read_maze (text, techniques, "breadth");
  Counters counters;

  setup_solve (setup, (Limits){ 0 }, &counters, NULL);
  return counters.events[EVENT_VISIT];
}

/* A cell is queued once for each shortest way to it, but the search stops at the goal's first. */
static void
test_late_mark (void)
{
  g_assert_cmpuint (count_stored ("4 4\n....\n....\n....\n....\n", "textbook"), ==, 16);
  g_assert_cmpuint (count_stored ("4 4\n....\n....\n....\n....\n", "textbook late-mark"), ==, 50);
}

static void
assert_dragged (const char *text, const guint64 *ids, guint count, const char *expected)
{
  g_autoptr (Setup) setup = setup_from_text ("maze", text, "none");
  g_autofree char *edited = setup->puzzle->pictures.views[0].drag (setup->input, ids, count);

  g_assert_cmpstr (edited, ==, expected);
}

static void
test_drag (void)
{
  const char *text = "2 4\nS.#.\n...T\n";

  assert_dragged (text, (guint64[]){ 1 }, 1, "2 4\nS##.\n...T\n");
  assert_dragged (text, (guint64[]){ 2, 3 }, 2, "2 4\nS...\n...T\n");
  /* A quick drag leaves no gap, and spares an end. */
  assert_dragged (text, (guint64[]){ 4, 7 }, 2, "2 4\nS.#.\n###T\n");
  /* An end stops short of a wall, and of the other end. */
  assert_dragged (text, (guint64[]){ 0, 1, 2 }, 3, "2 4\n.S#.\n...T\n");
  assert_dragged (text, (guint64[]){ 7, 4, 0 }, 3, "2 4\nS.#.\nT...\n");
  assert_dragged ("2 2\nW.\n.W\n", (guint64[]){ 0 }, 1, "ask=regions moves=8\n2 2\n##\n#.\n");
}

static void
assert_judged (const char *text, const char *output, Ruling ruling, const char *part)
{
  g_autoptr (Setup) setup = setup_from_text ("maze", text, "best");
  g_autoptr (Source) source = source_new_untitled (output);
  g_autoptr (GArray) words = source_split (source, 0, "", "");
  Solution right = setup_solve (setup, (Limits){ 0 }, NULL, NULL);
  g_auto (Judgement) judgement = setup_judge_output (setup, words, &right);

  g_assert_cmpint (judgement.ruling, ==, ruling);
  assert_contains (judgement.reason, part);
}

static void
test_judge (void)
{
  assert_judged ("S#T\n...\n", "4", RULING_RIGHT, "4 moves");
  assert_judged ("S#T\n...\n", "5", RULING_WRONG, "counts the cells");
  assert_judged ("S#T\n...\n", "2", RULING_WRONG, "too few");
  assert_judged ("S#T\n...\n", "-1", RULING_WRONG, "there is a way");
  assert_judged ("S#T\n...\n", "Yes", RULING_WRONG, "one whole number");
  assert_judged ("S#T\n.#.\n", "-1", RULING_RIGHT, "no way");
  assert_judged ("S#T\n.#.\n", "0", RULING_WRONG, "the answer is -1");
  assert_judged ("2 2 0\n1 1 2 2\n", "1", RULING_WRONG, "rubbed out");
  assert_judged ("2 3\nW.W\n...\n", "2", RULING_RIGHT, "the count is 2");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      g_autofree char *random = g_strdup_printf ("/maze/random/%s/%s", kind->ask, kind->strategy);
      g_autofree char *serpent = g_strdup_printf ("/maze/long/%s/%s", kind->ask, kind->strategy);

      g_test_add_data_func (random, kind, test_random);
      g_test_add_data_func (serpent, kind, test_long_way);
    }
  g_test_add_func ("/maze/open-squares", test_open_squares);
  g_test_add_func ("/maze/largest-sets", test_largest_sets);
  g_test_add_func ("/maze/late-mark", test_late_mark);
  g_test_add_func ("/maze/drag", test_drag);
  g_test_add_func ("/maze/judge", test_judge);
  return g_test_run ();
}
