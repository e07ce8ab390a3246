#include "programs/testing/suite.h"

#include "programs/testing/parallel.h"

#include <string.h>

#define BATCH_SIZE 60
#define N_DRAWN ((N_BATCHES - 2) * BATCH_SIZE)
#define MOST_TRIES 20
#define N_DRAWN_FOR_SPEED 4

struct Suite
{
  Task task;
  guint32 seed;
  GMutex lock;
  GHashTable *texts;
  int n_made;
  GPtrArray *batches[N_BATCHES];
  Sample *drawn[BATCH_SIZE];
};

Suite *
suite_new (Task task, guint32 seed)
{
  Suite *suite = g_new0 (Suite, 1);

  suite->task = task;
  suite->seed = seed;
  suite->texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_mutex_init (&suite->lock);
  return suite;
}

void
suite_free (Suite *suite)
{
  for (int i = 0; i < suite->n_made; i++)
    g_ptr_array_unref (suite->batches[i]);
  g_hash_table_unref (suite->texts);
  g_mutex_clear (&suite->lock);
  g_free (suite);
}

/* Takes @sample, which may be NULL. */
static void
add (Suite *suite, Sample *sample)
{
  if (sample == NULL)
    return;
  if (g_hash_table_contains (suite->texts, sample->text))
    {
      sample_unref (sample);
      return;
    }
  g_hash_table_add (suite->texts, sample->text);
  g_ptr_array_add (suite->batches[suite->n_made], sample);
}

static void
add_fixed (Suite *suite)
{
  const Puzzle *puzzle = suite->task.puzzle;
  const Contest *contest = suite->task.contest;

  for (int i = 0; i < N_PROBES; i++)
    add (suite, sample_new (suite->task, contest->probes[i], contest->most_nodes));
  for (int i = 0; contest->traps != NULL && contest->traps[i] != NULL; i++)
    add (suite, sample_new (suite->task, contest->traps[i], contest->most_nodes));
  for (int i = 0; i < puzzle->n_techniques; i++)
    {
      const char *example = puzzle->techniques[i].counterexample;
      g_autofree char *text = example != NULL ? task_tidy (suite->task, example) : NULL;

      if (text != NULL)
        add (suite, sample_new (suite->task, text, contest->quick_nodes));
    }
}

/* Each input has a generator of its own, so the threads' timing changes nothing. */
static void
draw_one (guint index, gpointer data)
{
  Suite *suite = data;
  const Contest *contest = suite->task.contest;
  guint32 number = (suite->n_made - 1) * BATCH_SIZE + index;
  g_autoptr (GRand) random = g_rand_new_with_seed_array ((guint32[]){ suite->seed, number }, 2);

  suite->drawn[index] = suite->n_made == SPEED_BATCH
                          ? sample_draw (suite->task, random, 100, contest->most_nodes / 4, 2)
                          : sample_draw (suite->task, random, (int) number * 101 / N_DRAWN,
                                         contest->quick_nodes, MOST_TRIES);
}

static void
add_drawn (Suite *suite, guint count)
{
  parallel_for (count, g_get_num_processors (), draw_one, suite);
  for (guint i = 0; i < count; i++)
    add (suite, suite->drawn[i]);
}

static void
add_heavy (Suite *suite)
{
  const char *const *heavy = suite->task.contest->heavy;

  for (int i = 0; heavy != NULL && heavy[i] != NULL; i++)
    add (suite, sample_new_given (suite->task, heavy[i], NULL));
}

static void
make_batch (Suite *suite)
{
  suite->batches[suite->n_made] = g_ptr_array_new_with_free_func ((GDestroyNotify) sample_unref);
  if (suite->n_made == 0)
    add_fixed (suite);
  else
    add_drawn (suite, suite->n_made == SPEED_BATCH ? N_DRAWN_FOR_SPEED : BATCH_SIZE);
  if (suite->n_made == SPEED_BATCH)
    add_heavy (suite);
  suite->n_made++;
}

const GPtrArray *
suite_get_batch (Suite *suite, int index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&suite->lock);

  while (suite->n_made <= index)
    make_batch (suite);
  return suite->batches[index];
}
