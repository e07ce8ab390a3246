#include "watch/record/watch.h"

#include "watch/record/details.h"

/* A queue's nodes take far more memory on screen than in the record. */
#define MOST_QUEUE_STEPS 4000000
#define DEPTHS_AT_ONCE 4096

void
watch_clear (gpointer data)
{
  Watch *self = data;

  g_clear_pointer (&self->details, details_free);
  g_clear_pointer (&self->recorder, recorder_free);
  g_clear_pointer (&self->run, run_free);
  g_clear_pointer (&self->calls_by_depth, g_array_unref);
  g_clear_pointer (&self->sites, g_array_unref);
  g_clear_pointer (&self->queue, queue_tree_free);
  g_strfreev (self->choices);
  g_free (self->shape.bytes);
  g_free (self->input);
}

static void
read_depths (Watch *self, const Record *record)
{
  self->calls_by_depth = g_array_new (FALSE, FALSE, sizeof (guint64));
  for (guint from = 0; from == self->calls_by_depth->len && from < STW_DEEPEST;
       from += DEPTHS_AT_ONCE)
    {
      g_autofree guint64 *calls = record_read (
        record, G_STRUCT_OFFSET (struct stw_record, by_depth) + from * sizeof (guint64),
        DEPTHS_AT_ONCE * sizeof (guint64));

      for (guint i = 0; i < DEPTHS_AT_ONCE && calls[i] > 0; i++)
        {
          g_array_append_val (self->calls_by_depth, calls[i]);
          self->calls += calls[i];
        }
    }
}

static void
read_sites (Watch *self, const Record *record)
{
  g_autofree guint64 *counters = RECORD_READ (record, counters, STW_COUNTERS * sizeof (guint64));

  self->sites = g_array_copy (self->recorder->rewriting->sites);
  for (guint i = 0; i < self->sites->len; i++)
    {
      Site *site = &g_array_index (self->sites, Site, i);

      site->reached = counters[site->counter];
      site->taken = counters[site_get_firing_counter (site)];
    }
}

static guint
get_shape_limit (const Recorder *recorder)
{
  return recorder->function != NULL ? STW_SHAPE_BYTES * 8 : MOST_QUEUE_STEPS;
}

static void
read_shape (Watch *self, const Record *record)
{
  Shape *shape = &self->shape;

  shape->of_queue = self->recorder->function == NULL;
  shape->steps =
    (guint) MIN (MIN (record->head.steps, record->head.kept), get_shape_limit (self->recorder));
  shape->bytes = RECORD_READ (
    record, shape, shape->of_queue ? shape->steps * sizeof (guint32) : shape->steps / 8 + 1);
  shape_validate (shape);
  if (shape->of_queue && shape->steps > 0)
    self->queue = queue_tree_new (shape);
}

/* Reading a damaged variable can crash a program that would have gone on, so then it runs again
 * with no log. */
static Take *
take_first (const Watch *self, gboolean counts_only, GCancellable *cancellable, GError **error)
{
  RecordHead bare = { .alert = STW_NEVER,
                      .kept = counts_only ? 0 : get_shape_limit (self->recorder) };
  RecordHead logged = bare;

  record_head_add_range (&logged, 0, FIRST_WINDOW);

  g_autoptr (Take) take = recorder_run (self->recorder, self->input, counts_only ? &bare : &logged,
                                        self->limits, cancellable, error);

  if (take == NULL || take->run == NULL || take->run->end != PROCESS_CRASHED
      || !take->record->head.probing)
    return g_steal_pointer (&take);
  g_clear_pointer (&take, take_free);
  return recorder_run (self->recorder, self->input, &bare, self->limits, cancellable, error);
}

static gboolean
run_first (Watch *self, gboolean counts_only, GCancellable *cancellable, GError **error)
{
  g_autoptr (Take) take = take_first (self, counts_only, cancellable, error);

  if (take == NULL)
    return FALSE;
  self->run = g_steal_pointer (&take->run);
  self->steps = take->record->head.steps;
  self->open_calls = take->record->head.depth;
  self->last_line = (int) MIN (take->record->head.line, G_MAXINT);
  read_depths (self, take->record);
  read_sites (self, take->record);
  read_shape (self, take->record);
  self->details = details_new (self, take->record);
  return TRUE;
}

static int
find_clock (const Code *code)
{
  for (int at = 0; at < code->count; at++)
    if (code_is (code, at, "random_device")
        || (code_is_any (code, at, "time clock now gettimeofday clock_gettime GetTickCount")
            && code_is (code, at + 1, "(") && !code_is (code, at - 1, ".")))
      return code_at (code, at)->line;
  return 0;
}

static Watch *
watch_subject (const WatchOrder *order, Reading *reading, GCancellable *cancellable, GError **error)
{
  g_autoptr (Watch) self = g_atomic_rc_box_new0 (Watch);

  self->input = g_strdup (order->input);
  self->limits = (RunOptions){ order->seconds > 0 ? order->seconds : WATCH_SECONDS,
                               order->memory > 0 ? order->memory : WATCH_MEMORY };
  self->recorder = recorder_new (reading, order->function, self->limits.memory, cancellable, error);
  if (self->recorder == NULL || !run_first (self, order->counts_only, cancellable, error))
    return NULL;
  self->clock_line = find_clock (reading->syntax->code);
  g_array_index (reading->subjects, Subject, self->recorder->subject).calls = self->calls;
  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->kind == SITE_SUBJECT)
        g_array_index (reading->subjects, Subject, site->subject).calls = site->reached;
    }
  self->choices = subjects_list_names (reading->subjects);
  return g_steal_pointer (&self);
}

/* The source alone cannot tell which functions are called, or how often. */
Watch *
watch_new (const WatchOrder *order, GCancellable *cancellable, GError **error)
{
  g_auto (Reading) reading = { order->program };
  Watch *self = watch_subject (order, &reading, cancellable, error);

  if (self == NULL || self->run == NULL
      || subjects_choose (reading.subjects, order->function)
           == &g_array_index (reading.subjects, Subject, self->recorder->subject))
    return self;
  watch_unref (self);
  return watch_subject (order, &reading, cancellable, error);
}

Watch *
watch_ref (Watch *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
watch_unref (Watch *self)
{
  g_atomic_rc_box_release_full (self, watch_clear);
}

void
watch_close (Watch *self)
{
  recorder_close (self->recorder);
}

WatchStatus
watch_get_status (const Watch *self)
{
  if (self->run != NULL && self->run->end == PROCESS_EXITED)
    return WATCH_FINISHED;
  return self->run != NULL && (self->run->end == PROCESS_CRASHED || watch_has_overflowed (self))
           ? WATCH_CRASHED
           : WATCH_STOPPED;
}

const char *
watch_get_subject (const Watch *self)
{
  return self->recorder->function != NULL ? self->recorder->function : QUEUE_SUBJECT;
}

static int
compare_sites (gconstpointer first, gconstpointer second)
{
  return ((const Site *) first)->token - ((const Site *) second)->token;
}

GArray *
watch_list_lines (const Watch *self)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (Site));

  for (guint i = 0; i < self->sites->len; i++)
    {
      const Site *site = &g_array_index (self->sites, Site, i);

      if (site->kind == SITE_IF || site->kind == SITE_RETURN)
        g_array_append_vals (lines, site, 1);
    }
  g_array_sort (lines, compare_sites);
  return lines;
}

Take *
watch_run_again (const Watch *self, const RecordHead *request, GCancellable *cancellable)
{
  RunOptions limits = { 2 * self->limits.seconds + 2, self->limits.memory };

  return recorder_run (self->recorder, self->input, request, limits, cancellable, NULL);
}

guint
watch_find_firing (const Watch *self, const Site *site, guint from, GCancellable *cancellable)
{
  g_autofree RecordHead *request = g_new0 (RecordHead, 1);

  *request = (RecordHead){ .alert = from != NO_STEP ? from : 0,
                           .seek_found = STW_NEVER,
                           .seek_from = from != NO_STEP ? from : STW_NEVER,
                           .seek_to = self->shape.steps,
                           .quits = TRUE,
                           .seeks = TRUE,
                           .sought = site_get_firing_counter (site) };

  g_autoptr (Take) take = site->taken > 0 && (from == NO_STEP || from < self->shape.steps)
                            ? watch_run_again (self, request, cancellable)
                            : NULL;

  if (take == NULL || take->run == NULL)
    return NO_STEP;
  if (take->record->head.seek_found < self->shape.steps)
    return (guint) take->record->head.seek_found;
  return site->taken > take->record->head.seek_base ? self->shape.steps : NO_STEP;
}
