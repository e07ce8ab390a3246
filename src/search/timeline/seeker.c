#include "search/timeline/seeker.h"

#include "search/stack.h"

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
  if (goal->kind != GOAL_PLACE)
    return;
  self->position = search_locate (self->search, &goal->place);
  self->reached = (Waypoint){ 0 };
  self->position.reached = &self->reached;
}

static gboolean
has_taken_step (const Search *search, gconstpointer step)
{
  return search->progress.counters.steps > *(const guint64 *) step;
}

/* Whether the node of @goal has been reached, and is no longer on the path of the latest step. */
static gboolean
is_past_node (const Search *search, const Goal *goal)
{
  if (search->progress.event.kind == EVENT_DONE)
    return TRUE;
  return counters_nodes (&search->progress.counters) > goal->count
         && !stack_holds (search, &(TreeNode){ goal->count, .depth = goal->depth });
}

static gboolean
is_leaving_node (const Search *search, const Goal *goal)
{
  const Event *event = &search->progress.event;

  return (event->kind == EVENT_CUT || event->kind == EVENT_BACKTRACK) && event->depth == goal->depth
         && search_get_node (search).node == goal->count;
}

static gboolean
has_arrived (const Search *search, gconstpointer data)
{
  const Seeker *self = data;
  const Goal *goal = &self->goal;

  switch (goal->kind)
    {
    case GOAL_STEP:
      return has_taken_step (search, &goal->count);
    case GOAL_COUNT:
      return counters_sum (&search->progress.counters, goal->kinds) >= goal->count;
    case GOAL_LEAVE:
      return is_leaving_node (search, goal) || is_past_node (search, goal);
    case GOAL_PAST:
      return is_past_node (search, goal);
    default:
      return search_compare (search, &self->position) >= 0;
    }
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
      gboolean goes_on = status.progress.outcome == OUTCOME_RUNNING && !status.paused;

      self->replaying = timeline_rewind (self->timeline, self->search, has_arrived, self);
      if (!self->replaying)
        return goes_on ? SEEK_WAITING : SEEK_MISSING;
    }
  if (!search_run_until (self->search, ALL_STEPS, deadline, watch_for_goal, self))
    return SEEK_WORKING;
  self->replaying = FALSE;
  return SEEK_FOUND;
}
