/* A search may have half a million layers, and a million nodes in one. So the scene shows a window
 * of layers that ends just past the current node, and of each layer only as many nodes as fit. The
 * rest of a layer is one band.
 *
 * The nodes are chosen from the last layer to the first. A layer shows the current path, then the
 * parents of what the next layer shows, and then the neighbors of where the search is working.
 * Nothing outside the window is ever looked at. */
#include "scenes/tree/layers.h"

/* A search with no more layers than this has them all in the scene. */
#define MOST_LAYERS 40
#define FEWEST_LAYERS 4
#define USUAL_LAYER_WIDTH 100

typedef struct
{
  guint32 size;
  int quota;               /* the rows for nodes */
  GArray *shown;           /* of guint32: ids */
  guint32 on_current_path; /* or NO_MEMBER */
  guint32 on_twin_path;
} Layer;

typedef struct
{
  int first; /* the depth of layers[0] */
  int count;
  Layer layers[MOST_LAYERS];
} Window;

struct LayerScene
{
  Scene *scene;
  const SceneRequest *request;
  LayerSource source;
  double height;
  Window windows[2];
};

static LayerMember
get_member (const LayerScene *self, guint32 id)
{
  return self->source.get_member (self->source.data, id);
}

/* NULL if it is outside the window. */
static Layer *
get_layer (LayerScene *self, Side side, int depth)
{
  Window *window = &self->windows[side];

  if (depth < window->first || depth >= window->first + window->count)
    return NULL;
  return &window->layers[depth - window->first];
}

/* The depth of the current node or else of its twin, if one is on @side; or else -1. */
static int
find_focus (const LayerScene *self, Side side)
{
  const guint32 ends[] = { self->source.current, self->source.twin };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    if (ends[i] != NO_MEMBER && get_member (self, ends[i]).side == side)
      return get_member (self, ends[i]).node.depth;
  return -1;
}

/* Whether the way between the two sides passes through a layer, beyond the end of its own side. */
static gboolean
is_passed (const LayerScene *self, Side side, int depth)
{
  int focus = find_focus (self, side);

  return self->source.has_met && focus >= 0 && depth > focus;
}

static int
count_shown_layers (const LayerScene *self, Side side)
{
  const SceneRequest *request = self->request;
  const int *n_layers = self->source.n_layers;
  int sides = n_layers[OTHER_SIDE (side)] > 0 ? 2 : 1;
  int room = (int) (request->width / self->scene->scale / USUAL_LAYER_WIDTH) / sides;

  if (MAX (n_layers[SIDE_FORWARD], n_layers[SIDE_BACKWARD]) <= MOST_LAYERS)
    return n_layers[side];
  if (request->fit || request->leaves > 0 || !self->scene->labeled)
    room = MOST_LAYERS;
  return MIN (CLAMP (room, FEWEST_LAYERS, MOST_LAYERS), n_layers[side]);
}

static int
count_rows (const LayerScene *self, Side side, int depth)
{
  int rows = columns_count_rows (self->scene, self->request, self->height);

  if (is_passed (self, side, depth))
    rows--;
  rows += self->request->layers.extra[side][depth % MAX_LEVELS];
  return CLAMP (rows, 0, MOST_COLUMN_ROWS);
}

static void
open_window (LayerScene *self, Side side)
{
  Window *window = &self->windows[side];
  int focus = find_focus (self, side);

  window->count = count_shown_layers (self, side);
  window->first = self->source.n_layers[side] - window->count;
  if (focus >= 0 && focus < window->first)
    window->first = MAX (focus + 2 - window->count, 0);
  for (int i = 0; i < window->count; i++)
    {
      Layer *layer = &window->layers[i];
      int rows = count_rows (self, side, window->first + i);

      layer->size = self->source.count_members (self->source.data, side, window->first + i);
      /* The band needs a row too. */
      layer->quota = layer->size > (guint32) rows ? rows - 1 : rows;
      layer->shown = g_array_new (FALSE, FALSE, sizeof (guint32));
      layer->on_current_path = layer->on_twin_path = NO_MEMBER;
    }
}

static void
show (Layer *layer, guint32 id)
{
  for (guint i = 0; i < layer->shown->len; i++)
    if (g_array_index (layer->shown, guint32, i) == id)
      return;
  g_array_append_val (layer->shown, id);
}

static gboolean
has_room (const Layer *layer)
{
  return (int) layer->shown->len < layer->quota;
}

/* A path is shown whether there is room for it or not. */
static void
show_path (LayerScene *self, guint32 id, gboolean is_twin)
{
  while (id != NO_MEMBER)
    {
      LayerMember member = get_member (self, id);
      Layer *layer = get_layer (self, member.side, member.node.depth);

      if (layer == NULL)
        return;
      show (layer, id);
      if (is_twin)
        layer->on_twin_path = id;
      else
        layer->on_current_path = id;
      id = member.parent;
    }
}

/* The index of the side's anchor in a layer. In a layer that does not hold it, the last index. */
static guint32
find_anchor (const LayerScene *self, Side side, int depth, guint32 size)
{
  const LayerSource *source = &self->source;
  guint32 low = 0;
  guint32 high = size;

  while (low < high)
    {
      guint32 middle = low + (high - low) / 2;
      guint32 id = source->get_id (source->data, side, depth, middle);

      if (id == source->anchors[side])
        return middle;
      if (id < source->anchors[side])
        low = middle + 1;
      else
        high = middle;
    }
  return size - 1;
}

static int
compare_ids (gconstpointer first, gconstpointer second)
{
  guint32 a = *(const guint32 *) first;
  guint32 b = *(const guint32 *) second;

  return (a > b) - (a < b);
}

static void
fill_layer (LayerScene *self, Side side, int depth)
{
  const LayerSource *source = &self->source;
  Layer *layer = get_layer (self, side, depth);
  const Layer *next = get_layer (self, side, depth + 1);
  const GArray *children = next != NULL ? next->shown : NULL;

  g_assert (layer != NULL);

  guint32 anchor = find_anchor (self, side, depth, layer->size);

  for (guint i = children != NULL ? children->len : 0; i > 0 && has_room (layer); i--)
    show (layer, get_member (self, g_array_index (children, guint32, i - 1)).parent);
  for (guint32 away = 0; away < layer->size && has_room (layer); away++)
    {
      if (anchor + away < layer->size)
        show (layer, source->get_id (source->data, side, depth, anchor + away));
      if (anchor >= away && has_room (layer))
        show (layer, source->get_id (source->data, side, depth, anchor - away));
    }
  g_array_sort (layer->shown, compare_ids);
}

static Look
choose_look (const LayerScene *self, const Layer *layer, guint32 id, gboolean is_waiting)
{
  if (self->source.is_solved && (id == layer->on_current_path || id == layer->on_twin_path))
    return LOOK_SOLUTION;
  if (id == layer->on_current_path && self->scene->kind != EVENT_DONE)
    return LOOK_PATH;
  return is_waiting ? LOOK_QUEUED : LOOK_FINISHED;
}

/* It searches backward, since a parent is in the layer just before. */
int
layer_scene_find_node (const LayerScene *self, guint64 node)
{
  int index = (int) self->scene->items->len - 1;

  while (index >= 0 && scene_get_item (self->scene, index)->key != ITEM_KEY (KEY_NODE, node))
    index--;
  return index;
}

static void
add_member (LayerScene *self, const Layer *layer, guint32 id)
{
  const LayerSource *source = &self->source;
  Scene *scene = self->scene;
  LayerMember member = get_member (self, id);
  Item item = { .key = ITEM_KEY (KEY_NODE, member.node.node),
                .parent = NO_ITEM,
                .look = choose_look (self, layer, id, member.is_waiting),
                .node = member.node,
                .side = member.side,
                .record = id };
  Snippet label = { "" };

  if (member.parent != NO_MEMBER)
    item.parent = layer_scene_find_node (self, get_member (self, member.parent).node.node);
  if (item.look == LOOK_SOLUTION)
    item.current = item.starred =
      id == (source->twin != NO_MEMBER ? source->twin : source->current);
  else
    item.current = id == source->current && scene->kind != EVENT_CUT && scene->kind != EVENT_DONE;
  if (columns_show_label (scene, item.look) && !scene->pictured)
    label = source->get_label (source->data, id);

  int index = columns_add_item (scene, item, label.text);

  if (id == source->current)
    scene->current = index;
  if (id == source->twin)
    scene->twin = index;
}

static void
add_items (LayerScene *self, Side side)
{
  const Window *window = &self->windows[side];

  for (int i = 0; i < window->count; i++)
    {
      const Layer *layer = &window->layers[i];

      for (guint j = 0; j < layer->shown->len; j++)
        add_member (self, layer, g_array_index (layer->shown, guint32, j));
      columns_add_band (self->scene, side, window->first + i,
                        layer->size - MIN (layer->shown->len, layer->size));
    }
}

LayerScene *
layer_scene_begin (Scene *scene, const SceneRequest *request, const LayerSource *source,
                   double height)
{
  LayerScene *self = g_new0 (LayerScene, 1);

  self->scene = scene;
  self->request = request;
  self->source = *source;
  self->height = height;
  scene_keep_search (scene, request);
  open_window (self, SIDE_FORWARD);
  open_window (self, SIDE_BACKWARD);
  show_path (self, source->current, FALSE);
  show_path (self, source->twin, TRUE);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      const Window *window = &self->windows[side];

      for (int i = window->count - 1; i >= 0; i--)
        fill_layer (self, side, window->first + i);
      add_items (self, side);
    }
  return self;
}

gboolean
layer_scene_take_row (LayerScene *self, Side side, int depth, gboolean is_needed)
{
  Layer *layer = get_layer (self, side, depth);

  if (layer == NULL || (!has_room (layer) && !is_needed))
    return FALSE;
  layer->quota--;
  return TRUE;
}

static void
add_column (LayerScene *self, Side side, int index)
{
  const Window *window = &self->windows[side];
  Column column = { side, window->first + index, window->layers[index].size };

  columns_add (self->scene, column, is_passed (self, side, column.depth));
  g_array_unref (window->layers[index].shown);
}

/* The backward side has its root at the right. */
void
layer_scene_finish (LayerScene *self)
{
  for (int i = 0; i < self->windows[SIDE_FORWARD].count; i++)
    add_column (self, SIDE_FORWARD, i);
  for (int i = self->windows[SIDE_BACKWARD].count - 1; i >= 0; i--)
    add_column (self, SIDE_BACKWARD, i);
  g_free (self);
}
