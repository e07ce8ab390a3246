/* A step that is asked for and is in none of the logs goes into the set "wanted". A short timer
 * then starts one run for all of those, and for a window around the focus if that is lacking too.
 * When the run ends, its log joins the others, the oldest is dropped, and the listener paints
 * again.
 *
 * A step that a run was asked for and did not bring goes into the set "lost", so that it cannot
 * start run after run. */
#include "watch/record/step-cache.h"

#include "platform/background-job.h"
#include "watch/record/rerun.h"

#define KEPT_LOGS 5
#define KEPT_CAPTIONS 100000
#define MOST_WANTED 1000
#define LARGEST_WINDOW 8192
#define SMALLEST_WINDOW 4
#define LONGEST_FETCH 200000
#define POLL_MILLISECONDS 15

/* A run that the focus has left is ended, once the focus has rested so long. */
#define REST_TIME (150 * G_TIME_SPAN_MILLISECOND)

struct StepCache
{
  Watch *watch;
  StepLog *first;
  GQueue logs; /* the last used first */
  GHashTable *captions;
  GHashTable *wanted;
  GHashTable *lost;
  guint window; /* the steps that one run logs around the focus */
  guint focus;
  gint64 focused_at;
  BackgroundJob *job;
  const Rerun *running; /* the job's */
  gboolean job_is_cancelled;
  gboolean diverged;
  gboolean stopped;
  GHookFunc arrived;
  gpointer listener;
  guint timer;
};

static void wake (StepCache *self);

StepCache *
step_cache_new (Watch *watch, StepLog *first)
{
  StepCache *self = g_new0 (StepCache, 1);

  self->watch = watch;
  self->first = first;
  self->captions = g_hash_table_new_full (NULL, NULL, NULL, caption_free);
  self->wanted = g_hash_table_new (NULL, NULL);
  self->lost = g_hash_table_new (NULL, NULL);
  self->window =
    (guint) MIN (COMPARED_BYTES / (step_log_weigh_variables (first) + 1), LARGEST_WINDOW);
  self->focus = NO_STEP;
  return self;
}

void
step_cache_free (StepCache *self)
{
  step_cache_stop (self);
  g_queue_clear_full (&self->logs, (GDestroyNotify) step_log_free);
  step_log_free (self->first);
  g_hash_table_unref (self->captions);
  g_hash_table_unref (self->wanted);
  g_hash_table_unref (self->lost);
  g_free (self);
}

const StepLog *
step_cache_get_first (const StepCache *self)
{
  return self->first;
}

static const StepLog *
find_log (const StepCache *self, guint step)
{
  for (const GList *link = self->logs.head; link != NULL; link = link->next)
    if (step_log_find (link->data, step) != NULL)
      return link->data;
  return step_log_find (self->first, step) != NULL ? self->first : NULL;
}

/* Whether a run could bring it. */
static gboolean
is_lacking (const StepCache *self, guint step)
{
  if (step >= self->watch->shape.steps || self->diverged || self->stopped)
    return FALSE;
  return find_log (self, step) == NULL
         && !g_hash_table_contains (self->lost, GUINT_TO_POINTER (step));
}

const StepLog *
step_cache_get_log (StepCache *self, guint step)
{
  if (!is_lacking (self, step))
    return find_log (self, step);
  if (g_hash_table_size (self->wanted) >= MOST_WANTED)
    g_hash_table_remove_all (self->wanted);
  g_hash_table_add (self->wanted, GUINT_TO_POINTER (step));
  wake (self);
  return NULL;
}

const Caption *
step_cache_get_caption (StepCache *self, guint step)
{
  Caption *caption = g_hash_table_lookup (self->captions, GUINT_TO_POINTER (step));

  if (caption != NULL)
    return caption;

  const StepLog *log = step_cache_get_log (self, step);

  if (log == NULL)
    return NULL;
  caption = caption_new (log, step_log_find (log, step), self->watch->shape.of_queue);
  g_hash_table_insert (self->captions, GUINT_TO_POINTER (step), caption);
  return caption;
}

GPtrArray *
step_cache_get_values (StepCache *self, guint step, guint kind)
{
  const StepLog *log = step_cache_get_log (self, step);

  return log != NULL ? step_log_get_values (log, step_log_find (log, step), kind) : NULL;
}

GPtrArray *
step_cache_get_variables (StepCache *self, guint step)
{
  const StepLog *log = step_cache_get_log (self, step);

  return log != NULL ? step_log_get_variables (log, step_log_find (log, step)) : NULL;
}

void
step_cache_set_focus (StepCache *self, guint step)
{
  if (step == self->focus)
    return;
  self->focus = step;
  self->focused_at = g_get_monotonic_time ();
  wake (self);

  /* Its log is now the last to be dropped. */
  GList *link = g_queue_find (&self->logs, find_log (self, step));

  if (link == NULL)
    return;
  g_queue_unlink (&self->logs, link);
  g_queue_push_head_link (&self->logs, link);
}

static gboolean
begin_alike (const StepLog *a, const StepLog *b)
{
  for (guint step = 0; step < COMPARED_STEPS; step++)
    {
      if (step_log_find (a, step) == NULL || step_log_find (b, step) == NULL)
        break;

      g_autofree char *first = step_log_describe (a, step_log_find (a, step));
      g_autofree char *second = step_log_describe (b, step_log_find (b, step));

      if (!g_str_equal (first, second))
        return FALSE;
    }
  return TRUE;
}

static void
note_if_lost (StepCache *self, guint step)
{
  if (is_lacking (self, step))
    g_hash_table_add (self->lost, GUINT_TO_POINTER (step));
}

/* If the log was too small, a smaller window may do. Otherwise another run would bring no more. */
static void
note_losses (StepCache *self, const Rerun *rerun)
{
  if (rerun->overflowed && self->window > SMALLEST_WINDOW && rerun->from < rerun->to)
    {
      self->window = MAX (self->window / 4, SMALLEST_WINDOW);
      return;
    }
  for (guint step = rerun->from; step < rerun->to; step++)
    note_if_lost (self, step);
  for (guint i = 0; i < rerun->steps->len; i++)
    note_if_lost (self, g_array_index (rerun->steps, guint, i));
}

static void
keep_log (StepCache *self, Rerun *rerun)
{
  if (rerun->log == NULL)
    return;
  if (rerun->diverged || !begin_alike (self->first, rerun->log))
    {
      self->diverged = TRUE;
      return;
    }
  if (g_hash_table_size (self->captions) > KEPT_CAPTIONS)
    g_hash_table_remove_all (self->captions);
  g_queue_push_head (&self->logs, g_steal_pointer (&rerun->log));
  if (self->logs.length > KEPT_LOGS)
    step_log_free (g_queue_pop_tail (&self->logs));
}

/* The focus, or else a step that it is coming near to, if that is lacking; or NO_STEP. */
static guint
find_gap (const StepCache *self)
{
  if (self->focus == NO_STEP)
    return NO_STEP;

  guint margin = self->window / 4;
  guint ahead = MIN (self->focus + margin, self->watch->shape.steps - 1);
  guint behind = self->focus - MIN (self->focus, margin);

  if (is_lacking (self, self->focus))
    return self->focus;
  if (is_lacking (self, ahead))
    return ahead;
  return is_lacking (self, behind) ? behind : NO_STEP;
}

static GArray *
take_wanted (StepCache *self)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (guint));
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->wanted);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      guint step = GPOINTER_TO_UINT (key);

      if (is_lacking (self, step))
        g_array_append_val (steps, step);
    }
  g_hash_table_remove_all (self->wanted);
  return steps;
}

/* NULL if nothing is lacking. */
static Rerun *
plan_rerun (StepCache *self)
{
  g_autoptr (GArray) steps = take_wanted (self);
  guint gap = find_gap (self);
  guint half = self->window / 2;

  if (gap != NO_STEP)
    return rerun_new (self->watch, gap - MIN (gap, half),
                      MIN (gap + half, self->watch->shape.steps), g_steal_pointer (&steps));
  if (steps->len > 0)
    return rerun_new (self->watch, 0, 0, g_steal_pointer (&steps));
  return NULL;
}

static void
run_in_background (gpointer rerun, GCancellable *cancellable)
{
  rerun_run (rerun, cancellable);
}

static void
on_rerun_done (gpointer owner, gpointer rerun)
{
  StepCache *self = owner;

  keep_log (self, rerun);
  if (!self->job_is_cancelled)
    note_losses (self, rerun);
  wake (self);
  if (self->arrived != NULL)
    self->arrived (self->listener);
}

static void
start_job (StepCache *self)
{
  static const BackgroundSteps steps = { run_in_background, on_rerun_done,
                                         (GDestroyNotify) rerun_free };
  Rerun *rerun = plan_rerun (self);

  if (rerun == NULL)
    return;
  self->running = rerun;
  self->job_is_cancelled = FALSE;
  background_job_start (&self->job, &steps, rerun, self);
}

/* Whether the user has gone elsewhere, and waits there for a run that will not bring the step. */
static gboolean
is_job_in_vain (const StepCache *self)
{
  gboolean brings_focus = self->focus >= self->running->from && self->focus < self->running->to;

  return is_lacking (self, self->focus) && !brings_focus
         && g_get_monotonic_time () > self->focused_at + REST_TIME;
}

static gboolean
on_timer (gpointer data)
{
  StepCache *self = data;

  self->timer = 0;
  if (self->job == NULL)
    start_job (self);
  else if (is_job_in_vain (self))
    {
      self->job_is_cancelled = TRUE;
      background_job_cancel (self->job);
    }
  if (self->job != NULL)
    wake (self);
  return G_SOURCE_REMOVE;
}

static void
wake (StepCache *self)
{
  if (self->arrived != NULL && self->timer == 0)
    self->timer = g_timeout_add (POLL_MILLISECONDS, on_timer, self);
}

void
step_cache_listen (StepCache *self, GHookFunc arrived, gpointer data)
{
  self->arrived = arrived;
  self->listener = data;
  wake (self);
}

gboolean
step_cache_is_busy (const StepCache *self)
{
  return self->job != NULL || self->timer != 0 || g_hash_table_size (self->wanted) > 0;
}

static void
run_now (StepCache *self, Rerun *rerun)
{
  rerun_run (rerun, NULL);
  keep_log (self, rerun);
  note_losses (self, rerun);
}

gboolean
step_cache_settle (StepCache *self)
{
  gboolean has_run = FALSE;

  for (;;)
    {
      g_autoptr (Rerun) rerun = plan_rerun (self);

      if (rerun == NULL)
        return has_run;
      run_now (self, rerun);
      has_run = TRUE;
    }
}

guint
step_cache_fetch_from (StepCache *self, guint from, guint most)
{
  /* Nobody waits on screen here, so a run may log many windows. */
  guint longest = self->window * (LONGEST_FETCH / LARGEST_WINDOW);
  guint to = from + MIN (MIN (most, longest), self->watch->shape.steps - from);
  guint past = from + 1;

  if (is_lacking (self, from))
    {
      g_autoptr (Rerun) rerun = rerun_new (self->watch, from, to, NULL);

      run_now (self, rerun);
    }
  while (past < to && find_log (self, past) != NULL)
    past++;
  return past;
}

void
step_cache_stop (StepCache *self)
{
  self->stopped = TRUE;
  self->arrived = NULL;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_remove_all (self->wanted);
  background_job_drop (&self->job);
}

gboolean
step_cache_has_diverged (const StepCache *self)
{
  return self->diverged;
}
