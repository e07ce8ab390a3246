/* A cell is left over if it differs between a call and its return. Two kinds of right program would
 * be suspected by that alone, so two more things are asked:
 *
 * - Some functions mark their own cell, and the caller rubs it out. So the cell must still differ
 * at the next step.
 * - Some stop at the first solution, and leave it in their arrays. So a return that only hands on a
 *   success is excused, and so are those that follow it and change nothing more. So is a call
 *   within which the program has set its flag to stop. */
#include "watch/record/unrestored.h"

#include "watch/record/rerun.h"
#include "watch/record/step-cache.h"

#define PATIENCE (3 * G_TIME_SPAN_SECOND)
#define LONGEST_RUN 100000

/* Where the steps are looked up: in one log, or else in the watch's cache. */
typedef struct
{
  Watch *watch;
  const StepLog *log;
} StepSource;

static const StepLog *
find_log (const StepSource *source, guint step)
{
  if (source->log == NULL)
    return step_cache_get_log (source->watch->cache, step);
  return step_log_find (source->log, step) != NULL ? source->log : NULL;
}

static const LoggedStep *
find_step (const StepSource *source, guint step)
{
  const StepLog *log = find_log (source, step);

  return log != NULL ? step_log_find (log, step) : NULL;
}

static gboolean
is_line_of_success (const Watch *watch, int line)
{
  for (guint i = 0; i < watch->sites->len; i++)
    {
      const Site *site = &g_array_index (watch->sites, Site, i);

      if (site->on_success && site->line == line)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_excused (const StepSource *source, const LoggedStep *end)
{
  for (guint step = end->step; !shape_is_call (&source->watch->shape, step); step--)
    {
      const LoggedStep *earlier = find_step (source, step);

      if (earlier == NULL || earlier->digest != end->digest)
        return FALSE;
      if (is_line_of_success (source->watch, earlier->line))
        return TRUE;
    }
  return FALSE;
}

/* Whether one of the steps from @call to @end is the return of @site. */
static gboolean
has_returned_at (const StepSource *source, const Site *site, guint call, guint end)
{
  for (guint step = end; step > call; step--)
    {
      const LoggedStep *logged = find_step (source, step);

      if (logged == NULL)
        return FALSE;
      if (logged->line == site->line && !shape_is_call (&source->watch->shape, step))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_ended_search (const StepSource *source, guint call, guint end)
{
  for (guint i = 0; i < source->watch->sites->len; i++)
    {
      const Site *site = &g_array_index (source->watch->sites, Site, i);

      if (site->ends_search && site->reached > 0 && has_returned_at (source, site, call, end))
        return TRUE;
    }
  return FALSE;
}

gboolean
leftover_has_cell (const Leftover *self, guint row, guint column)
{
  return value_cells_differ (self->before, self->after, row, column)
         && value_cells_differ (self->before, self->later, row, column);
}

static void
count_cells (Leftover *self)
{
  guint rows = MAX (self->before->rows, self->after->rows);
  guint columns = MAX (self->before->columns, self->after->columns);

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      {
        if (!leftover_has_cell (self, row, column))
          continue;
        if (self->count == 0)
          {
            self->row = row;
            self->column = column;
          }
        self->count++;
      }
}

static void
add_arrays (Leftovers *self, Suspicion suspicion)
{
  for (guint i = 0; i < self->values[1]->len; i++)
    {
      const Value *after = self->values[1]->pdata[i];
      Leftover leftover = { values_find (self->values[0], after->name), after,
                            values_find (self->values[2], after->name) };

      if (after->suspicion != suspicion || leftover.before == NULL || leftover.later == NULL
          || value_equal (leftover.before, after))
        continue;
      count_cells (&leftover);
      if (leftover.count > 0)
        g_array_append_val (self->arrays, leftover);
    }
}

static Leftovers *
find_leftovers (const StepSource *source, guint call, guint step)
{
  const guint steps[] = { call, step, step + 1 };
  const LoggedStep *logged[G_N_ELEMENTS (steps)];

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    logged[i] = find_step (source, steps[i]);
  if (logged[0] == NULL || logged[1] == NULL || logged[2] == NULL)
    return NULL;
  if (logged[0]->digest == logged[1]->digest || logged[0]->digest == logged[2]->digest
      || is_excused (source, logged[1]))
    return NULL;

  g_autoptr (Leftovers) self = g_new0 (Leftovers, 1);

  self->arrays = g_array_new (FALSE, FALSE, sizeof (Leftover));
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    self->values[i] = step_log_get_variables (find_log (source, steps[i]), logged[i]);
  add_arrays (self, SUSPECT_LIKELY);
  add_arrays (self, SUSPECT_POSSIBLE);
  if (self->arrays->len == 0 || has_ended_search (source, call, step))
    return NULL;
  return g_steal_pointer (&self);
}

Leftovers *
watch_find_leftovers (Watch *watch, guint call, guint step)
{
  StepSource source = { watch };

  return watch_has_suspects (watch) ? find_leftovers (&source, call, step) : NULL;
}

void
leftovers_free (Leftovers *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->values); i++)
    g_ptr_array_unref (self->values[i]);
  g_array_unref (self->arrays);
  g_free (self);
}

const Leftover *
leftovers_find (const Leftovers *self, const char *name)
{
  for (guint i = 0; self != NULL && i < self->arrays->len; i++)
    {
      const Leftover *leftover = &g_array_index (self->arrays, Leftover, i);

      if (g_str_equal (leftover->after->name, name))
        return leftover;
    }
  return NULL;
}

gboolean
watch_has_suspects (const Watch *watch)
{
  const GArray *variables = watch->recorder->rewriting->names->variables;

  for (guint i = 0; i < variables->len; i++)
    if (g_array_index (variables, LoggedVariable, i).suspicion != SUSPECT_NOT)
      return TRUE;
  return FALSE;
}

/* The calls that are open before @step, the outermost first. */
static GArray *
list_stack (const Shape *shape, guint step)
{
  g_autoptr (GArray) calls = shape_list_open_calls (shape, step, LONGEST_RUN);
  GArray *stack = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = calls->len; i > 0; i--)
    g_array_append_val (stack, g_array_index (calls, guint, i - 1));
  return stack;
}

/* Moves @step on, up to a return that leaves something, or else as far as @log can tell. Returns
 * whether it found one. */
static gboolean
scan (Watch *watch, const StepLog *log, guint *step)
{
  const Shape *shape = &watch->shape;
  StepSource source = { watch, log };
  g_autoptr (GArray) stack = list_stack (shape, *step);

  for (; *step + 1 < shape->steps && step_log_find (log, *step + 1) != NULL; (*step)++)
    {
      if (shape_is_call (shape, *step))
        {
          g_array_append_val (stack, *step);
          continue;
        }
      if (stack->len == 0)
        continue;

      guint call = g_array_index (stack, guint, stack->len - 1);
      g_autoptr (Leftovers) leftovers = find_leftovers (&source, call, *step);

      if (leftovers != NULL)
        return TRUE;
      g_array_set_size (stack, stack->len - 1);
    }
  /* The last step has no next one, so nothing is said of it. */
  if (*step + 1 == shape->steps)
    (*step)++;
  return FALSE;
}

static gboolean
run_and_scan (Watch *watch, guint *step, GCancellable *cancellable)
{
  gsize weight = step_log_weigh_variables (step_cache_get_first (watch->cache));
  guint length = (guint) MIN (COMPARED_BYTES / (weight + 1), LONGEST_RUN);
  guint from = *step;

  /* An excuse may lie in the returns just before. */
  while (from > 0 && *step - from < length / 2 && !shape_is_call (&watch->shape, from - 1))
    from--;

  g_autoptr (Rerun) rerun = rerun_new (watch, from, MIN (from + length, watch->shape.steps), NULL);

  rerun_run (rerun, cancellable);
  if (rerun->log == NULL || rerun->diverged)
    return FALSE;
  return scan (watch, rerun->log, step);
}

guint
watch_find_unrestored (Watch *watch, guint from, guint *reached, GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time () + PATIENCE;

  *reached = from;
  if (watch->shape.of_queue || !watch->recorder->logs_all || from >= watch->shape.steps)
    return NO_STEP;
  if (!watch_has_suspects (watch))
    {
      *reached = watch->shape.steps;
      return NO_STEP;
    }

  gboolean is_found = scan (watch, step_cache_get_first (watch->cache), reached);

  while (!is_found && *reached < watch->shape.steps && g_get_monotonic_time () < deadline)
    {
      guint start = *reached;

      is_found = run_and_scan (watch, reached, cancellable);
      if (*reached == start)
        break;
    }
  return is_found ? *reached : NO_STEP;
}
