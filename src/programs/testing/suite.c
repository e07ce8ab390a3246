#include "programs/testing/suite.h"

#include "programs/testing/batch-cache.h"
#include "programs/testing/parallel.h"

#define BATCH_SIZE 36
#define N_SMALL_BATCHES 5
/* Of 100. */
#define LARGEST_SMALL_SIZE 8
#define N_DRAWN (N_DRAWN_BATCHES * BATCH_SIZE)

struct Suite
{
  JudgeSession session;
  guint32 seed;

  /* The probes have a lock of their own, so that no program waits for another's batch. */
  GMutex probes_lock;
  GPtrArray *probes;

  GMutex lock;
  gboolean has_begun;
  OwnBatches own;
  GPtrArray *batches[N_BATCHES];
  int n_batches;
  GPtrArray *small;
  /* Every input of those batches, and the set of their texts. */
  GPtrArray *all;
  GHashTable *texts;
};

Suite *
suite_new (const Judge *judge, guint32 seed, GCancellable *cancellable)
{
  Suite *suite = g_new0 (Suite, 1);

  suite->session.judge = judge_ref (judge);
  suite->session.cancellable = cancellable;
  suite->seed = seed;
  suite->all = g_ptr_array_new ();
  suite->texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_mutex_init (&suite->probes_lock);
  g_mutex_init (&suite->lock);
  return suite;
}

void
suite_free (Suite *suite)
{
  const Judge *judge = suite->session.judge;

  if (suite->has_begun && judge->functions->end != NULL)
    judge->functions->end (&suite->session);
  for (int i = 0; i < suite->n_batches; i++)
    g_ptr_array_unref (suite->batches[i]);
  g_clear_pointer (&suite->small, g_ptr_array_unref);
  g_clear_pointer (&suite->probes, g_ptr_array_unref);
  g_clear_pointer (&suite->own.first, g_ptr_array_unref);
  g_clear_pointer (&suite->own.others, g_ptr_array_unref);
  g_clear_pointer (&suite->own.untried, g_ptr_array_unref);
  g_ptr_array_unref (suite->all);
  g_hash_table_unref (suite->texts);
  g_clear_error (&suite->session.error);
  g_mutex_clear (&suite->probes_lock);
  g_mutex_clear (&suite->lock);
  judge_unref (judge);
  g_free (suite);
}

const Judge *
suite_get_judge (const Suite *suite)
{
  return suite->session.judge;
}

const GPtrArray *
suite_get_probes (Suite *suite)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->probes_lock);
  const Judge *judge = suite->session.judge;

  if (suite->probes == NULL)
    suite->probes = judge->functions->list_probes (judge);
  return suite->probes;
}

JudgeSession *
suite_begin (Suite *suite)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->lock);
  const JudgeFunctions *functions = suite->session.judge->functions;
  GError *error = NULL;

  if (!suite->has_begun && functions->begin != NULL)
    functions->begin (&suite->session, &error);
  suite->has_begun = TRUE;
  if (error != NULL)
    judge_session_fail (&suite->session, error);
  return &suite->session;
}

typedef struct
{
  Suite *suite;
  guint first_number;
  TestInput *drawn[BATCH_SIZE];
} Drawing;

/* Each input has a random generator of its own, so the threads' timing changes nothing. */
static void
draw_one (guint index, gpointer data)
{
  Drawing *drawing = data;
  Suite *suite = drawing->suite;
  guint32 number = drawing->first_number + index;
  g_autoptr (GRand) random = g_rand_new_with_seed_array ((guint32[]){ suite->seed, number }, 2);
  /* The small inputs are numbered on from the last batch. */
  guint size = number < N_DRAWN ? number * 101 / N_DRAWN : number % (LARGEST_SMALL_SIZE + 1);
  DrawRequest request = { random, number, (int) size, suite->all };

  if (!g_cancellable_is_cancelled (suite->session.cancellable))
    drawing->drawn[index] = suite->session.judge->functions->draw (&suite->session, &request);
}

static GPtrArray *
draw_batch (Suite *suite, int index)
{
  Drawing drawing = { suite, (index - 1) * BATCH_SIZE };
  GPtrArray *batch = test_inputs_new ();

  parallel_for (BATCH_SIZE, g_get_num_processors (), draw_one, &drawing);
  for (int i = 0; i < BATCH_SIZE; i++)
    if (drawing.drawn[i] != NULL)
      g_ptr_array_add (batch, drawing.drawn[i]);
  return batch;
}

static GPtrArray *
ask_judge_for_batch (Suite *suite, int index)
{
  const JudgeFunctions *functions = suite->session.judge->functions;

  if (index == FIXED_BATCH)
    return functions->list_fixed (&suite->session);
  if (index == HEAVY_BATCH && functions->list_heavy != NULL)
    return functions->list_heavy (&suite->session, suite->seed);
  if (index != HEAVY_BATCH && functions->draw != NULL)
    return draw_batch (suite, index);
  return test_inputs_new ();
}

static GPtrArray *
load_or_make_batch (Suite *suite, int index)
{
  JudgeSession *session = &suite->session;
  GPtrArray *batch = batch_cache_load (session->judge, suite->seed, index);

  if (batch != NULL)
    return batch;
  batch = ask_judge_for_batch (suite, index);

  gboolean is_whole = !g_cancellable_is_cancelled (session->cancellable)
                      && g_atomic_pointer_get (&session->error) == NULL;

  if (is_whole)
    batch_cache_store (session->judge, suite->seed, index, batch);
  return batch;
}

static void
add_batch (Suite *suite)
{
  g_autoptr (GPtrArray) made = load_or_make_batch (suite, suite->n_batches);
  GPtrArray *batch = test_inputs_new ();

  for (guint i = 0; i < made->len; i++)
    {
      TestInput *input = made->pdata[i];

      if (g_hash_table_contains (suite->texts, input->text))
        continue;
      g_hash_table_add (suite->texts, input->text);
      g_ptr_array_add (suite->all, input);
      g_ptr_array_add (batch, test_input_ref (input));
    }
  suite->batches[suite->n_batches++] = batch;
}

const GPtrArray *
suite_get_batch (Suite *suite, int index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->lock);

  while (suite->n_batches <= index)
    add_batch (suite);
  return suite->batches[index];
}

const GPtrArray *
suite_get_small (Suite *suite)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->lock);

  if (suite->small != NULL)
    return suite->small;
  suite->small = test_inputs_new ();
  for (int i = 1; i <= N_SMALL_BATCHES && suite->session.judge->functions->draw != NULL; i++)
    g_ptr_array_extend_and_steal (suite->small, draw_batch (suite, N_DRAWN_BATCHES + i));
  return suite->small;
}

static void
read_own (Suite *suite, const OwnInput *own, GPtrArray *batch)
{
  char *why_not = NULL;

  if (own->text == NULL || g_cancellable_is_cancelled (suite->session.cancellable))
    return;

  TestInput *input = suite->session.judge->functions->read_own (&suite->session, own, &why_not);

  if (why_not != NULL)
    g_ptr_array_add (suite->own.untried, why_not);
  if (input == NULL)
    return;
  /* The last failure may have been drawn by a draft, but the user vouches for their own files. */
  input->is_given = batch == suite->own.others;
  g_ptr_array_add (batch, input);
}

const OwnBatches *
suite_get_own (Suite *suite, const OwnInput *first, const GArray *others)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->lock);

  if (suite->own.first != NULL)
    return &suite->own;
  suite->own.first = test_inputs_new ();
  suite->own.others = test_inputs_new ();
  suite->own.untried = g_ptr_array_new_with_free_func (g_free);
  if (first->judge == NULL || judge_is_same (first->judge, suite->session.judge))
    read_own (suite, first, suite->own.first);
  for (guint i = 0; others != NULL && i < others->len; i++)
    read_own (suite, &g_array_index (others, OwnInput, i), suite->own.others);
  return &suite->own;
}
