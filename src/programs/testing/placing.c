#include "programs/testing/placing.h"

#include "programs/testing/parallel.h"

#include <string.h>

/* Given another puzzle's input, many programs never end. */
#define QUICK_SECONDS 0.15
#define ROOMY_MEMORY (512 * MIB)

/* Scores are from 0 to 1, before the hints. */
#define SURE 0.65
#define LIKELY 0.4
#define LEAST 0.19
#define LEAST_LEAD 0.08
#define NAME_HINT 0.35
#define SOURCE_HINT 0.2

typedef struct
{
  Task task;
  double hint;
  double score;
  gboolean timed_out;
  gboolean crashed;
} Candidate;

typedef struct
{
  Bench *bench;
  GArray *candidates;
  gboolean patient;
  int found; /* one is sure, so the rest need not be asked */
} Survey;

static gboolean
holds_at (const GArray *words, const GArray *part, guint at)
{
  for (guint i = 0; i < part->len; i++)
    if (g_ascii_strcasecmp (tokens_get (words, at + i)->text, tokens_get (part, i)->text) != 0)
      return FALSE;
  return TRUE;
}

/* A wrong answer may be the right one with more around it, or have its shape, or be near it. */
static double
rate_likeness (const GArray *printed, const GArray *right)
{
  int got = 0;
  int wanted = 0;

  if (printed->len < right->len)
    return printed->len > 2 && holds_at (right, printed, 0) ? 0.4 : 0;
  if (holds_at (printed, right, 0) || holds_at (printed, right, printed->len - right->len))
    return 0.6;
  if (printed->len > right->len || !token_to_int (tokens_get (printed, 0), &got)
      || !token_to_int (tokens_get (right, 0), &wanted))
    return 0;
  if (right->len > 1)
    return 0.4;
  return got > 0 && wanted > 0 && ABS (got - wanted) <= MAX (wanted / 3, 1) ? 0.3 : 0;
}

/* A program that forgets to clear up between cases still shows that it is for many of them. */
static gboolean
answers_each_case (const Trial *trial, const Printed *printed, const Printed *right)
{
  return trial->failed_case > 0 && printed->tokens->len == right->tokens->len;
}

/* Many puzzles say -1 where there is no solution, so that counts for less. */
static double
rate_trial (const Trial *trial)
{
  g_auto (Printed) printed = printed_read (trial->run->output, 0, 1);
  g_auto (Printed) right = printed_read (trial->sample->expected, 0, 1);
  gboolean answered = trial->verdict == TEST_PASSED || printed_equal (&printed, &right)
                      || answers_each_case (trial, &printed, &right);
  double score = answered ? 1 : rate_likeness (printed.tokens, right.tokens);

  if (trial->run->end == PROCESS_OUT_OF_TIME || trial->run->end == PROCESS_TOO_MUCH_OUTPUT)
    score /= 2;
  return sample_get_case (trial->sample, 0)->right.outcome == OUTCOME_SOLVED ? score : score / 2;
}

static void
probe (guint index, gpointer data)
{
  Survey *survey = data;
  Candidate *candidate = &g_array_index (survey->candidates, Candidate, index);
  const Contest *contest = candidate->task.contest;
  int timeouts = 0;
  double score = 0;
  g_autoptr (GHashTable) outputs = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (g_atomic_int_get (&survey->found) || (survey->patient && !candidate->timed_out))
    return;
  for (int i = 0; i < N_PROBES && timeouts < (survey->patient ? 1 : 2); i++)
    {
      g_autoptr (Sample) sample =
        sample_new (candidate->task, contest->probes[i], contest->most_nodes);
      g_autoptr (Trial) trial =
        trial_new (survey->bench, sample, survey->patient ? 1 : QUICK_SECONDS);

      if (trial == NULL)
        return;
      score += rate_trial (trial) / N_PROBES;
      timeouts += trial->verdict == TEST_TOO_SLOW;
      candidate->crashed |=
        trial->verdict == TEST_CRASHED || trial->verdict == TEST_TOO_MUCH_MEMORY;
      g_hash_table_add (outputs, g_strdup (trial->run->output));
    }
  /* A program that cannot read an input tends to print the same whatever it is. */
  if (g_hash_table_size (outputs) == 1)
    score /= 3;
  candidate->timed_out |= timeouts > 0;
  candidate->score = MAX (candidate->score, score);
  /* The other format of the same puzzle may do better yet. */
  if (score >= SURE && candidate->task.puzzle->contests[1].draw == NULL)
    g_atomic_int_set (&survey->found, TRUE);
}

/* "height" does not hint at "eight", nor 21019 at 1019. */
static gboolean
mentions (const char *text, const char *hint)
{
  for (const char *at = strstr (text, hint); at != NULL; at = strstr (at + 1, hint))
    if (at == text
        || !(g_ascii_isdigit (*hint) ? g_ascii_isdigit (at[-1]) : g_ascii_isalpha (at[-1])))
      return TRUE;
  return FALSE;
}

static double
rate_hints (const Contest *contest, const char *name, const char *source)
{
  double hint = 0;

  for (int i = 0; contest->hints[i] != NULL; i++)
    hint = MAX (hint, mentions (name, contest->hints[i])     ? NAME_HINT
                      : mentions (source, contest->hints[i]) ? SOURCE_HINT
                                                             : 0);
  return hint;
}

/* Hints only tip the scale where no candidate is sure. */
static double
total (const Candidate *candidate)
{
  return candidate->score >= SURE ? 1 + candidate->score + candidate->hint / 100
                                  : candidate->score + candidate->hint;
}

static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  return (total (first) < total (second)) - (total (first) > total (second));
}

static GArray *
list_candidates (const Program *program, const Puzzle *only)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autofree char *base = g_path_get_basename (program->path);
  g_autofree char *name = g_ascii_strdown (base, -1);
  gsize size;
  const char *bytes = g_bytes_get_data (program->source, &size);
  g_autofree char *source = g_ascii_strdown (size > 0 ? bytes : "", (gssize) size);

  for (guint i = 0; i < puzzle_count (); i++)
    for (const Contest *contest = puzzle_at (i)->contests;
         contest != NULL && contest->draw != NULL && (only == NULL || only == puzzle_at (i));
         contest++)
      {
        Candidate candidate = { { puzzle_at (i), contest }, rate_hints (contest, name, source) };

        g_array_append_val (candidates, candidate);
      }
  g_array_sort (candidates, compare_candidates);
  return candidates;
}

/* Whether it is settled. */
static gboolean
survey_all (Bench *bench, GArray *candidates, gboolean patient)
{
  Survey survey = { bench, candidates, patient };

  parallel_for (candidates->len, bench->n_threads, probe, &survey);
  g_array_sort (candidates, compare_candidates);
  return g_array_index (candidates, Candidate, 0).score >= LIKELY || bench->error != NULL;
}

/* A missing return, the commonest crash, does no harm without optimization. */
static gboolean
survey_unoptimized (const Bench *bench, const Program *program, GArray *candidates)
{
  BuildOptions options = { (const char *[]){ "-O0", NULL }, bench->build->standard, bench->memory };
  gboolean failed = FALSE;

  for (guint i = 0; i < candidates->len; i++)
    failed |= g_array_index (candidates, Candidate, i).crashed
              || g_array_index (candidates, Candidate, i).timed_out;

  g_autoptr (Build) build = failed && options.standard != NULL
                              ? build_new (program, &options, bench->cancellable, NULL)
                              : NULL;
  Bench plain = { build, bench->memory, bench->n_threads, bench->cancellable };
  gboolean settled = build != NULL && survey_all (&plain, candidates, FALSE);

  g_clear_error (&plain.error);
  return settled;
}

static gboolean
is_clear (const GArray *candidates)
{
  const Candidate *best = &g_array_index (candidates, Candidate, 0);

  for (guint i = 1; i < candidates->len; i++)
    if (best[i].task.puzzle != best->task.puzzle && total (best) - total (best + i) < LEAST_LEAD)
      return FALSE;
  return total (best) >= LEAST;
}

Task
place_program (Bench *bench, const Program *program, const Puzzle *puzzle)
{
  g_autoptr (GArray) candidates = list_candidates (program, puzzle);
  const Candidate *best = (const Candidate *) candidates->data;
  /* A program that is only too greedy for memory must be placed too. */
  Bench roomy = { bench->build, MAX (bench->memory, ROOMY_MEMORY), bench->n_threads,
                  bench->cancellable };

  if (candidates->len == 0)
    return (Task){ 0 };
  if (candidates->len > 1 && !survey_all (&roomy, candidates, FALSE) && best->hint < NAME_HINT
      && !survey_unoptimized (&roomy, program, candidates))
    survey_all (&roomy, candidates, TRUE);
  bench->error = roomy.error;
  return puzzle != NULL || is_clear (candidates) ? best->task : (Task){ 0 };
}
