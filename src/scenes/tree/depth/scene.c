/* The items of a depth-first tree, and their places.
 *
 * The tree model lists some of the nodes, in the order reached. A subtree is a range of numbers, so
 * whatever lies between two listed children is a fold, whose size is the difference. A ghost is a
 * second such list, which hangs from the current node. */
#include "scenes/tree/depth/depth.h"

#include "search/stack.h"

/* Two more rows are needed: for a fold or the moves still to try, and for the end of the last. */
#define LAST_NODE_ROW (MAX_ROWS - 3)

typedef struct
{
  Scene *scene;
  const SceneRequest *request;
  const Search *search;
} Builder;

/* The nodes of the search or of a ghost, and the next of them to add. */
typedef struct
{
  const GArray *nodes;
  guint next;
  gboolean is_ghost;
} NodeList;

static void add_children (const Builder *builder, NodeList *list, int parent);

static const TreeNode *
node_at (const NodeList *list, guint index)
{
  return &g_array_index (list->nodes, TreeNode, index);
}

/* For the nodes from @first up to @end, if there are any. */
static void
add_fold (Scene *scene, int parent, guint64 first, guint64 end, gboolean ghost)
{
  Item fold = { ITEM_KEY (ghost ? KEY_GHOST_FOLD : KEY_FOLD, first), parent, LOOK_FOLD,
                .count = end - first, .ghost = ghost };

  fold.node.depth = scene_get_item (scene, parent)->node.depth + 1;
  if (end > first)
    scene_add_item (scene, fold);
}

static gboolean
shows_path (const Builder *builder)
{
  const Search *search = builder->search;

  /* A watched program may end with calls still open. */
  if (builder->scene->kind == EVENT_DONE)
    return stack_count_best (search) == 0 && search->progress.event.depth > 0;
  return builder->scene->kind != EVENT_SOLUTION;
}

static Look
choose_look (const Builder *builder, const TreeNode *node)
{
  if (IS_CUT (node->verdict))
    return LOOK_CUT;
  if (shows_path (builder) && stack_holds (builder->search, node))
    return LOOK_PATH;
  return stack_best_holds (builder->search, node) ? LOOK_SOLUTION : LOOK_FINISHED;
}

static Item
describe_node (const Builder *builder, const TreeNode *node, int parent)
{
  const Search *search = builder->search;
  const Event *event = &search->progress.event;
  Item item = { ITEM_KEY (KEY_NODE, node->node), parent, choose_look (builder, node), *node };
  int n_best = stack_count_best (search);

  /* The verdict alone would show the star a step before the solution is reported. */
  item.starred =
    node->verdict == VERDICT_SOLVED && node->depth == n_best - 1 && stack_best_holds (search, node);
  if (event->kind == EVENT_DONE && n_best > 0)
    item.current = item.starred;
  else
    item.current = node->depth == event->depth && stack_holds (search, node);
  return item;
}

static Item
describe_ghost (const Builder *builder, const NodeList *list, const TreeNode *node, int parent)
{
  Item item = { ITEM_KEY (KEY_GHOST, node->node), parent,
                IS_CUT (node->verdict) ? LOOK_CUT : LOOK_FINISHED, *node, .ghost = TRUE };
  guint64 star = NO_NODE;

  for (guint i = 0; i < list->nodes->len && builder->request->ghost.solved; i++)
    if (node_at (list, i)->verdict == VERDICT_SOLVED)
      star = node_at (list, i)->node;
  /* A lost answer that is too long for the list has its star in the fold at its end. */
  if (star == NO_NODE && builder->request->ghost.solved)
    star = node_at (list, list->nodes->len - 1)->node + 1;
  if (star >= node->node && star < node->end)
    item.look = LOOK_SOLUTION;
  item.starred = star == node->node;
  item.node.depth = scene_get_item (builder->scene, parent)->node.depth + 1;
  return item;
}

/* A node just past a gap lies on the current path, or on that to the best solution. */
static Path *
find_path_past_gap (const Search *search, const TreeNode *node)
{
  Path whole =
    stack_holds (search, node) ? search_get_place (search).path : search_get_answer (search).path;
  Path path = path_prefix (&whole, node->depth);

  return g_memdup2 (&path, sizeof path);
}

static void
add_ghost (const Builder *builder, int parent)
{
  NodeList list = { builder->request->ghost.nodes, .is_ghost = TRUE };

  add_children (builder, &list, parent);
}

/* Adds the next node of @list with all below it, as a child of the item @parent. */
static void
add_subtree (const Builder *builder, NodeList *list, int parent, gboolean is_past_gap)
{
  const TreeNode *node = node_at (list, list->next);
  const Ghost *ghost = &builder->request->ghost;
  Item item = list->is_ghost ? describe_ghost (builder, list, node, parent)
                             : describe_node (builder, node, parent);

  if (is_past_gap)
    item.path = find_path_past_gap (builder->search, node);

  int index = scene_add_item (builder->scene, item);

  if (item.current)
    builder->scene->current = index;
  if (item.current && ghost->nodes != NULL && !ghost->beside && node->end == node->node + 1)
    add_ghost (builder, index);
  add_children (builder, list, index);
  if (!list->is_ghost && ghost->beside
      && scene_get_item (builder->scene, builder->scene->current)->parent == index)
    add_ghost (builder, index);
}

static void
skip_subtree (NodeList *list)
{
  guint64 end = node_at (list, list->next)->end;

  while (list->next < list->nodes->len && node_at (list, list->next)->node < end)
    list->next++;
}

/* The item @parent shows the next node of @list. Adds its children, with a fold wherever some are
 * left out. */
static void
add_children (const Builder *builder, NodeList *list, int parent)
{
  Scene *scene = builder->scene;
  const TreeNode *own = node_at (list, list->next++);
  guint64 first_unshown = own->node + 1;

  while (list->next < list->nodes->len && node_at (list, list->next)->parent == own->node)
    {
      const TreeNode *child = node_at (list, list->next);
      gboolean is_past_gap = child->depth > own->depth + 1;

      /* A ghost ends at a gap, since it has no search to tell the moves in between. */
      if (scene_get_item (scene, parent)->row >= LAST_NODE_ROW || (is_past_gap && list->is_ghost))
        {
          skip_subtree (list);
          continue;
        }
      if (is_past_gap)
        scene_get_item (scene, parent)->count = child->depth - own->depth;
      else
        add_fold (scene, parent, first_unshown, child->node, list->is_ghost);
      first_unshown = child->end;
      add_subtree (builder, list, parent, is_past_gap);
    }
  add_fold (scene, parent, first_unshown, own->end, list->is_ghost);
}

/* The path is the right edge of the tree, so the dots go beside it and push nothing aside. */
static void
add_untried (const Builder *builder, int parent, const double *middles)
{
  Scene *scene = builder->scene;
  const Item *owner = scene_get_item (scene, parent);
  int count = stack_count_untried (builder->search, owner->node.depth);
  gboolean has_figure = count > MOST_DOTS;
  Item item = { ITEM_KEY (KEY_UNTRIED, owner->node.node), parent, LOOK_UNTRIED,
                .node.depth = owner->node.depth + 1, .count = count };
  double left = -G_MAXDOUBLE;

  if (count == 0)
    return;
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *other = scene_get_item (scene, (int) i);

      if (other->row == owner->row + 1)
        left = MAX (left, other->at.x + other->width / 2 + 14);
    }
  item.width = MIN (count, MOST_DOTS) * DOT_PITCH + (has_figure ? 30 : 0);
  item.height = DOT_PITCH;
  item.at.x = MAX (left + item.width / 2, owner->at.x + (has_figure ? 14 : 0));
  item.at.y = middles[owner->row + 1];
  scene_add_item (scene, item);
}

static gboolean
has_ended_loop (const Scene *scene, int index)
{
  const Item *current = scene_get_item (scene, scene->current);

  return current->parent == index && current->look == LOOK_CUT
         && scene->setup->puzzle->techniques[current->node.verdict].ends_loop;
}

static gboolean
shows_untried (const Item *item, const SceneRequest *request)
{
  gboolean is_gap = item->count > 0;
  gboolean has_ghost = item->current && request->ghost.nodes != NULL;

  return item->look == LOOK_PATH && !is_gap && !has_ghost;
}

void
depth_scene_build (Scene *scene, const SceneRequest *request)
{
  Builder builder = { scene, request, cursor_get_search (request->cursor) };
  g_autoptr (GArray) nodes =
    tree_model_list (request->model, request->cursor, scene_count_leaves (request));
  double middles[MAX_ROWS] = { 0 };

  add_subtree (&builder, &(NodeList){ nodes }, NO_ITEM, FALSE);
  top_down_lay_out (scene, request, middles);
  if (!scene->labeled || request->hide_untried)
    return;

  int count = (int) scene->items->len;

  for (int i = 0; i < count; i++)
    if (shows_untried (scene_get_item (scene, i), request) && !has_ended_loop (scene, i))
      add_untried (&builder, i, middles);
}
