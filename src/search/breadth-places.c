/* Where a breadth-first search is: its path, its solution, and its place in the order of search. */
#include "search/breadth-private.h"

#include <math.h>

/* The path to what @side last worked on: a string, or one of its results. */
static Path
work_path (const BreadthSearch *self, Side side)
{
  const Frontier *frontier = &self->marks.frontiers[side];
  Path path = store_get_path (self->store, RECORD_ID (side, frontier->at));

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
  guint64 source = store_get_node (self->store, RECORD_ID (event->side, frontier->at));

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
}

void
breadth_get_solution (const Search *search, Path *path, Path *other_half)
{
  const BreadthSearch *self = as_breadth (search);
  gboolean forward = self->marks.side == SIDE_FORWARD;

  if (self->marks.stage != BREADTH_MET)
    return;
  *(forward ? path : other_half) = work_path (self, self->marks.side);
  *(forward ? other_half : path) = store_get_path (self->store, self->marks.twin);
}

/* Paths are in the order of search as they are. */
void
breadth_locate (const Search *search, Position *position)
{
  Path *path = &position->place.path;

  path->length = MIN (path->length, MAX_LAYERS);
}

/* On one side, strings are expanded by the length of their path, and then by its moves. */
static int
compare_work (const BreadthSearch *self, const Path *string, Move tried)
{
  const Frontier *frontier = &self->marks.frontiers[string->side];

  if (frontier->tried == TRIED_NOTHING)
    return -1;

  Path at = store_get_path (self->store, RECORD_ID (string->side, frontier->at));
  int shared = path_shared_length (&at, string);

  if (at.length != string->length)
    return at.length - string->length;
  return shared < at.length ? at.moves[shared] - string->moves[shared] : frontier->tried - tried;
}

int
breadth_compare (const Search *search, const Position *position)
{
  const BreadthSearch *self = as_breadth (search);
  const Path *path = &position->place.path;
  EventKind kind = position->place.kind;
  Path parent = path_prefix (path, path->length - 1);

  if (kind == EVENT_LAYER || kind == EVENT_EXPAND)
    return compare_work (self, path, kind == EVENT_LAYER ? TRIED_LAYER : TRIED_EXPAND);
  if (path->length > 0)
    return compare_work (self, &parent, path_last (path));
  return (int) MIN (search_get_step (search), 3) - (kind == EVENT_MEET ? 2 : (int) path->side);
}

/* Supposes that each turn to come is larger than the last by as much as the layers grow now. */
double
breadth_estimate (const Search *search)
{
  const BreadthSearch *self = as_breadth (search);
  const BreadthMarks *marks = &self->marks;
  const Frontier *frontier = &marks->frontiers[marks->side];

  if (marks->turns == 0)
    return 0;

  int depth = depth_of (self, marks->side, frontier->at);
  double layer = frontier->layer_size[depth];
  double growth = MAX (1, layer / frontier->layer_size[MAX (depth - 1, 0)]);
  double done = (double) search->progress.counters.events[EVENT_EXPAND];
  double left = marks->turn_end - frontier->head;

  for (int turn = 0; turn < self->order.max_moves - MIN (marks->turns, MAX_LAYERS); turn++)
    left += layer * pow (growth, self->order.two_way ? (turn + 1) / 2.0 : turn + 1);
  return done / MAX (done + left, 1);
}
