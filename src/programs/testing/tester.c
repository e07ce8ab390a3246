#include "programs/testing/tester.h"

#include "programs/testing/campaign.h"
#include "programs/testing/parallel.h"
#include "programs/testing/placing.h"

#include <glib/gi18n.h>

/* What the programs for one task share. */
typedef struct
{
  Suite *suite;
  GPtrArray *first;
  GPtrArray *own;
  GPtrArray *untried; /* of sentences */
} Inputs;

typedef struct
{
  const char *const *paths;
  const TestOptions *options;
  GCancellable *cancellable;
  guint threads_each;
  GMutex lock;
  GHashTable *inputs; /* by contest */
  GError *error;
} Tester;

typedef struct
{
  const TestOptions *options;
  guint index;
} Listener;

static void
inputs_free (gpointer data)
{
  Inputs *inputs = data;

  suite_free (inputs->suite);
  g_ptr_array_unref (inputs->first);
  g_ptr_array_unref (inputs->own);
  g_ptr_array_unref (inputs->untried);
  g_free (inputs);
}

static char *
explain_untried (Task task, const OwnInput *own, gboolean readable)
{
  const char *title = _ (task.puzzle->title);

  if (own->puzzle != task.puzzle)
    /* Translators: a file, and the titles of two puzzles. */
    return g_strdup_printf (_ ("“%1$s” was not tried for %2$s: it is an input of %3$s."), own->name,
                            title, _ (own->puzzle->title));
  return g_strdup_printf (
    readable ? _ ("“%1$s” was not tried for %2$s: the tutor could not solve it within its limits.")
             : _ ("“%1$s” was not tried for %2$s: it is not in the contest’s format."),
    own->name, title);
}

static GPtrArray *
read_own (Task task, const OwnInput *own, guint count, GPtrArray *untried,
          GCancellable *cancellable)
{
  GPtrArray *samples = g_ptr_array_new_with_free_func ((GDestroyNotify) sample_unref);

  for (guint i = 0; i < count && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autofree char *text =
        own[i].puzzle == task.puzzle && own[i].text != NULL ? task_tidy (task, own[i].text) : NULL;
      Sample *sample = text != NULL ? sample_new_given (task, text, cancellable) : NULL;

      if (sample != NULL)
        g_ptr_array_add (samples, sample);
      else if (own[i].name != NULL)
        g_ptr_array_add (untried, explain_untried (task, &own[i], text != NULL));
    }
  return samples;
}

static const Inputs *
get_inputs (Tester *self, Task task)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  const GArray *own = self->options->own;
  Inputs *inputs = g_hash_table_lookup (self->inputs, task.contest);

  if (inputs != NULL)
    return inputs;
  inputs = g_new (Inputs, 1);
  inputs->suite = suite_new (task, self->options->seed, self->cancellable);
  inputs->untried = g_ptr_array_new_with_free_func (g_free);
  inputs->first = read_own (task, &self->options->first, 1, inputs->untried, self->cancellable);
  inputs->own = read_own (task, own != NULL ? (const OwnInput *) own->data : NULL,
                          own != NULL ? own->len : 0, inputs->untried, self->cancellable);
  g_hash_table_insert (self->inputs, (gpointer) task.contest, inputs);
  return inputs;
}

static void
tell_progress (double share, guint tried, gpointer data)
{
  const Listener *listener = data;

  if (listener->options->progress != NULL)
    listener->options->progress (listener->index, share, tried, listener->options->data);
}

static void
test_built (Tester *self, guint index, Bench *bench, const Program *program, TestReport *report)
{
  const TestOptions *options = self->options;
  Task task = place_program (bench, program, options->puzzle);

  if (task.puzzle == NULL)
    {
      report->verdict = TEST_UNKNOWN_PUZZLE;
      report->reason = g_strdup (_ ("Its answers do not show which puzzle it is for."));
      return;
    }

  const Inputs *inputs = get_inputs (self, task);

  report->puzzle = task.puzzle;
  report->techniques = puzzle_get_preset (task.puzzle, PRESET_TEXTBOOK);
  for (guint i = 0; i < inputs->untried->len; i++)
    g_ptr_array_add (report->untried, g_strdup (inputs->untried->pdata[i]));
  campaign_run (&(Campaign){ bench, program, inputs->suite, inputs->first, inputs->own,
                             options->seconds > 0 ? options->seconds : task.contest->seconds,
                             tell_progress, &(Listener){ options, index } },
                report);
}

static void
test_one (guint index, gpointer data)
{
  Tester *self = data;
  const TestOptions *options = self->options;
  gsize memory = options->memory != 0 ? options->memory : DEFAULT_TEST_MEMORY;
  g_autoptr (TestReport) report = test_report_new (self->paths[index]);
  g_autoptr (GError) error = NULL;

  if (g_cancellable_is_cancelled (self->cancellable))
    return;
  tell_progress (0, 0, &(Listener){ options, index });

  g_autoptr (Program) program = program_load (report->path, &error);
  g_autoptr (Build) build =
    program != NULL
      ? build_new (program, &(BuildOptions){ .stack = memory }, self->cancellable, &error)
      : NULL;
  Bench bench = { build, memory, self->threads_each, self->cancellable };

  report->puzzle = options->puzzle;
  report->source = program != NULL ? g_bytes_ref (program->source) : NULL;
  if (build != NULL)
    test_built (self, index, &bench, program, report);
  else
    {
      report->verdict = TEST_NO_BUILD;
      report->reason = g_strdup (error->message);
      report->wants_other_compiler = build_wants_other_compiler (program, error);
      report->line = text_error_get_span (error).line;
    }
  if (bench.error == NULL && !g_cancellable_is_cancelled (self->cancellable))
    options->done (index, report, options->data);
  else if (!g_atomic_pointer_compare_and_exchange (&self->error, NULL, bench.error))
    g_clear_error (&bench.error);
}

gboolean
test_programs (const char *const *paths, const TestOptions *options, GCancellable *cancellable,
               GError **error)
{
  guint count = g_strv_length ((GStrv) paths);
  guint cores = g_get_num_processors ();
  g_autoptr (GHashTable) inputs = g_hash_table_new_full (NULL, NULL, NULL, inputs_free);
  Tester self = { paths, options, cancellable, (cores + count - 1) / MAX (count, 1),
                  .inputs = inputs };

  g_mutex_init (&self.lock);
  parallel_for (count, cores, test_one, &self);
  g_mutex_clear (&self.lock);
  if (self.error == NULL)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);
  g_propagate_error (error, self.error);
  return FALSE;
}
