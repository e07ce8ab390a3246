/* Where an A* search is: its path, its open list, and its place in the order of search. */
#include "search/stored/best-first-private.h"

static guint32
count_stored (const Search *search, Side side)
{
  return side == SIDE_FORWARD ? as_best_first (search)->marks.count : 0;
}

static StateId
resolve (const Search *search, StateId first)
{
  return best_first_resolve (as_best_first (search), first);
}

static Standing
get_standing (const Search *search, StateId id)
{
  if (best_first_is_expanded (as_best_first (search), id))
    return STANDING_EXPANDED;
  if (best_first_get_better (as_best_first (search), id) != NO_STATE)
    return STANDING_REPLACED;
  return STANDING_OPEN;
}

const StoredKind best_first_kind = { count_stored, resolve, get_standing };

StateId
best_first_get_state_id (const Search *search)
{
  const BestFirstMarks *marks = &as_best_first (search)->marks;

  return search->progress.event.kind == EVENT_VISIT ? STATE_ID (SIDE_FORWARD, marks->count - 1)
                                                    : marks->at;
}

StateId
best_first_get_twin (const Search *search)
{
  return search->progress.event.kind == EVENT_DUPLICATE ? as_best_first (search)->marks.twin
                                                        : NO_STATE;
}

int
best_first_list_open (const Search *search, StateId *ids, int most)
{
  const BestFirstSearch *self = as_best_first (search);
  int count = 0;

  for (int cost = self->marks.least_cost; cost < self->marks.end_cost && count < most; cost++)
    for (StateId id = self->tops[cost]; id != NO_STATE && count < most;
         id = best_first_get_link (self, id)->under)
      if (best_first_get_better (self, id) == NO_STATE)
        ids[count++] = id;
  return count;
}

void
best_first_get_path (const Search *search, Path *path)
{
  const BestFirstSearch *self = as_best_first (search);

  if (self->marks.count == 0)
    return;
  *path = stored_get_path (search, self->marks.at);
  if (self->marks.tried != NO_MOVE)
    path_append (path, self->marks.tried);
}

void
best_first_get_node (const Search *search, TreeNode *node)
{
  const BestFirstSearch *self = as_best_first (search);
  const Event *event = &search->progress.event;
  guint64 source = store_get_node (self->stored.store, self->marks.at);
  gboolean is_result = self->marks.tried != NO_MOVE;

  *node = (TreeNode){
    .node = is_result ? NO_NODE : source,
    .parent = is_result ? source : NO_NODE,
    .step = search_get_step (search),
    .move = self->marks.tried,
    .depth = event->depth,
    .verdict = event->verdict,
  };
  if (NODE_EVENTS & EVENT_BIT (event->kind))
    node->node = counters_nodes (&search->progress.counters) - 1;
}

void
best_first_get_details (const Search *search, StepDetails *details)
{
  const BestFirstSearch *self = as_best_first (search);
  QueuePreview *open = &details->queues[SIDE_FORWARD];

  details->stored[SIDE_FORWARD] = self->marks.count;
  if (self->marks.twin != NO_STATE && self->marks.tried != NO_MOVE)
    details->twin = stored_get_path (search, self->marks.twin);
  if (search->progress.outcome == OUTCOME_NO_SOLUTION)
    details->ending = ENDING_FORWARD_EMPTY;
  open->length = self->marks.open;
  open->n_shown = best_first_list_open (search, open->ids, QUEUE_PREVIEW);
  for (int i = 0; i < open->n_shown; i++)
    stored_preview_record (open, i, self->stored.store, open->ids[i]);
}

void
best_first_get_solution (const Search *search, Solution *solution)
{
  if (as_best_first (search)->marks.stage == BEST_FIRST_FOUND)
    best_first_get_path (search, &solution->path);
}

void
best_first_locate (const Search *search, RankedPlace *ranked)
{
  if (ranked->place.path.side == SIDE_BACKWARD || ranked->place.kind == EVENT_LAYER)
    ranked->place = (Place){ .kind = EVENT_VISIT };
}

/* The children of a node lie side by side, in the order of their moves. */
static StateId
find_child (const BestFirstSearch *self, StateId parent, Move move)
{
  if (!best_first_is_expanded (self, parent))
    return NO_STATE;
  for (guint32 i = best_first_get_link (self, parent)->first_child; i < self->marks.count; i++)
    {
      const StoredState *record = store_get (self->stored.store, STATE_ID (SIDE_FORWARD, i));

      if (record->parent != parent)
        break;
      if (record->move == move)
        return STATE_ID (SIDE_FORWARD, i);
    }
  return NO_STATE;
}

/* The record at @depth on the way to @ranked, or NO_STATE if there is none yet. */
static StateId
follow_path (const BestFirstSearch *self, const RankedPlace *ranked, int depth)
{
  Waypoint own = { 0 };
  Waypoint *reached = ranked->reached != NULL ? ranked->reached : &own;

  if (STATE_INDEX (reached->node) >= self->marks.count)
    return NO_STATE;
  while (reached->depth < depth)
    {
      StateId child =
        find_child (self, (StateId) reached->node, path_get (&ranked->place.path, reached->depth));

      if (child == NO_STATE)
        return NO_STATE;
      *reached = (Waypoint){ child, reached->depth + 1 };
    }
  return (StateId) reached->node;
}

/* Compares with the step at which the node at @depth of @ranked tries the move @tried. A path does
 * not say when its turn comes, but the records know whether it has come. */
static int
compare_expansion (const BestFirstSearch *self, const RankedPlace *ranked, int depth, Move tried)
{
  StateId id = follow_path (self, ranked, depth);

  if (id == NO_STATE || !best_first_is_expanded (self, id))
    return -1;
  if (id != self->marks.at || self->marks.stage == BEST_FIRST_FOUND)
    return 1;
  return self->marks.tried - tried;
}

int
best_first_compare (const Search *search, const RankedPlace *ranked)
{
  const BestFirstSearch *self = as_best_first (search);
  const Path *path = &ranked->place.path;

  if (ranked->place.kind == EVENT_SOLUTION)
    return self->marks.stage == BEST_FIRST_FOUND ? 0 : -1;
  if (ranked->place.kind == EVENT_EXPAND)
    return compare_expansion (self, ranked, path->length, NO_MOVE);
  if (path->length > 0)
    return compare_expansion (self, ranked, path->length - 1, path_last (path));
  return search_get_step (search) > 0;
}

/* Supposes that what is open now has all to be expanded, and no more. */
double
best_first_estimate (const Search *search)
{
  const BestFirstMarks *marks = &as_best_first (search)->marks;

  return (double) (marks->count - marks->open) / MAX (marks->count, 1);
}
