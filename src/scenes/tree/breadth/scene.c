/* The items of two breadth-first trees that face each other, layer by layer. */
#include "scenes/tree/breadth/breadth.h"

#include "search/stored/breadth.h"

#define LEAST_LABEL_LENGTH 10
#define WIDTH_PER_LETTER 23
#define GHOST_ROW 58

typedef struct
{
  GArray *shown; /* of guint32: places in the side's list */
  guint32 first;
  guint32 size;
  int quota;
} Layer;

typedef struct
{
  Scene *scene;
  const SceneRequest *request;
  const Search *search;
  const BreadthMarks *marks;
  const Store *store;
  double height; /* for the columns */
  int label_length;
  StateId current;
  StateId twin;
  int n_layers; /* of either side, and an empty one for its cuts */
  Layer layers[2][MAX_LEVELS];
} Builder;

static void
show (Layer *layer, guint32 index, gboolean always)
{
  for (guint i = 0; i < layer->shown->len; i++)
    if (g_array_index (layer->shown, guint32, i) == index)
      return;
  if (always || (int) layer->shown->len < layer->quota)
    g_array_append_val (layer->shown, index);
}

static void
show_path (Builder *builder, StateId id)
{
  for (; id != NO_STATE; id = store_get (builder->store, id)->parent)
    show (&builder->layers[STATE_SIDE (id)][store_get (builder->store, id)->depth],
          STATE_INDEX (id), TRUE);
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (*(const guint32 *) a > *(const guint32 *) b)
         - (*(const guint32 *) a < *(const guint32 *) b);
}

/* First the parents of what the next layer shows, then the strings around where the work is. */
static void
fill_layer (Builder *builder, Side side, int depth)
{
  Layer *layer = &builder->layers[side][depth];
  const GArray *children =
    depth + 1 < builder->n_layers ? builder->layers[side][depth + 1].shown : NULL;
  guint32 last = layer->first + layer->size - 1;
  guint32 at = builder->marks->frontiers[side].at;
  guint32 anchor = at >= layer->first && at <= last ? at : last;

  for (guint i = children != NULL ? children->len : 0; i > 0; i--)
    show (layer,
          STATE_INDEX (
            store_get (builder->store, STATE_ID (side, g_array_index (children, guint32, i - 1)))
              ->parent),
          FALSE);
  for (guint32 away = 0; away < layer->size && (int) layer->shown->len < layer->quota; away++)
    {
      if (anchor + away <= last)
        show (layer, anchor + away, FALSE);
      if (anchor >= layer->first + away)
        show (layer, anchor - away, FALSE);
    }
  g_array_sort (layer->shown, compare_indices);
}

/* Whether a layer lies between the two strings that meet. */
static gboolean
is_passed (const Builder *builder, Side side, int depth)
{
  StateId end = STATE_SIDE (builder->current) == side ? builder->current : builder->twin;

  return builder->marks->stage == BREADTH_MET && end != NO_STATE
         && depth > store_get (builder->store, end)->depth;
}

static void
choose_strings (Builder *builder)
{
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (int depth = 0, first = 0; depth < builder->n_layers; depth++)
      {
        guint32 size = builder->search->engine->store->count_layer (builder->search, side, depth);
        int rows =
          CLAMP (columns_count_rows (builder->scene, builder->request, builder->height)
                   - is_passed (builder, side, depth) + builder->request->layers.extra[side][depth],
                 0, MOST_COLUMN_ROWS);

        builder->layers[side][depth] = (Layer){ g_array_new (FALSE, FALSE, sizeof (guint32)), first,
                                                size, (int) size > rows ? rows - 1 : rows };
        first += (int) size;
      }
  show_path (builder, builder->current);
  show_path (builder, builder->twin);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (int depth = builder->n_layers - 1; depth >= 0; depth--)
      fill_layer (builder, side, depth);
}

static Look
choose_look (const Builder *builder, StateId id)
{
  gboolean met = builder->marks->stage >= BREADTH_FOUND
                 && builder->search->progress.outcome != OUTCOME_NO_SOLUTION;

  if (met
      && (store_leads_to (builder->store, id, builder->current)
          || store_leads_to (builder->store, id, builder->twin)))
    return LOOK_SOLUTION;
  if (builder->scene->kind != EVENT_DONE && store_leads_to (builder->store, id, builder->current))
    return LOOK_PATH;
  return STATE_INDEX (id) >= builder->marks->frontiers[STATE_SIDE (id)].head ? LOOK_QUEUED
                                                                             : LOOK_FINISHED;
}

/* Searches backward, since a parent is in the layer just before. */
static int
find_string (const Scene *scene, guint64 node)
{
  int index = (int) scene->items->len - 1;

  while (index >= 0 && scene_get_item (scene, index)->key != ITEM_KEY (KEY_NODE, node))
    index--;
  return index;
}

/* A long label shows where it differs from its parent's, and a root's from the other root's. */
static Snippet
abridge (const Builder *builder, StateId id)
{
  Path path = stored_get_path (builder->search, id);
  Path other = path.length > 0 ? path_prefix (&path, path.length - 1)
                               : (Path){ .side = OTHER_SIDE (path.side) };
  g_autofree char *label = setup_label_node (builder->scene->setup, &path);
  g_autofree char *other_label = setup_label_node (builder->scene->setup, &other);

  return format_difference (label, other_label, builder->label_length);
}

static void
add_string (const Builder *builder, StateId id)
{
  Scene *scene = builder->scene;
  const StoredState *record = store_get (builder->store, id);
  Snippet string =
    columns_show_label (scene, choose_look (builder, id)) ? abridge (builder, id) : (Snippet){ "" };
  TreeNode node = { store_get_node (builder->store, id), .move = record->move,
                    .depth = record->depth, .verdict = VERDICT_OPEN };
  int parent = record->parent != NO_STATE
                 ? find_string (scene, store_get_node (builder->store, record->parent))
                 : NO_ITEM;
  Item item = {
    ITEM_KEY (KEY_NODE, node.node), parent, choose_look (builder, id), node, STATE_SIDE (id), id
  };

  item.starred = id == (builder->twin != NO_STATE ? builder->twin : builder->current)
                 && item.look == LOOK_SOLUTION;
  item.current = item.look == LOOK_SOLUTION ? item.starred
                                            : id == builder->current && scene->kind != EVENT_CUT
                                                && scene->kind != EVENT_DONE;

  int index = columns_add_item (scene, item, string.text);

  if (id == builder->current)
    scene->current = index;
  if (id == builder->twin)
    scene->twin = index;
}

/* Cuts are not stored, so they come from the trail: the latest ones, as far as there is room. */
static void
add_cuts (Builder *builder)
{
  const GArray *trail = cursor_get_trail (builder->request->cursor);
  Scene *scene = builder->scene;

  for (guint i = trail->len; i > 0; i--)
    {
      const Footprint *footprint = &g_array_index (trail, Footprint, i - 1);
      int parent = find_string (scene, footprint->node.parent);
      gboolean current = footprint->step == search_get_step (builder->search);

      if (parent == NO_ITEM)
        continue;

      Item item = { ITEM_KEY (KEY_NODE, footprint->node.node),
                    parent,
                    LOOK_CUT,
                    footprint->node,
                    scene_get_item (scene, parent)->side,
                    scene_get_item (scene, parent)->record,
                    .current = current };
      Layer *layer = &builder->layers[item.side][item.node.depth];

      if (layer->quota-- <= (int) layer->shown->len && !current)
        continue;

      Path path = scene_get_path (scene, &item);
      g_autofree char *string = setup_label_node (scene->setup, &path);
      int index = columns_add_item (scene, item, string);

      if (current)
        scene->current = index;
    }
}

static void
add_column (const Builder *builder, Side side, int depth)
{
  columns_add (builder->scene, (Column){ side, depth, builder->layers[side][depth].size },
               is_passed (builder, side, depth));
}

static void
add_ghost_row (const Builder *builder, double top)
{
  const Ghost *ghost = &builder->request->ghost;
  Scene *scene = builder->scene;
  int first = (int) scene->items->len;
  double x = 0;

  for (guint i = 0; i < ghost->labels->len; i++)
    {
      Item step = { ITEM_KEY (KEY_GHOST, i), i > 0 ? (int) scene->items->len - 1 : NO_ITEM,
                    ghost->solved ? LOOK_SOLUTION : LOOK_FINISHED, .ghost = TRUE };

      step.starred = ghost->solved && i + 1 == ghost->labels->len;

      Item *item = scene_get_item (
        scene, columns_add_item (scene, step, g_ptr_array_index (ghost->labels, i)));

      item->at = (Point){ x + item->width / 2, top + GHOST_ROW / 2.0 };
      x += item->width + COLUMN_GAP;
    }

  Rect last = g_array_index (scene->columns, Column, scene->columns->len - 1).rect;
  double left = CLAMP (scene_get_item (scene, scene->current)->at.x - x / 2, SCENE_MARGIN,
                       MAX (last.x + last.width - x, SCENE_MARGIN));

  for (guint i = first; i < scene->items->len; i++)
    scene_get_item (scene, (int) i)->at.x += left;
}

static int
count_layers (const Builder *builder)
{
  int deepest = 0;

  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    if (builder->marks->frontiers[side].count > 0)
      deepest = MAX (deepest, store_get (builder->store,
                                         STATE_ID (side, builder->marks->frontiers[side].count - 1))
                                ->depth);
  return MIN (deepest + 2, MAX_LEVELS);
}

void
breadth_scene_build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  Builder builder = { scene, request, search, breadth_search_get_marks (search),
                      stored_get_store (search) };

  scene_keep_search (scene, request);
  builder.n_layers = count_layers (&builder);
  builder.height = request->height / scene->scale - (request->ghost.labels != NULL ? GHOST_ROW : 0);
  /* A string and its parent should be in view together. An export has no edge. */
  builder.label_length =
    request->leaves > 0
      ? COLUMN_LABEL_LENGTH
      : (int) CLAMP (request->width / WIDTH_PER_LETTER, LEAST_LABEL_LENGTH, COLUMN_LABEL_LENGTH);
  builder.current = breadth_search_get_state_id (search);
  builder.twin = scene->kind == EVENT_DUPLICATE || builder.marks->stage == BREADTH_MET
                   ? builder.marks->twin
                   : NO_STATE;
  choose_strings (&builder);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (int depth = 0; depth < builder.n_layers; depth++)
      {
        for (guint i = 0; i < builder.layers[side][depth].shown->len; i++)
          add_string (&builder, STATE_ID (side, g_array_index (builder.layers[side][depth].shown,
                                                               guint32, i)));
        columns_add_band (scene, side, depth,
                          builder.layers[side][depth].size
                            - builder.layers[side][depth].shown->len);
      }
  add_cuts (&builder);
  for (int depth = 0; depth < builder.n_layers; depth++)
    add_column (&builder, SIDE_FORWARD, depth);
  for (int depth = builder.n_layers - 1; depth >= 0; depth--)
    add_column (&builder, SIDE_BACKWARD, depth);

  double height = builder.height;

  if (scene->arrangement == ARRANGE_JOINED)
    breadth_lay_out_joined (scene, request->width, height);
  else
    height = columns_place (scene, request, builder.height);
  if (request->ghost.labels != NULL)
    add_ghost_row (&builder, height);
  for (int i = 0; i < 2 * builder.n_layers; i++)
    g_array_unref (builder.layers[i % 2][i / 2].shown);
}
