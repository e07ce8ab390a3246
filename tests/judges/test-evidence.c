/* Naming mistakes, with the tutor's own searches standing in for students' programs. */
#include "judges/puzzle/evidence.h"
#include "judges/puzzle/ruling.h"
#include "programs/testing/suite.h"
#include "support/textbook.h"

#define N_USED_BATCHES 4

static void
replace_output (Trial *trial, const char *output, TestVerdict verdict)
{
  g_free (trial->run->output);
  trial->run->output = g_strdup (output);
  trial->verdict = verdict;
  trial->mismatch = verdict == TEST_WRONG ? MISMATCH_CONTENT : MISMATCH_NONE;
}

static Trial *
pretend (JudgeSession *session, TestInput *input, const char *output)
{
  OutputRuling ruling = rule_on_output (session, input, output);
  Trial *trial = g_new0 (Trial, 1);

  trial->input = test_input_ref (input);
  trial->excuse = input->excuse;
  trial->reason = ruling.reason;
  trial->failed_case = ruling.failed_case;
  trial->run = g_new0 (Run, 1);
  replace_output (trial, output, ruling.is_right ? TEST_PASSED : TEST_WRONG);
  return trial;
}

static GPtrArray *
pretend_all (Suite *suite, TechniqueSet techniques)
{
  JudgeSession *session = suite_begin (suite);
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  GPtrArray *trials = trials_new ();

  for (int index = 0; index < N_USED_BATCHES; index++)
    for (guint i = 0; i < suite_get_batch (suite, index)->len; i++)
      {
        TestInput *input = suite_get_batch (suite, index)->pdata[i];
        g_autoptr (Setup) textbook = read_case (judge, input->text);
        g_autoptr (Setup) setup = setup_vary (textbook, techniques);
        Solution own = solve_within (setup, judge->contest->quick_nodes * 10);
        g_autofree char *answer = setup_format_answer (setup, &own);

        /* A tree that is too large to follow is no evidence either way. */
        if (answer != NULL)
          g_ptr_array_add (trials, pretend (session, input, answer));
      }
  return trials;
}

static Trial *
find_trial (const GPtrArray *trials, gboolean last, TestVerdict verdict)
{
  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = trials->pdata[last ? trials->len - 1 - i : i];

      if (trial->verdict == verdict && trial->excuse == NULL)
        return trial;
    }
  g_assert_not_reached ();
}

static TechniqueSet
name (Suite *suite, const GPtrArray *trials)
{
  /* No-undo is named only where the source shows it. */
  static const char code[] = "{ used[i] = 1; search (row + 1); }";
  g_autoptr (GBytes) source = g_bytes_new_static (code, sizeof code - 1);

  return evidence_weigh (suite_begin (suite), source, trials,
                         find_trial (trials, FALSE, TEST_WRONG))
    .mistakes;
}

/* One run that a mistake does not explain, whether it failed or passed, acquits it. */
static void
check_one_mistake (Suite *suite, TechniqueSet textbook, TechniqueSet mistake)
{
  g_autoptr (GPtrArray) trials = pretend_all (suite, textbook | mistake);
  Trial *failure = find_trial (trials, TRUE, TEST_WRONG);
  g_autofree char *output = g_strdup (failure->run->output);

  g_assert_cmphex (name (suite, trials), ==, mistake);
  if (failure != find_trial (trials, FALSE, TEST_WRONG))
    {
      replace_output (failure, failure->input->answer, TEST_PASSED);
      /* A sum's right answer is one that a search in another order may come on first. */
      if (session_get_puzzle_judge (suite_begin (suite))->contest->accepts == NULL)
        g_assert_cmphex (name (suite, trials), ==, 0);
      replace_output (failure, output, TEST_WRONG);
    }
  replace_output (trials->pdata[trials->len - 1], "nonsense", TEST_WRONG);
  g_assert_cmphex (name (suite, trials), ==, 0);
}

static gboolean
share_a_strategy (const Puzzle *puzzle, TechniqueSet mistakes)
{
  for (const Strategy *strategy = puzzle->strategies; strategy->name != NULL; strategy++)
    if ((strategy->unused & mistakes) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
cancel_out (const Puzzle *puzzle, TechniqueSet mistakes)
{
  return puzzle == puzzle_find ("rewrite")
         && mistakes == techniques_named (puzzle, "eleven-moves nine-moves");
}

/* In a format with one case to an input. */
static const Judge *
get_single_case_judge (const Puzzle *puzzle)
{
  int format = 0;

  while (puzzle->contests[format].split != NULL)
    format++;
  return puzzle_get_judge (puzzle, format);
}

static void
test_puzzle (gconstpointer data)
{
  const Puzzle *puzzle = data;
  g_autoptr (Suite) suite = suite_new (get_single_case_judge (puzzle), 0, NULL);
  TechniqueSet textbook = puzzle_get_preset (puzzle, PRESET_TEXTBOOK);
  TechniqueSet all = textbook_get_mistakes (puzzle);

  for (TechniqueSet mistakes = all; mistakes != 0; mistakes = (mistakes - 1) & all)
    {
      g_test_message ("mistakes %x", mistakes);
      if (__builtin_popcount (mistakes) == 1)
        check_one_mistake (suite, textbook, mistakes);
      if (__builtin_popcount (mistakes) != 2 || cancel_out (puzzle, mistakes)
          || !share_a_strategy (puzzle, mistakes))
        continue;

      g_autoptr (GPtrArray) trials = pretend_all (suite, textbook | mistakes);
      TechniqueSet named = name (suite, trials);

      /* One mistake may hide another, but none is made up. */
      g_assert_cmphex (named, !=, 0);
      g_assert_cmphex (named & ~mistakes, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *path = g_strconcat ("/evidence/", puzzle_at (i)->id, NULL);

      if (textbook_get_mistakes (puzzle_at (i)) != 0)
        g_test_add_data_func (path, puzzle_at (i), test_puzzle);
    }
  return g_test_run ();
}
