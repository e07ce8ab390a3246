/* Naming mistakes, with the tutor's own searches standing in for students' programs. */
#include "programs/testing/evidence.h"
#include "programs/testing/suite.h"
#include "support/textbook.h"

#define N_USED_BATCHES 4

static Trial *
pretend (Sample *sample, const char *output)
{
  const Case *only = sample_get_case (sample, 0);
  g_auto (Printed) printed = printed_read (output, 0, 1);
  g_auto (Judgement) judgement = setup_judge_output (only->setup, printed.tokens, &only->right);
  Trial *trial = g_new0 (Trial, 1);

  trial->sample = sample_ref (sample);
  trial->open = sample->open;
  trial->verdict = judgement.ruling == RULING_WRONG ? TEST_WRONG : TEST_PASSED;
  trial->run = g_new0 (Run, 1);
  trial->run->output = g_strdup (output);
  return trial;
}

static GPtrArray *
pretend_all (Suite *suite, TechniqueSet techniques)
{
  GPtrArray *trials = g_ptr_array_new_with_free_func ((GDestroyNotify) trial_free);

  for (int index = 0; index < N_USED_BATCHES; index++)
    for (guint i = 0; i < suite_get_batch (suite, index)->len; i++)
      {
        Sample *sample = suite_get_batch (suite, index)->pdata[i];
        g_autoptr (Setup) setup = setup_vary (sample_get_case (sample, 0)->setup, techniques);
        Solution own = solve_within (setup, sample->task.contest->quick_nodes * 10);
        g_autofree char *answer = setup_format_answer (setup, &own);

        /* A tree that is too large to follow is no evidence either way. */
        if (answer != NULL)
          g_ptr_array_add (trials, pretend (sample, answer));
      }
  return trials;
}

static Trial *
find_trial (const GPtrArray *trials, gboolean last, TestVerdict verdict)
{
  for (guint i = 0; i < trials->len; i++)
    {
      Trial *trial = trials->pdata[last ? trials->len - 1 - i : i];

      if (trial->verdict == verdict && trial->open == NULL)
        return trial;
    }
  g_assert_not_reached ();
}

static TechniqueSet
name (const GPtrArray *trials)
{
  return evidence_weigh (trials, find_trial (trials, FALSE, TEST_WRONG), NULL).mistakes;
}

static void
replace_output (Trial *trial, const char *output, TestVerdict verdict)
{
  g_free (trial->run->output);
  trial->run->output = g_strdup (output);
  trial->verdict = verdict;
}

/* One run that a mistake does not explain, whether it failed or passed, acquits it. */
static void
check_one_mistake (Suite *suite, TechniqueSet textbook, TechniqueSet mistake)
{
  g_autoptr (GPtrArray) trials = pretend_all (suite, textbook | mistake);
  Trial *failure = find_trial (trials, TRUE, TEST_WRONG);
  g_autofree char *output = g_strdup (failure->run->output);

  g_assert_cmphex (name (trials), ==, mistake);
  if (failure != find_trial (trials, FALSE, TEST_WRONG))
    {
      replace_output (failure, failure->sample->expected, TEST_PASSED);
      /* A sum's right answer is one that a search in another order may come on first. */
      if (failure->sample->task.contest->accepts == NULL)
        g_assert_cmphex (name (trials), ==, 0);
      replace_output (failure, output, TEST_WRONG);
    }
  replace_output (trials->pdata[trials->len - 1], "nonsense", TEST_WRONG);
  g_assert_cmphex (name (trials), ==, 0);
}

static gboolean
cancel_out (const Puzzle *puzzle, TechniqueSet mistakes)
{
  return puzzle == puzzle_find ("rewrite")
         && mistakes == techniques_named (puzzle, "eleven-moves nine-moves");
}

/* In a format with one case to an input. */
static Task
get_single_task (const Puzzle *puzzle)
{
  const Contest *contest = puzzle->contests;

  while (contest->split != NULL)
    contest++;
  return (Task){ puzzle, contest };
}

static void
test_puzzle (gconstpointer data)
{
  const Puzzle *puzzle = data;
  g_autoptr (Suite) suite = suite_new (get_single_task (puzzle), 0, NULL);
  TechniqueSet textbook = puzzle_get_preset (puzzle, PRESET_TEXTBOOK);
  TechniqueSet all = textbook_get_mistakes (puzzle);

  for (TechniqueSet mistakes = all; mistakes != 0; mistakes = (mistakes - 1) & all)
    {
      g_test_message ("mistakes %x", mistakes);
      if (__builtin_popcount (mistakes) == 1)
        check_one_mistake (suite, textbook, mistakes);
      if (__builtin_popcount (mistakes) != 2 || cancel_out (puzzle, mistakes))
        continue;

      g_autoptr (GPtrArray) trials = pretend_all (suite, textbook | mistakes);
      TechniqueSet named = name (trials);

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
