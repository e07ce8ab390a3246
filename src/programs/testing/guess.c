/* Each candidate has a few tiny inputs, its probes. The program is run on them, and the candidate's
 * score is the mean likeness of the outputs to the answers. A high score is sure, and ends the
 * search. A middling one may be chance, so the best few are then measured on more inputs; see
 * agreement.c. Where that shows nothing either, only the hints in the program's text are left.
 *
 * There are dozens of candidates, and given the input of another problem many programs never end.
 * So the limit is short, and the first look goes past a candidate's first probe only if that is
 * promising. If a thorough look finds nothing, the program gets more chances: without optimization,
 * with other line ends, and with more time. */
#include "programs/testing/guess.h"

#include "programs/testing/agreement.h"
#include "programs/testing/hints.h"
#include "programs/testing/likeness.h"
#include "programs/testing/parallel.h"

#include <string.h>

#define QUICK_SECONDS 0.08
#define PROMISING_SECONDS 0.25
#define PATIENT_SECONDS 1.0
/* A look ends after so many runs that took long and gave no answer. */
#define MOST_LONG_RUNS 3
/* A program that is only too greedy for memory must get its judge too. */
#define ROOMY_MEMORY (512 * MIB)

/* Scores, from 0 to 1. */
#define SURE 0.75
#define PROMISING 0.3
#define WORTH_MEASURING 0.12
#define FAINT 0.01

/* Agreements, from 0 to 1, and what each hint adds to them. */
#define BORNE_OUT 0.3
#define CLEAR 0.15
#define LEAST_LEAD 0.05
#define NAME_BONUS 0.35
#define IDIOM_BONUS CLEAR
#define WORD_BONUS 0.08

/* How the program has done on the probes of one candidate, run in one way. */
typedef struct
{
  guint n_runs;
  guint n_timeouts;
  guint n_failures;   /* time-outs and crashes */
  double sum;         /* of the likenesses */
  double most;        /* that sum, for a right program */
  guint first_output; /* as a hash */
  gboolean outputs_vary;
} Tries;

typedef struct
{
  Suite *suite;
  Hint hint;
  gboolean is_favorite;
  Tries tries;
  /* The best of all looks. */
  double score;
  double agreement;
  /* Its score when the agreement was last measured. */
  double measured_at;
} Candidate;

typedef enum
{
  LOOK_QUICK,
  LOOK_THOROUGH,
  LOOK_PATIENT
} LookKind;

/* One round of runs over all the candidates. */
typedef struct
{
  Runner *runner;
  GArray *candidates;
  LookKind kind;
  int n_long_runs;
  const Judge *sure;
} Look;

static Candidate *
get_candidate (const GArray *candidates, guint index)
{
  return &g_array_index (candidates, Candidate, index);
}

static const Judge *
get_judge (const Candidate *candidate)
{
  return suite_get_judge (candidate->suite);
}

static gboolean
is_promising (const Tries *tries)
{
  /* The first probe must be promising, and those after it half as much. */
  return tries->sum >= MAX (PROMISING, PROMISING * tries->n_runs / 2);
}

static gboolean
wants_another_probe (Look *look, const Candidate *candidate)
{
  const Tries *tries = &candidate->tries;
  const Judge *sure = g_atomic_pointer_get (&look->sure);

  /* Once one is sure, only another format of the same puzzle can do better. */
  if (sure != NULL && !judge_is_same (sure, get_judge (candidate)))
    return FALSE;
  if (g_atomic_int_get (&look->n_long_runs) >= MOST_LONG_RUNS || tries->n_timeouts >= 2)
    return FALSE;
  if (tries->n_runs == 0 || is_promising (tries))
    return TRUE;
  if (look->kind == LOOK_PATIENT)
    return FALSE;
  return candidate->hint != HINT_NONE || (look->kind == LOOK_THOROUGH && tries->n_timeouts == 0);
}

static double
choose_seconds (const Look *look, const Candidate *candidate)
{
  if (look->kind == LOOK_PATIENT)
    return PATIENT_SECONDS;
  return is_promising (&candidate->tries) ? PROMISING_SECONDS : QUICK_SECONDS;
}

static void
count_run (Tries *tries, const Run *run, const TestInput *probe)
{
  double likeness = rate_likeness (run->output, probe->answer);
  guint output = g_str_hash (run->output);

  if (run->end == PROCESS_OUT_OF_TIME || run->end == PROCESS_TOO_MUCH_OUTPUT)
    {
      likeness /= 2;
      tries->n_timeouts++;
    }
  if (run_get_verdict (run) != TEST_PASSED)
    tries->n_failures++;
  if (tries->n_runs == 0)
    tries->first_output = output;
  if (output != tries->first_output)
    tries->outputs_vary = TRUE;
  tries->sum += likeness;
  tries->most += rate_likeness (probe->answer, probe->answer);
  tries->n_runs++;
}

/* A program that waits, and uses no processor, is stopped only after a second more. */
static gboolean
was_long (const Run *run, double seconds)
{
  if (run_get_verdict (run) == TEST_PASSED)
    return FALSE;
  if (run->end == PROCESS_OUT_OF_TIME && run->seconds < seconds / 2)
    return TRUE;
  return run->seconds > PATIENT_SECONDS / 3;
}

static void
probe_candidate (guint index, gpointer data)
{
  Look *look = data;
  Candidate *candidate = get_candidate (look->candidates, index);
  Tries *tries = &candidate->tries;

  if (!wants_another_probe (look, candidate))
    return;

  const GPtrArray *probes = suite_get_probes (candidate->suite);

  while (tries->n_runs < probes->len && wants_another_probe (look, candidate))
    {
      const TestInput *probe = probes->pdata[tries->n_runs];
      double seconds = choose_seconds (look, candidate);
      g_autoptr (Run) run = runner_run (look->runner, probe->text, seconds);

      if (run == NULL)
        return;
      count_run (tries, run, probe);
      g_atomic_int_add (&look->n_long_runs, was_long (run, seconds));
    }

  /* The probes that were not tried count as missed. */
  double score = tries->sum / MAX (tries->most + (probes->len - tries->n_runs), 1);

  /* A program that cannot read an input tends to print the same whatever it is. */
  if (!tries->outputs_vary && probes->len > 1)
    score /= 3;
  candidate->score = MAX (candidate->score, score);
  if (score >= SURE)
    g_atomic_pointer_set (&look->sure, get_judge (candidate));
}

/* An idiom counts only if the output is at all like an answer. */
static double
get_bonus (const Candidate *candidate)
{
  if (candidate->hint == HINT_NAME)
    return NAME_BONUS;
  if (candidate->hint == HINT_IDIOM && candidate->score >= FAINT)
    return IDIOM_BONUS;
  return candidate->hint == HINT_WORD ? WORD_BONUS : 0;
}

/* All that speaks for a candidate. Hints only break a tie between sure ones. */
static double
get_support (const Candidate *candidate)
{
  if (candidate->score >= SURE)
    return 2 + candidate->score + get_bonus (candidate) / 100;
  return MAX (candidate->agreement, 0) + get_bonus (candidate);
}

static int
compare_higher_first (double one, double other)
{
  return (one < other) - (one > other);
}

static int
compare_by_score (gconstpointer first, gconstpointer second)
{
  const Candidate *one = first;
  const Candidate *other = second;
  int order = compare_higher_first (one->score + get_bonus (one), other->score + get_bonus (other));

  return order != 0 ? order : other->is_favorite - one->is_favorite;
}

static int
compare_by_support (gconstpointer first, gconstpointer second)
{
  int order = compare_higher_first (get_support (first), get_support (second));

  return order != 0 ? order : compare_by_score (first, second);
}

static void
measure_best_few (Runner *runner, GArray *candidates, double least_score, double seconds)
{
  g_array_sort (candidates, compare_by_score);
  for (guint i = 0; i < MIN (N_LIKELY, candidates->len); i++)
    {
      Candidate *candidate = get_candidate (candidates, i);

      if (candidate->score < least_score || candidate->score <= candidate->measured_at)
        continue;

      double agreement = measure_agreement (runner, candidate->suite, seconds);

      candidate->agreement = MAX (candidate->agreement, agreement);
      candidate->measured_at = candidate->score;
    }
}

/* Returns whether that settles it. The candidates are then in order, the best first. */
static gboolean
take_look (Runner *runner, GArray *candidates, LookKind kind)
{
  Look look = { runner, candidates, kind };

  parallel_for (candidates->len, runner->n_threads, probe_candidate, &look);
  if (look.sure == NULL)
    measure_best_few (runner, candidates, kind == LOOK_QUICK ? PROMISING : WORTH_MEASURING,
                      kind == LOOK_PATIENT ? PATIENT_SECONDS : PROMISING_SECONDS);
  g_array_sort (candidates, compare_by_support);
  return look.sure != NULL || runner->error != NULL
         || get_candidate (candidates, 0)->agreement >= BORNE_OUT;
}

static void
forget_tries (GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    get_candidate (candidates, i)->tries = (Tries){ 0 };
}

/* Only a program that reads single characters can tell one line end from another. */
static gboolean
look_with_crlf (Runner *runner, GArray *candidates, const char *source)
{
  if (!g_regex_match_simple ("getc|%c|\\.(get|ignore)\\s*\\(|\\bread\\s*\\(", source, 0, 0))
    return FALSE;
  forget_tries (candidates);
  runner->uses_crlf = TRUE;

  gboolean is_settled = take_look (runner, candidates, LOOK_QUICK);

  runner->uses_crlf = FALSE;
  return is_settled;
}

/* A missing return, the commonest crash, does no harm without optimization. */
static gboolean
look_unoptimized (const Runner *runner, GArray *candidates)
{
  if (runner->program->language != LANGUAGE_CPP
      || strstr (runner->build->messages, "-Wreturn-type") == NULL)
    return FALSE;

  BuildOptions options = { .flags = (const char *[]){ "-O0", NULL },
                           .standard = runner->build->standard,
                           .stack = runner->memory };
  g_autoptr (Build) build = build_new (runner->program, &options, runner->cancellable, NULL);
  Runner plain = *runner;

  if (build == NULL)
    return FALSE;
  plain.build = build;
  plain.error = NULL;
  forget_tries (candidates);

  gboolean is_settled = take_look (&plain, candidates, LOOK_THOROUGH);

  g_clear_error (&plain.error);
  return is_settled;
}

/* Some programs fill a table before they read. Only the candidates that timed out are asked. */
static void
look_patiently (Runner *runner, GArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      Tries *tries = &get_candidate (candidates, i)->tries;

      if (tries->n_timeouts > 0)
        *tries = (Tries){ 0 };
    }
  take_look (runner, candidates, LOOK_PATIENT);
}

/* A probe that it failed on, if it failed on nearly all and answered no two differently. A few may
 * not fail, since a program that cannot read them skips its work. */
static const TestInput *
find_fatal_input (const GArray *candidates)
{
  const TestInput *fatal = NULL;
  guint n_asked = 0;
  guint n_fatal = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = get_candidate (candidates, i);
      const Tries *tries = &candidate->tries;

      if (tries->n_runs == 0)
        continue;
      n_asked++;
      if (tries->n_failures < tries->n_runs && tries->outputs_vary)
        return NULL;
      if (tries->n_failures < tries->n_runs)
        continue;
      n_fatal++;
      if (fatal == NULL)
        fatal = suite_get_probes (candidate->suite)->pdata[0];
    }
  return 3 * n_fatal >= 2 * n_asked ? fatal : NULL;
}

static gboolean
is_clear (const GArray *candidates)
{
  const Candidate *best = get_candidate (candidates, 0);

  if (best->score >= SURE)
    return TRUE;
  for (guint i = 1; i < candidates->len; i++)
    {
      const Candidate *rival = get_candidate (candidates, i);

      if (!judge_is_same (get_judge (best), get_judge (rival))
          && get_support (best) - get_support (rival) < LEAST_LEAD)
        return FALSE;
    }
  return get_support (best) >= CLEAR;
}

/* Returns the fatal input, if there is one. */
static const TestInput *
score_candidates (Runner *runner, GArray *candidates, const char *source)
{
  gboolean is_settled = take_look (runner, candidates, LOOK_QUICK);

  if (is_settled)
    return NULL;
  is_settled = take_look (runner, candidates, LOOK_THOROUGH);
  if (is_settled || get_candidate (candidates, 0)->hint == HINT_NAME)
    return NULL;

  const TestInput *fatal = find_fatal_input (candidates);

  is_settled = look_unoptimized (runner, candidates);
  if (is_settled)
    return NULL;
  is_settled = look_with_crlf (runner, candidates, source);
  if (is_settled)
    return NULL;
  look_patiently (runner, candidates);
  return fatal;
}

static GArray *
list_candidates (const Program *program, const char *source, const GPtrArray *suites,
                 const Judge *favorite)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint i = 0; i < suites->len; i++)
    {
      const Judge *judge = suite_get_judge (suites->pdata[i]);
      Candidate candidate = { .suite = suites->pdata[i],
                              .hint = find_hint (program, source, judge),
                              .is_favorite = judge_is_same (judge, favorite) };

      g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_by_score);
  return candidates;
}

static void
list_likely (const GArray *candidates, Guess *guess)
{
  int count = 0;

  for (guint i = 0; i < candidates->len && count < N_LIKELY; i++)
    {
      const Candidate *candidate = get_candidate (candidates, i);
      gboolean is_listed = FALSE;

      for (int j = 0; j < count; j++)
        is_listed |= judge_is_same (guess->likely[j], get_judge (candidate));
      if (!is_listed && (candidate->score >= WORTH_MEASURING || candidate->hint != HINT_NONE))
        guess->likely[count++] = get_judge (candidate);
    }
}

Guess
guess_judge (Runner *runner, const GPtrArray *suites, const Judge *favorite)
{
  g_autofree char *source = program_get_text (runner->program);
  g_autoptr (GArray) candidates = list_candidates (runner->program, source, suites, favorite);
  gsize memory = runner->memory;
  Guess guess = { 0 };

  runner->memory = MAX (memory, ROOMY_MEMORY);
  if (candidates->len > 1)
    guess.fatal_input = score_candidates (runner, candidates, source);
  runner->memory = memory;

  const Candidate *best = get_candidate (candidates, 0);

  guess.best = best->suite;
  guess.is_clear = is_clear (candidates);
  guess.is_borne_out = best->score >= SURE || best->agreement >= BORNE_OUT;
  list_likely (candidates, &guess);
  return guess;
}
