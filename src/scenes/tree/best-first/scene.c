/* The items of an A* tree: the way to the current node, the next nodes of the open list, and as
 * many of the newest as fit. Its subtrees grow in no order, so all that is left out is one fold.
 *
 * If the current node is deep, only the subtree of an ancestor a few levels up is shown, and a gap
 * joins that to the root. */
#include "scenes/tree/best-first/best-first.h"

#include "search/stored/best-first.h"

#define NEXT_SHOWN 2
#define MOST_RECORDS 6000
#define DEEPEST_WITHOUT_GAP 64
#define LEVELS_BELOW_GAP 4
#define MOST_RECORDS_BELOW_GAP 100

typedef struct
{
  Scene *scene;
  const SceneRequest *request;
  const Search *search;
  const Store *store;
  StateId current;
  StateId top;          /* the root, or the record just past the gap */
  GHashTable *children; /* of each record that is shown: a GArray of those that are shown too */
  int leaves;
} Builder;

static GArray *
get_children (const Builder *builder, StateId id)
{
  return g_hash_table_lookup (builder->children, GUINT_TO_POINTER (id));
}

static int
get_depth (const Builder *builder, StateId id)
{
  return store_get (builder->store, id)->depth;
}

static StateId
find_top (const Builder *builder)
{
  StateId id = builder->current;

  if (get_depth (builder, id) <= DEEPEST_WITHOUT_GAP)
    return STATE_ID (SIDE_FORWARD, 0);
  for (int i = 0; i < LEVELS_BELOW_GAP; i++)
    id = store_get (builder->store, id)->parent;
  return id;
}

/* Shows @id and the way to it, if that comes from the top within @levels. */
static gboolean
show_within (Builder *builder, StateId id, int levels)
{
  if (get_children (builder, id) != NULL)
    return TRUE;

  StateId parent = id == builder->top ? NO_STATE : store_get (builder->store, id)->parent;

  if (id != builder->top && (levels <= 0 || !show_within (builder, parent, levels - 1)))
    return FALSE;
  g_hash_table_insert (builder->children, GUINT_TO_POINTER (id),
                       g_array_new (FALSE, FALSE, sizeof (StateId)));
  /* A first child takes its parent's place as a leaf. */
  if (parent == NO_STATE || get_children (builder, parent)->len > 0)
    builder->leaves++;
  if (parent != NO_STATE)
    g_array_append_val (get_children (builder, parent), id);
  return TRUE;
}

static void
show (Builder *builder, StateId id)
{
  if (id == NO_STATE)
    return;

  int levels = get_depth (builder, id) - get_depth (builder, builder->top);

  if (levels <= DEEPEST_WITHOUT_GAP + 1)
    show_within (builder, id, levels);
}

static gboolean
has_gap (const Builder *builder)
{
  return STATE_INDEX (builder->top) > 0;
}

static void
choose_records (Builder *builder)
{
  int room = scene_count_leaves (builder->request) + EXTRA_LEAVES (builder->request->layers);
  StateId next[NEXT_SHOWN];
  int n_next = best_first_list_open (builder->search, next, NEXT_SHOWN);
  guint32 count = stored_count (builder->search, SIDE_FORWARD);
  guint32 most = has_gap (builder) ? MOST_RECORDS_BELOW_GAP : MOST_RECORDS;

  show (builder, builder->current);
  show (builder, best_first_get_twin (builder->search));
  for (int i = 0; i < n_next && builder->leaves < room; i++)
    show (builder, next[i]);
  for (guint32 age = 0; age < MIN (count, most) && builder->leaves < room; age++)
    if (g_hash_table_size (builder->children) < most)
      show (builder, STATE_ID (SIDE_FORWARD, count - 1 - age));
}

static Look
choose_look (const Builder *builder, StateId id)
{
  const Counters *counters = &builder->search->progress.counters;
  gboolean on_path = id <= builder->top || store_leads_to (builder->store, id, builder->current);

  if (on_path && counters->events[EVENT_SOLUTION] > 0)
    return LOOK_SOLUTION;
  if (on_path && builder->scene->kind != EVENT_DONE)
    return LOOK_PATH;
  return stored_get_standing (builder->search, id) == STANDING_OPEN ? LOOK_QUEUED : LOOK_FINISHED;
}

/* A cut is not stored, so only that of this very step is shown. */
static void
add_cut (const Builder *builder, int parent)
{
  TreeNode node = search_get_node (builder->search);

  builder->scene->current =
    scene_add_item (builder->scene, (Item){ ITEM_KEY (KEY_NODE, node.node), parent, LOOK_CUT, node,
                                            .current = TRUE });
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (*(const StateId *) a > *(const StateId *) b)
         - (*(const StateId *) a < *(const StateId *) b);
}

static Item
describe_record (const Builder *builder, StateId id, int parent)
{
  const StoredState *record = store_get (builder->store, id);
  TreeNode node = { store_get_node (builder->store, id), .move = record->move,
                    .depth = record->depth, .verdict = VERDICT_OPEN };

  return (Item){ ITEM_KEY (KEY_NODE, node.node), parent, choose_look (builder, id), node,
                 .record = id };
}

/* Adds the root, and the top's parent to stand for all levels between. Returns the latter. */
static int
add_gap (const Builder *builder)
{
  StateId id = store_get (builder->store, builder->top)->parent;
  int root =
    scene_add_item (builder->scene, describe_record (builder, STATE_ID (SIDE_FORWARD, 0), NO_ITEM));
  Item gap = describe_record (builder, id, root);
  Path path = stored_get_path (builder->search, id);

  gap.count = path.length;
  gap.path = g_memdup2 (&path, sizeof path);
  return scene_add_item (builder->scene, gap);
}

static void
add_subtree (const Builder *builder, StateId id, int parent)
{
  Scene *scene = builder->scene;
  Item item = describe_record (builder, id, parent);
  GArray *children = get_children (builder, id);

  item.current = id == builder->current && scene->kind != EVENT_CUT;
  item.starred = item.current && item.look == LOOK_SOLUTION;

  int index = scene_add_item (scene, item);

  if (item.current)
    scene->current = index;
  if (id == best_first_get_twin (builder->search))
    scene->twin = index;
  g_array_sort (children, compare_ids);
  for (guint i = 0; i < children->len; i++)
    add_subtree (builder, g_array_index (children, StateId, i), index);
  if (id == builder->current && scene->kind == EVENT_CUT)
    add_cut (builder, index);
}

/* The answer that a mistake has lost hangs from the root, beside the tree. */
static void
add_ghost (Scene *scene, const Ghost *ghost)
{
  for (guint i = 1; ghost->nodes != NULL && i < ghost->nodes->len; i++)
    {
      TreeNode node = g_array_index (ghost->nodes, TreeNode, i);

      scene_add_item (scene, (Item){ ITEM_KEY (KEY_GHOST, i),
                                     i > 1 ? (int) scene->items->len - 1 : 0, LOOK_SOLUTION, node,
                                     .starred = node.verdict == VERDICT_SOLVED, .ghost = TRUE });
    }
}

void
best_first_scene_build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  g_autoptr (GHashTable) children =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  Builder builder = { scene,
                      request,
                      search,
                      stored_get_store (search),
                      best_first_get_state_id (search),
                      .children = children };
  double middles[MAX_ROWS] = { 0 };

  scene_keep_search (scene, request);
  builder.top = find_top (&builder);
  choose_records (&builder);
  add_subtree (&builder, builder.top, has_gap (&builder) ? add_gap (&builder) : NO_ITEM);
  add_ghost (scene, &request->ghost);

  guint32 above_top = get_depth (&builder, builder.top);
  guint32 hidden = stored_count (search, SIDE_FORWARD) - g_hash_table_size (children) - above_top;

  if (hidden > 0)
    scene_add_item (
      scene, (Item){ ITEM_KEY (KEY_FOLD, 0), 0, LOOK_FOLD, .node.depth = 1, .count = hidden });
  top_down_lay_out (scene, request, middles);
}
