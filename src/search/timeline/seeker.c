#include "search/timeline/seeker.h"

void
seeker_init (Seeker *self, Timeline *timeline)
{
  *self = (Seeker){ .timeline = timeline, .search = timeline_follow (timeline) };
}

void
seeker_clear (Seeker *self)
{
  g_clear_pointer (&self->search, search_free);
}

void
seeker_aim (Seeker *self, const Goal *goal)
{
  self->goal = *goal;
  self->replaying = FALSE;
  if (goal->kind == GOAL_PLACE || goal->kind == GOAL_PAST)
    self->position = search_locate (self->search, &goal->place);
}

static gboolean
has_taken_step (const Search *search, gconstpointer step)
{
  return search->progress.counters.steps > *(const guint64 *) step;
}

static gboolean
has_arrived (const Search *search, gconstpointer data)
{
  const Seeker *self = data;

  if (self->goal.kind == GOAL_STEP)
    return has_taken_step (search, &self->goal.count);
  if (self->goal.kind == GOAL_COUNT)
    return counters_sum (&search->progress.counters, self->goal.kinds) >= self->goal.count;
  return search_compare (search, &self->position) >= (self->goal.kind == GOAL_PAST ? 1 : 0);
}

static gboolean
watch_for_goal (const Search *search, const Event *event, gpointer data)
{
  return has_arrived (search, data);
}

void
seeker_rewind (Seeker *self, guint64 step)
{
  self->replaying = FALSE;
  timeline_rewind (self->timeline, self->search, has_taken_step, &step);
}

SeekResult
seeker_work (Seeker *self, gint64 deadline)
{
  if (!self->replaying)
    {
      /* Read first: a search that ends during the rewind may have passed the goal. */
      TimelineStatus status = timeline_get_status (self->timeline);

      self->replaying = timeline_rewind (self->timeline, self->search, has_arrived, self);
      if (!self->replaying)
        return status.progress.outcome == OUTCOME_RUNNING && !status.paused ? SEEK_WAITING
                                                                            : SEEK_MISSING;
    }
  if (!search_run_until (self->search, ALL_STEPS, deadline, watch_for_goal, self))
    return SEEK_WORKING;
  self->replaying = FALSE;
  return SEEK_FOUND;
}
