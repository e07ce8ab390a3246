#include "watch/record/rerun.h"

#include <string.h>

/* Of a deep path, only both ends are logged. */
#define INNER_CALLS 900
#define OUTER_CALLS 32

/* They label the path, and show what a call that returns in the window has changed. */
static void
add_open_calls (GArray *steps, const Shape *shape, guint from)
{
  g_autoptr (GArray) calls = shape_list_open_calls (shape, from, STW_DEEPEST);

  for (guint i = 0; i < calls->len; i++)
    if (i < INNER_CALLS || i + OUTER_CALLS >= calls->len)
      g_array_append_val (steps, g_array_index (calls, guint, i));
}

static int
compare_steps (gconstpointer first, gconstpointer second)
{
  guint a = *(const guint *) first;
  guint b = *(const guint *) second;

  return (a > b) - (a < b);
}

static void
write_request (const Rerun *self, RecordHeader *request)
{
  const Shape *shape = &self->watch->shape;
  g_autoptr (GArray) steps = g_array_copy (self->steps);
  gboolean has_window = self->from < self->to;

  if (has_window)
    g_array_append_val (steps, self->from);
  if (has_window && !shape->of_queue)
    add_open_calls (steps, shape, self->from);
  g_array_sort (steps, compare_steps);
  request->quits = TRUE;
  memcpy (request->extents, self->watch->extents, sizeof request->extents);
  record_header_add_range (request, 0, MIN (COMPARED_STEPS, shape->steps));
  for (guint i = 0; i < steps->len; i++)
    {
      guint step = g_array_index (steps, guint, i);

      record_header_add_range (request, step,
                               has_window && step == self->from ? self->to : step + 1);
    }
}

gboolean
step_log_fits_shape (const StepLog *log, const Shape *shape)
{
  const GArray *steps = step_log_get_steps (log);
  guint counted = 0;
  guint calls = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const LoggedStep *logged = &g_array_index (steps, LoggedStep, i);
      guint expected;

      if (logged->step >= shape->steps)
        return FALSE;
      if (shape->of_queue)
        expected = shape_get_word (shape, logged->step);
      else
        {
          calls += shape_count_calls (shape, counted, logged->step + 1);
          counted = logged->step + 1;
          /* The depth is calls - returns, and returns = counted - calls. */
          expected = 2 * calls - counted;
        }
      if (logged->check != expected)
        return FALSE;
    }
  return TRUE;
}

void
rerun_run (Rerun *self, GCancellable *cancellable)
{
  g_autofree RecordHeader *request = g_new0 (RecordHeader, 1);

  write_request (self, request);

  g_autoptr (RecordedRun) recorded = watch_run_again (self->watch, request, cancellable);

  if (recorded == NULL || recorded->run == NULL)
    return;

  const RecordHeader *header = &recorded->file->header;
  gboolean ended_early =
    recorded->run->end == PROCESS_EXITED && !header->log_full && header->range < request->n_ranges;

  self->log = recorded_run_read_log (recorded);
  self->overflowed = header->log_full;
  self->diverged = ended_early || !step_log_fits_shape (self->log, &self->watch->shape);
}

Rerun *
rerun_new (Watch *watch, guint from, guint to, GArray *steps)
{
  Rerun *self = g_new (Rerun, 1);

  if (steps == NULL)
    steps = g_array_new (FALSE, FALSE, sizeof (guint));
  *self = (Rerun){ watch_ref (watch), from, to, steps };
  return self;
}

void
rerun_free (Rerun *self)
{
  g_clear_pointer (&self->log, step_log_free);
  g_array_unref (self->steps);
  watch_unref (self->watch);
  g_free (self);
}
