/* Where a depth-first search is: its stack, its solution, and its place in the order of search. */
#include "search/depth/depth-private.h"

TreeNode
depth_get_frame (const Search *search, int depth)
{
  const Frame *frame = &as_depth (search)->frames[depth];

  return (TreeNode){
    .node = frame->node,
    .parent = depth > 0 ? frame[-1].node : NO_NODE,
    .step = frame->step,
    .end = counters_nodes (&search->progress.counters),
    .move = frame->move,
    .depth = depth,
    .verdict = frame->verdict,
  };
}

int
depth_count_untried (const Search *search, int depth)
{
  const Frame *frame = &as_depth (search)->frames[depth];

  return COUNT_SLOTS (frame->untried)
         + depth_count_slots (&search->spec, state_at (as_depth (search), depth),
                              (frame->page + 1) * PAGE_SLOTS);
}

const TreeNode *
depth_get_best (const Search *search, int *count)
{
  *count = as_depth (search)->marks.best_nodes;
  return as_depth (search)->best;
}

void
depth_get_path (const Search *search, Path *path)
{
  for (int depth = 1; depth <= search->progress.event.depth; depth++)
    path_append (path, as_depth (search)->frames[depth].move);
}

void
depth_get_node (const Search *search, TreeNode *node)
{
  *node = depth_get_frame (search, search->progress.event.depth);
}

static void
count_rounds (const Search *search, StepDetails *details)
{
  const guint64 *starts = as_depth (search)->findings->round_starts;
  int all = depth_count_slots (&search->spec, state_at (as_depth (search), 0), 0);
  guint64 end = counters_nodes (&search->progress.counters);

  details->n_rounds = end > 1 ? all - depth_count_untried (search, 0) : 0;
  for (int i = details->n_rounds - 1; i >= 0; end = starts[i--])
    details->rounds[i] = end - starts[i];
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

  for (int depth = 1; depth < self->marks.best_nodes; depth++)
    path_append (&solution->path, self->best[depth].move);
  solution->count = search->progress.counters.events[EVENT_SOLUTION];
  for (guint64 i = 0; i < MIN (solution->count, MOST_KEPT_SOLUTIONS); i++)
    solution->first[i] = self->findings->first[i];
}

/* The slot whose move is the one at @index of @wanted or, if order does not matter, any of them. */
static int
find_slot (const SearchSpec *spec, gconstpointer state, const Path *wanted, int index)
{
  const DepthRules *rules = spec->rules;
  int first = rules->any_order ? 0 : index;
  int last = rules->any_order ? wanted->length - 1 : index;

  for (int slot = -1; (slot = depth_next_slot (spec, state, slot + 1)) >= 0;)
    for (int i = first; i <= last; i++)
      if (depth_move_in_slot (rules, spec->plan, state, slot) == path_get (wanted, i))
        return slot;
  return -1;
}

void
depth_locate (const Search *search, RankedPlace *position)
{
  const SearchSpec *spec = &search->spec;
  g_autofree gpointer state = g_memdup2 (as_depth (search)->states, rules_of (search)->state_size);
  Path wanted = position->place.path;
  Path *found = &position->place.path;

  *found = path_prefix (&wanted, 0);
  position->slots = *found;
  while (found->length < wanted.length)
    {
      int slot = find_slot (spec, state, &wanted, found->length);

      if (slot < 0)
        break;
      path_append (&position->slots, slot);
      path_append (found, depth_move_in_slot (spec->rules, spec->plan, state, slot));
      depth_apply_in_place (spec->rules, spec->plan, state, path_last (found));
    }
}

/* The events of one node come in this order, with its children before the last. */
static int
rank_of (EventKind kind)
{
  if (kind == EVENT_BACKTRACK)
    return 2;
  return kind == EVENT_SOLUTION ? 1 : 0;
}

int
depth_compare (const Search *search, const RankedPlace *position)
{
  const Event *event = &search->progress.event;
  const Frame *frames = as_depth (search)->frames;
  int length = position->place.path.length;

  for (int i = 0; i < MIN (length, event->depth); i++)
    if (frames[i + 1].slot != path_get (&position->slots, i))
      return frames[i + 1].slot - path_get (&position->slots, i);
  if (event->depth > length)
    return position->place.kind == EVENT_BACKTRACK ? -1 : 1;
  /* A cut stands for all that would have happened at its node and below. */
  if (event->kind == EVENT_CUT)
    return 0;
  if (event->depth < length)
    return event->kind == EVENT_BACKTRACK ? 1 : -1;
  return rank_of (event->kind) - rank_of (position->place.kind);
}

/* Supposes that the children of a node have subtrees of one size. */
double
depth_estimate (const Search *search)
{
  const DepthSearch *self = as_depth (search);
  double done = 0;
  double share = 1;

  for (int depth = 0; depth < self->marks.top; depth++)
    {
      int all = depth_count_slots (&search->spec, state_at (self, depth), 0);

      share /= all;
      done += share * (all - depth_count_untried (search, depth) - 1);
    }
  return done;
}
