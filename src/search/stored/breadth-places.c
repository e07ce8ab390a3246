/* Where a breadth-first search is: its path, its solution, and its place in the order of search. */
#include "search/stored/breadth-private.h"

#include <math.h>

#define MOST_TURNS_GUESSED 10

Ending
breadth_find_ending (const BreadthSearch *self)
{
  const BreadthMarks *marks = &self->marks;
  int moves = marks->turns;

  if (queue_length (marks, SIDE_FORWARD) == 0)
    return ENDING_FORWARD_EMPTY;
  if (queue_length (marks, SIDE_BACKWARD) == 0 && breadth_has_two_roots (&self->stored.search.spec))
    return ENDING_BACKWARD_EMPTY;
  if (self->order.one_node_turns)
    moves = depth_of (self, SIDE_FORWARD, marks->frontiers[SIDE_FORWARD].head)
            + depth_of (self, SIDE_BACKWARD, marks->frontiers[SIDE_BACKWARD].head);
  return moves >= self->order.max_moves ? ENDING_TOO_MANY_MOVES : ENDING_NONE;
}

const BreadthMarks *
breadth_search_get_marks (const Search *search)
{
  return &as_breadth (search)->marks;
}

StateId
breadth_search_get_state_id (const Search *search)
{
  const BreadthMarks *marks = &as_breadth (search)->marks;
  const Frontier *frontier = &marks->frontiers[marks->side];
  gboolean is_newest = search->progress.event.kind == EVENT_VISIT || marks->stage == BREADTH_FOUND;

  return STATE_ID (marks->side, is_newest ? frontier->count - 1 : frontier->at);
}

static guint32
count_stored (const Search *search, Side side)
{
  return as_breadth (search)->marks.frontiers[side].count;
}

static StateId
resolve (const Search *search, StateId first)
{
  return breadth_hide_future (as_breadth (search), first);
}

static Standing
get_standing (const Search *search, StateId id)
{
  guint32 head = as_breadth (search)->marks.frontiers[STATE_SIDE (id)].head;

  return STATE_INDEX (id) < head ? STANDING_EXPANDED : STANDING_OPEN;
}

const StoredKind breadth_kind = { count_stored, resolve, get_standing };

guint32
breadth_find_layer (const Search *search, Side side, int depth)
{
  const BreadthSearch *self = as_breadth (search);

  if (depth == 0)
    return 0;
  return store_find_layer (self->stored.store, side, depth, self->marks.root_index,
                           count_stored (search, side));
}

guint32
breadth_count_layer (const Search *search, Side side, int depth)
{
  if (depth == 0)
    return MIN (count_stored (search, side), 1);
  return breadth_find_layer (search, side, depth + 1) - breadth_find_layer (search, side, depth);
}

/* The path to what @side last worked on: a state, or one of its results. */
static Path
work_path (const BreadthSearch *self, Side side)
{
  const Frontier *frontier = &self->marks.frontiers[side];
  Path path = stored_get_path (&self->stored.search, STATE_ID (side, frontier->at));

  if (frontier->tried >= 0)
    path_append (&path, frontier->tried);
  return path;
}

void
breadth_get_path (const Search *search, Path *path)
{
  const BreadthSearch *self = as_breadth (search);

  if (search->progress.counters.steps > 0)
    *path = work_path (self, self->marks.side);
}

void
breadth_get_node (const Search *search, TreeNode *node)
{
  const BreadthSearch *self = as_breadth (search);
  const Event *event = &search->progress.event;
  const Frontier *frontier = &self->marks.frontiers[event->side];
  gboolean is_new = event->kind == EVENT_VISIT || event->kind == EVENT_CUT;
  guint64 source = store_get_node (self->stored.store, STATE_ID (event->side, frontier->at));

  *node = (TreeNode){
    .node = is_new ? counters_nodes (&search->progress.counters) - 1 : NO_NODE,
    .parent = frontier->tried >= 0 ? source : NO_NODE,
    .step = search_get_step (search),
    .move = MAX (frontier->tried, NO_MOVE),
    .depth = event->depth,
    .verdict = event->verdict,
  };
  if (event->kind == EVENT_EXPAND)
    node->node = source;
  else if (event->kind == EVENT_SOLUTION)
    node->node = counters_nodes (&search->progress.counters) - 1;
}

static void
preview_queue (const BreadthSearch *self, Side side, QueuePreview *queue)
{
  queue->length = queue_length (&self->marks, side);
  queue->n_shown = (int) MIN (queue->length, QUEUE_PREVIEW);
  for (int i = 0; i < queue->n_shown; i++)
    stored_preview_record (queue, i, self->stored.store,
                           STATE_ID (side, self->marks.frontiers[side].head + i));
}

void
breadth_get_details (const Search *search, StepDetails *details)
{
  const BreadthSearch *self = as_breadth (search);
  EventKind kind = search->progress.event.kind;

  if (kind == EVENT_DUPLICATE || kind == EVENT_MEET)
    details->twin = stored_get_path (&self->stored.search, self->marks.twin);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      details->stored[side] = self->marks.frontiers[side].count;
      preview_queue (self, side, &details->queues[side]);
    }
  if (search->progress.outcome == OUTCOME_NO_SOLUTION)
    details->ending =
      self->marks.stage == BREADTH_MET ? ENDING_TOO_MANY_MOVES : breadth_find_ending (self);
}

void
breadth_get_solution (const Search *search, Solution *solution)
{
  const BreadthSearch *self = as_breadth (search);
  Path *halves[] = { &solution->path, &solution->other_half };

  if (self->marks.stage >= BREADTH_FOUND)
    *halves[self->marks.side] = work_path (self, self->marks.side);
  if (self->marks.stage == BREADTH_MET)
    *halves[OTHER_SIDE (self->marks.side)] =
      stored_get_path (&self->stored.search, self->marks.twin);
}

/* Paths are in the order of search as they are. */
void
breadth_locate (const Search *search, RankedPlace *ranked)
{
  if (ranked->place.path.side == SIDE_BACKWARD && !breadth_has_two_roots (&search->spec))
    ranked->place = (Place){ .kind = EVENT_VISIT };
}

/* On one side, states are expanded by the length of their path, and then by its moves. */
static int
compare_work (const BreadthSearch *self, const Path *state, Move tried)
{
  const Frontier *frontier = &self->marks.frontiers[state->side];

  if (frontier->tried == TRIED_NOTHING)
    return -1;

  int depth = depth_of (self, state->side, frontier->at);

  if (depth != state->length)
    return depth - state->length;

  Path at = stored_get_path (&self->stored.search, STATE_ID (state->side, frontier->at));
  int shared = path_shared_length (&at, state);

  if (shared < depth)
    return path_get (&at, shared) - path_get (state, shared);
  return frontier->tried - tried;
}

/* The first steps store the forward root, then the backward one, and may then find them equal. */
static int
compare_opening (const Search *search, const Place *place)
{
  int step = place->kind == EVENT_MEET ? 2 : (int) place->path.side;

  return (int) MIN (search_get_step (search), 3) - step;
}

int
breadth_compare (const Search *search, const RankedPlace *ranked)
{
  const BreadthSearch *self = as_breadth (search);
  const Path *path = &ranked->place.path;
  EventKind kind = ranked->place.kind;

  if (kind == EVENT_SOLUTION)
    return self->marks.stage == BREADTH_FOUND ? 0 : -1;
  if (self->marks.stage == BREADTH_FOUND)
    return 1;
  /* Of roots in turn, each is finished before the next begins. */
  if (self->order.roots_in_turn && path->length > 0 && self->marks.root_move != path_get (path, 0))
    return self->marks.root_move - path_get (path, 0);
  if (kind == EVENT_LAYER)
    return compare_work (self, path, TRIED_LAYER);
  if (kind == EVENT_EXPAND || (kind == EVENT_MEET && self->order.meets_late))
    return compare_work (self, path, TRIED_EXPAND);
  if (path->length == 0)
    return compare_opening (search, &ranked->place);

  Path parent = path_parent (path);

  return compare_work (self, &parent, path_last (path));
}

/* Supposes that each turn to come is larger than the last by as much as the layers grow now. */
double
breadth_estimate (const Search *search)
{
  const BreadthSearch *self = as_breadth (search);
  const BreadthMarks *marks = &self->marks;
  const Frontier *frontier = &marks->frontiers[marks->side];

  if (marks->turns == 0 || self->order.roots_in_turn)
    return 0;

  int depth = depth_of (self, marks->side, frontier->at);
  double layer = breadth_count_layer (search, marks->side, depth);
  double growth = MAX (1, layer / breadth_count_layer (search, marks->side, MAX (depth - 1, 0)));
  double done = (double) search->progress.counters.events[EVENT_EXPAND];
  double left = marks->turn_end - frontier->head;

  for (int turn = 0; turn < MIN (self->order.max_moves - marks->turns, MOST_TURNS_GUESSED); turn++)
    left += layer * pow (growth, self->order.two_way ? (turn + 1) / 2.0 : turn + 1);
  return done / MAX (done + left, 1);
}
