/* The items of an A* tree. Its subtrees grow in no order, so all that is left out is one fold. */
#include "scenes/tree/best-first/best-first.h"

#include "search/stored/best-first.h"

#define NEXT_SHOWN 2
#define MOST_RECORDS 6000

typedef struct
{
  Scene *scene;
  const SceneRequest *request;
  const Search *search;
  const Store *store;
  StateId current;
  GHashTable *children; /* of each record that is shown: a GArray of those that are shown too */
  int leaves;
} Builder;

static GArray *
get_children (const Builder *builder, StateId id)
{
  return g_hash_table_lookup (builder->children, GUINT_TO_POINTER (id));
}

/* Shows @id, and the way to it. */
static void
show (Builder *builder, StateId id)
{
  if (id == NO_STATE || get_children (builder, id) != NULL)
    return;

  StateId parent = store_get (builder->store, id)->parent;

  show (builder, parent);
  g_hash_table_insert (builder->children, GUINT_TO_POINTER (id),
                       g_array_new (FALSE, FALSE, sizeof (StateId)));
  builder->leaves += parent == NO_STATE || get_children (builder, parent)->len > 0;
  if (parent != NO_STATE)
    g_array_append_val (get_children (builder, parent), id);
}

static void
choose_records (Builder *builder)
{
  int room = scene_count_leaves (builder->request) + EXTRA_LEAVES (builder->request->layers);
  StateId next[NEXT_SHOWN];
  int n_next = best_first_list_open (builder->search, next, NEXT_SHOWN);
  guint32 newest = best_first_count_stored (builder->search);

  show (builder, builder->current);
  show (builder, best_first_get_twin (builder->search));
  for (int i = 0; i < n_next && builder->leaves < room; i++)
    show (builder, next[i]);
  while (newest > 0 && builder->leaves < room
         && g_hash_table_size (builder->children) < MOST_RECORDS)
    show (builder, STATE_ID (SIDE_FORWARD, --newest));
}

static Look
choose_look (const Builder *builder, StateId id)
{
  const Counters *counters = &builder->search->progress.counters;
  gboolean on_path = store_leads_to (builder->store, id, builder->current);

  if (on_path && counters->events[EVENT_SOLUTION] > 0)
    return LOOK_SOLUTION;
  if (on_path && builder->scene->kind != EVENT_DONE)
    return LOOK_PATH;
  return best_first_get_standing (builder->search, id) == STANDING_OPEN ? LOOK_QUEUED
                                                                        : LOOK_FINISHED;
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

static void
add_subtree (const Builder *builder, StateId id, int parent)
{
  Scene *scene = builder->scene;
  const StoredState *record = store_get (builder->store, id);
  TreeNode node = { store_get_node (builder->store, id), .move = record->move,
                    .depth = record->depth, .verdict = VERDICT_OPEN };
  Item item = { ITEM_KEY (KEY_NODE, node.node), parent, choose_look (builder, id), node,
                .record = id };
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
                                     .starred = i + 1 == ghost->nodes->len, .ghost = TRUE });
    }
}

void
best_first_scene_build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  g_autoptr (GHashTable) children =
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  Builder builder = {
    scene,   request, search, best_first_get_store (search), best_first_get_state_id (search),
    children
  };
  double middles[MAX_ROWS] = { 0 };

  scene_keep_search (scene, request);
  choose_records (&builder);
  add_subtree (&builder, STATE_ID (SIDE_FORWARD, 0), NO_ITEM);
  add_ghost (scene, &request->ghost);

  guint32 hidden = best_first_count_stored (search) - g_hash_table_size (children);

  if (hidden > 0)
    scene_add_item (
      scene, (Item){ ITEM_KEY (KEY_FOLD, 0), 0, LOOK_FOLD, .node.depth = 1, .count = hidden });
  top_down_lay_out (scene, request, middles);
}
