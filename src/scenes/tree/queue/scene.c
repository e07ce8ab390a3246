#include "scenes/tree/queue/queue.h"

#include "scenes/tree/columns.h"
#include "watch/view/queue-engine.h"

#define LAYER_WIDTH 115
#define MOST_LAYERS 60

typedef struct
{
  guint32 size;
  int quota;
  GArray *shown; /* of guint32: nodes */
} Layer;

typedef struct
{
  Scene *scene;
  const Search *search;
  const QueueTree *tree;
  guint32 pushed;
  guint32 current;
  int first; /* the depth of layers[0] */
  int n_layers;
  Layer layers[MOST_LAYERS];
  guint32 path[MOST_LAYERS]; /* the current node and its ancestors, or NO_PUSH */
} Builder;

static void
show (Layer *layer, guint32 node, gboolean always)
{
  for (guint i = 0; i < layer->shown->len; i++)
    if (g_array_index (layer->shown, guint32, i) == node)
      return;
  if (always || (int) layer->shown->len < layer->quota)
    g_array_append_val (layer->shown, node);
}

/* First the path, then the parents of what the next layer shows, then the nodes near the path. */
static void
fill_layer (Builder *builder, int index)
{
  Layer *layer = &builder->layers[index];
  const GArray *children = index + 1 < builder->n_layers ? layer[1].shown : NULL;
  guint32 depth = (guint32) (builder->first + index);
  const guint32 *nodes = builder->tree->by_layer + builder->tree->starts[depth];
  guint32 anchor =
    MIN (queue_tree_count_layer (builder->tree, depth, builder->path[index]), layer->size - 1);

  if (builder->path[index] != NO_PUSH)
    show (layer, builder->path[index], TRUE);
  for (guint i = 0; children != NULL && i < children->len; i++)
    show (layer, builder->tree->pushes[g_array_index (children, guint32, i)].parent, FALSE);
  for (guint32 away = 0; away < layer->size && (int) layer->shown->len < layer->quota; away++)
    {
      if (anchor + away < layer->size)
        show (layer, nodes[anchor + away], FALSE);
      if (anchor >= away)
        show (layer, nodes[anchor - away], FALSE);
    }
}

static void
choose_layers (Builder *builder, const SceneRequest *request, double height)
{
  int depth = (int) builder->tree->pushes[builder->current].depth;
  int last = depth + (queue_tree_count_layer (builder->tree, depth + 1, builder->pushed) > 0);
  int room = (int) (request->width / builder->scene->scale / LAYER_WIDTH);

  builder->n_layers = MIN (
    last + 1, request->fit || request->leaves > 0 ? MOST_LAYERS : CLAMP (room, 3, MOST_LAYERS));
  builder->first = last + 1 - builder->n_layers;
  for (guint32 i = builder->n_layers, node = builder->current; i-- > 0;)
    {
      guint32 size = queue_tree_count_layer (builder->tree, builder->first + i, builder->pushed);
      int rows = CLAMP (columns_count_rows (builder->scene, request, height)
                          + request->layers.extra[SIDE_FORWARD][(builder->first + i) % MAX_LEVELS],
                        0, MOST_COLUMN_ROWS);

      builder->layers[i] = (Layer){ size, (int) size > rows ? rows - 1 : rows,
                                    g_array_new (FALSE, FALSE, sizeof (guint32)) };
      builder->path[i] = builder->first + (int) i <= depth ? node : NO_PUSH;
      if (builder->path[i] != NO_PUSH)
        node = builder->tree->pushes[node].parent;
      fill_layer (builder, (int) i);
    }
}

static int
find_item (const Scene *scene, guint32 node)
{
  int index = (int) scene->items->len - 1;

  while (index >= 0 && scene_get_item (scene, index)->node.node != node)
    index--;
  return index;
}

static void
add_node (const Builder *builder, guint32 node, gboolean on_path)
{
  Scene *scene = builder->scene;
  const Push *push = &builder->tree->pushes[node];
  Look look = push->expanded <= search_get_step (builder->search) ? LOOK_FINISHED : LOOK_QUEUED;
  Item item = { ITEM_KEY (KEY_NODE, node),
                find_item (scene, push->parent),
                on_path ? LOOK_PATH : look,
                { node, .move = (Move) push->step, .depth = (int) push->depth,
                  .verdict = VERDICT_OPEN },
                .record = node,
                .current = node == builder->current };
  Path path = path_child (&(Path){ 0 }, item.node.move);
  g_autofree char *label = scene->labeled ? setup_label_node (scene->setup, &path) : NULL;
  int index = columns_add_item (scene, item, label);

  if (item.current)
    scene->current = index;
}

void
queue_scene_build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  Builder builder = { scene, search, queue_search_get_tree (search),
                      (guint32) counters_nodes (&search->progress.counters),
                      (guint32) search_get_node (search).node };
  double height = request->height / scene->scale;

  scene_keep_search (scene, request);
  choose_layers (&builder, request, height);
  for (int i = 0; i < builder.n_layers; i++)
    {
      const Layer *layer = &builder.layers[i];
      Column column = { SIDE_FORWARD, builder.first + i, layer->size };

      for (guint j = 0; j < layer->shown->len; j++)
        add_node (&builder, g_array_index (layer->shown, guint32, j),
                  g_array_index (layer->shown, guint32, j) == builder.path[i]);
      columns_add_band (scene, SIDE_FORWARD, column.depth, layer->size - layer->shown->len);
      columns_add (scene, column, FALSE);
      g_array_unref (layer->shown);
    }
  columns_place (scene, request, height);
}
