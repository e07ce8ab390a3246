/* The worker runs the leader in slices of 2 ms at most, each of which ends no later than the next
 * multiple of the spacing. After each it saves a checkpoint. So the newest step is always there to
 * go to, and those at the multiples are kept.
 *
 * To find a step, a follower bisects the checkpoints, restores the last one before it, and replays
 * from there. */
#include "search/timeline/timeline.h"

#include "search/engine.h"

#define FIRST_SPACING 16
#define ENOUGH_CHECKPOINTS 2048
#define SHORT_REPLAY_SECONDS 0.0002
#define CHECKPOINT_OVERHEAD 112
#define SLICE_TIME (2 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  GBytes *bytes;
  /* Of the steps since the checkpoint before. */
  int least_depth;
  int greatest_depth;
} Checkpoint;

struct Timeline
{
  Search *leader; /* the worker's alone, as is the next */
  Outliner *outliner;
  Search *origin; /* never runs: followers are made from it */
  gpointer owner;
  GDestroyNotify release;

  GMutex lock; /* guards all below */
  GCond changed;
  /* Number i has taken i * spacing steps, but for the last, which is the newest step. */
  GArray *checkpoints;
  gsize memory; /* in the checkpoints */
  gsize kept;   /* beside that, in what they share */
  TimelineStatus status;
  guint64 horizon;
  double time_allowed;
  gboolean cancelled;
  gboolean wants_outline;
  Outline *outline;
};

static Checkpoint *
checkpoint_at (Timeline *self, guint index)
{
  return &g_array_index (self->checkpoints, Checkpoint, index);
}

static const Progress *
progress_of (const Checkpoint *checkpoint)
{
  return g_bytes_get_data (checkpoint->bytes, NULL);
}

static gsize
size_of (const Checkpoint *checkpoint)
{
  return g_bytes_get_size (checkpoint->bytes) + CHECKPOINT_OVERHEAD;
}

/* Frees @dropped. The checkpoint after it takes over its range of depths. */
static void
absorb (Timeline *self, Checkpoint *later, Checkpoint *dropped)
{
  later->least_depth = MIN (later->least_depth, dropped->least_depth);
  later->greatest_depth = MAX (later->greatest_depth, dropped->greatest_depth);
  self->memory -= size_of (dropped);
  g_bytes_unref (dropped->bytes);
}

/* Drops every other checkpoint, but never the newest. */
static void
thin_out (Timeline *self)
{
  guint kept = 0;

  for (guint i = 0; i < self->checkpoints->len; i++)
    if (i % 2 == 1 && i + 1 < self->checkpoints->len)
      absorb (self, checkpoint_at (self, i + 1), checkpoint_at (self, i));
    else
      *checkpoint_at (self, kept++) = *checkpoint_at (self, i);
  g_array_set_size (self->checkpoints, kept);
  self->status.spacing *= 2;
}

/* Making a checkpoint costs as much as some hundred quick steps, and a short replay is not felt. */
static gboolean
is_needlessly_dense (const Timeline *self)
{
  return self->checkpoints->len > ENOUGH_CHECKPOINTS
         && self->status.seconds / self->checkpoints->len < SHORT_REPLAY_SECONDS;
}

static gboolean
takes_too_much_memory (const Timeline *self)
{
  gsize share = self->origin->spec.limits.max_memory / 4;

  return self->memory > MIN (self->origin->engine->checkpoint_memory, share) || self->kept > share;
}

static void
add_checkpoint (Timeline *self, Checkpoint checkpoint)
{
  guint last = self->checkpoints->len - 1;

  /* The last one is kept only if it lies at a multiple of the spacing. */
  if (progress_of (checkpoint_at (self, last))->counters.steps != last * self->status.spacing)
    {
      absorb (self, &checkpoint, checkpoint_at (self, last));
      g_array_set_size (self->checkpoints, last);
    }
  g_array_append_val (self->checkpoints, checkpoint);
  self->memory += size_of (&checkpoint);
  if ((takes_too_much_memory (self) && self->checkpoints->len > 2) || is_needlessly_dense (self))
    thin_out (self);
}

static gboolean
has_work (Timeline *self)
{
  const TimelineStatus *status = &self->status;

  return status->progress.outcome == OUTCOME_RUNNING && !status->paused
         && status->progress.counters.steps < self->horizon;
}

static void
publish (Timeline *self, Checkpoint checkpoint, double seconds, double share)
{
  TimelineStatus *status = &self->status;

  status->progress = *progress_of (&checkpoint);
  status->seconds += seconds;
  status->share = share;
  if (status->progress.outcome == OUTCOME_RUNNING && self->time_allowed > 0
      && status->seconds >= self->time_allowed)
    status->progress.outcome = OUTCOME_OUT_OF_TIME;
  add_checkpoint (self, checkpoint);
  if (!has_work (self))
    g_cond_broadcast (&self->changed);
}

/* It is called with the lock held, and lets go of it while it searches. */
static void
work_one_slice (Timeline *self)
{
  guint64 spacing = self->status.spacing;
  guint64 steps = spacing - self->status.progress.counters.steps % spacing;
  gint64 start = g_get_monotonic_time ();

  g_mutex_unlock (&self->lock);
  outliner_forget_depths (self->outliner);
  search_run_until (self->leader, steps, start + SLICE_TIME, outliner_observe, self->outliner);

  Checkpoint checkpoint = { search_save (self->leader), self->outliner->least_depth,
                            MAX (self->outliner->greatest_depth, 0) };
  double share = search_estimate (self->leader);
  double seconds = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;

  g_mutex_lock (&self->lock);
  self->status.memory = search_count_memory (self->leader);
  if (self->leader->engine->count_kept != NULL)
    self->kept = self->leader->engine->count_kept (self->leader);
  publish (self, checkpoint, seconds, share);
}

/* It too lets go of the lock while it works. */
static void
draw_up_outline (Timeline *self)
{
  g_mutex_unlock (&self->lock);

  Outline *outline = outliner_draw_up (self->outliner, self->leader);

  g_mutex_lock (&self->lock);
  self->outline = outline;
  self->wants_outline = FALSE;
  g_cond_broadcast (&self->changed);
}

static void
destroy (Timeline *self)
{
  for (guint i = 0; i < self->checkpoints->len; i++)
    g_bytes_unref (checkpoint_at (self, i)->bytes);
  g_array_unref (self->checkpoints);
  g_clear_pointer (&self->outline, outline_unref);
  outliner_free (self->outliner);
  search_free (self->leader);
  search_free (self->origin);
  if (self->release != NULL)
    self->release (self->owner);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
  g_free (self);
}

/* The worker also frees the timeline, since a large store takes too long to free in a window. */
static gpointer
work (gpointer data)
{
  Timeline *self = data;

  g_mutex_lock (&self->lock);
  while (!self->cancelled)
    if (self->wants_outline)
      draw_up_outline (self);
    else if (has_work (self))
      work_one_slice (self);
    else
      g_cond_wait (&self->changed, &self->lock);
  g_mutex_unlock (&self->lock);
  destroy (self);
  return NULL;
}

Timeline *
timeline_new (const SearchSpec *spec, gpointer owner, GDestroyNotify release)
{
  Timeline *self = g_new0 (Timeline, 1);

  self->leader = search_new (spec);
  self->origin = search_follow (self->leader);
  self->outliner = outliner_new (self->leader, NULL);
  self->owner = owner;
  self->release = release;
  self->horizon = ALL_STEPS;
  self->time_allowed = spec->limits.seconds;
  self->status.spacing = FIRST_SPACING;
  self->checkpoints = g_array_new (FALSE, FALSE, sizeof (Checkpoint));
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);

  Checkpoint first = { .bytes = search_save (self->leader) };
  Checkpoint root = { 0 };

  g_array_append_val (self->checkpoints, first);
  /* There is a step to show from the very beginning. */
  search_run (self->leader, 1, outliner_observe, self->outliner);
  root.bytes = search_save (self->leader);
  publish (self, root, 0, 0);
  g_thread_unref (g_thread_new ("search", work, self));
  return self;
}

void
timeline_free (Timeline *self)
{
  g_mutex_lock (&self->lock);
  self->cancelled = TRUE;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->lock);
}

void
timeline_set_horizon (Timeline *self, guint64 steps)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->horizon = steps;
  g_cond_broadcast (&self->changed);
}

void
timeline_set_paused (Timeline *self, gboolean paused)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->status.paused = paused;
  if (!paused && self->status.progress.outcome == OUTCOME_OUT_OF_TIME)
    {
      self->status.progress.outcome = OUTCOME_RUNNING;
      self->time_allowed = self->status.seconds + self->origin->spec.limits.seconds;
    }
  g_cond_broadcast (&self->changed);
}

TimelineStatus
timeline_get_status (Timeline *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  TimelineStatus status = self->status;

  status.working = has_work (self);
  return status;
}

Outline *
timeline_take_outline (Timeline *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->wants_outline = self->outline == NULL;
  g_cond_broadcast (&self->changed);
  return g_steal_pointer (&self->outline);
}

void
timeline_wait (Timeline *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (has_work (self) || self->wants_outline)
    g_cond_wait (&self->changed, &self->lock);
}

Search *
timeline_follow (Timeline *self)
{
  return search_follow (self->origin);
}

gboolean
timeline_rewind (Timeline *self, Search *follower, Milestone milestone, gconstpointer data)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint before = 0;
  guint past = self->checkpoints->len - 1;

  search_restore (follower, checkpoint_at (self, past)->bytes);
  if (!milestone (follower, data))
    return FALSE;
  while (past - before > 1)
    {
      guint middle = before + (past - before) / 2;

      search_restore (follower, checkpoint_at (self, middle)->bytes);
      if (milestone (follower, data))
        past = middle;
      else
        before = middle;
    }
  search_restore (follower, checkpoint_at (self, before)->bytes);
  return TRUE;
}

void
stretch_add (Stretch *stretch, const Stretch *more)
{
  stretch->least_depth =
    stretch->steps == 0 ? more->least_depth : MIN (stretch->least_depth, more->least_depth);
  stretch->greatest_depth = MAX (stretch->greatest_depth, more->greatest_depth);
  stretch->steps += more->steps;
  stretch->solutions += more->solutions;
  for (int i = 0; i < MAX_TECHNIQUES; i++)
    stretch->cuts[i] += more->cuts[i];
}

/* The steps from checkpoint @first up to checkpoint @last. */
static Stretch
stretch_between (Timeline *self, guint first, guint last)
{
  const Counters *before = &progress_of (checkpoint_at (self, first))->counters;
  const Counters *after = &progress_of (checkpoint_at (self, last))->counters;
  Stretch stretch = {
    .steps = after->steps - before->steps,
    .least_depth = G_MAXINT,
    .solutions = counters_sum (after, SOLUTION_EVENTS) - counters_sum (before, SOLUTION_EVENTS),
  };

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    stretch.cuts[i] = after->cuts[i] - before->cuts[i];
  for (guint i = first + 1; i <= last; i++)
    {
      stretch.least_depth = MIN (stretch.least_depth, checkpoint_at (self, i)->least_depth);
      stretch.greatest_depth =
        MAX (stretch.greatest_depth, checkpoint_at (self, i)->greatest_depth);
    }
  return stretch;
}

void
timeline_survey (Timeline *self, guint64 from, guint64 to, Stretch *stretches, int n_stretches)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  guint64 spacing = self->status.spacing;
  guint newest = self->checkpoints->len - 1;

  for (int i = 0; i < n_stretches; i++)
    {
      guint64 begin = from + (to - from) * i / n_stretches;
      guint64 end = from + (to - from) * (i + 1) / n_stretches;
      guint first = MIN (begin / spacing, newest - 1);
      /* The last stretch reaches to the checkpoint after its end, so that no step is left out. */
      guint64 rounded_end = end == to ? end + spacing - 1 : end;
      guint last = MIN (rounded_end / spacing, newest);

      stretches[i] = stretch_between (self, first, MAX (last, first + 1));
      /* Stretches that share one pair of checkpoints would each mark its solutions. */
      if (last <= first)
        stretches[i].solutions = 0;
    }
}
