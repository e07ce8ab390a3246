/* Where a depth-first search is: its stack, its solution, and its place in the order of search.
 *
 * Two paths are in that order by the first slot in which they differ. So a place is first turned
 * into its slots, and can then be compared with the stack at any step. */
#include "search/depth/depth-private.h"

/* The depths that an estimate looks at. Those below add next to nothing to it. */
#define ESTIMATED_DEPTHS 128

static TreeNode
describe_frame (const Frame *frame, int depth, guint64 end)
{
  return (TreeNode){ .node = frame->node,
                     .parent = NO_NODE,
                     .step = frame->step,
                     .end = end,
                     .move = frame->move,
                     .depth = depth,
                     .verdict = frame->verdict };
}

TreeNode
depth_get_frame (const Search *search, int depth)
{
  StackReader reader = { as_depth (search) };
  TreeNode node = describe_frame (depth_stack_read (&reader, depth), depth,
                                  counters_nodes (&search->progress.counters));

  if (depth > 0)
    node.parent = depth_stack_read (&reader, depth - 1)->node;
  return node;
}

int
depth_count_best (const Search *search)
{
  return as_depth (search)->marks.best_nodes;
}

TreeNode
depth_get_best_frame (const Search *search, int depth)
{
  StackReader reader = { as_depth (search) };
  ClosedFrame closed = depth_stack_read_best (&reader, depth);
  TreeNode node = describe_frame (&closed.frame, depth, closed.end);

  if (depth > 0)
    node.parent = depth_stack_read_best (&reader, depth - 1).frame.node;
  return node;
}

int
depth_count_untried (const Search *search, int depth)
{
  const DepthSearch *self = as_depth (search);
  const Frame *frame = depth_stack_read (&(StackReader){ self }, depth);

  /* The loop over the roots goes on after this one, though it may find no other. */
  if (self->takes_roots && depth == 0 && self->marks.top > 0)
    return 1;
  if (depth > self->marks.top)
    return 0;
  if (rules_of (search)->later_pages == 0)
    return COUNT_SLOTS (frame->untried);
  return COUNT_SLOTS (frame->untried)
         + depth_count_slots (&search->spec, depth_stack_get_state (self, depth),
                              (frame->page + 1) * PAGE_SLOTS);
}

static Move
climb_stack (gconstpointer tree, guint64 *node, int depth)
{
  StackReader *const *reader = tree;
  Move move = depth_stack_read (*reader, depth)->move;

  *node = depth_stack_read (*reader, depth - 1)->node;
  return move;
}

static Move
climb_best (gconstpointer tree, guint64 *node, int depth)
{
  StackReader *const *reader = tree;
  Move move = depth_stack_read_best (*reader, depth).frame.move;

  *node = depth_stack_read_best (*reader, depth - 1).frame.node;
  return move;
}

static Path
trace (const Search *search, TreeNode node, PathClimb climb)
{
  StackReader *reader = &(StackReader){ as_depth (search) };

  return path_tracer_trace (search->tracer, node.node, node.depth, climb, &reader);
}

void
depth_get_path (const Search *search, Path *path)
{
  *path = trace (search, search_get_node (search), climb_stack);
}

void
depth_get_node (const Search *search, TreeNode *node)
{
  *node = depth_get_frame (search, search->progress.event.depth);
}

/* How many moves the node at @depth has, tried or not. Only for a state that is copied. */
static int
count_all_moves (const Search *search, int depth)
{
  return depth_count_slots (&search->spec, depth_stack_get_state (as_depth (search), depth), 0);
}

static void
count_rounds (const Search *search, StepDetails *details)
{
  const guint64 *starts = as_depth (search)->findings->round_starts;
  guint64 end = counters_nodes (&search->progress.counters);

  if (end <= 1)
    return;
  details->n_rounds = count_all_moves (search, 0) - depth_count_untried (search, 0);
  for (int i = details->n_rounds - 1; i >= 0; i--)
    {
      details->rounds[i] = end - starts[i];
      end = starts[i];
    }
}

void
depth_get_details (const Search *search, StepDetails *details)
{
  TreeNode node = search_get_node (search);

  details->below = node.end - node.node - 1;
  details->seen_at = as_depth (search)->marks.seen_at;
  if (rules_of (search)->in_round != NULL)
    count_rounds (search, details);
}

void
depth_get_solution (const Search *search, Solution *solution)
{
  const DepthSearch *self = as_depth (search);

  if (self->marks.best_nodes > 0)
    solution->path =
      trace (search, depth_get_best_frame (search, self->marks.best_nodes - 1), climb_best);
  solution->count = search->progress.counters.events[EVENT_SOLUTION];
  for (guint64 i = 0; i < MIN (solution->count, MOST_KEPT_SOLUTIONS); i++)
    solution->first[i] = self->findings->first[i];
}

/* The first slot of @state that holds one of the @count moves, or -1. */
static int
find_slot (const SearchSpec *spec, gconstpointer state, const Move *moves, int count)
{
  for (int slot = depth_next_slot (spec, state, 0); slot >= 0;
       slot = depth_next_slot (spec, state, slot + 1))
    for (int i = 0; i < count; i++)
      if (depth_move_in_slot (spec->rules, spec->plan, state, slot) == moves[i])
        return slot;
  return -1;
}

/* Adds the next of the @length @wanted moves to @ranked, and to @state. Where order does not
 * matter, that is whichever of them the search makes first. A root's slot is its move. */
static gboolean
rank_next_move (const Search *search, gpointer state, const Move *wanted, int length,
                RankedPlace *ranked)
{
  const SearchSpec *spec = &search->spec;
  const DepthRules *rules = spec->rules;
  int index = ranked->place.path.length;
  Move move = wanted[index];
  int slot = move;

  if (as_depth (search)->takes_roots && index == 0)
    {
      if (rules->next_root (spec->plan, state, move - 1) != move)
        return FALSE;
    }
  else
    {
      slot = rules->any_order ? find_slot (spec, state, wanted, length)
                              : find_slot (spec, state, &move, 1);
      if (slot < 0)
        return FALSE;
      move = depth_move_in_slot (rules, spec->plan, state, slot);
    }
  path_append (&ranked->slots, slot);
  path_append (&ranked->place.path, move);
  depth_apply_in_place (rules, spec->plan, state, move);
  return TRUE;
}

void
depth_locate (const Search *search, RankedPlace *ranked)
{
  const SearchSpec *spec = &search->spec;
  g_autofree gpointer state = depth_state_new (spec->rules, spec->plan, &spec->start);
  g_autofree Move *wanted = path_list_moves (&ranked->place.path);
  int length = ranked->place.path.length;

  ranked->place.path = (Path){ ranked->place.path.side, .pool = spec->paths };
  ranked->slots = ranked->place.path;
  for (int i = 0; i < length; i++)
    if (!rank_next_move (search, state, wanted, length, ranked))
      return;
}

/* Whether the node at @depth of the stack comes before or after the one at that depth of @ranked,
 * if their parent is the same. */
static int
compare_slots (StackReader *reader, const RankedPlace *ranked, int depth)
{
  const Frame *frame = depth_stack_read (reader, depth);
  int slot = reader->search->takes_roots && depth == 1 ? frame->move : frame->slot;

  return slot - path_get (&ranked->slots, depth - 1);
}

/* How many moves the stack shares with @ranked. From one step to the next that changes by one at
 * most, so it goes on from the last answer. After a jump it compares the paths, which is quicker.
 */
static int
count_shared_moves (StackReader *reader, const RankedPlace *ranked)
{
  const Search *search = &reader->search->search;
  int most = MIN (ranked->place.path.length, search->progress.event.depth);
  Waypoint last = ranked->reached != NULL ? *ranked->reached : (Waypoint){ 0 };
  int shared = 0;

  if (last.depth <= most && depth_stack_read (reader, last.depth)->node == last.node)
    shared = last.depth;

  int far = shared + PATH_BLOCK;

  while (shared < MIN (most, far) && compare_slots (reader, ranked, shared + 1) == 0)
    shared++;
  if (shared == far)
    {
      Place here = search_get_place (search);

      shared = path_shared_length (&here.path, &ranked->place.path);
    }
  if (ranked->reached != NULL)
    *ranked->reached = (Waypoint){ depth_stack_read (reader, shared)->node, shared };
  return shared;
}

/* The events of one node come in this order, with its children before the last. */
static int
rank_event (EventKind kind)
{
  if (kind == EVENT_BACKTRACK)
    return 2;
  return kind == EVENT_SOLUTION ? 1 : 0;
}

int
depth_compare (const Search *search, const RankedPlace *ranked)
{
  const Event *event = &search->progress.event;
  StackReader reader = { as_depth (search) };
  int length = ranked->place.path.length;
  int shared = count_shared_moves (&reader, ranked);

  if (shared < MIN (length, event->depth))
    return compare_slots (&reader, ranked, shared + 1);
  if (event->depth > length)
    return ranked->place.kind == EVENT_BACKTRACK ? -1 : 1;
  /* A cut stands for all that would have happened at its node and below. */
  if (event->kind == EVENT_CUT)
    return 0;
  if (event->depth < length)
    return event->kind == EVENT_BACKTRACK ? 1 : -1;
  return rank_event (event->kind) - rank_event (ranked->place.kind);
}

/* The ancestors of the one state are gone, so there every slot so far is taken for a move. */
static int
count_finished_moves (const Search *search, int depth)
{
  if (rules_of (search)->state_size == 0)
    return depth_stack_read (&(StackReader){ as_depth (search) }, depth + 1)->slot;
  return count_all_moves (search, depth) - depth_count_untried (search, depth) - 1;
}

/* Supposes that the children of a node have subtrees of one size. */
double
depth_estimate (const Search *search)
{
  double done = 0;
  double share = 1;

  for (int depth = 0; depth < MIN (as_depth (search)->marks.top, ESTIMATED_DEPTHS); depth++)
    {
      int finished = count_finished_moves (search, depth);

      share /= finished + 1 + depth_count_untried (search, depth);
      done += share * finished;
    }
  return done;
}
