/* The batches of a toy judge, which counts how often it is asked. */
#include "programs/testing/suite.h"
#include "support/support.h"

static int n_draws;

static GPtrArray *
list_fixed (JudgeSession *session)
{
  GPtrArray *inputs = test_inputs_new ();

  g_ptr_array_add (inputs, test_input_new ("0\n", "zero\n"));
  return inputs;
}

/* Its first input is the fixed one again. */
static TestInput *
draw (JudgeSession *session, const DrawRequest *request)
{
  g_autofree char *text = g_strdup_printf ("%u\n", request->number);
  g_autofree char *answer = g_strdup_printf ("%u\n", g_rand_int (request->random));
  TestInput *input = test_input_new (text, answer);

  g_atomic_int_inc (&n_draws);
  input->excuse = request->number % 2 == 0 ? "even" : NULL;
  input->remark = request->number % 3 == 0 ? "thrice" : NULL;
  input->is_aimed = request->number % 5 == 0;
  input->depth = (int) request->number;
  input->recipe = g_array_new (FALSE, FALSE, sizeof (int));
  g_array_append_val (input->recipe, request->scale);
  return input;
}

static Suite *
begin_suite (const char *fingerprint, guint32 seed, GCancellable *cancellable)
{
  static const JudgeFunctions functions = { .list_fixed = list_fixed, .draw = draw };
  g_autoptr (Judge) judge = judge_new (sizeof (Judge), &functions);

  judge->id = "toy";
  judge->fingerprint = fingerprint;

  Suite *suite = suite_new (judge, seed, cancellable);

  suite_begin (suite);
  return suite;
}

/* For the first drawn batch. */
static int
count_draws (const char *fingerprint, guint32 seed, GCancellable *cancellable)
{
  g_autoptr (Suite) suite = begin_suite (fingerprint, seed, cancellable);

  n_draws = 0;
  suite_get_batch (suite, 1);
  return n_draws;
}

static void
assert_same_input (const TestInput *input, const TestInput *other)
{
  g_assert_cmpstr (input->text, ==, other->text);
  g_assert_cmpstr (input->answer, ==, other->answer);
  g_assert_cmpstr (input->excuse, ==, other->excuse);
  g_assert_cmpstr (input->remark, ==, other->remark);
  g_assert_cmpint (input->is_aimed, ==, other->is_aimed);
  g_assert_cmpint (input->depth, ==, other->depth);
  g_assert_cmpmem (input->recipe->data, input->recipe->len * sizeof (int), other->recipe->data,
                   other->recipe->len * sizeof (int));
}

static void
test_kept (void)
{
  g_autofree char *fingerprint = g_uuid_string_random ();
  g_autoptr (Suite) fresh = begin_suite (fingerprint, 1, NULL);
  const GPtrArray *made = suite_get_batch (fresh, 1);
  g_autoptr (Suite) later = begin_suite (fingerprint, 1, NULL);
  const GPtrArray *kept = suite_get_batch (later, 1);

  g_assert_cmpuint (made->len, ==, 35);
  g_assert_cmpuint (kept->len, ==, made->len);
  for (guint i = 0; i < made->len; i++)
    assert_same_input (kept->pdata[i], made->pdata[i]);
  g_assert_cmpint (count_draws (fingerprint, 1, NULL), ==, 0);
  g_assert_cmpint (count_draws (fingerprint, 2, NULL), ==, 36);
}

static void
test_not_kept (void)
{
  g_autofree char *fingerprint = g_uuid_string_random ();
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();

  g_cancellable_cancel (cancelled);
  g_assert_cmpint (count_draws (fingerprint, 1, cancelled), ==, 0);
  g_assert_cmpint (count_draws (fingerprint, 1, NULL), ==, 36);
  g_assert_cmpint (count_draws (NULL, 1, NULL), ==, 36);
  g_assert_cmpint (count_draws (NULL, 1, NULL), ==, 36);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/suite/kept", test_kept);
  g_test_add_func ("/suite/not-kept", test_not_kept);
  return g_test_run ();
}
