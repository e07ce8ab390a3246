/* The whole map is the outline that the timeline's worker keeps, fetched a few times a second. A
 * part of it is outlined here, by a follower that replays just that subtree in slices. Once the
 * search has ended, a second one with the cuts switched off tells what they saved. */
#include "scenes/map/mapper.h"

#include "scenes/map/depth-counts.h"
#include "search/outline/outliner.h"

#define REFRESH_TIME (300 * G_TIME_SPAN_MILLISECOND)
/* A search with no cut is counted if it is this short, and else estimated. */
#define MOST_UNCUT_STEPS 2000000
#define MOST_UNCUT_TIME G_TIME_SPAN_SECOND
/* It is not even begun if one depth is estimated at this. An estimate can be far too high. */
#define HOPELESS_NODES (50.0 * MOST_UNCUT_STEPS)

/* A search on this thread, for its outline. */
typedef struct
{
  Search *search;
  Outliner *outliner;
} Run;

struct Mapper
{
  const Setup *setup;
  Timeline *timeline;
  TimelineStatus status;
  gint64 refreshed_at;
  Outline *whole;
  OutlineRoot root;
  Run closer;
  Outline *part;
  gboolean has_begun_uncut;
  Setup *uncut_setup;
  Run uncut_run;
  gint64 uncut_time;
  Outline *uncut;
};

static void
run_clear (Run *run)
{
  g_clear_pointer (&run->outliner, outliner_free);
  g_clear_pointer (&run->search, search_free);
}

static guint64
run_count_steps (const Run *run)
{
  return run->search->progress.counters.steps;
}

static gboolean
is_whole_stale (const Mapper *self)
{
  return self->whole == NULL || self->whole->steps < self->status.progress.counters.steps;
}

static gboolean
is_uncut_due (const Mapper *self)
{
  return !self->has_begun_uncut && outcome_is_finished (self->status.progress.outcome)
         && !is_whole_stale (self);
}

/* A search that is too long with its cuts is too long without them. */
static gboolean
is_uncut_hopeless (const Mapper *self)
{
  if (self->whole->steps > MOST_UNCUT_STEPS)
    return TRUE;

  TechniqueSet fixed = puzzle_get_fixed (self->setup->puzzle);
  g_autoptr (GArray) estimates = depth_counts_without_cuts (self->whole, NULL, fixed);

  for (guint i = 0; estimates != NULL && i < estimates->len; i++)
    if (g_array_index (estimates, double, i) > HOPELESS_NODES)
      return TRUE;
  return FALSE;
}

static void
start_uncut (Mapper *self)
{
  const Puzzle *puzzle = self->setup->puzzle;
  TechniqueSet techniques = self->setup->techniques;

  self->has_begun_uncut = TRUE;
  for (int i = 0; i < puzzle->n_techniques; i++)
    if (puzzle_get_badge (puzzle, i) > 0 && !puzzle->techniques[i].fixed)
      techniques &= ~TECHNIQUE_BIT (i);
  if (techniques == self->setup->techniques || is_uncut_hopeless (self))
    return;
  self->uncut_setup = setup_vary (self->setup, techniques);

  SearchSpec spec = setup_get_spec (self->uncut_setup, (Limits){ 32 * MEBIBYTE });

  self->uncut_run.search = search_new (&spec);
  self->uncut_run.outliner = outliner_new (self->uncut_run.search, NULL);
}

Mapper *
mapper_new (const Setup *setup, Timeline *timeline)
{
  Mapper *self = g_new0 (Mapper, 1);

  self->setup = setup;
  self->timeline = timeline;
  self->status = timeline_get_status (timeline);
  return self;
}

void
mapper_free (Mapper *self)
{
  run_clear (&self->closer);
  run_clear (&self->uncut_run);
  g_clear_pointer (&self->whole, outline_unref);
  g_clear_pointer (&self->part, outline_unref);
  g_clear_pointer (&self->uncut, outline_unref);
  g_clear_pointer (&self->uncut_setup, setup_unref);
  g_free (self);
}

static gboolean
count_uncut (Mapper *self, gint64 deadline)
{
  Run *run = &self->uncut_run;
  gint64 start = g_get_monotonic_time ();

  search_run_until (run->search, MOST_UNCUT_STEPS - run_count_steps (run),
                    MIN (deadline, start + MOST_UNCUT_TIME), outliner_observe, run->outliner);
  self->uncut_time += g_get_monotonic_time () - start;
  if (run->search->progress.outcome == OUTCOME_RUNNING && run_count_steps (run) < MOST_UNCUT_STEPS
      && self->uncut_time < MOST_UNCUT_TIME)
    return FALSE;
  if (outcome_is_finished (run->search->progress.outcome))
    self->uncut = outliner_draw_up (run->outliner, run->search);
  run_clear (run);
  return self->uncut != NULL;
}

static gboolean
is_due (const Mapper *self)
{
  return g_get_monotonic_time () - self->refreshed_at >= REFRESH_TIME;
}

static gboolean
has_steps_to_replay (const Mapper *self)
{
  const Run *run = &self->closer;

  return run->search != NULL && run->search->progress.outcome == OUTCOME_RUNNING
         && run_count_steps (run) < self->status.progress.counters.steps;
}

static gboolean
look_closer (Mapper *self, gint64 deadline)
{
  Run *run = &self->closer;

  if (has_steps_to_replay (self))
    search_run_until (run->search, self->status.progress.counters.steps - run_count_steps (run),
                      deadline, outliner_observe, run->outliner);

  gboolean ends = run->outliner->finished || (!has_steps_to_replay (self) && !self->status.working);
  gboolean is_current = self->part != NULL && self->part->steps == run_count_steps (run);

  if (is_current || (!ends && !is_due (self)))
    return FALSE;
  g_clear_pointer (&self->part, outline_unref);
  self->part = outliner_draw_up (run->outliner, run->search);
  self->refreshed_at = g_get_monotonic_time ();
  if (run->outliner->finished)
    run_clear (run);
  return TRUE;
}

static gboolean
refresh_whole (Mapper *self)
{
  if (!is_whole_stale (self) || (self->whole != NULL && self->status.working && !is_due (self)))
    return FALSE;

  Outline *outline = timeline_take_outline (self->timeline);

  if (outline == NULL)
    return FALSE;
  g_clear_pointer (&self->whole, outline_unref);
  self->whole = outline;
  self->refreshed_at = g_get_monotonic_time ();
  return TRUE;
}

gboolean
mapper_work (Mapper *self, gint64 deadline)
{
  self->status = timeline_get_status (self->timeline);
  if (self->root.is_part)
    return self->closer.search != NULL && look_closer (self, deadline);

  gboolean changed = refresh_whole (self);

  if (is_uncut_due (self))
    start_uncut (self);
  if (self->uncut_run.search != NULL)
    changed |= count_uncut (self, deadline);
  return changed;
}

gboolean
mapper_is_busy (const Mapper *self)
{
  if (self->root.is_part)
    return has_steps_to_replay (self);
  return is_uncut_due (self) || self->uncut_run.search != NULL;
}

gboolean
mapper_is_settled (const Mapper *self)
{
  if (self->root.is_part && self->closer.search == NULL)
    return TRUE;
  return !mapper_is_busy (self) && !self->status.working
         && (self->root.is_part || !is_whole_stale (self));
}

void
mapper_settle (Mapper *self)
{
  do
    {
      timeline_wait (self->timeline);
      mapper_work (self, G_MAXINT64);
    }
  while (!mapper_is_settled (self));
}

Map
mapper_get_map (const Mapper *self)
{
  gboolean finished = outcome_is_finished (self->status.progress.outcome);

  if (self->part != NULL && self->part->total > 0)
    return (Map){ self->setup, self->part,
                  .unfinished =
                    self->closer.search != NULL && (!finished || mapper_is_busy (self)) };
  finished = finished && !is_whole_stale (self);
  return (Map){ self->setup, self->whole, finished ? self->uncut : NULL, .unfinished = !finished };
}

Map
mapper_take_map (Mapper *self)
{
  while (!self->root.is_part && (self->whole == NULL || !self->status.working))
    {
      mapper_work (self, G_MAXINT64);
      if (mapper_is_settled (self))
        break;
      g_usleep (1000);
    }
  return mapper_get_map (self);
}

void
mapper_zoom (Mapper *self, const OutlineRoot *root)
{
  Run *run = &self->closer;

  self->root = *root;
  self->refreshed_at = g_get_monotonic_time ();
  run_clear (run);
  if (!root->is_part)
    {
      g_clear_pointer (&self->part, outline_unref);
      return;
    }
  /* The old part is still shown, but is never taken for the new one. */
  if (self->part != NULL)
    self->part->steps = ALL_STEPS;
  run->search = timeline_follow (self->timeline);
  run->outliner = outliner_new (run->search, root);
  timeline_rewind (self->timeline, run->search, run->outliner->outlining->is_past_root, root);
}

const OutlineRoot *
mapper_get_root (const Mapper *self)
{
  return &self->root;
}
