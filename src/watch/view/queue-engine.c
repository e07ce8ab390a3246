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

/* The last step has the node of the one before it. */
static guint32
get_latest (const Search *search)
{
  const Shape *shape = get_shape (search);
  guint32 word = shape_get_word (shape, (guint) MIN (search_get_step (search), shape->steps - 1));

  return word & STW_EXPAND ? word - STW_EXPAND
                           : (guint32) MAX (counters_nodes (&search->progress.counters), 1) - 1;
}

static void
take_step (Search *search)
{
  const QueueTree *tree = queue_search_get_tree (search);
  guint step = (guint) search->progress.counters.steps;
  Event event = { EVENT_DONE, 0, VERDICT_OPEN, SIDE_FORWARD };

  if (step < get_shape (search)->steps)
    event.kind =
      shape_get_word (get_shape (search), step) & STW_EXPAND ? EVENT_EXPAND : EVENT_VISIT;
  else
    search->progress.outcome = OUTCOME_NO_SOLUTION;
  search_record (search, event);
  /* An event is as deep as its path is long. */
  search->progress.event.depth =
    (int) tree->pushes[get_latest (search)].depth + queue_tree_has_many_roots (tree);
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

static void
get_path (const Search *search, Path *path)
{
  *path = queue_tree_get_path (queue_search_get_tree (search), get_latest (search));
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
  const Push *push =
    &tree->pushes[queue_tree_find_step (tree, (guint32) MAX (path_last (&ranked->place.path), 0))];
  guint64 wanted =
    ranked->place.kind == EVENT_EXPAND && push->expanded != NO_PUSH ? push->expanded : push->step;

  return (search_get_step (search) > wanted) - (search_get_step (search) < wanted);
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
