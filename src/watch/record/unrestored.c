#include "watch/record/unrestored.h"

#include "watch/record/details.h"
#include "watch/record/fetch.h"

#define PATIENCE (3 * G_TIME_SPAN_SECOND)
#define LONGEST_RUN 100000

static gboolean
arrays_differ (const Excerpt *excerpt, const LoggedStep *call, const LoggedStep *end)
{
  g_autoptr (GPtrArray) before = excerpt_get_variables (excerpt, call);
  g_autoptr (GPtrArray) after = excerpt_get_variables (excerpt, end);

  for (guint i = 0; i < after->len; i++)
    if (values_find_changed_array (before, g_ptr_array_index (after, i)) != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
is_unrestored (const Excerpt *excerpt, guint call_step, const LoggedStep *end)
{
  const LoggedStep *call = excerpt_find (excerpt, call_step);

  return call != NULL && call->digest != end->digest && arrays_differ (excerpt, call, end);
}

/* Moves @step on, up to such a return or else past the steps that @excerpt holds. */
static gboolean
scan (const Excerpt *excerpt, const Shape *shape, guint *step)
{
  g_autoptr (GArray) outer = shape_list_open_calls (shape, *step, LONGEST_RUN);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = outer->len; i > 0; i--)
    g_array_append_val (open, g_array_index (outer, guint, i - 1));
  for (; *step < shape->steps && excerpt_find (excerpt, *step) != NULL; (*step)++)
    if (shape_is_call (shape, *step))
      g_array_append_vals (open, step, 1);
    else if (open->len == 0)
      continue;
    else if (is_unrestored (excerpt, g_array_index (open, guint, open->len - 1),
                            excerpt_find (excerpt, *step)))
      return TRUE;
    else
      g_array_set_size (open, open->len - 1);
  return FALSE;
}

static gboolean
run_and_scan (Watch *watch, guint *step, GCancellable *cancellable)
{
  gsize weight = excerpt_weigh_variables (details_get_first (watch->details));
  guint length = (guint) MIN (COMPARED_BYTES / (weight + 1), LONGEST_RUN);
  g_autoptr (Fetch) fetch = fetch_new (watch, *step, MIN (*step + length, watch->shape.steps),
                                       g_array_new (FALSE, FALSE, sizeof (guint)));

  fetch_run (fetch, cancellable);
  return fetch->excerpt != NULL && !fetch->diverged && scan (fetch->excerpt, &watch->shape, step);
}

guint
watch_find_unrestored (Watch *watch, guint from, guint *reached, GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  *reached = from;
  if (watch->shape.of_queue || !watch->recorder->logs_all || from >= watch->shape.steps)
    return NO_STEP;
  if (scan (details_get_first (watch->details), &watch->shape, reached))
    return *reached;
  while (*reached < watch->shape.steps && g_get_monotonic_time () < deadline)
    {
      guint start = *reached;

      if (run_and_scan (watch, reached, cancellable))
        return *reached;
      if (*reached == start)
        break;
    }
  return NO_STEP;
}
