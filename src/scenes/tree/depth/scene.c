/* The items of a depth-first tree, and their places. */
#include "scenes/tree/depth/depth.h"

#include "search/stack.h"

typedef struct
{
  Scene *scene;
  const SceneRequest *request;
  const Search *search;
} Builder;

static void
add_fold (Scene *scene, int parent, guint64 first, guint64 end, gboolean ghost)
{
  if (end > first)
    scene_add_item (scene,
                    (Item){ ITEM_KEY (ghost ? KEY_GHOST_FOLD : KEY_FOLD, first), parent, LOOK_FOLD,
                            .node.depth = scene_get_item (scene, parent)->node.depth + 1,
                            .count = end - first, .ghost = ghost });
}

static Look
choose_look (const Builder *builder, const TreeNode *node)
{
  EventKind kind = builder->scene->kind;
  int n_best = 0;

  stack_get_best (builder->search, &n_best);

  /* A program may end with calls still open. */
  gboolean broken_off = n_best == 0 && builder->search->progress.event.depth > 0;

  if (IS_CUT (node->verdict))
    return LOOK_CUT;
  if (stack_holds (builder->search, node) && kind != EVENT_SOLUTION
      && (kind != EVENT_DONE || broken_off))
    return LOOK_PATH;
  return stack_best_holds (builder->search, node) ? LOOK_SOLUTION : LOOK_FINISHED;
}

static Item
describe_node (const Builder *builder, const TreeNode *node, int parent)
{
  const Search *search = builder->search;
  const Event *event = &search->progress.event;
  Item item = { ITEM_KEY (KEY_NODE, node->node), parent, choose_look (builder, node), *node };
  gboolean latest = node->depth == event->depth && stack_holds (search, node);
  int n_best = 0;

  stack_get_best (search, &n_best);
  /* A star must not come a step before the solution does. */
  item.starred =
    node->verdict == VERDICT_SOLVED && node->depth == n_best - 1 && stack_best_holds (search, node);
  item.current = event->kind == EVENT_DONE && n_best > 0 ? item.starred : latest;
  /* The depth of an item is its row, which past a gap is less than that of its node. */
  item.node.depth = parent != NO_ITEM ? scene_get_item (builder->scene, parent)->node.depth + 1 : 0;
  return item;
}

static Item
describe_ghost (const Builder *builder, const GArray *nodes, guint index, int parent)
{
  TreeNode node = g_array_index (nodes, TreeNode, index);
  Item item = { ITEM_KEY (KEY_GHOST, node.node), parent,
                IS_CUT (node.verdict) ? LOOK_CUT : LOOK_FINISHED, node, .ghost = TRUE };
  guint64 star = NO_NODE;

  for (guint i = 0; i < nodes->len && builder->request->ghost.solved; i++)
    if (g_array_index (nodes, TreeNode, i).verdict == VERDICT_SOLVED)
      star = g_array_index (nodes, TreeNode, i).node;
  if (star >= node.node && star < node.end)
    item.look = LOOK_SOLUTION;
  item.starred = star == node.node;
  item.node.depth = scene_get_item (builder->scene, parent)->node.depth + 1;
  return item;
}

/* Adds the children of nodes[@index], whose item is @parent, with a fold for each gap between them.
 * Returns the index past its subtree. */
static guint
add_children (const Builder *builder, const GArray *nodes, guint index, int parent, gboolean ghost)
{
  Scene *scene = builder->scene;
  TreeNode self = g_array_index (nodes, TreeNode, index);
  guint64 next = self.node + 1;

  if (!ghost && scene_get_item (scene, parent)->current)
    {
      scene->current = parent;
      if (builder->request->ghost.nodes != NULL && !builder->request->ghost.beside
          && self.end == next)
        add_children (builder, builder->request->ghost.nodes, 0, parent, TRUE);
    }
  for (index++; index < nodes->len && g_array_index (nodes, TreeNode, index).parent == self.node;)
    {
      const TreeNode *child = &g_array_index (nodes, TreeNode, index);

      if (child->depth > self.depth + 1)
        scene_get_item (scene, parent)->count = child->depth - self.depth;
      else
        add_fold (scene, parent, next, child->node, ghost);
      next = child->end;
      index =
        add_children (builder, nodes, index,
                      scene_add_item (scene, ghost ? describe_ghost (builder, nodes, index, parent)
                                                   : describe_node (builder, child, parent)),
                      ghost);
    }
  add_fold (scene, parent, next, self.end, ghost);
  if (!ghost && builder->request->ghost.beside
      && scene_get_item (scene, scene->current)->parent == parent)
    add_children (builder, builder->request->ghost.nodes, 0, parent, TRUE);
  return index;
}

/* The path is the right edge of the tree, so the dots go beside it and push nothing aside. */
static void
add_untried (const Builder *builder, int parent, const double *middles)
{
  Scene *scene = builder->scene;
  const Item *owner = scene_get_item (scene, parent);
  int count = stack_count_untried (builder->search, owner->node.depth);
  Item item = { ITEM_KEY (KEY_UNTRIED, owner->node.node), parent, LOOK_UNTRIED,
                .node.depth = owner->node.depth + 1, .count = count };
  double left = -G_MAXDOUBLE;

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *other = scene_get_item (scene, (int) i);

      if (other->node.depth == item.node.depth)
        left = MAX (left, other->at.x + other->width / 2 + 14);
    }
  item.width = MIN (count, MOST_DOTS) * DOT_PITCH + (count > MOST_DOTS ? 30 : 0);
  item.height = DOT_PITCH;
  item.at = (Point){ MAX (left + item.width / 2, owner->at.x + (count > MOST_DOTS ? 14 : 0)),
                     middles[item.node.depth] };
  if (count > 0)
    scene_add_item (scene, item);
}

void
depth_scene_build (Scene *scene, const SceneRequest *request)
{
  Builder builder = { scene, request, cursor_get_search (request->cursor) };
  g_autoptr (GArray) nodes =
    tree_model_list (request->model, request->cursor, scene_count_leaves (request));

  add_children (
    &builder, nodes, 0,
    scene_add_item (scene, describe_node (&builder, &g_array_index (nodes, TreeNode, 0), NO_ITEM)),
    FALSE);

  int count = (int) scene->items->len;
  double middles[MAX_ROWS] = { 0 };

  top_down_lay_out (scene, request, middles);
  for (int i = 0; i < count && scene->labeled && !request->hide_untried; i++)
    if (scene_get_item (scene, i)->look == LOOK_PATH
        && !(scene_get_item (scene, i)->current && request->ghost.nodes != NULL))
      add_untried (&builder, i, middles);
}
