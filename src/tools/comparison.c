#include "tools/comparison.h"

#include <glib/gi18n.h>

struct Comparison
{
  Limits limits;
  GCancellable *cancellable;
  int n_rows;
  int n_done; /* atomic */
  ComparisonRow rows[MAX_TECHNIQUES + 1];
};

Comparison *
comparison_new (const Problem *problem, Limits limits)
{
  Comparison *self = g_atomic_rc_box_new0 (Comparison);

  self->limits =
    (Limits){ limits.max_memory, limits.seconds > 0 ? limits.seconds : DEFAULT_ROW_SECONDS };
  self->cancellable = g_cancellable_new ();
  self->rows[self->n_rows++] = (ComparisonRow){ NO_TECHNIQUE, problem_ref (problem) };
  for (int i = 0; i < problem->puzzle->n_techniques; i++)
    self->rows[self->n_rows++] =
      (ComparisonRow){ i, problem_vary (problem, problem->techniques ^ TECHNIQUE_BIT (i)) };
  return self;
}

static void
clear_comparison (gpointer data)
{
  Comparison *self = data;

  for (int i = 0; i < self->n_rows; i++)
    {
      problem_unref (self->rows[i].problem);
      g_clear_pointer (&self->rows[i].outline, outline_free);
    }
  g_object_unref (self->cancellable);
}

void
comparison_search_row (Comparison *self)
{
  ComparisonRow *row = &self->rows[comparison_count_done (self)];
  SearchSpec spec = problem_get_spec (row->problem, self->limits);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (Search) search = search_new (&spec);

  row->outline = outline_new ();
  row->solution.outcome = OUTCOME_CANCELLED;
  if (!g_cancellable_is_cancelled (self->cancellable))
    {
      search_finish (search, outline_observe, row->outline, NULL, self->cancellable);
      outline_finish (row->outline, search);
      row->solution = search_get_answer (search);
      row->counters = search->progress.counters;
      row->seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
    }
  g_atomic_int_inc (&self->n_done);
}

static gpointer
search_rows (gpointer data)
{
  Comparison *self = data;

  while (comparison_count_done (self) < self->n_rows)
    comparison_search_row (self);
  g_atomic_rc_box_release_full (self, clear_comparison);
  return NULL;
}

void
comparison_start (Comparison *self)
{
  g_thread_unref (g_thread_new ("compare", search_rows, g_atomic_rc_box_acquire (self)));
}

void
comparison_stop (Comparison *self)
{
  g_cancellable_cancel (self->cancellable);
}

void
comparison_free (Comparison *self)
{
  comparison_stop (self);
  g_atomic_rc_box_release_full (self, clear_comparison);
}

int
comparison_count_rows (const Comparison *self)
{
  return self->n_rows;
}

int
comparison_count_done (const Comparison *self)
{
  return g_atomic_int_get (&self->n_done);
}

const ComparisonRow *
comparison_get_row (const Comparison *self, int index)
{
  return &self->rows[index];
}

char *
comparison_row_get_title (const ComparisonRow *row)
{
  if (row->technique == NO_TECHNIQUE)
    return g_strdup (_ ("As chosen"));

  const char *title = _ (row->problem->puzzle->techniques[row->technique].title);

  return g_strdup_printf (
    HAS_TECHNIQUE (row->problem->techniques, row->technique) ? _ ("With “%s”") : _ ("Without “%s”"),
    title);
}

static const char *
describe_stop (Outcome outcome)
{
  if (outcome == OUTCOME_OUT_OF_MEMORY)
    return _ ("stopped at the memory limit");
  return outcome == OUTCOME_OUT_OF_TIME ? _ ("stopped at the time limit") : _ ("stopped");
}

char *
comparison_row_get_result (const ComparisonRow *row)
{
  char *answer = problem_describe_answer (row->problem, &row->solution);

  return answer != NULL ? answer : g_strdup (describe_stop (row->solution.outcome));
}
