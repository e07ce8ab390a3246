/* The breadth-first engine as a source for the scene of layers. It adds what only an engine has:
 * the latest cuts, the ghost under them, and the stairs of a meeting. The id of a node is its
 * StateId. */
#include "scenes/tree/breadth/breadth.h"

#include "scenes/tree/layers.h"
#include "search/stored/breadth.h"

#define LEAST_LABEL_LENGTH 10
#define WIDTH_PER_LETTER 23
#define GHOST_ROW 58

G_STATIC_ASSERT (NO_STATE == NO_MEMBER);

typedef struct
{
  const Setup *setup;
  const Search *search;
  const BreadthMarks *marks;
  const Store *store;
  int label_length;
} Stored;

static guint32
count_members (gconstpointer data, Side side, int depth)
{
  const Search *search = ((const Stored *) data)->search;

  return search->engine->store->count_layer (search, side, depth);
}

static guint32
get_id (gconstpointer data, Side side, int depth, guint32 index)
{
  return STATE_ID (side, breadth_find_layer (((const Stored *) data)->search, side, depth) + index);
}

static LayerMember
get_member (gconstpointer data, guint32 id)
{
  const Stored *stored = data;
  const StoredState *record = store_get (stored->store, id);
  TreeNode node = { store_get_node (stored->store, id), .move = record->move,
                    .depth = record->depth, .verdict = VERDICT_OPEN };
  gboolean is_waiting = STATE_INDEX (id) >= stored->marks->frontiers[STATE_SIDE (id)].head;

  return (LayerMember){ node, STATE_SIDE (id), record->parent, is_waiting };
}

/* A long label shows where it differs from its parent's, and a root's from the other root's. */
static Snippet
get_label (gconstpointer data, guint32 id)
{
  const Stored *stored = data;
  Path path = stored_get_path (stored->search, id);
  g_autofree char *label = setup_label_node (stored->setup, &path);

  if (g_utf8_strlen (label, -1) <= stored->label_length
      || (path.length == 0 && !setup_has_two_roots (stored->setup)))
    return format_brief (label, stored->label_length);

  Path other = path.length > 0 ? path_parent (&path) : (Path){ .side = OTHER_SIDE (path.side) };
  g_autofree char *other_label = setup_label_node (stored->setup, &other);

  return format_difference (label, other_label, stored->label_length);
}

/* With an empty one at the end, for the cuts of the last. */
static int
count_layers (const Stored *stored, Side side)
{
  guint32 count = stored->marks->frontiers[side].count;

  if (count == 0)
    return 0;
  return store_get (stored->store, STATE_ID (side, count - 1))->depth + 2;
}

static LayerSource
describe_search (const Stored *stored, EventKind kind)
{
  const BreadthMarks *marks = stored->marks;
  LayerSource source = { stored, count_members, get_id, get_member, get_label };

  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      source.n_layers[side] = count_layers (stored, side);
      source.anchors[side] = STATE_ID (side, marks->frontiers[side].at);
    }
  source.current = breadth_search_get_state_id (stored->search);
  source.has_met = marks->stage == BREADTH_MET;
  source.twin = kind == EVENT_DUPLICATE || source.has_met ? marks->twin : NO_STATE;
  source.is_solved =
    marks->stage >= BREADTH_FOUND && stored->search->progress.outcome != OUTCOME_NO_SOLUTION;
  return source;
}

/* Cuts are not stored, so they come from the trail: the latest ones, as far as there is room. */
static void
add_cuts (Scene *scene, LayerScene *layers, const Cursor *cursor)
{
  const GArray *trail = cursor_get_trail (cursor);

  for (guint i = trail->len; i > 0; i--)
    {
      const Footprint *footprint = &g_array_index (trail, Footprint, i - 1);
      int parent = layer_scene_find_node (layers, footprint->node.parent);

      if (parent == NO_ITEM)
        continue;

      Item item = { .key = ITEM_KEY (KEY_NODE, footprint->node.node),
                    .parent = parent,
                    .look = LOOK_CUT,
                    .node = footprint->node,
                    .side = scene_get_item (scene, parent)->side,
                    .record = scene_get_item (scene, parent)->record,
                    .current = footprint->step == search_get_step (scene->search) };

      if (!layer_scene_take_row (layers, item.side, item.node.depth, item.current))
        continue;

      Path path = scene_get_path (scene, &item);
      g_autofree char *label = setup_label_node (scene->setup, &path);
      int index = columns_add_item (scene, item, label);

      if (item.current)
        scene->current = index;
    }
}

static void
add_ghost_row (Scene *scene, const Ghost *ghost, double top)
{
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

/* A string and its parent should be in view together. An export has no edge. */
static int
choose_label_length (const SceneRequest *request)
{
  if (request->leaves > 0)
    return COLUMN_LABEL_LENGTH;
  return (int) CLAMP (request->width / WIDTH_PER_LETTER, LEAST_LABEL_LENGTH, COLUMN_LABEL_LENGTH);
}

void
breadth_scene_build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  Stored stored = { scene->setup, search, breadth_search_get_marks (search),
                    stored_get_store (search), choose_label_length (request) };
  LayerSource source = describe_search (&stored, scene->kind);
  gboolean has_ghost = request->ghost.labels != NULL;
  double height = request->height / scene->scale - (has_ghost ? GHOST_ROW : 0);
  LayerScene *layers = layer_scene_begin (scene, request, &source, height);

  add_cuts (scene, layers, request->cursor);
  layer_scene_finish (layers);
  if (scene->arrangement == ARRANGE_JOINED)
    breadth_lay_out_joined (scene, request->width, height);
  else
    height = columns_place (scene, request, height);
  if (has_ghost)
    add_ghost_row (scene, &request->ghost, height);
}
