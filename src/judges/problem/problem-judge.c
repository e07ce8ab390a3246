/* A problem's table of functions, by which it is a judge. */
#include "judges/problem/session.h"

#include "programs/testing/shrink.h"

#include <glib/gi18n.h>

#define MOST_PROBES 5
#define MOST_TIMEOUTS_TO_SHRINK 4

typedef struct
{
  Shrinker *shrinker;
  ProblemRuns *runs;
  int most_timeouts;
} Offering;

static GPtrArray *
list_probes (const Judge *judge)
{
  const Problem *problem = (const Problem *) judge;
  GPtrArray *probes = test_inputs_new ();

  for (guint i = 0; i < problem->given->len && probes->len < MOST_PROBES; i++)
    {
      const GivenInput *given = problem->given->pdata[i];

      if (given->answer != NULL)
        g_ptr_array_add (probes, test_input_new (given->text, given->answer));
    }
  return probes;
}

/* @answer may be NULL. If it is not, the reference is only asked in case it names a corner. */
static TestInput *
answer_given (JudgeSession *session, const char *text, const char *answer)
{
  const ProblemRuns *runs = session->data;
  gboolean has_corners = g_key_file_has_group (runs->problem->settings, CORNERS_GROUP);
  g_autoptr (TestInput) own = NULL;

  if (runs->problem->programs[ROLE_REFERENCE] != NULL && (answer == NULL || has_corners))
    own = problem_answer (session, text, MAX (PATIENT_SECONDS, session->judge->seconds), NULL);
  if (answer == NULL)
    return g_steal_pointer (&own);

  TestInput *input = test_input_new (text, answer);

  if (own != NULL)
    input->remark = own->remark;
  return input;
}

static GPtrArray *
list_fixed (JudgeSession *session)
{
  const ProblemRuns *runs = session->data;
  GPtrArray *inputs = test_inputs_new ();

  for (guint i = 0; i < runs->problem->given->len; i++)
    {
      const GivenInput *given = runs->problem->given->pdata[i];
      TestInput *input = answer_given (session, given->text, given->answer);

      if (input == NULL)
        continue;
      input->is_given = TRUE;
      g_ptr_array_add (inputs, input);
    }
  return inputs;
}

static TestInput *
read_own (JudgeSession *session, const OwnInput *own, char **why_not)
{
  const ProblemRuns *runs = session->data;
  g_autofree char *tidy = NULL;

  if (runs->description != NULL)
    tidy = description_validate (runs->description, own->text, NULL);

  TestInput *input = answer_given (session, tidy != NULL ? tidy : own->text, own->answer);
  gboolean is_doubtful = tidy == NULL && runs->description != NULL && own->answer == NULL
                         && !description_is_draft (runs->description);

  if (input != NULL && is_doubtful)
    input->excuse = N_ ("The problem’s description does not allow this input.");
  if (input != NULL || own->name == NULL)
    return input;
  if (runs->problem->programs[ROLE_REFERENCE] == NULL)
    *why_not = g_strdup_printf (
      _ ("“%s” was not tried: it has no answer, and the problem has no reference."), own->name);
  else
    *why_not = g_strdup_printf (
      _ ("“%s” was not tried: the problem’s reference gives no answer to it."), own->name);
  return NULL;
}

static OfferResult
offer_input (const char *input, gpointer data)
{
  Offering *offering = data;
  gboolean is_kept = shrinker_try (offering->shrinker, input);

  if (shrinker_is_spent (offering->shrinker)
      || g_atomic_int_get (&offering->runs->n_timeouts) > offering->most_timeouts)
    return OFFER_STOP;
  return is_kept ? OFFER_KEPT : OFFER_REFUSED;
}

static void
shrink (JudgeSession *session, Shrinker *shrinker)
{
  ProblemRuns *runs = session->data;
  Offering offering = { shrinker, runs,
                        g_atomic_int_get (&runs->n_timeouts) + MOST_TIMEOUTS_TO_SHRINK };

  if (runs->description != NULL && runs->problem->programs[ROLE_REFERENCE] != NULL)
    description_shrink (runs->description, shrinker_get_best (shrinker)->text, offer_input,
                        &offering);
}

const JudgeFunctions problem_functions = {
  .list_probes = list_probes,
  .begin = problem_begin,
  .end = problem_end,
  .list_fixed = list_fixed,
  .draw = problem_draw,
  .list_heavy = problem_list_heavy,
  .read_own = read_own,
  .rule = problem_rule,
  .shrink = shrink,
  .solve = problem_answer_drawn,
  .clear = problem_clear,
};
