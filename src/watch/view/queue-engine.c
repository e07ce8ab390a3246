#include "watch/view/queue-engine.h"

static const Shape *
get_shape (const Search *search)
{
  return &((const WatchPlan *) search->spec.plan)->watch->shape;
}

static Search *
start (const SearchSpec *spec)
{
  return g_memdup2 (&(Search){ .engine = spec->engine, .spec = *spec }, sizeof (Search));
}

static Search *
follow (const Search *leader)
{
  return start (&leader->spec);
}

static void
destroy (Search *search)
{
  g_free (search);
}

/* The node of the latest step. The end has that of the step before it. */
static guint32
get_latest (const Search *search)
{
  const Shape *shape = get_shape (search);
  guint32 word = shape_get_word (shape, (guint) MIN (search_get_step (search), shape->steps - 1));

  if (word & STW_EXPAND)
    return word - STW_EXPAND;
  return (guint32) MAX (counters_nodes (&search->progress.counters), 1) - 1;
}

static int
get_path_length (const QueueTree *tree, guint32 node)
{
  int depth = (int) tree->pushes[node].depth;

  return queue_tree_has_many_roots (tree) ? depth + 1 : depth;
}

static void
take_step (Search *search)
{
  const Shape *shape = get_shape (search);
  guint step = (guint) search->progress.counters.steps;
  Event event = { EVENT_VISIT, 0, VERDICT_OPEN, SIDE_FORWARD };

  if (step >= shape->steps)
    {
      event.kind = EVENT_DONE;
      search->progress.outcome = OUTCOME_NO_SOLUTION;
    }
  else if (shape_get_word (shape, step) & STW_EXPAND)
    event.kind = EVENT_EXPAND;
  search_record (search, event);
  /* The node is known only now that the step is counted. */
  search->progress.event.depth =
    get_path_length (queue_search_get_tree (search), get_latest (search));
}

static gboolean
run (Search *search, guint64 steps, Observer observer, gpointer data)
{
  for (; steps > 0 && search->progress.outcome == OUTCOME_RUNNING; steps--)
    {
      take_step (search);
      if (observer != NULL && observer (search, &search->progress.event, data))
        return TRUE;
    }
  return FALSE;
}

static GBytes *
save (const Search *search)
{
  return g_bytes_new (&search->progress, sizeof (Progress));
}

static void
restore (Search *search, GBytes *checkpoint)
{
  search->progress = *(const Progress *) g_bytes_get_data (checkpoint, NULL);
}

static Move
climb (gconstpointer search, guint64 *node, int depth)
{
  const Push *push = &queue_search_get_tree (search)->pushes[*node];

  *node = push->parent;
  return (Move) push->step;
}

Path
queue_search_get_path (const Search *search, guint32 node)
{
  int length = get_path_length (queue_search_get_tree (search), node);

  return search_trace_path (search, SIDE_FORWARD, node, length, climb);
}

static void
get_path (const Search *search, Path *path)
{
  *path = queue_search_get_path (search, get_latest (search));
}

static void
get_node (const Search *search, TreeNode *node)
{
  const Push *push = &queue_search_get_tree (search)->pushes[get_latest (search)];

  *node = (TreeNode){ get_latest (search),
                      push->parent != NO_PUSH ? push->parent : NO_NODE,
                      push->step,
                      .move = (Move) push->step,
                      .depth = (int) push->depth,
                      .verdict = VERDICT_OPEN };
}

static void
get_details (const Search *search, StepDetails *details)
{
  details->stored[SIDE_FORWARD] = (guint32) counters_nodes (&search->progress.counters);
}

static int
compare (const Search *search, const RankedPlace *ranked)
{
  const QueueTree *tree = queue_search_get_tree (search);
  guint32 push_step = (guint32) MAX (path_last (&ranked->place.path), 0);
  const Push *push = &tree->pushes[queue_tree_find_step (tree, push_step)];
  guint64 step = search_get_step (search);
  guint64 wanted = push->step;

  if (ranked->place.kind == EVENT_EXPAND && push->expanded != NO_PUSH)
    wanted = push->expanded;
  return (step > wanted) - (step < wanted);
}

static double
estimate (const Search *search)
{
  return (double) search->progress.counters.steps / (get_shape (search)->steps + 1.0);
}

static guint32
count_layer (const Search *search, Side side, int depth)
{
  guint32 pushed = side == SIDE_FORWARD ? (guint32) counters_nodes (&search->progress.counters) : 0;

  return queue_tree_count_layer (queue_search_get_tree (search), (guint32) depth, pushed);
}

const Engine queue_engine = {
  .start = start,
  .follow = follow,
  .free = destroy,
  .run = run,
  .save = save,
  .restore = restore,
  .checkpoint_memory = 4 * MEBIBYTE,
  .get_path = get_path,
  .get_node = get_node,
  .get_details = get_details,
  .compare = compare,
  .estimate = estimate,
  .outlining = &stored_outlining,
  .store = &(const StoreAccess){ .count_layer = count_layer,
                                 .over = EVENT_BIT (EVENT_EXPAND),
                                 .out = EVENT_BIT (EVENT_EXPAND) },
};
