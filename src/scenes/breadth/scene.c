/* The items of two breadth-first trees that face each other, layer by layer. */
#include "scenes/breadth/breadth.h"

#include "search/breadth.h"

#include <glib/gi18n.h>

#define ROW_PITCH 29
#define USUAL_ROWS 14
#define MOST_ROWS 260
#define LABEL_LENGTH 22
#define LEAST_LABEL_LENGTH 10
#define WIDTH_PER_LETTER 23
#define COLUMN_GAP 40
#define LEAST_COLUMN 70
#define MOST_SQUEEZE 14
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
  RecordId current;
  RecordId twin;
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
show_path (Builder *builder, RecordId id)
{
  for (; id != NO_RECORD; id = store_get (builder->store, id)->parent)
    show (&builder->layers[RECORD_SIDE (id)][store_get (builder->store, id)->depth],
          RECORD_INDEX (id), TRUE);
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
          RECORD_INDEX (
            store_get (builder->store, RECORD_ID (side, g_array_index (children, guint32, i - 1)))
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

static int
count_rows (const Builder *builder)
{
  const Scene *scene = builder->scene;

  if (builder->request->leaves > 0)
    return builder->request->leaves;
  if (builder->request->fit)
    return MOST_ROWS;
  if (scene->arrangement == ARRANGE_JOINED)
    return (int) MAX (builder->height / 2 / (scene->dot + 3), 3);
  if (!scene->labeled)
    return (int) MIN (
      (builder->height - COLUMN_HEADER - 2 * ROW_PITCH) / (PLAIN_SLOT * scene->zoom), MOST_ROWS);
  return (int) CLAMP ((builder->height - COLUMN_HEADER) / ROW_PITCH, 4, USUAL_ROWS / scene->zoom);
}

/* Whether a layer lies between the two strings that meet. */
static gboolean
is_passed (const Builder *builder, Side side, int depth)
{
  RecordId end = RECORD_SIDE (builder->current) == side ? builder->current : builder->twin;

  return builder->marks->stage == BREADTH_MET && end != NO_RECORD
         && depth > store_get (builder->store, end)->depth;
}

static void
choose_strings (Builder *builder)
{
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (int depth = 0, first = 0; depth < builder->n_layers; depth++)
      {
        guint32 size = builder->search->engine->store->count_layer (builder->search, side, depth);
        int rows = CLAMP (count_rows (builder) - is_passed (builder, side, depth)
                            + builder->request->layers.extra[side][depth],
                          0, MOST_ROWS);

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

static gboolean
leads_to (const Builder *builder, RecordId ancestor, RecordId id)
{
  while (id != NO_RECORD && id != ancestor)
    id = store_get (builder->store, id)->parent;
  return id == ancestor;
}

static Look
choose_look (const Builder *builder, RecordId id)
{
  gboolean met = builder->marks->stage >= BREADTH_FOUND
                 && builder->search->progress.outcome != OUTCOME_NO_SOLUTION;

  if (met && (leads_to (builder, id, builder->current) || leads_to (builder, id, builder->twin)))
    return LOOK_SOLUTION;
  if (builder->scene->kind != EVENT_DONE && leads_to (builder, id, builder->current))
    return LOOK_PATH;
  return RECORD_INDEX (id) >= builder->marks->frontiers[RECORD_SIDE (id)].head ? LOOK_QUEUED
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

static gboolean
has_label (const Scene *scene, Look look)
{
  return scene->labeled || (scene->arrangement == ARRANGE_JOINED && look == LOOK_SOLUTION);
}

static int
add_labeled (Scene *scene, Item item, const char *string)
{
  item.width = item.height = scene->dot;
  if (has_label (scene, item.look) || item.ghost)
    {
      item.label = g_strdup (format_brief (string, LABEL_LENGTH).text);
      scene_size_pill (scene, &item);
    }
  return scene_add_item (scene, item);
}

/* A long label shows where it differs from its parent's, and a root's from the other root's. */
static Snippet
abridge (const Builder *builder, RecordId id)
{
  Path path = store_get_path (builder->store, id);
  Path other = path.length > 0 ? path_prefix (&path, path.length - 1)
                               : (Path){ .side = OTHER_SIDE (path.side) };
  g_autofree char *label = problem_label_node (builder->scene->problem, &path);
  g_autofree char *other_label = problem_label_node (builder->scene->problem, &other);

  return format_difference (label, other_label, builder->label_length);
}

static void
add_string (const Builder *builder, RecordId id)
{
  Scene *scene = builder->scene;
  const Record *record = store_get (builder->store, id);
  Snippet string =
    has_label (scene, choose_look (builder, id)) ? abridge (builder, id) : (Snippet){ "" };
  TreeNode node = { store_get_node (builder->store, id), .move = record->move,
                    .depth = record->depth, .verdict = VERDICT_OPEN };
  int parent = record->parent != NO_RECORD
                 ? find_string (scene, store_get_node (builder->store, record->parent))
                 : NO_ITEM;
  Item item = {
    ITEM_KEY (KEY_NODE, node.node), parent, choose_look (builder, id), node, RECORD_SIDE (id), id
  };

  item.starred = id == (builder->twin != NO_RECORD ? builder->twin : builder->current)
                 && item.look == LOOK_SOLUTION;
  item.current = item.look == LOOK_SOLUTION ? item.starred
                                            : id == builder->current && scene->kind != EVENT_CUT
                                                && scene->kind != EVENT_DONE;

  int index = add_labeled (scene, item, string.text);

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
      g_autofree char *string = problem_label_node (scene->problem, &path);
      int index = add_labeled (scene, item, string);

      if (current)
        scene->current = index;
    }
}

static void
add_band (const Builder *builder, Side side, int depth)
{
  const Layer *layer = &builder->layers[side][depth];
  Item item = {
    ITEM_KEY (KEY_FOLD, 2 * depth + side), NO_ITEM, LOOK_FOLD,
    { NO_NODE, .depth = depth },           side,    .count = layer->size - layer->shown->len
  };

  if (item.count == 0)
    return;
  item.label = g_strdup_printf (_ ("%s more"), COUNT (item.count));
  item.width = label_width (item.label, (Font){ .size = 13, .bold = TRUE }) + 16;
  item.height = PILL_HEIGHT;
  scene_add_item (builder->scene, item);
}

static int
compare_items (gconstpointer first, gconstpointer second)
{
  const Item *a = *(Item *const *) first;
  const Item *b = *(Item *const *) second;

  return (a->node.node > b->node.node) - (a->node.node < b->node.node);
}

static GPtrArray *
list_column (const Scene *scene, const Column *column)
{
  GPtrArray *items = g_ptr_array_new ();

  for (guint i = 0; i < scene->items->len; i++)
    if (scene_get_item (scene, (int) i)->side == column->side
        && scene_get_item (scene, (int) i)->node.depth == column->depth)
      g_ptr_array_add (items, scene_get_item (scene, (int) i));
  g_ptr_array_sort (items, compare_items);
  return items;
}

static double
room_for (const Scene *scene, const Item *item)
{
  return scene->labeled || item->look == LOOK_FOLD ? ROW_PITCH : PLAIN_SLOT * scene->zoom;
}

Snippet
column_title (const Column *column)
{
  Snippet title;

  if (column->depth == 0)
    return format_brief (column->side == SIDE_FORWARD ? _ ("Start →") : _ ("← Target"),
                         BRIEF_LENGTH);
  g_snprintf (title.text, sizeof title.text, _ ("Layer %1$d: %2$s"), column->depth,
              COUNT (column->size));
  return title;
}

static void
add_column (const Builder *builder, Side side, int depth)
{
  Column column = { side,
                    depth,
                    builder->layers[side][depth].size,
                    { .width = LEAST_COLUMN,
                      .height = COLUMN_HEADER + (builder->scene->labeled ? 0 : SCENE_MARGIN) } };
  g_autoptr (GPtrArray) items = list_column (builder->scene, &column);

  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = g_ptr_array_index (items, i);

      column.rect.width =
        MAX (column.rect.width, item->width + COLUMN_GAP
                                  + (item->look == LOOK_CUT && builder->scene->labeled ? 36 : 0));
      column.rect.height += room_for (builder->scene, item);
    }
  column.rect.height += is_passed (builder, side, depth) ? ROW_PITCH : 0;
  column.rect.width = MAX (column.rect.width, label_width (column_title (&column).text, COLUMN_FONT)
                                                + MOST_SQUEEZE + 8);
  if (items->len > 0)
    g_array_append_val (builder->scene->columns, column);
}

static void
place_items (const Builder *builder, Column *column, double needed)
{
  const Scene *scene = builder->scene;
  g_autoptr (GPtrArray) items = list_column (scene, column);
  double spare = column->rect.height - needed;
  double air = MIN (spare / items->len, 44);
  double y = COLUMN_HEADER + (spare - air * items->len) / 2;

  for (guint i = 0; i < items->len; i++)
    {
      Item *item = g_ptr_array_index (items, i);

      if (i == items->len / 2 && is_passed (builder, column->side, column->depth))
        {
          column->passage = y + ROW_PITCH / 2.0;
          y += ROW_PITCH;
        }
      item->at = (Point){ rect_center (column->rect).x, y + (room_for (scene, item) + air) / 2 };
      y += room_for (scene, item) + air;
    }
}

/* Returns the height of the columns. */
static double
place_columns (const Builder *builder)
{
  GArray *columns = builder->scene->columns;
  double spare = builder->request->width / builder->scene->scale;
  double height = builder->height;
  double x = 0;

  for (guint i = 0; i < columns->len; i++)
    {
      spare -= g_array_index (columns, Column, i).rect.width;
      height = MAX (height, g_array_index (columns, Column, i).rect.height);
    }
  for (guint i = 0; i < columns->len; i++)
    {
      Column *column = &g_array_index (columns, Column, i);
      double needed = column->rect.height;

      column->rect =
        (Rect){ x, 0, column->rect.width + MAX (spare / columns->len, -MOST_SQUEEZE), height };
      place_items (builder, column, needed);
      x += column->rect.width;
    }
  return height;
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

      Item *item =
        scene_get_item (scene, add_labeled (scene, step, g_ptr_array_index (ghost->labels, i)));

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
      deepest =
        MAX (deepest,
             store_get (builder->store, RECORD_ID (side, builder->marks->frontiers[side].count - 1))
               ->depth);
  return MIN (deepest + 2, MAX_LEVELS);
}

void
breadth_scene_build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  Builder builder = { scene, request, search, breadth_search_get_marks (search),
                      breadth_search_get_store (search) };

  scene_keep_search (scene, request);
  builder.n_layers = count_layers (&builder);
  builder.height = request->height / scene->scale - (request->ghost.labels != NULL ? GHOST_ROW : 0);
  /* A string and its parent should be in view together. An export has no edge. */
  builder.label_length = request->leaves > 0 ? LABEL_LENGTH
                                             : (int) CLAMP (request->width / WIDTH_PER_LETTER,
                                                            LEAST_LABEL_LENGTH, LABEL_LENGTH);
  builder.current = breadth_search_get_record (search);
  builder.twin = scene->kind == EVENT_DUPLICATE || builder.marks->stage == BREADTH_MET
                   ? builder.marks->twin
                   : NO_RECORD;
  choose_strings (&builder);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (int depth = 0; depth < builder.n_layers; depth++)
      {
        for (guint i = 0; i < builder.layers[side][depth].shown->len; i++)
          add_string (&builder, RECORD_ID (side, g_array_index (builder.layers[side][depth].shown,
                                                                guint32, i)));
        add_band (&builder, side, depth);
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
    height = place_columns (&builder);
  if (request->ghost.labels != NULL)
    add_ghost_row (&builder, height);
  for (int i = 0; i < 2 * builder.n_layers; i++)
    g_array_unref (builder.layers[i % 2][i / 2].shown);
}
