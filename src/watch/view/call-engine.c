/* The record has a bit for each step, so a step only reads the next bit, and pushes or pops a
 * frame. A frame is the step of its call. That is enough to give its node's number, and to ask the
 * cache for its label. */
#include "watch/view/call-engine.h"

#include <string.h>

#define FIRST_ROOM 128

/* The node of the latest event is frames[event.depth], even once it has left the stack. */
typedef struct
{
  Search search;
  int open;
  int room;
  guint32 *frames; /* the step of each call */
} CallSearch;

typedef struct
{
  Progress progress;
  int open;
} Checkpoint;

static const CallSearch *
as_calls (const Search *search)
{
  return (const CallSearch *) search;
}

static void
make_room (CallSearch *self, int frames)
{
  if (frames <= self->room)
    return;
  self->room = frames + frames / 2;
  self->frames = g_renew (guint32, self->frames, self->room);
}

static Search *
start (const SearchSpec *spec)
{
  CallSearch *self = g_new0 (CallSearch, 1);

  self->search = (Search){ .engine = spec->engine, .spec = *spec };
  make_room (self, FIRST_ROOM);
  self->frames[0] = 0;
  return &self->search;
}

static Search *
follow (const Search *leader)
{
  return start (&leader->spec);
}

static void
destroy (Search *search)
{
  g_free (((CallSearch *) search)->frames);
  g_free (search);
}

static inline EventKind
choose_event (const CallSearch *self, const WatchPlan *plan, guint step)
{
  const Shape *shape = &plan->watch->shape;

  if (step < plan->lead)
    return EVENT_VISIT;
  if (step - plan->lead >= shape->steps)
    return EVENT_DONE;
  return shape_is_call (shape, step - plan->lead) ? EVENT_VISIT : EVENT_BACKTRACK;
}

static inline void
take_step (CallSearch *self, const WatchPlan *plan)
{
  guint step = (guint) self->search.progress.counters.steps;
  Event event = { choose_event (self, plan, step), self->open, VERDICT_OPEN, SIDE_FORWARD };

  if (event.kind == EVENT_VISIT)
    {
      self->open++;
      make_room (self, self->open);
      self->frames[event.depth] = step;
    }
  else if (event.kind == EVENT_BACKTRACK)
    {
      self->open--;
      event.depth = self->open;
    }
  else
    {
      event.depth = MAX (self->open - 1, 0);
      self->search.progress.outcome = OUTCOME_NO_SOLUTION;
    }
  search_record (&self->search, event);
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  for (; steps > 0 && search->progress.outcome == OUTCOME_RUNNING; steps--)
    {
      take_step ((CallSearch *) search, search->spec.plan);
      if (observer != NULL && observer (search, &search->progress.event, data))
        return TRUE;
    }
  return FALSE;
}

static gsize
size_of_frames (const Progress *progress)
{
  return (progress->event.depth + 1) * sizeof (guint32);
}

static GBytes *
save (const Search *search)
{
  gsize frames = size_of_frames (&search->progress);
  Checkpoint *checkpoint = g_malloc (sizeof (Checkpoint) + frames);

  *checkpoint = (Checkpoint){ search->progress, as_calls (search)->open };
  memcpy (checkpoint + 1, as_calls (search)->frames, frames);
  return g_bytes_new_take (checkpoint, sizeof (Checkpoint) + frames);
}

static void
restore (Search *search, GBytes *bytes)
{
  CallSearch *self = (CallSearch *) search;
  const Checkpoint *checkpoint = g_bytes_get_data (bytes, NULL);

  search->progress = checkpoint->progress;
  self->open = checkpoint->open;
  make_room (self, search->progress.event.depth + 1);
  memcpy (self->frames, checkpoint + 1, size_of_frames (&search->progress));
}

/* Before a call, calls - returns = depth, and calls + returns = step, so calls = (step + depth)
 * / 2. */
static guint64
node_at (const Search *search, int depth)
{
  return ((guint64) as_calls (search)->frames[depth] + depth) / 2;
}

static TreeNode
get_frame (const Search *search, int depth)
{
  return (TreeNode){
    .node = node_at (search, depth),
    .parent = depth > 0 ? node_at (search, depth - 1) : NO_NODE,
    .step = as_calls (search)->frames[depth],
    .end = counters_nodes (&search->progress.counters),
    .move = depth > 0 ? (Move) as_calls (search)->frames[depth] : NO_MOVE,
    .depth = depth,
    .verdict = VERDICT_OPEN,
  };
}

static Move
climb (gconstpointer search, guint64 *node, int depth)
{
  *node = node_at (search, depth - 1);
  return (Move) as_calls (search)->frames[depth];
}

static void
get_path (const Search *search, Path *path)
{
  int depth = search->progress.event.depth;

  *path = search_trace_path (search, SIDE_FORWARD, node_at (search, depth), depth, climb);
}

static void
get_node (const Search *search, TreeNode *node)
{
  *node = get_frame (search, search->progress.event.depth);
}

static void
get_details (const Search *search, StepDetails *details)
{
  TreeNode node = search_get_node (search);

  details->below = node.end - node.node - 1;
}

/* The depth of the last frame that was made by @step or before it. */
static int
find_frame (const Search *search, guint step)
{
  int low = 0;
  int high = search->progress.event.depth + 1;

  while (high - low > 1)
    {
      int middle = low + (high - low) / 2;

      if (as_calls (search)->frames[middle] <= step)
        low = middle;
      else
        high = middle;
    }
  return low;
}

/* The place of a call is its step. That of its return is passed once its frame has left the stack.
 */
static int
compare (const Search *search, const RankedPlace *ranked)
{
  const Event *event = &search->progress.event;
  guint call = (guint) MAX (path_last (&ranked->place.path), 0);
  guint64 step = search_get_step (search);

  if (step < call || ranked->place.kind != EVENT_BACKTRACK)
    return (step > call) - (step < call);

  int depth = find_frame (search, call);

  if (as_calls (search)->frames[depth] != call)
    return 1;
  return event->kind == EVENT_BACKTRACK && event->depth == depth ? 0 : -1;
}

static double
estimate (const Search *search)
{
  const WatchPlan *plan = search->spec.plan;

  return (double) search->progress.counters.steps / (plan->watch->shape.steps + 2.0);
}

const Engine call_engine = {
  .start = start,
  .follow = follow,
  .free = destroy,
  .run = run,
  .save = save,
  .restore = restore,
  .checkpoint_memory = 8 * MEBIBYTE,
  .get_path = get_path,
  .get_node = get_node,
  .get_details = get_details,
  .compare = compare,
  .estimate = estimate,
  .outlining = &nested_outlining,
  .stack = &(const StackAccess){ get_frame },
};
