#include "programs/testing/sample.h"

#include <glib/gi18n.h>
#include <string.h>

#define STEPS_AT_ONCE 256
#define MOST_TRIES 20
#define GIVEN_SECONDS 20

static gpointer
read_input (const Puzzle *puzzle, const char *text)
{
  g_autoptr (Source) source = source_new_untitled (text);
  g_autoptr (GPtrArray) warnings = text_warnings_new ();
  Reader reader = { source, warnings };

  return source->lines->len > 0 ? puzzle->text.parse (&reader, NULL) : NULL;
}

char *
task_tidy (Task task, const char *text)
{
  if (task.contest->split != NULL)
    {
      g_auto (GStrv) cases = task.contest->split (text);

      return cases != NULL ? g_strdup (text) : NULL;
    }

  gpointer input = read_input (task.puzzle, text);

  if (input == NULL)
    return NULL;

  char *tidy =
    (task.contest->write != NULL ? task.contest->write : task.puzzle->text.format) (input);

  g_atomic_rc_box_release (input);
  return tidy;
}

Solution
solve_within (const Setup *setup, guint64 most_nodes)
{
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Search) search = search_new (&spec);
  const Progress *progress = &search->progress;

  while (progress->outcome == OUTCOME_RUNNING && counters_nodes (&progress->counters) <= most_nodes)
    search_run (search, STEPS_AT_ONCE, NULL, NULL);
  if (counters_nodes (&progress->counters) > most_nodes)
    return (Solution){ OUTCOME_RUNNING };
  return search_get_answer (search);
}

static void
clear_case (gpointer data)
{
  Case *each = data;

  setup_unref (each->setup);
  g_free (each->text);
}

static void
clear_sample (gpointer data)
{
  Sample *sample = data;

  g_free (sample->text);
  g_free (sample->expected);
  g_array_unref (sample->cases);
  g_clear_pointer (&sample->choices, g_array_unref);
}

Sample *
sample_ref (Sample *sample)
{
  return g_atomic_rc_box_acquire (sample);
}

void
sample_unref (Sample *sample)
{
  g_atomic_rc_box_release_full (sample, clear_sample);
}

/* With no answers yet. */
static Sample *
read_sample (Task task, const char *text)
{
  g_autoptr (Sample) sample = g_atomic_rc_box_new0 (Sample);
  g_auto (GStrv) texts = task.contest->split != NULL
                           ? task.contest->split (text)
                           : g_strdupv ((char *[]){ (char *) text, NULL });

  *sample = (Sample){ task, g_strdup (text), .cases = g_array_new (FALSE, FALSE, sizeof (Case)) };
  g_array_set_clear_func (sample->cases, clear_case);
  for (int i = 0; texts != NULL && texts[i] != NULL; i++)
    {
      gpointer input = read_input (task.puzzle, texts[i]);

      if (input == NULL)
        return NULL;

      Case each = { setup_new (task.puzzle, input,
                               puzzle_get_preset (task.puzzle, PRESET_TEXTBOOK)),
                    .text = g_strdup (texts[i]) };

      g_array_append_val (sample->cases, each);
    }
  return sample->cases->len > 0 ? g_steal_pointer (&sample) : NULL;
}

static gboolean
is_legal (const Sample *sample)
{
  for (guint i = 0; i < sample->cases->len; i++)
    if (!sample->task.contest->is_legal (sample->text, sample_get_case (sample, i)->setup->input))
      return FALSE;
  return TRUE;
}

static gboolean
set_answer (Sample *sample, Case *each, Solution right)
{
  const Contest *contest = sample->task.contest;
  g_autofree char *answer = setup_format_answer (each->setup, &right);
  g_autofree char *earlier = sample->expected;

  each->right = right;
  sample->expected = g_strconcat (earlier != NULL ? earlier : "", answer, "\n", NULL);
  if (answer != NULL && sample->open == NULL && contest->open_input != NULL)
    sample->open = contest->open_input (each->setup->plan, &right);
  return answer != NULL;
}

Sample *
sample_new (Task task, const char *text, guint64 most_nodes)
{
  g_autoptr (Sample) sample = read_sample (task, text);

  for (guint i = 0; sample != NULL && i < sample->cases->len; i++)
    {
      Case *each = &g_array_index (sample->cases, Case, i);

      if (!set_answer (sample, each, solve_within (each->setup, most_nodes / sample->cases->len)))
        return NULL;
    }
  return sample != NULL && is_legal (sample) ? g_steal_pointer (&sample) : NULL;
}

Sample *
sample_new_given (Task task, const char *text, GCancellable *cancellable)
{
  g_autoptr (Sample) sample = read_sample (task, text);

  for (guint i = 0; sample != NULL && i < sample->cases->len; i++)
    {
      Case *each = &g_array_index (sample->cases, Case, i);
      Setup *best = setup_vary_preset (each->setup, PRESET_BEST);

      setup_unref (each->setup);
      each->setup = best;
      if (!set_answer (sample, each,
                       setup_solve (best, (Limits){ .seconds = GIVEN_SECONDS }, NULL, cancellable)))
        return NULL;
    }
  if (sample != NULL && !is_legal (sample))
    sample->open = N_ ("The contest promises that no input is like this one.");
  return g_steal_pointer (&sample);
}

Sample *
sample_draw (Task task, GRand *random, int scale, guint64 most_nodes, gsize longer_than)
{
  for (int i = 0; i < MOST_TRIES; i++)
    {
      g_autoptr (GArray) made = g_array_new (FALSE, FALSE, sizeof (int));
      g_autofree char *text = task.contest->draw (&(Choices){ random, NULL, made }, scale);

      if (text != NULL && strlen (text) <= longer_than)
        return NULL;

      Sample *sample = text != NULL ? sample_new (task, text, most_nodes) : NULL;

      if (sample != NULL)
        {
          sample->choices = g_steal_pointer (&made);
          sample->scale = scale;
          return sample;
        }
    }
  return NULL;
}
