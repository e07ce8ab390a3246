#include "programs/testing/suite.h"

#include "programs/testing/parallel.h"

#include <string.h>

#define BATCH_SIZE 36
#define N_DRAWN ((N_BATCHES - 2) * BATCH_SIZE)
#define MOST_AIMS 150
#define N_DRAWN_FOR_SPEED 4

struct Suite
{
  Task task;
  guint32 seed;
  GCancellable *cancellable;
  GMutex lock;
  GHashTable *texts;
  int n_made;
  GPtrArray *batches[N_BATCHES];
  Sample *drawn[BATCH_SIZE];
};

Suite *
suite_new (Task task, guint32 seed, GCancellable *cancellable)
{
  Suite *suite = g_new0 (Suite, 1);

  suite->task = task;
  suite->seed = seed;
  suite->cancellable = cancellable;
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

static gboolean
exposes (const Sample *sample, int mistake)
{
  const Case *first = sample_get_case (sample, 0);
  g_autoptr (Setup) setup =
    setup_vary (first->setup, first->setup->techniques | TECHNIQUE_BIT (mistake));
  Solution own = solve_within (setup, sample->task.contest->quick_nodes);
  g_autofree char *wrong = setup_format_answer (setup, &own);
  g_autofree char *right = setup_format_answer (first->setup, &first->right);

  return wrong != NULL && !g_str_equal (wrong, right);
}

/* The mistakes take turns. -1 if there is none. */
static int
pick_mistake (Task task, guint turn)
{
  TechniqueSet mistakes =
    puzzle_get_kind (task.puzzle, TECHNIQUE_MISTAKE) & ~task.contest->harmless;

  for (turn %= MAX (__builtin_popcount (mistakes), 1); turn > 0; turn--)
    mistakes &= mistakes - 1;
  return g_bit_nth_lsf (mistakes, -1);
}

/* Drawing costs far less than running, so it pays to be choosy. An input on which a known mistake
 * shows is likely to show its relatives too. */
static Sample *
draw_aimed (Task task, GRand *random, int scale, int mistake)
{
  for (int i = 1;; i++)
    {
      g_autoptr (Sample) sample =
        sample_draw (task, random, scale, task.contest->quick_nodes / 10, 0);

      if (sample == NULL || mistake < 0)
        return g_steal_pointer (&sample);
      sample->is_aimed = exposes (sample, mistake);
      if (sample->is_aimed || i == MOST_AIMS)
        return g_steal_pointer (&sample);
    }
}

static Sample *
draw_longest (Task task, GRand *random, int scale, int count, guint64 most_nodes)
{
  Sample *longest = NULL;

  for (int i = 0; i < count; i++)
    {
      Sample *sample =
        sample_draw (task, random, scale, most_nodes, longest != NULL ? strlen (longest->text) : 0);

      if (sample == NULL)
        continue;
      g_clear_pointer (&longest, sample_unref);
      longest = sample;
    }
  return longest;
}

/* Each input has a generator of its own, so the threads' timing changes nothing. */
static void
draw_one (guint index, gpointer data)
{
  Suite *suite = data;
  Task task = suite->task;
  guint32 number = (suite->n_made - 1) * BATCH_SIZE + index;
  int scale = (int) number * 101 / N_DRAWN;
  g_autoptr (GRand) random = g_rand_new_with_seed_array ((guint32[]){ suite->seed, number }, 2);

  if (g_cancellable_is_cancelled (suite->cancellable))
    suite->drawn[index] = NULL;
  else if (suite->n_made == SPEED_BATCH)
    suite->drawn[index] = draw_longest (task, random, 100, 6, task.contest->most_nodes / 25);
  else if (number % 4 == 0)
    suite->drawn[index] = draw_aimed (task, random, scale, pick_mistake (task, number / 4));
  else
    suite->drawn[index] = draw_longest (task, random, scale, number % 4 == 1 ? 1 : 2 + scale / 12,
                                        task.contest->quick_nodes);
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
    if (!g_cancellable_is_cancelled (suite->cancellable))
      add (suite, sample_new_given (suite->task, heavy[i], suite->cancellable));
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
