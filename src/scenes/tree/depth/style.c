#include "scenes/tree/depth/depth.h"

#include "search/stack.h"

#include <glib/gi18n.h>

#define GHOST_LEAVES 7
/* Of a longer path, the list has the root and the last nodes. */
#define MOST_LISTED_NODES 128

static const LegendEntry legend[] = {
  { SIGN_CURRENT, N_ ("Current path") },
  { SIGN_FINISHED, N_ ("Finished") },
  { SIGN_CUT, N_ ("Cut") },
  { SIGN_ARROW, N_ ("Backtrack") },
  { SIGN_STAR, N_ ("Solution") },
  { SIGN_TRIANGLE, N_ ("Folded") },
  { SIGN_DOT, N_ ("Still to try") },
  { 0, NULL },
};

static char *
describe_node (const Scene *scene, const Item *item)
{
  guint64 below = item->node.end - item->node.node - 1;

  if (item->count > 0)
    return top_down_describe_gap (item);
  if (item->starred)
    return g_strdup (setup_has_score (scene->setup) ? _ ("The best so far when it was reached.")
                                                    : _ ("A solution."));
  if (item->look == LOOK_PATH)
    return g_strdup_printf (ngettext ("On the current path, with %s node below it so far.",
                                      "On the current path, with %s nodes below it so far.",
                                      PLURAL (below)),
                            COUNT (below));
  if (item->look == LOOK_SOLUTION)
    return g_strdup_printf (ngettext ("Leads to a solution, with %s node below it.",
                                      "Leads to a solution, with %s nodes below it.",
                                      PLURAL (below)),
                            COUNT (below));
  if (below == 0)
    return g_strdup (_ ("A dead end: no legal move was left."));
  return g_strdup_printf (ngettext ("Finished: every move was tried, with %s node below it.",
                                    "Finished: every move was tried, with %s nodes below it.",
                                    PLURAL (below)),
                          COUNT (below));
}

/* A node without children folds its parent, which is what a click on it can only mean. */
void
depth_fold (Walk *walk, const Scene *scene, const Item *item)
{
  if (item->node.end > item->node.node + 1 || item->parent == NO_ITEM)
    tree_model_fold (walk->model, item->node.node);
  else
    tree_model_fold (walk->model, scene_get_item (scene, item->parent)->node.node);
}

void
depth_unfold (Walk *walk, const Scene *scene, const Item *item)
{
  const Item *parent = item->look == LOOK_FOLD ? scene_get_item (scene, item->parent) : item;

  tree_model_unfold (walk->model, &parent->node);
}

static char *
describe_counts (const Moment *moment)
{
  const Counters *counters = &moment->counters;

  return g_strdup_printf (_ ("Nodes %1$s · Visited %2$s · Cuts %3$s"),
                          COUNT (counters_nodes (counters)), COUNT (counters->events[EVENT_VISIT]),
                          COUNT (counters->events[EVENT_CUT]));
}

static void
list_node (const Setup *setup, const Search *search, const Path *whole, int depth, GArray *entries)
{
  Path path = path_prefix (whole, depth);
  TreeNode node = stack_get_frame (search, depth);
  g_autofree char *label = setup_label_node (setup, &path);

  frontier_add (
    entries, g_strdup_printf (_ ("%1$d. %2$s, step %3$s"), depth, BRIEF (label), COUNT (node.step)),
    node.node);
}

void
depth_list_frontier (const Moment *moment, const Search *search, GArray *entries)
{
  Place place = search_get_place (search);
  int first = MAX (place.path.length - MOST_LISTED_NODES + 1, 1);

  list_node (moment->setup, search, &place.path, 0, entries);
  if (first > 1)
    frontier_add (entries, g_strdup ("…"), NO_NODE);
  for (int depth = first; depth <= place.path.length; depth++)
    list_node (moment->setup, search, &place.path, depth, entries);
}

static Ghost
picture_skipped (const Walk *below)
{
  return (Ghost){ .nodes = tree_model_list (below->model, below->cursor, GHOST_LEAVES) };
}

/* A node that scores too little, or is itself the answer, has the right one drawn beside it. */
static Ghost
picture_lost (const Moment *moment, const Solution *right)
{
  gboolean beside = moment->path.length > 0 && moment->kind != EVENT_BACKTRACK
                    && (moment->kind != EVENT_CUT || moment->path.length == right->path.length);

  /* A false solution lies nowhere near the right one, if there is any. */
  if (right->outcome != OUTCOME_SOLVED || moment->kind == EVENT_SOLUTION
      || (moment->kind == EVENT_VISIT
          && path_shared_length (&moment->path, &right->path) < moment->path.length - 1))
    return (Ghost){ 0 };
  return (Ghost){ .nodes = ghost_list_path (&right->path, moment->path.length - beside),
                  .beside = beside };
}

const SceneStyle depth_style = {
  .direction = &direction_down,
  .shows_trail = TRUE,
  .legend = legend,
  .build = depth_scene_build,
  .get_path = top_down_get_path,
  .label_node = setup_label_node,
  .describe_node = describe_node,
  .fold = depth_fold,
  .unfold = depth_unfold,
  .describe_counts = describe_counts,
  .frontier_title = N_ ("Current Path"),
  .frontier_grows_at_end = TRUE,
  .list_frontier = depth_list_frontier,
  .ask = depth_ask,
  .picture_skipped = picture_skipped,
  .picture_lost = picture_lost,
  .aim_at_loss = depth_aim_at_loss,
};
