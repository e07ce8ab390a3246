/* Where an A* search is: its path, its open list, and its place in the order of search. */
#include "search/stored/best-first-private.h"

#include "search/stored/stored.h"

const Store *
best_first_get_store (const Search *search)
{
  return as_best_first (search)->store;
}

guint32
best_first_count_stored (const Search *search)
{
  return as_best_first (search)->marks.count;
}

Standing
best_first_get_standing (const Search *search, StateId id)
{
  const BestFirstSearch *self = as_best_first (search);
  guint32 turn = link_of (self, id)->turn;

  if (turn != NOT_YET && turn <= search->progress.counters.events[EVENT_EXPAND])
    return STANDING_EXPANDED;
  return get_better (self, id) != NO_STATE ? STANDING_REPLACED : STANDING_OPEN;
}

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

  for (int cost = self->marks.least_cost; cost < self->marks.n_costs; cost++)
    for (StateId id = self->marks.tops[cost]; id != NO_STATE && count < most;
         id = link_of (self, id)->under)
      if (get_better (self, id) == NO_STATE)
        ids[count++] = id;
  return count;
}

/* The shortest way to the state so far. The store may hold states from the leader's future. */
StateId
best_first_find_record (const BestFirstSearch *self, Text text, guint32 hash)
{
  StateId id = store_find (self->store, text, hash);

  if (!is_stored (self, id))
    return NO_STATE;
  while (get_better (self, id) != NO_STATE)
    id = get_better (self, id);
  return id;
}

guint64
best_first_find (const Search *search, Text state)
{
  const BestFirstSearch *self = as_best_first (search);

  store_begin_reading (self->store);
  StateId id = best_first_find_record (self, state, store_hash (state));
  store_end_reading (self->store);
  return id != NO_STATE ? store_get_node (self->store, id) : NO_NODE;
}

guint32
best_first_count_layer (const Search *search, Side side, int depth)
{
  const BestFirstSearch *self = as_best_first (search);
  guint32 count = 0;

  for (guint32 i = 0; side == SIDE_FORWARD && depth < self->marks.n_costs && i < self->marks.count;
       i++)
    count += store_get (self->store, STATE_ID (side, i))->depth == depth;
  return count;
}

void
best_first_get_path (const Search *search, Path *path)
{
  const BestFirstSearch *self = as_best_first (search);

  if (self->marks.count == 0)
    return;
  *path = store_get_path (self->store, self->marks.at);
  if (self->marks.tried != NO_MOVE)
    path_append (path, self->marks.tried);
}

void
best_first_get_node (const Search *search, TreeNode *node)
{
  const BestFirstSearch *self = as_best_first (search);
  const Event *event = &search->progress.event;
  guint64 source = store_get_node (self->store, self->marks.at);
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
  StateId ids[QUEUE_PREVIEW];

  details->stored[SIDE_FORWARD] = self->marks.count;
  if (self->marks.twin != NO_STATE && self->marks.tried != NO_MOVE)
    details->twin = store_get_path (self->store, self->marks.twin);
  if (search->progress.outcome == OUTCOME_NO_SOLUTION)
    details->ending = ENDING_FORWARD_EMPTY;
  open->length = self->marks.open;
  open->n_shown = best_first_list_open (search, ids, QUEUE_PREVIEW);
  for (int i = 0; i < open->n_shown; i++)
    stored_preview_record (open, i, self->store, ids[i]);
}

void
best_first_get_solution (const Search *search, Solution *solution)
{
  if (as_best_first (search)->marks.stage == STAGE_FOUND)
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
  if (best_first_get_standing (&self->search, parent) != STANDING_EXPANDED)
    return NO_STATE;
  for (guint32 i = link_of (self, parent)->first_child; i < self->marks.count; i++)
    {
      const StoredState *record = store_get (self->store, STATE_ID (SIDE_FORWARD, i));

      if (record->parent != parent)
        break;
      if (record->move == move)
        return record->id;
    }
  return NO_STATE;
}

/* A path says nothing of when its turn comes, but the nodes know whether it has come. */
static int
compare_expansion (const BestFirstSearch *self, const Path *path, int length, Move tried)
{
  StateId id = STATE_ID (SIDE_FORWARD, 0);

  for (int i = 0; i < length && id != NO_STATE; i++)
    id = find_child (self, id, path_get (path, i));
  if (id == NO_STATE || best_first_get_standing (&self->search, id) != STANDING_EXPANDED)
    return -1;
  return id == self->marks.at && self->marks.stage != STAGE_FOUND ? self->marks.tried - tried : 1;
}

int
best_first_compare (const Search *search, const RankedPlace *ranked)
{
  const BestFirstSearch *self = as_best_first (search);
  const Path *path = &ranked->place.path;

  if (ranked->place.kind == EVENT_SOLUTION)
    return self->marks.stage == STAGE_FOUND ? 0 : -1;
  if (ranked->place.kind == EVENT_EXPAND)
    return compare_expansion (self, path, path->length, NO_MOVE);
  if (path->length > 0)
    return compare_expansion (self, path, path->length - 1, path_last (path));
  return search_get_step (search) > 0;
}

/* Supposes that what is open now has all to be expanded, and no more. */
double
best_first_estimate (const Search *search)
{
  const BestFirstMarks *marks = &as_best_first (search)->marks;

  return (double) (marks->count - marks->open) / MAX (marks->count, 1);
}
