/* A move has two stages. First the seeker finds the number of the step that is wanted. Then it
 * travels there once more, from a few hundred steps before, to collect the trail of finished nodes.
 * Only then do the seeker's search and the cursor's own change places, so the step on screen is
 * never half way. */
#include "search/timeline/cursor.h"

#include "search/stack.h"

#define DEFAULT_TRAIL_LENGTH 600

typedef enum
{
  STAGE_RESTING,
  STAGE_FINDING,
  STAGE_TRAVELLING
} Stage;

struct Cursor
{
  Search *search;
  GArray *trail;
  guint64 trail_length;

  Stage stage;
  Goal goal;
  gboolean must_exist; /* if the goal does not, stay rather than go to the last step */
  gboolean waiting;
  Arrival arrival;
  Seeker seeker;
  guint64 target;
  GArray *new_trail;
};

static guint64
trail_start (const Cursor *self)
{
  return self->target - MIN (self->target, self->trail_length);
}

static gboolean
leave_footprint (const Search *search, const Event *event, gpointer trail)
{
  if (event->kind == EVENT_CUT || event->kind == EVENT_BACKTRACK)
    {
      Footprint footprint = { search_get_node (search), search_get_step (search) };

      g_array_append_val (trail, footprint);
    }
  return FALSE;
}

/* A short way forward goes on from the step on screen. Any other replays the whole trail. */
static void
set_out (Cursor *self, guint64 target)
{
  guint64 here = cursor_get_step (self);

  self->stage = STAGE_TRAVELLING;
  self->target = target;
  g_array_set_size (self->new_trail, 0);
  if (target <= here || target - here > self->trail_length)
    {
      seeker_rewind (&self->seeker, trail_start (self));
      return;
    }
  search_copy (self->seeker.search, self->search);
  for (guint i = 0; i < self->trail->len; i++)
    if (g_array_index (self->trail, Footprint, i).step >= trail_start (self))
      g_array_append_val (self->new_trail, g_array_index (self->trail, Footprint, i));
}

static gboolean
run_to (Search *search, guint64 steps, gint64 deadline, Observer observer, gpointer data)
{
  const Counters *counters = &search->progress.counters;

  if (counters->steps < steps)
    search_run_until (search, steps - counters->steps, deadline, observer, data);
  return counters->steps >= steps;
}

static Arrival
travel (Cursor *self, gint64 deadline)
{
  Search *search = self->seeker.search;
  GArray *trail = self->new_trail;

  if (!run_to (search, trail_start (self), deadline, NULL, NULL))
    return ARRIVAL_NONE;
  if (!run_to (search, self->target + 1, deadline, leave_footprint, trail))
    return ARRIVAL_NONE;

  self->seeker.search = self->search;
  self->search = search;
  self->new_trail = self->trail;
  self->trail = trail;
  self->stage = self->arrival == ARRIVAL_PASSING ? STAGE_FINDING : STAGE_RESTING;
  return self->arrival;
}

static void
aim (Cursor *self, Goal goal, gboolean must_exist)
{
  self->stage = STAGE_FINDING;
  self->goal = goal;
  self->must_exist = must_exist;
  self->waiting = FALSE;
  self->arrival = ARRIVAL_EXACT;
  seeker_aim (&self->seeker, &goal);
}

static void
find_step (Cursor *self)
{
  TimelineStatus status = timeline_get_status (self->seeker.timeline);
  guint64 newest = status.progress.counters.steps - 1;
  gboolean goes_on = status.progress.outcome == OUTCOME_RUNNING && !status.paused;

  if (self->goal.count <= newest)
    self->arrival = ARRIVAL_EXACT;
  else
    self->arrival = goes_on ? ARRIVAL_PASSING : ARRIVAL_NEAREST;
  self->waiting = self->arrival == ARRIVAL_PASSING;
  if (!self->waiting || newest != cursor_get_step (self))
    set_out (self, MIN (self->goal.count, newest));
}

static gboolean
is_at_place (const Search *search, const Place *place)
{
  Place here = search_get_place (search);

  if (place->kind == EVENT_DONE || here.kind == EVENT_DONE)
    return here.kind == place->kind;
  return path_equal (&here.path, &place->path)
         && (here.kind == place->kind || place->kind == EVENT_VISIT);
}

/* The place does not exist. Aims at the visit of its node instead or, if that is what was wanted,
 * at the visit of an ancestor. A search that backtracks skips to the ancestor where it turned off.
 */
static void
lower_aim (Cursor *self)
{
  Goal goal = { GOAL_PLACE, .place = self->seeker.position.place };
  Place here = search_get_place (self->seeker.search);
  Path *path = &goal.place.path;

  if (goal.place.kind == EVENT_VISIT)
    *path = path_parent (path);
  if (self->search->engine->stack != NULL && here.kind != EVENT_DONE)
    *path = path_prefix (path, path_shared_length (path, &here.path) + 1);
  goal.place.kind = EVENT_VISIT;
  seeker_aim (&self->seeker, &goal);
  self->arrival = ARRIVAL_NEAREST;
}

static gboolean
can_lower_aim (const Cursor *self)
{
  const Place *place = &self->seeker.position.place;

  return self->goal.kind == GOAL_PLACE && place->kind != EVENT_DONE
         && (place->kind != EVENT_VISIT || place->path.length > 0);
}

static Arrival
find_goal (Cursor *self, gint64 deadline)
{
  gboolean before_first = self->goal.kind == GOAL_COUNT && self->goal.count == 0;
  SeekResult result = before_first ? SEEK_MISSING : seeker_work (&self->seeker, deadline);
  const Search *found = self->seeker.search;

  self->waiting = result == SEEK_WAITING;
  if (result == SEEK_WORKING || result == SEEK_WAITING)
    return ARRIVAL_NONE;
  if (result == SEEK_MISSING && self->must_exist)
    {
      self->stage = STAGE_RESTING;
      return ARRIVAL_NEVER;
    }
  if (result == SEEK_FOUND && can_lower_aim (self)
      && !is_at_place (found, &self->seeker.position.place))
    {
      lower_aim (self);
      return ARRIVAL_NONE;
    }
  if (result == SEEK_MISSING)
    self->arrival = ARRIVAL_NEAREST;
  set_out (self, search_get_step (found));
  return ARRIVAL_NONE;
}

Arrival
cursor_work (Cursor *self, gint64 deadline)
{
  Arrival arrival = ARRIVAL_NONE;

  do
    {
      if (self->stage == STAGE_FINDING && self->goal.kind == GOAL_STEP)
        find_step (self);
      else if (self->stage == STAGE_FINDING)
        arrival = find_goal (self, deadline);
      if (self->stage == STAGE_TRAVELLING)
        arrival = travel (self, deadline);
    }
  while (self->stage == STAGE_FINDING && !self->waiting && g_get_monotonic_time () < deadline);
  return arrival;
}

Arrival
cursor_settle (Cursor *self)
{
  Arrival arrival = ARRIVAL_NONE;

  while (self->stage != STAGE_RESTING)
    {
      arrival = cursor_work (self, G_MAXINT64);
      if (self->waiting)
        g_usleep (200);
    }
  return arrival;
}

Cursor *
cursor_new (Timeline *timeline)
{
  Cursor *self = g_new0 (Cursor, 1);

  self->search = timeline_follow (timeline);
  self->trail = g_array_new (FALSE, FALSE, sizeof (Footprint));
  self->new_trail = g_array_new (FALSE, FALSE, sizeof (Footprint));
  self->trail_length = DEFAULT_TRAIL_LENGTH;
  seeker_init (&self->seeker, timeline);
  search_run (self->search, 1, leave_footprint, self->trail);
  return self;
}

void
cursor_free (Cursor *self)
{
  seeker_clear (&self->seeker);
  search_free (self->search);
  g_array_unref (self->trail);
  g_array_unref (self->new_trail);
  g_free (self);
}

const Search *
cursor_get_search (const Cursor *self)
{
  return self->search;
}

guint64
cursor_get_step (const Cursor *self)
{
  return search_get_step (self->search);
}

const GArray *
cursor_get_trail (const Cursor *self)
{
  return self->trail;
}

gboolean
trail_repeats_cut (const GArray *trail, guint index, TechniqueSet techniques)
{
  if (index == 0)
    return FALSE;

  const TreeNode *node = &g_array_index (trail, Footprint, index).node;
  const TreeNode *before = &g_array_index (trail, Footprint, index - 1).node;

  return IS_CUT (node->verdict) && HAS_TECHNIQUE (techniques, node->verdict)
         && before->verdict == node->verdict && before->parent == node->parent;
}

void
cursor_set_trail_length (Cursor *self, guint64 steps)
{
  if (steps == self->trail_length)
    return;
  self->trail_length = steps;
  if (self->stage == STAGE_RESTING)
    cursor_go_to_step (self, cursor_get_step (self));
  else if (self->stage == STAGE_TRAVELLING)
    set_out (self, self->target);
}

void
cursor_go_to_step (Cursor *self, guint64 step)
{
  aim (self, (Goal){ GOAL_STEP, .count = step }, FALSE);
}

void
cursor_go_to_node (Cursor *self, guint64 node)
{
  aim (self, (Goal){ GOAL_COUNT, .count = node + 1, .kinds = NODE_EVENTS }, TRUE);
}

void
cursor_go_to_place (Cursor *self, const Place *place)
{
  aim (self, (Goal){ GOAL_PLACE, .place = *place }, FALSE);
  if (self->seeker.position.place.path.length < place->path.length && place->kind != EVENT_DONE)
    {
      self->seeker.position.place.kind = EVENT_VISIT;
      self->arrival = ARRIVAL_NEAREST;
    }
}

static Goal
next_of (const Cursor *self, EventSet kinds)
{
  return (Goal){ GOAL_COUNT, .count = counters_sum (&self->search->progress.counters, kinds) + 1,
                 .kinds = kinds };
}

void
cursor_go_to_next (Cursor *self, EventSet kinds)
{
  aim (self, next_of (self, kinds), TRUE);
}

void
cursor_go_to_previous (Cursor *self, EventSet kinds)
{
  const Progress *progress = &self->search->progress;
  guint64 earlier = counters_sum (&progress->counters, kinds);

  /* The step on screen does not count as one before it. */
  if (kinds & EVENT_BIT (progress->event.kind))
    earlier--;
  aim (self, (Goal){ GOAL_COUNT, .count = earlier, .kinds = kinds }, TRUE);
}

/* Past the subtree of the ancestor @levels up. */
static Goal
past_subtree (const Cursor *self, int levels)
{
  int depth = MAX (self->search->progress.event.depth - levels, 0);

  return (Goal){ GOAL_PAST, .count = stack_get_frame (self->search, depth).node, .depth = depth };
}

void
cursor_step_over (Cursor *self)
{
  const StoreAccess *store = self->search->engine->store;

  aim (self, store != NULL ? next_of (self, store->over) : past_subtree (self, 0), FALSE);
}

void
cursor_step_out (Cursor *self)
{
  const StoreAccess *store = self->search->engine->store;

  aim (self, store != NULL ? next_of (self, store->out) : past_subtree (self, 1), FALSE);
}

void
cursor_halt (Cursor *self)
{
  self->stage = STAGE_RESTING;
  self->waiting = FALSE;
}

const Goal *
cursor_get_goal (const Cursor *self)
{
  return self->stage != STAGE_RESTING ? &self->goal : NULL;
}

gboolean
cursor_is_waiting (const Cursor *self)
{
  return self->stage == STAGE_FINDING && self->waiting;
}
