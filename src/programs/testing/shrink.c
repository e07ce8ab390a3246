#include "programs/testing/shrink.h"

#include <string.h>

/* Counts bound the work, so that a verdict repeats. Only a slow program meets the clock. */
#define MOST_RUNS 300
#define MOST_TEXTS 3000
#define MOST_SLOW_SECONDS 2.0
/* What any start of a program may take. */
#define START_SECONDS 0.02

/* A smaller input stands for a slow one only if twice the limit is not enough for it. */
#define SLOW_GRACE 1.0
#define SLOW_BUDGET_SECONDS 4.0

struct Shrinker
{
  Runner *runner;
  JudgeSession *session;
  double seconds;
  GPtrArray *trials;
  GHashTable *offered; /* a set of texts */
  Trial *best;
  int n_runs;
  double slow_seconds;
};

const TestInput *
shrinker_get_best (const Shrinker *self)
{
  return self->best->input;
}

double
shrinker_get_progress (const Shrinker *self)
{
  return (double) self->n_runs / MOST_RUNS;
}

gboolean
shrinker_is_spent (const Shrinker *self)
{
  if (self->runner->error != NULL || g_cancellable_is_cancelled (self->runner->cancellable))
    return TRUE;
  return self->n_runs >= MOST_RUNS || g_hash_table_size (self->offered) >= MOST_TEXTS
         || self->slow_seconds > MOST_SLOW_SECONDS;
}

/* NULL unless @text is new, and is an input that a program can be blamed for. */
static TestInput *
solve_new_text (Shrinker *self, const char *text)
{
  if (text == NULL || shrinker_is_spent (self) || g_hash_table_contains (self->offered, text))
    return NULL;
  g_hash_table_add (self->offered, g_strdup (text));

  g_autoptr (TestInput) input = self->session->judge->functions->solve (self->session, text);

  if (input == NULL || input->excuse != NULL)
    return NULL;
  return g_steal_pointer (&input);
}

static gboolean
fails_in_same_way (const Trial *trial, const Trial *other)
{
  if (!trial_is_fault (trial) || trial->verdict != other->verdict)
    return FALSE;
  /* A wrong value must not give way to a slip in the layout. */
  return trial->mismatch == other->mismatch || trial->mismatch == MISMATCH_CONTENT;
}

static gboolean
try_input (Shrinker *self, TestInput *input)
{
  Trial *trial = trial_new (self->runner, self->session, input, self->seconds);

  if (trial == NULL)
    return FALSE;
  g_ptr_array_add (self->trials, trial);
  self->n_runs++;
  if (trial->verdict == TEST_TOO_SLOW)
    self->slow_seconds += self->seconds;
  else
    self->slow_seconds += MAX (trial->run->seconds - START_SECONDS, 0);
  if (!fails_in_same_way (trial, self->best))
    return FALSE;
  self->best = trial;
  return TRUE;
}

gboolean
shrinker_try (Shrinker *self, const char *text)
{
  g_autoptr (TestInput) input = solve_new_text (self, text);

  if (input == NULL)
    return FALSE;
  return try_input (self, input);
}

gboolean
shrinker_try_if_simpler (Shrinker *self, const char *text)
{
  if (text == NULL || strlen (text) > strlen (self->best->input->text))
    return FALSE;

  g_autoptr (TestInput) input = solve_new_text (self, text);

  if (input == NULL || !test_input_is_simpler (input, self->best->input))
    return FALSE;
  return try_input (self, input);
}

Trial *
shrink_fault (Runner *runner, JudgeSession *session, Trial *failure, double seconds,
              GPtrArray *trials)
{
  g_autoptr (GHashTable) offered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Shrinker self = { runner, session, seconds, trials, offered, failure };

  g_hash_table_add (offered, g_strdup (failure->input->text));
  if (session->judge->functions->shrink != NULL)
    session->judge->functions->shrink (session, &self);
  return self.best;
}

static int
compare_simplest_first (gconstpointer first, gconstpointer second)
{
  const TestInput *one = *(const TestInput *const *) first;
  const TestInput *other = *(const TestInput *const *) second;

  return test_input_is_simpler (other, one) - test_input_is_simpler (one, other);
}

/* Each run is dear, so this is a binary search by size, and takes the larger for the slower. */
Trial *
shrink_slow (Runner *runner, JudgeSession *session, Trial *failure, double seconds,
             GPtrArray *suspects, GPtrArray *trials)
{
  guint low = 0;
  guint high = 0;
  double spent = 0;

  g_ptr_array_sort (suspects, compare_simplest_first);
  while (high < suspects->len && test_input_is_simpler (suspects->pdata[high], failure->input))
    high++;
  runner->grace = SLOW_GRACE;
  while (low < high && spent < SLOW_BUDGET_SECONDS && !trial_is_fault (failure))
    {
      guint middle = (low + high - 1) / 2;
      Trial *trial = trial_new (runner, session, suspects->pdata[middle], seconds);

      if (trial == NULL)
        break;
      g_ptr_array_add (trials, trial);
      spent += trial->verdict == TEST_TOO_SLOW ? seconds * (1 + SLOW_GRACE) : trial->run->seconds;
      if (trial_is_fault (trial) || trial_is_over_limit (trial))
        {
          failure = trial;
          high = middle;
        }
      else
        low = middle + 1;
    }
  runner->grace = 0;
  return failure;
}
