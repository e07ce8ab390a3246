/* A problem's random inputs come from three sources: its description, its generator, and small
 * changes to inputs that are known to be legal. The reference may refuse any of them, by a failed
 * assert, and then another is tried. Where promises are hard to meet by chance, as with a closed
 * ring, it is the last two sources that yield. */
#include "judges/problem/session.h"

#include <glib/gi18n.h>
#include <string.h>

#define MOST_TRIES 8
#define MOST_BYTES_TO_MUTATE 4000
#define N_HEAVY_INPUTS 4
/* Which of them is wide open. An odd number asks the description before the generator. */
#define WIDE_OPEN_NUMBER 1
/* Of every four inputs, this one is a mutation. */
#define MUTATED_NUMBER 3
#define SCALE_STEP_DOWN 12
/* A reference that is too slow below this has rather met an input that breaks a promise. */
#define LEAST_SLOW_SCALE 25
#define MOST_TIMEOUTS 24

typedef enum
{
  SOURCE_DESCRIPTION,
  SOURCE_GENERATOR,
  SOURCE_MUTATION
} InputSource;

static InputSource
choose_source (const ProblemRuns *runs, const DrawRequest *request, int try)
{
  gboolean has_generator = runs->problem->programs[ROLE_GENERATOR] != NULL;
  gboolean has_earlier = request->earlier != NULL && request->earlier->len > 0;

  if (runs->description == NULL)
    return SOURCE_GENERATOR;
  if (has_earlier && request->number % 4 == MUTATED_NUMBER && try < MOST_TRIES / 2)
    return SOURCE_MUTATION;
  if (has_generator && (request->number % 2 == 0 || try > 0))
    return SOURCE_GENERATOR;
  if (has_earlier && try >= MOST_TRIES - 2)
    return SOURCE_MUTATION;
  return SOURCE_DESCRIPTION;
}

/* Half of the time it takes a given input, since those come first. */
static char *
mutate_earlier (const ProblemRuns *runs, const DrawRequest *request)
{
  guint count = request->earlier->len;

  if (g_rand_boolean (request->random))
    count = CLAMP (runs->problem->given->len, 1, count);

  const TestInput *input =
    request->earlier->pdata[g_rand_int_range (request->random, 0, (int) count)];

  if (strlen (input->text) > MOST_BYTES_TO_MUTATE)
    return NULL;
  return description_mutate (runs->description, input->text, request->random);
}

/* The last two digits of the seed are the scale, for a generator that wants it. */
static char *
run_generator (JudgeSession *session, GRand *random, int scale)
{
  const ProblemRuns *runs = session->data;
  guint32 seed = 100 * g_rand_int_range (random, 1, 10000000) + MIN (scale, 99);
  g_autofree char *text = problem_generate (session, seed);
  char *tidy = NULL;

  if (text != NULL && runs->description != NULL)
    tidy = description_validate (runs->description, text, NULL);
  if (tidy != NULL)
    return tidy;
  return g_steal_pointer (&text);
}

static gboolean
is_among (const char *text, const GPtrArray *inputs)
{
  for (guint i = 0; inputs != NULL && i < inputs->len; i++)
    if (g_str_equal (text, ((const TestInput *) inputs->pdata[i])->text))
      return TRUE;
  return FALSE;
}

static TestInput *
try_source (JudgeSession *session, const DrawRequest *request, InputSource source)
{
  ProblemRuns *runs = session->data;
  int most_scale = g_atomic_int_get (&runs->most_scale);
  int scale = MIN (request->scale, most_scale);
  int n_timeouts = g_atomic_int_get (&runs->n_timeouts);
  g_autofree char *text = NULL;

  if (source == SOURCE_GENERATOR)
    text = run_generator (session, request->random, scale);
  else if (source == SOURCE_MUTATION)
    text = mutate_earlier (runs, request);
  else
    text = description_draw (runs->description, request->random, scale);
  if (text == NULL || is_among (text, request->earlier))
    return NULL;

  TestInput *input = problem_answer_drawn (session, text);

  /* A reference may be a plain search, which is right but cannot reach the limits. */
  if (input == NULL && g_atomic_int_get (&runs->n_timeouts) > n_timeouts
      && scale > LEAST_SLOW_SCALE)
    g_atomic_int_set (&runs->most_scale, scale - SCALE_STEP_DOWN);
  /* The coach vouches for these, whatever a draft says. */
  if (input != NULL && source == SOURCE_GENERATOR)
    input->is_given = TRUE;
  return input;
}

static gboolean
can_draw (JudgeSession *session)
{
  ProblemRuns *runs = session->data;

  if (runs->problem->programs[ROLE_REFERENCE] == NULL
      || g_atomic_int_get (&runs->n_timeouts) >= MOST_TIMEOUTS)
    return FALSE;
  if (g_atomic_pointer_get (&session->error) != NULL
      || g_cancellable_is_cancelled (session->cancellable))
    return FALSE;
  return runs->description != NULL || runs->problem->programs[ROLE_GENERATOR] != NULL;
}

TestInput *
problem_draw (JudgeSession *session, const DrawRequest *request)
{
  for (int try = 0; try < MOST_TRIES && can_draw (session); try++)
    {
      TestInput *input = try_source (session, request, choose_source (session->data, request, try));

      if (input != NULL)
        return input;
    }
  return NULL;
}

GPtrArray *
problem_list_heavy (JudgeSession *session, guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GPtrArray *inputs = test_inputs_new ();

  for (guint number = 0; number < N_HEAVY_INPUTS; number++)
    {
      int scale = number == WIDE_OPEN_NUMBER ? SCALE_WIDE_OPEN : 100;
      TestInput *input = problem_draw (session, &(DrawRequest){ random, number, scale });

      if (input != NULL)
        g_ptr_array_add (inputs, input);
    }
  return inputs;
}

static char *
draw_accepted (const Judge *judge, GRand *random, int scale, GError **error)
{
  JudgeSession session = { judge };
  g_autoptr (GPtrArray) samples = NULL;
  g_autoptr (TestInput) input = NULL;

  problem_begin (&session, &session.error);
  samples = judge->functions->list_fixed (&session);
  for (int i = 0; i < MOST_TRIES && input == NULL; i++)
    input = problem_draw (&session, &(DrawRequest){ random, 0, scale });
  if (input == NULL)
    input = problem_draw (&session, &(DrawRequest){ random, MUTATED_NUMBER, scale, samples });
  problem_end (&session);
  if (session.error != NULL)
    {
      g_propagate_error (error, session.error);
      return NULL;
    }
  return input != NULL ? g_strdup (input->text) : NULL;
}

char *
problem_draw_one (const Judge *judge, guint32 seed, int scale, GError **error)
{
  const Problem *problem = (const Problem *) judge;
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GError *cause = NULL;
  char *text = NULL;

  if (problem->programs[ROLE_REFERENCE] != NULL)
    text = draw_accepted (judge, random, scale, &cause);
  else if (problem->description != NULL)
    text = description_draw (problem->description, random, scale);
  if (cause != NULL)
    g_propagate_error (error, cause);
  else if (text == NULL)
    problem_fail (
      error, _ ("No input could be drawn for “%s”. That takes a reference which accepts some."),
      judge->id);
  return text;
}
