/* The puzzles' C++ programs: each one that can be saved builds, and answers as the tutor does. */
#include "puzzles/listing-comments.h"
#include "puzzles/listing.h"
#include "support/support.h"

#include <string.h>

#define N_GENERATED 6

static char *
run (const Scratch *scratch, const char *const *argv, const char *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  char *output = NULL;

  g_subprocess_launcher_set_cwd (launcher, scratch->path);

  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawnv (launcher, argv, &error);

  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, input, NULL, &output, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_successful (process));
  return g_strchomp (output);
}

/* Every build of the tests compiles the same programs, so ccache is used where there is one. */
static char *
build (const Scratch *scratch, const char *text)
{
  g_autofree char *ccache = g_find_program_in_path ("ccache");
  const char *compile[] = { ccache, "g++", "-std=c++14",  "-Wall", "-Werror", "-Wno-unused-result",
                            "-MD",  "-c",  "program.cpp", NULL };
  const char *link[] = { "g++", "program.o", "-o", "program", NULL };

  g_free (scratch_write (scratch, "program.cpp", text));
  g_free (run (scratch, ccache != NULL ? compile : compile + 1, ""));
  g_free (run (scratch, link, ""));
  return scratch_path (scratch, "program");
}

/* The opening, the counterexample of each mistake that the strategy can make, and some small random
 * ones. */
static GPtrArray *
list_inputs (const Puzzle *puzzle, const Strategy *strategy)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GPtrArray *inputs = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (inputs, g_strdup (puzzle->examples[0].text));
  for (int i = 0; i < puzzle->n_techniques; i++)
    if (puzzle->techniques[i].counterexample != NULL && !HAS_TECHNIQUE (strategy->unused, i))
      g_ptr_array_add (inputs, g_strdup (puzzle->techniques[i].counterexample));
  for (int i = 0; i < support_rounds (N_GENERATED); i++)
    g_ptr_array_add (inputs, puzzle->generate (random, SIZE_SMALL));
  return inputs;
}

/* Where inputs ask different questions, a program answers only its own, in its judge's format. */
static GPtrArray *
list_own_inputs (const Setup *model, const Listing *listing)
{
  const Puzzle *puzzle = model->puzzle;
  g_autoptr (GPtrArray) all = list_inputs (puzzle, model->strategy);

  if (puzzle->strategies_for == NULL)
    return g_steal_pointer (&all);

  GPtrArray *own = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (own, puzzle->text.format (model->input));
  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (Setup) usual = setup_from_text (puzzle->id, all->pdata[i], "none");
      g_autoptr (Setup) setup = setup_vary_strategy (usual, model->strategy);

      if (setup->strategy == model->strategy && listing_serves (listing, setup))
        g_ptr_array_add (own, puzzle->text.format (setup->input));
    }
  return own;
}

static void
assert_same_answers (const Setup *model, const Listing *listing, TechniqueSet techniques)
{
  g_auto (Scratch) scratch = scratch_new ();
  g_autofree char *text = listing_format_program (listing, techniques);
  g_autofree char *program = build (&scratch, text);
  g_autoptr (GPtrArray) inputs = list_own_inputs (model, listing);

  g_assert_true (g_str_is_ascii (text));
  g_assert_null (strstr (text, "//:"));
  for (guint i = 0; i < inputs->len; i++)
    {
      g_autoptr (Setup) plain = setup_from_text (model->puzzle->id, inputs->pdata[i], "none");
      g_autoptr (Setup) varied = setup_vary (plain, techniques);
      g_autoptr (Setup) setup = setup_vary_strategy (varied, model->strategy);
      g_autofree char *expected = setup_find_answer (setup);
      g_autofree char *output = run (&scratch, (const char *[]){ program, NULL }, inputs->pdata[i]);

      if (!g_str_equal (output, expected))
        g_test_message ("%s\n%s", text, (char *) inputs->pdata[i]);
      g_assert_cmpstr (output, ==, expected);
    }
}

/* The presets, and the textbook's with each other technique of the program in turn. */
static GArray *
list_sets (const Listing *listing)
{
  TechniqueSet has = listing_get_techniques (listing);
  TechniqueSet textbook = puzzle_get_preset (listing->puzzle, PRESET_TEXTBOOK);
  GArray *sets = g_array_new (FALSE, FALSE, sizeof (TechniqueSet));

  g_array_append_val (sets, textbook);
  for (Preset preset = 0; preset < N_PRESETS; preset++)
    {
      TechniqueSet set = puzzle_get_preset (listing->puzzle, preset) & has;

      if (set != (textbook & has))
        g_array_append_val (sets, set);
    }
  for (int i = 0; i < listing->puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (has & ~textbook, i))
      g_array_append_val (sets, (TechniqueSet){ textbook | TECHNIQUE_BIT (i) });
  return sets;
}

static void
test_answers (gconstpointer data)
{
  const Setup *setup = data;
  g_autoptr (Listing) listing = listing_new (setup);
  g_autoptr (GArray) sets = list_sets (listing);
  g_autofree char *compiler = g_find_program_in_path ("g++");

  if (compiler == NULL)
    g_test_skip ("There is no g++.");
  for (guint i = 0; i < sets->len && compiler != NULL; i++)
    assert_same_answers (setup, listing, g_array_index (sets, TechniqueSet, i));
}

static void
test_techniques (gconstpointer data)
{
  const Setup *setup = data;
  const Puzzle *puzzle = setup->puzzle;
  g_autoptr (Listing) listing = listing_new (setup);
  TechniqueSet wanted =
    puzzle_get_preset (puzzle, PRESET_TEXTBOOK) | puzzle_get_kind (puzzle, TECHNIQUE_MISTAKE);

  g_assert_nonnull (listing);

  g_autofree char *plain = listing_format_program (listing, 0);

  g_assert_cmphex (wanted & ~setup->strategy->unused & ~listing_get_techniques (listing), ==, 0);
  for (int i = 0; i < puzzle->n_techniques; i++)
    {
      g_autofree char *comment = g_strdup_printf ("// %s\n", puzzle->techniques[i].name);

      g_assert_null (strstr (plain, comment));
    }
}

static void
assert_steps_have_lines (const Setup *setup, const Listing *listing)
{
  g_autoptr (Search) search = setup_start_search (setup);
  g_autofree char *text = listing_format_shown (listing, setup->techniques);
  g_auto (GStrv) shown = g_strsplit (text, "\n", -1);

  while (search->progress.outcome == OUTCOME_RUNNING)
    {
      search_run (search, 1, NULL, NULL);

      Moment moment = moment_of_search (setup, search);
      int line = listing_find_line (listing, &moment);

      g_assert_cmpint (line, >, NO_LISTING_LINE);
      g_assert_cmpint (line, <, (int) g_strv_length (shown));
      g_assert_cmpstr (shown[line], !=, "");
      g_assert_cmpint (moment_find_code_line (&moment), >=, 0);
      if (moment.kind == EVENT_CUT && !moment_get_technique (&moment)->fixed)
        g_assert_true (g_regex_match_simple ("if |// ", shown[line], 0, 0));
    }
}

static void
test_marks (gconstpointer data)
{
  g_autoptr (Listing) listing = listing_new (data);
  g_autoptr (GArray) sets = list_sets (listing);

  for (guint i = 0; i < sets->len; i++)
    {
      g_autoptr (Setup) setup = setup_vary (data, g_array_index (sets, TechniqueSet, i));

      assert_steps_have_lines (setup, listing);
    }
}

static void
test_comments (gconstpointer data)
{
  g_autoptr (Listing) listing = listing_new (data);

  for (guint i = 0; i < listing->lines->len; i++)
    {
      const char *comment = strstr (g_array_index (listing->lines, ListingLine, i).text, "// ");

      if (comment != NULL && !g_strv_contains (listing_comments, comment + strlen ("// ")))
        g_test_fail_printf ("listing-comments.h lacks: %s", comment);
    }
}

/* With any set of techniques, no line is an aside, is there twice, or opens an empty block. */
static void
assert_reads_as_a_program (const Setup *setup)
{
  const CodeLine *last = NULL;

  for (const CodeLine *line = setup->strategy->code; line->text != NULL; line++)
    {
      if (!setup_runs_line (setup, line))
        continue;
      g_assert_cmpint (line->text[0], !=, '(');
      if (last != NULL)
        g_assert_cmpstr (line->text, !=, last->text);
      if (last != NULL && g_str_has_suffix (last->text, ":"))
        g_assert_cmpint (line->indent, ==, last->indent + 1);
      last = line;
    }
}

static void
test_pseudo_code (gconstpointer data)
{
  Setup setup = *(const Setup *) data;

  for (TechniqueSet set = 0; set < TECHNIQUE_BIT (setup.puzzle->n_techniques); set++)
    {
      setup.techniques = set | puzzle_get_fixed (setup.puzzle);
      assert_reads_as_a_program (&setup);
    }
}

static void
add_test (const char *name, const Setup *setup, GTestDataFunc test)
{
  const Strategy *strategy = setup->strategy;
  g_autofree char *path =
    g_strdup_printf ("/listings/%s/%s/%s", setup->puzzle->id,
                     strategy->program != NULL ? strategy->program : strategy->name, name);

  g_test_add_data_func_full (path, setup_ref (setup), test, (GDestroyNotify) setup_unref);
}

static void
add_strategies (const Setup *usual)
{
  const Strategy *strategies = puzzle_get_strategies (usual->puzzle, usual->input);

  for (const Strategy *strategy = strategies; strategy->name != NULL; strategy++)
    {
      g_autoptr (Setup) setup = setup_vary_strategy (usual, strategy);

      add_test ("techniques", setup, test_techniques);
      add_test ("comments", setup, test_comments);
      add_test ("pseudo-code", setup, test_pseudo_code);
      add_test ("marks", setup, test_marks);
      add_test ("answers", setup, test_answers);
    }
}

/* The first example of each question stands for it. */
static void
add_puzzle (const Puzzle *puzzle)
{
  g_autoptr (Setup) first = setup_from_text (puzzle->id, puzzle->examples[0].text, "textbook");
  g_autoptr (Setup) bare = setup_vary_preset (first, PRESET_NONE);
  g_autoptr (Listing) listing = listing_new (first);
  g_autoptr (GHashTable) tables = g_hash_table_new (NULL, NULL);

  if (!listing_serves (listing, bare))
    {
      add_test ("bare-comments", bare, test_comments);
      add_test ("bare-marks", bare, test_marks);
      add_test ("bare-answers", bare, test_answers);
    }
  for (const Example *example = puzzle->examples; example->text != NULL; example++)
    {
      g_autoptr (Setup) setup = setup_from_text (puzzle->id, example->text, "textbook");

      if (g_hash_table_add (tables, (gpointer) puzzle_get_strategies (puzzle, setup->input)))
        add_strategies (setup);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    add_puzzle (puzzle_at (i));
  return g_test_run ();
}
