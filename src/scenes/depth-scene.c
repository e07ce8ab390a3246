/* The items of a depth-first tree, and their places. */
#include "scenes/layout.h"

#include "text/format.h"

#include <math.h>

#define MOST_LEAVES 3000
#define LABELED_SLOT 50
#define LABEL_LENGTH 12
#define SMALL_CARD 44
#define LARGE_CARD 66
#define CLOSE_UP_ZOOM 1.4
#define GAP 7
#define LEAST_GAP 24
#define COUNT_HEIGHT 16

typedef struct
{
  Scene *scene;
  const SceneRequest *request;
  const DepthSearch *search;
} Builder;

typedef struct
{
  int count;
  double total;
  double heights[MAX_ROWS];
  double gaps[MAX_ROWS]; /* above each */
} Rows;

/* A low picture leaves height to spare, so its card is made wider. */
static double
get_card_growth (const Problem *problem)
{
  return problem->puzzle->paint_node != NULL && problem->puzzle->node_aspect (problem->plan) <= 0.8
           ? 1.22
           : 1;
}

int
scene_count_leaves (const SceneRequest *request)
{
  double slot = request->zoom
                * (request->zoom >= LABEL_ZOOM ? LABELED_SLOT * get_card_growth (request->problem)
                                               : PLAIN_SLOT);

  if (request->leaves > 0)
    return request->leaves;
  return request->fit ? MOST_LEAVES : (int) CLAMP (request->width / slot - 3, 5, MOST_LEAVES);
}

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
  const DepthSearch *search = builder->search;
  EventKind kind = builder->scene->kind;
  gboolean on_best =
    node->depth < search->marks.best_nodes && search->best[node->depth].node == node->node;
  gboolean on_path = node->depth <= search->search.progress.event.depth
                     && search->frames[node->depth].node == node->node;

  if (IS_CUT (node->verdict))
    return LOOK_CUT;
  if (on_path && kind != EVENT_SOLUTION && kind != EVENT_DONE)
    return LOOK_PATH;
  return on_best ? LOOK_SOLUTION : LOOK_FINISHED;
}

static Item
describe_node (const Builder *builder, const TreeNode *node, int parent)
{
  const Event *event = &builder->search->search.progress.event;
  Item item = { ITEM_KEY (KEY_NODE, node->node), parent, choose_look (builder, node), *node };
  gboolean latest =
    node->depth == event->depth && builder->search->frames[node->depth].node == node->node;
  int last_best = builder->search->marks.best_nodes - 1;

  /* A star must not come a step before the solution does. */
  item.starred = node->verdict == VERDICT_SOLVED && node->depth == last_best
                 && builder->search->best[last_best].node == node->node;
  item.current = event->kind == EVENT_DONE && last_best >= 0 ? item.starred : latest;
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

static void
size_fold (const Scene *scene, Item *item)
{
  item->height = MIN (15 + 2.4 * log10 ((double) item->count), 30);
  item->label = g_strdup (COUNT (item->count));
  item->width = MAX (item->height, label_width (item->label, (Font){ .size = 13 }));
}

static void
size_node (const Scene *scene, Item *item, gboolean pictured)
{
  Path path = scene_get_path (scene, item, NULL);
  g_autofree char *label = problem_label_node (scene->problem, &path);

  g_clear_pointer (&item->label, g_free);
  item->pictured = pictured;
  if (!pictured)
    {
      item->label = g_strdup (
        format_brief (label, scene->zoom >= CLOSE_UP_ZOOM ? 2 * LABEL_LENGTH : LABEL_LENGTH).text);
      scene_size_pill (scene, item);
      return;
    }

  gboolean large = item->look == LOOK_PATH || item->look == LOOK_SOLUTION || item->current
                   || scene->zoom >= CLOSE_UP_ZOOM;
  double aspect = scene->problem->puzzle->node_aspect (scene->problem->plan);

  item->label = large ? g_steal_pointer (&label) : NULL;
  item->width = (large ? LARGE_CARD : SMALL_CARD) * get_card_growth (scene->problem);
  item->height = MIN ((item->width - 2 * CARD_PADDING) * aspect, large ? 56 : 49) + 2 * CARD_PADDING
                 + (large ? CARD_CAPTION : 0);
}

static void
size_item (const Scene *scene, Item *item)
{
  /* However far out the zoom is, a fold that hides much of the search shows its count. */
  gboolean counted =
    scene->labeled || scene->dot >= 3 || item->count > scene_get_item (scene, 0)->node.end / 20;

  if (item->look == LOOK_FOLD && counted)
    size_fold (scene, item);
  else if (scene->labeled)
    size_node (scene, item, scene->problem->puzzle->paint_node != NULL);
  else
    item->width = item->height = scene->dot;
}

static Rows
measure_rows (const Scene *scene)
{
  Rows rows = { .count = 1 };

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);
      double spread = item->parent != NO_ITEM
                        ? fabs (item->at.x - scene_get_item (scene, item->parent)->at.x)
                        : 0;
      int depth = item->node.depth;

      rows.count =
        MAX (rows.count,
             depth + 1 + (item->look == LOOK_PATH && item->current && scene->kind == EVENT_VISIT));
      if (!scene->labeled)
        continue;
      rows.heights[depth] = MAX (rows.heights[depth], item->height);
      /* A wide fan of edges needs room to pass under the marks of the row above. */
      rows.gaps[depth] = MAX (rows.gaps[depth], LEAST_GAP + MIN (spread / 9, 22));
    }
  for (int depth = 0; depth < rows.count && scene->labeled; depth++)
    {
      rows.heights[depth] = MAX (rows.heights[depth], PILL_HEIGHT);
      rows.gaps[depth] = depth > 0 ? MAX (rows.gaps[depth], LEAST_GAP) : 0;
      rows.total += rows.heights[depth] + rows.gaps[depth];
    }
  return rows;
}

/* A tree that is too tall gives up its pictures from the top, so that more of the path shows. */
static void
shed_pictures (Scene *scene, double height)
{
  int kept = scene_get_item (scene, scene->current)->node.depth - 1;

  for (int depth = 0;
       depth < kept && scene->zoom < CLOSE_UP_ZOOM && measure_rows (scene).total > height; depth++)
    for (guint i = 0; i < scene->items->len; i++)
      {
        Item *item = scene_get_item (scene, (int) i);

        if (item->pictured && item->node.depth == depth && item->label != NULL)
          size_node (scene, item, FALSE);
      }
}

/* Rows spread to fill @height, within limits. */
static void
set_rows (Scene *scene, double height, double middles[MAX_ROWS])
{
  Rows rows = measure_rows (scene);
  double even = (height - rows.total) / MAX (rows.count - 1, 1);
  double air = scene->labeled ? CLAMP (even, 0, 36) : CLAMP (even, 3, 130);

  for (int depth = 1; depth < rows.count; depth++)
    middles[depth] = middles[depth - 1] + (rows.heights[depth - 1] + rows.heights[depth]) / 2
                     + rows.gaps[depth] + air;
  middles[rows.count] = middles[rows.count - 1] + rows.heights[rows.count - 1] / 2 + LEAST_GAP;
  for (guint i = 0; i < scene->items->len; i++)
    scene_get_item (scene, (int) i)->at.y = middles[scene_get_item (scene, (int) i)->node.depth];
}

static Rect
get_count_rect (const Item *fold)
{
  return (Rect){ fold->at.x - fold->width / 2, fold->at.y - fold->height / 2, fold->width,
                 fold->height + COUNT_HEIGHT };
}

/* Far out, rows are closer than a count is high, and the largest folds keep theirs. */
static void
drop_crowded_counts (Scene *scene)
{
  g_autoptr (GPtrArray) folds = g_ptr_array_new ();

  for (guint i = 0; i < scene->items->len; i++)
    if (scene_get_item (scene, (int) i)->label != NULL)
      g_ptr_array_add (folds, scene_get_item (scene, (int) i));
  for (guint i = 0; i < folds->len; i++)
    for (guint j = 0; j < i; j++)
      {
        Item *a = g_ptr_array_index (folds, i);
        Item *b = g_ptr_array_index (folds, j);

        if (a->label != NULL && b->label != NULL
            && rect_overlaps (get_count_rect (a), get_count_rect (b)))
          g_clear_pointer (&(a->count < b->count ? a : b)->label, g_free);
      }
}

/* The path is the right edge of the tree, so the dots go beside it and push nothing aside. */
static void
add_untried (const Builder *builder, int parent, const double *middles)
{
  Scene *scene = builder->scene;
  const Item *owner = scene_get_item (scene, parent);
  int count = COUNT_SLOTS (builder->search->frames[owner->node.depth].untried);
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
  Builder builder = { scene, request, as_depth_search (cursor_get_search (request->cursor)) };
  g_autoptr (GArray) nodes =
    tree_model_list (request->model, request->cursor, scene_count_leaves (request));

  add_children (
    &builder, nodes, 0,
    scene_add_item (scene, describe_node (&builder, &g_array_index (nodes, TreeNode, 0), NO_ITEM)),
    FALSE);

  int count = (int) scene->items->len;
  double height = request->height / scene->scale - 2.5 * SCENE_MARGIN;
  double middles[MAX_ROWS] = { 0 };

  for (int i = 0; i < count; i++)
    size_item (scene, scene_get_item (scene, i));
  tidy_tree (scene, scene->labeled ? GAP : scene->dot * 0.43);
  if (scene->labeled && scene->problem->puzzle->paint_node != NULL)
    {
      shed_pictures (scene, height);
      tidy_tree (scene, GAP);
    }
  set_rows (scene, height, middles);
  if (!scene->labeled)
    drop_crowded_counts (scene);

  for (int i = 0; i < count && scene->labeled && !request->hide_untried; i++)
    if (scene_get_item (scene, i)->look == LOOK_PATH
        && !(scene_get_item (scene, i)->current && request->ghost.nodes != NULL))
      add_untried (&builder, i, middles);
}
