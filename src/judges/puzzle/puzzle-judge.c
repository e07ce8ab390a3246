#include "judges/puzzle/puzzle-judge.h"

#include "judges/puzzle/draw.h"
#include "judges/puzzle/evidence.h"
#include "judges/puzzle/neighbors.h"
#include "judges/puzzle/ruling.h"
#include "judges/puzzle/simplify.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT (MAX_TECHNIQUES <= MOST_MISTAKES);

static char *
explain_untried (const Judge *judge, const OwnInput *own, gboolean is_readable)
{
  if (own->name == NULL)
    return NULL;
  if (own->judge != NULL && !judge_is_same (own->judge, judge))
    /* Translators: a file, and the titles of two puzzles. */
    return g_strdup_printf (_ ("“%1$s” was not tried for %2$s: it is an input of %3$s."), own->name,
                            judge->title, own->judge->title);
  if (is_readable)
    return g_strdup_printf (
      _ ("“%1$s” was not tried for %2$s: the tutor could not solve it within its limits."),
      own->name, judge->title);
  return g_strdup_printf (_ ("“%1$s” was not tried for %2$s: it is not in the contest’s format."),
                          own->name, judge->title);
}

/* The tutor finds the answer itself, so one beside the file is not used. */
static TestInput *
read_own (JudgeSession *session, const OwnInput *own, char **why_not)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);
  g_autofree char *text = NULL;
  TestInput *input = NULL;

  if (own->judge == NULL || judge_is_same (own->judge, session->judge))
    text = tidy_input (judge, own->text);
  if (text != NULL)
    input = solve_given_input (judge, text, session->cancellable);
  if (input == NULL)
    *why_not = explain_untried (session->judge, own, text != NULL);
  return input;
}

static TestInput *
solve (JudgeSession *session, const char *text)
{
  const PuzzleJudge *judge = session_get_puzzle_judge (session);

  return solve_input (judge, text, judge->contest->quick_nodes);
}

static const JudgeFunctions functions = {
  .list_probes = list_probes,
  .begin = evidence_begin,
  .end = evidence_end,
  .list_fixed = list_fixed_inputs,
  .draw = draw_input,
  .list_heavy = list_heavy_inputs,
  .read_own = read_own,
  .rule = rule_on_output,
  .shrink = simplify_input,
  .solve = solve,
  .weigh = evidence_weigh,
  .list_neighbors = list_neighbors,
};

static PuzzleJudge *
puzzle_judge_new (const Puzzle *puzzle, const Contest *contest)
{
  PuzzleJudge *self = judge_new (sizeof (PuzzleJudge), &functions);
  Judge *judge = &self->judge;

  self->puzzle = puzzle;
  self->contest = contest;
  judge->id = puzzle->id;
  judge->title = _ (puzzle->title);
  judge->hints = contest->hints;
  judge->idiom = contest->idiom;
  judge->seconds = contest->seconds;
  /* Its code is the tutor's own, so it only has to be told from the puzzle's other formats. */
  judge->fingerprint = g_strdup_printf ("format %d", (int) (contest - puzzle->contests));
  judge->techniques = puzzle_get_preset (puzzle, PRESET_TEXTBOOK);
  for (int i = 0; i < puzzle->n_techniques; i++)
    {
      const Technique *technique = &puzzle->techniques[i];

      if (technique->kind == TECHNIQUE_MISTAKE)
        judge->mistakes[i] = (KnownMistake){ technique->name, technique->title };
    }
  return self;
}

int
puzzle_count_formats (const Puzzle *puzzle)
{
  int count = 0;

  while (puzzle->contests != NULL && puzzle->contests[count].draw != NULL)
    count++;
  return count;
}

const Judge *
puzzle_get_judge (const Puzzle *puzzle, int format)
{
  static GMutex lock;
  static GHashTable *judges; /* by contest */

  if (puzzle == NULL || format >= puzzle_count_formats (puzzle))
    return NULL;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const Contest *contest = &puzzle->contests[format];

  if (judges == NULL)
    judges = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (judges, contest))
    g_hash_table_insert (judges, (gpointer) contest, puzzle_judge_new (puzzle, contest));
  return g_hash_table_lookup (judges, contest);
}

const Puzzle *
judge_get_puzzle (const Judge *judge)
{
  if (judge == NULL || judge->functions != &functions)
    return NULL;
  return ((const PuzzleJudge *) judge)->puzzle;
}
