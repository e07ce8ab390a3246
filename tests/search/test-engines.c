/* The engines against the plain solvers, on seeded random puzzles. "-m thorough" tries more. */
#include "plain/plain.h"
#include "plain/random.h"
#include "support/support.h"

#include <string.h>

#define ROUNDS 100

/* A few random inputs have huge trees, which are the benchmarks' business. */
#define MOST_STEPS 60000

/* Past this many sound techniques, a sample of their sets stands for all. */
#define MOST_TO_COMBINE 4
#define SAMPLED_SETS 12

typedef struct
{
  const char *name;
  const char *puzzle;
  char *(*make) (GRand *random);
  PlainSolver solve;
  gboolean order_picks_answer;
  gboolean always_solved;
} Kind;

static const Kind kinds[] = {
  { "mayan", "mayan", random_mayan, plain_mayan },
  { "alphametic", "alphametic", random_alphametic, plain_alphametic, TRUE },
  { "classic", "alphametic", random_classic_sum, plain_alphametic, TRUE },
  { "rewrite", "rewrite", random_rewrite, plain_rewrite },
  { "chain", "chain", random_chain, plain_chain },
  { "sticks", "sticks", random_sticks, plain_sticks, .always_solved = TRUE },
  { "queens", "queens", random_queens, plain_queens },
};

static gboolean
is_small (const Setup *setup)
{
  g_autoptr (Search) search = setup_start_search (setup);

  search_run (search, MOST_STEPS, NULL, NULL);
  return outcome_is_finished (search->progress.outcome);
}

/* With the preset "none". Its text goes to @text. */
static Setup *
make_setup (const Kind *kind, GRand *random, char **text)
{
  for (;;)
    {
      g_autofree char *candidate = kind->make (random);
      g_autoptr (Setup) setup = setup_from_text (kind->puzzle, candidate, "none");

      if (is_small (setup))
        {
          *text = g_steal_pointer (&candidate);
          return g_steal_pointer (&setup);
        }
    }
}

static TechniqueSet
without_extras (const Puzzle *puzzle, TechniqueSet set)
{
  for (int i = 0; i < puzzle->n_techniques; i++)
    if (puzzle->techniques[i].extra)
      set &= ~TECHNIQUE_BIT (i);
  return set & (TECHNIQUE_BIT (puzzle->n_techniques) - 1);
}

static void
assert_same (const char *found, const char *expected, const Setup *setup, const char *text)
{
  gsize line = 0;

  if (g_str_equal (found, expected))
    return;
  for (gsize at = 0; found[at] == expected[at]; at++)
    if (found[at] == '\n')
      line = at + 1;
  g_error ("with the techniques %#x on\n%sthe engine gives\n%.80s\nin place of\n%.80s",
           setup->techniques, text, found + line, expected + line);
}

static void
test_same_events (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < support_rounds (ROUNDS); round++)
    {
      g_autofree char *text = NULL;
      g_autoptr (Setup) bare = make_setup (kind, random, &text);
      g_autoptr (Setup) setup =
        setup_vary (bare, without_extras (bare->puzzle, g_rand_int (random)));

      if (!is_small (setup))
        continue;

      g_autoptr (GString) log = g_string_new (NULL);
      g_autofree char *expected =
        kind->solve (&(Plain){ setup->puzzle, setup->techniques, log }, text);
      g_autofree char *events = plain_log_engine (setup);
      g_autofree char *answer = setup_find_answer (setup);

      assert_same (events, log->str, setup, text);
      assert_same (answer, expected, setup, text);
    }
}

/* With every letter as its digit, the addends less the sum. The words are short enough. */
static gint64
find_error_of_sum (const char *text, const char *answer)
{
  gboolean classic = !g_ascii_isdigit (*text);
  g_auto (GStrv) rows = plain_split (classic ? answer : strchr (text, '\n'));
  g_auto (GStrv) digits = plain_split (answer);
  gint64 error = 0;

  for (char **row = rows; *row != NULL; row++)
    {
      gint64 value = classic ? plain_number (*row) : 0;

      for (const char *at = *row; !classic && *at != '\0'; at++)
        value = value * plain_number (text) + plain_number (digits[*at - 'A']);
      error += row[1] != NULL ? value : -value;
    }
  return error;
}

static void
assert_sound (const Kind *kind, const Setup *bare, TechniqueSet set, const char *text,
              const char *expected)
{
  g_autoptr (Setup) setup = setup_vary (bare, set);
  g_autofree char *answer = setup_find_answer (setup);

  if (kind->order_picks_answer && (set & puzzle_get_kind (bare->puzzle, TECHNIQUE_ORDER))
      && !g_str_equal (expected, "-1") && !g_str_equal (answer, "-1"))
    g_assert_cmpint (find_error_of_sum (text, answer), ==, 0);
  else
    assert_same (answer, expected, setup, text);
}

static GArray *
list_sound_sets (const Puzzle *puzzle, GRand *random)
{
  TechniqueSet sound =
    puzzle_get_kind (puzzle, TECHNIQUE_CUT) | puzzle_get_kind (puzzle, TECHNIQUE_ORDER);
  int count = __builtin_popcount (sound);
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (TechniqueSet));

  for (TechniqueSet set = sound; set != 0; set = (set - 1) & sound)
    if (count <= MOST_TO_COMBINE || __builtin_popcount (set) == 1
        || set == puzzle_get_preset (puzzle, PRESET_BEST)
        || g_rand_int_range (random, 0, 1 << count) < SAMPLED_SETS)
      g_array_append_val (sets, set);
  return sets;
}

static void
test_sound_techniques (gconstpointer data)
{
  const Kind *kind = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int rounds = support_rounds (ROUNDS);
  int solved = 0;

  for (int round = 0; round < rounds; round++)
    {
      g_autofree char *text = NULL;
      g_autoptr (Setup) bare = make_setup (kind, random, &text);
      g_autofree char *expected = kind->solve (&(Plain){ bare->puzzle }, text);
      g_autoptr (GArray) sets = list_sound_sets (bare->puzzle, random);

      for (guint i = 0; i < sets->len; i++)
        assert_sound (kind, bare, g_array_index (sets, TechniqueSet, i), text, expected);
      solved += setup_solve (bare, (Limits){ 0 }, NULL, NULL).outcome == OUTCOME_SOLVED;
    }
  g_test_message ("%d of %d puzzles have a solution", solved, rounds);
  g_assert_cmpint (solved, >, rounds / 10);
  g_assert_true (kind->always_solved ? solved == rounds : solved < rounds - rounds / 10);
}

static void
test_counterexamples (void)
{
  for (guint p = 0; p < puzzle_count (); p++)
    for (int i = 0; i < puzzle_at (p)->n_techniques; i++)
      {
        const Technique *mistake = &puzzle_at (p)->techniques[i];

        if (mistake->kind != TECHNIQUE_MISTAKE)
          continue;

        g_autoptr (Setup) sound =
          setup_from_text (puzzle_at (p)->id, mistake->counterexample, "textbook");
        g_autoptr (Setup) mistaken = setup_vary (sound, sound->techniques | TECHNIQUE_BIT (i));
        g_autofree char *right = setup_find_answer (sound);
        g_autofree char *wrong = setup_find_answer (mistaken);
        Counters few, many;

        if (!mistake->only_slows)
          {
            g_assert_cmpstr (wrong, !=, right);
            continue;
          }
        setup_solve (sound, (Limits){ 0 }, &few, NULL);
        setup_solve (mistaken, (Limits){ 0 }, &many, NULL);
        g_assert_cmpstr (wrong, ==, right);
        g_assert_cmpuint (many.events[EVENT_VISIT], >, few.events[EVENT_VISIT]);
      }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS (kinds); kind++)
    {
      g_autofree char *events = g_strconcat ("/engines/same-events/", kind->name, NULL);
      g_autofree char *sound = g_strconcat ("/engines/sound-techniques/", kind->name, NULL);

      g_test_add_data_func (events, kind, test_same_events);
      g_test_add_data_func (sound, kind, test_sound_techniques);
    }
  g_test_add_func ("/engines/counterexamples", test_counterexamples);
  return g_test_run ();
}
