/* Workers take the rows a slice at a time. Each row may use the whole cap, so that it ends as it
 * would by itself. When those under way outgrow the cap together, one is thrown away, and is
 * searched again at the end, alone. */
#include "tools/comparison.h"

#include "search/outline/outliner.h"

#define SLICE (5 * G_TIME_SPAN_MILLISECOND)
#define INSTANT_SECONDS 0.015
#define QUICK_SECONDS 0.3
#define MOST_WORKERS 8

typedef struct
{
  ComparisonRow row;
  Search *search; /* while it is under way */
  Outliner *outliner;
  gsize memory;
  gboolean is_taken; /* by a worker, which alone touches the above until it gives it back */
  gboolean needs_room;
  gboolean is_done;
} Job;

struct Comparison
{
  Limits limits;
  GArray *jobs;

  GMutex lock; /* guards the jobs, and all below */
  GCond changed;
  int n_done;
  gsize peak_memory;
  gboolean cancelled;
};

static Job *
job_at (const Comparison *self, int index)
{
  return &g_array_index (self->jobs, Job, index);
}

int
comparison_count_rows (const Comparison *self)
{
  return (int) self->jobs->len;
}

static gboolean
is_under_way (const Job *job)
{
  return job->is_taken || job->search != NULL;
}

static gboolean
may_take (const Comparison *self, const Job *job)
{
  if (job->is_taken || job->is_done)
    return FALSE;
  for (int i = 0; i < comparison_count_rows (self) && job->search == NULL && !self->cancelled; i++)
    if (is_under_way (job_at (self, i)) && (job->needs_room || job_at (self, i)->needs_room))
      return FALSE;
  return TRUE;
}

/* The rows take turns until they have shown that they are slow, and then go in order. */
static double
rank_job (const Job *job)
{
  return job->needs_room ? 2 * QUICK_SECONDS : MIN (job->row.seconds, QUICK_SECONDS);
}

static Job *
choose_job (const Comparison *self)
{
  Job *best = NULL;

  for (int i = 0; i < comparison_count_rows (self); i++)
    if (may_take (self, job_at (self, i))
        && (best == NULL || rank_job (job_at (self, i)) < rank_job (best)))
      best = job_at (self, i);
  return best;
}

static void
drop_search (Job *job)
{
  g_clear_pointer (&job->outliner, outliner_free);
  g_clear_pointer (&job->search, search_free);
}

static void
finish_job (Job *job)
{
  job->row.outline = outliner_draw_up (job->outliner, job->search);
  job->row.solution = search_get_answer (job->search);
  job->row.counters = job->search->progress.counters;
  drop_search (job);
}

/* Returns the seconds that the job has had in all. */
static double
search_slice (Job *job, Limits limits, gboolean cancelled)
{
  SearchSpec spec = setup_get_spec (job->row.setup, limits);
  gint64 start = g_get_monotonic_time ();

  if (job->search == NULL)
    {
      job->search = search_new (&spec);
      job->outliner = outliner_new (job->search, NULL);
    }
  if (!cancelled)
    search_run_until (job->search, ALL_STEPS, start + SLICE, outliner_observe, job->outliner);

  double seconds = job->row.seconds + (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  Outcome *outcome = &job->search->progress.outcome;

  if (*outcome == OUTCOME_RUNNING && (cancelled || seconds >= limits.seconds))
    *outcome = cancelled ? OUTCOME_CANCELLED : OUTCOME_OUT_OF_TIME;
  if (*outcome != OUTCOME_RUNNING)
    finish_job (job);
  return seconds;
}

static gsize
sum_memory (const Comparison *self)
{
  gsize sum = 0;

  for (int i = 0; i < comparison_count_rows (self); i++)
    sum += job_at (self, i)->memory;
  return sum;
}

/* Of those that rest and hold memory, the last; but never the only one that holds any. */
static Job *
choose_victim (const Comparison *self)
{
  for (int i = comparison_count_rows (self) - 1; i >= 0; i--)
    {
      Job *job = job_at (self, i);

      if (!job->is_taken && job->memory > 0 && job->memory < sum_memory (self))
        return job;
    }
  return NULL;
}

/* A tenth is kept for what the others may claim before their slices end. */
static void
keep_within_cap (Comparison *self)
{
  Job *victim;

  self->peak_memory = MAX (self->peak_memory, sum_memory (self));
  while (sum_memory (self) > self->limits.max_memory / 10 * 9
         && (victim = choose_victim (self)) != NULL)
    {
      drop_search (victim);
      victim->memory = 0;
      victim->row.seconds = 0;
      victim->needs_room = TRUE;
    }
}

/* Is called with the lock, and searches without it. */
static void
work_on (Comparison *self, Job *job)
{
  gboolean cancelled = self->cancelled;

  job->is_taken = TRUE;
  g_mutex_unlock (&self->lock);

  double seconds = search_slice (job, self->limits, cancelled);

  g_mutex_lock (&self->lock);
  job->is_taken = FALSE;
  job->is_done = job->search == NULL;
  job->row.seconds = seconds;
  job->memory = job->is_done ? 0 : search_count_memory (job->search);
  self->n_done += job->is_done;
  keep_within_cap (self);
  g_cond_broadcast (&self->changed);
}

static void
clear_comparison (gpointer data)
{
  Comparison *self = data;

  for (int i = 0; i < comparison_count_rows (self); i++)
    {
      setup_unref (job_at (self, i)->row.setup);
      outline_unref (job_at (self, i)->row.outline);
    }
  g_array_unref (self->jobs);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->lock);
}

static gpointer
work (gpointer data)
{
  Comparison *self = data;

  g_mutex_lock (&self->lock);
  while (self->n_done < comparison_count_rows (self))
    {
      Job *job = choose_job (self);

      if (job != NULL)
        work_on (self, job);
      else
        g_cond_wait (&self->changed, &self->lock);
    }
  g_mutex_unlock (&self->lock);
  g_atomic_rc_box_release_full (self, clear_comparison);
  return NULL;
}

static void
add_row (Comparison *self, RowKind kind, int technique, Setup *setup)
{
  Job job = { { kind, technique, setup } };

  g_array_append_val (self->jobs, job);
}

static void
add_rows (Comparison *self, const Setup *setup)
{
  const Puzzle *puzzle = setup->puzzle;

  add_row (self, ROW_CHOSEN, -1, setup_ref (setup));
  for (const Strategy *strategy = puzzle_get_strategies (puzzle, setup->input);
       strategy->name != NULL; strategy++)
    if (strategy != setup->strategy)
      add_row (self, ROW_STRATEGY, -1, setup_vary_strategy (setup, strategy));
  add_row (self, ROW_PLAIN, -1, setup_vary (setup, 0));
  for (int i = 0; i < puzzle->n_techniques; i++)
    if (!HAS_TECHNIQUE (setup->strategy->unused | puzzle_get_fixed (puzzle), i))
      add_row (self, ROW_SWITCH, i, setup_vary (setup, setup->techniques ^ TECHNIQUE_BIT (i)));
}

Comparison *
comparison_new (const Setup *setup, Limits limits)
{
  Comparison *self = g_atomic_rc_box_new0 (Comparison);

  self->limits = (Limits){ limits.max_memory > 0 ? limits.max_memory : DEFAULT_MAX_MEMORY,
                           limits.seconds > 0 ? limits.seconds : DEFAULT_ROW_SECONDS };
  self->jobs = g_array_new (FALSE, FALSE, sizeof (Job));
  g_mutex_init (&self->lock);
  g_cond_init (&self->changed);
  add_rows (self, setup);
  for (guint i = 0; i < MIN (g_get_num_processors (), MOST_WORKERS); i++)
    g_thread_unref (g_thread_new ("compare", work, g_atomic_rc_box_acquire (self)));
  return self;
}

void
comparison_stop (Comparison *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  self->cancelled = TRUE;
  g_cond_broadcast (&self->changed);
}

void
comparison_free (Comparison *self)
{
  comparison_stop (self);
  g_atomic_rc_box_release_full (self, clear_comparison);
}

const ComparisonRow *
comparison_get_row (const Comparison *self, int index)
{
  return &job_at (self, index)->row;
}

gboolean
comparison_is_done (Comparison *self, int index)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return job_at (self, index)->is_done;
}

int
comparison_count_done (Comparison *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->n_done;
}

static gboolean
has_instant_rows_left (const Comparison *self)
{
  for (int i = 0; i < comparison_count_rows (self); i++)
    if (!job_at (self, i)->is_done && rank_job (job_at (self, i)) < INSTANT_SECONDS)
      return TRUE;
  return FALSE;
}

void
comparison_wait (Comparison *self, int n_done)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  while (self->n_done <= MIN (n_done, comparison_count_rows (self) - 1)
         || has_instant_rows_left (self))
    g_cond_wait (&self->changed, &self->lock);
}

gsize
comparison_get_peak_memory (Comparison *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->peak_memory;
}
