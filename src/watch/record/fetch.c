#include "watch/record/fetch.h"

#define INNER_CALLS 900
#define OUTER_CALLS 32

Excerpt *
watch_read_excerpt (const Watch *watch, const Record *record)
{
  g_autoptr (GBytes) log = record_read_log (record);

  return excerpt_new (log, watch->recorder->rewriting->arguments,
                      watch->recorder->rewriting->variables);
}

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
write_request (const Fetch *self, RecordHead *request)
{
  const Shape *shape = &self->watch->shape;
  g_autoptr (GArray) steps = g_array_copy (self->steps);

  if (self->from < self->to)
    g_array_append_val (steps, self->from);
  if (self->from < self->to && !shape->of_queue)
    add_open_calls (steps, shape, self->from);
  g_array_sort (steps, compare_steps);
  request->quits = TRUE;
  record_head_add_range (request, 0, MIN (COMPARED_STEPS, shape->steps));
  for (guint i = 0; i < steps->len; i++)
    {
      guint step = g_array_index (steps, guint, i);

      record_head_add_range (request, step,
                             step == self->from ? MAX (self->to, step + 1) : step + 1);
    }
}

static gboolean
fits_shape (const Excerpt *excerpt, const Shape *shape)
{
  const GArray *steps = excerpt_get_steps (excerpt);
  guint counted = 0;
  guint calls = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      const LoggedStep *logged = &g_array_index (steps, LoggedStep, i);

      if (logged->step >= shape->steps)
        return FALSE;
      calls += shape->of_queue ? 0 : shape_count_calls (shape, counted, logged->step + 1);
      counted = logged->step + 1;
      if (logged->check
          != (shape->of_queue ? shape_get_word (shape, logged->step) : 2 * calls - counted))
        return FALSE;
    }
  return TRUE;
}

void
fetch_run (Fetch *self, GCancellable *cancellable)
{
  g_autofree RecordHead *request = g_new0 (RecordHead, 1);

  write_request (self, request);

  g_autoptr (Take) take = watch_run_again (self->watch, request, cancellable);

  if (take != NULL && take->run != NULL)
    {
      const RecordHead *head = &take->record->head;

      self->excerpt = watch_read_excerpt (self->watch, take->record);
      self->overflowed = head->log_full;
      self->diverged =
        !fits_shape (self->excerpt, &self->watch->shape)
        || (take->run->end == PROCESS_EXITED && !head->log_full && head->range < request->n_ranges);
    }
}

Fetch *
fetch_new (Watch *watch, guint from, guint to, GArray *steps)
{
  return g_memdup2 (&(Fetch){ watch_ref (watch), from, to, steps }, sizeof (Fetch));
}

void
fetch_free (Fetch *self)
{
  g_clear_pointer (&self->excerpt, excerpt_free);
  g_array_unref (self->steps);
  watch_unref (self->watch);
  g_free (self);
}
