/* A watched queue as a source for the scene of layers, and as a strip. The id of a node is its
 * number. */
#include "draw/strip.h"
#include "scenes/tree/layers.h"
#include "watch/view/queue-engine.h"
#include "watch/view/styles.h"

#include <glib/gi18n.h>

#define MOST_LISTED 12

G_STATIC_ASSERT (NO_PUSH == NO_MEMBER);

/* The tree as it is after one step. */
typedef struct
{
  Watch *watch;
  const QueueTree *tree;
  guint32 step;
  guint32 pushed;
} Pushes;

typedef struct
{
  Watch *watch;
  GArray *nodes;
  guint64 (*get_region_id) (const Watch *watch, guint32 node);
} Waiting;

static const LegendEntry legend[] = {
  { SIGN_CURRENT, N_ ("Current path") },
  { SIGN_FINISHED, N_ ("Expanded") },
  { SIGN_WAITING, N_ ("Queued") },
  { SIGN_BAND, N_ ("Folded") },
  { 0, NULL },
};

static const char *
get_item_text (Watch *watch, guint32 node)
{
  const Caption *caption = step_cache_get_caption (watch->cache, watch->queue->pushes[node].step);

  if (caption == NULL)
    return "…";
  return *caption->text != '\0' ? caption->text : "?";
}

static guint32
count_members (gconstpointer data, Side side, int depth)
{
  const Pushes *pushes = data;

  return queue_tree_count_layer (pushes->tree, (guint32) depth, pushes->pushed);
}

static guint32
get_id (gconstpointer data, Side side, int depth, guint32 index)
{
  const QueueTree *tree = ((const Pushes *) data)->tree;

  return tree->by_layer[tree->starts[depth] + index];
}

static LayerMember
get_member (gconstpointer data, guint32 id)
{
  const Pushes *pushes = data;
  const Push *push = &pushes->tree->pushes[id];
  TreeNode node = { id, .move = (Move) push->step, .depth = (int) push->depth,
                    .verdict = VERDICT_OPEN };

  return (LayerMember){ node, SIDE_FORWARD, push->parent, push->expanded > pushes->step };
}

static Snippet
get_label (gconstpointer data, guint32 id)
{
  return format_brief (get_item_text (((const Pushes *) data)->watch, id), COLUMN_LABEL_LENGTH);
}

static void
build (Scene *scene, const SceneRequest *request)
{
  const Search *search = cursor_get_search (request->cursor);
  Watch *watch = ((const WatchPlan *) search->spec.plan)->watch;
  Pushes pushes = { watch, watch->queue, (guint32) search_get_step (search),
                    (guint32) counters_nodes (&search->progress.counters) };
  LayerSource source = { &pushes, count_members, get_id, get_member, get_label, .twin = NO_MEMBER };
  TreeNode current = search_get_node (search);
  double height = request->height / scene->scale;

  source.current = source.anchors[SIDE_FORWARD] = (guint32) current.node;
  source.n_layers[SIDE_FORWARD] = MIN (current.depth + 2, (int) watch->queue->n_layers);
  layer_scene_finish (layer_scene_begin (scene, request, &source, height));
  columns_place (scene, request, height);
}

static Path
get_path (const Scene *scene, const Item *item)
{
  return queue_search_get_path (scene->search, item->record);
}

static char *
describe_node (const Scene *scene, const Item *item)
{
  if (item->look == LOOK_QUEUED)
    return g_strdup_printf (_ ("In layer %d, and waiting in the queue."), item->node.depth);
  return g_strdup_printf (_ ("In layer %d."), item->node.depth);
}

static char *
describe_counts (const Moment *moment)
{
  const guint64 *events = moment->counters.events;

  return g_strdup_printf (_ ("Pushed %1$s · Expanded %2$s"), COUNT (events[EVENT_VISIT]),
                          COUNT (events[EVENT_EXPAND]));
}

static void
list_frontier (const Moment *moment, const Search *search, GArray *entries)
{
  Watch *watch = watched_get_watch (moment);
  g_autoptr (GArray) waiting = queue_tree_list_waiting (watch->queue, watched_get_step (moment));

  frontier_add (entries, g_strdup_printf (_ ("Queue: %s"), COUNT (waiting->len)), NO_NODE);
  for (guint i = 0; i < MIN (waiting->len, MOST_LISTED); i++)
    {
      guint32 node = g_array_index (waiting, guint32, i);

      frontier_add (entries, g_strconcat ("    ", get_item_text (watch, node), NULL), node);
    }
  if (waiting->len > MOST_LISTED)
    frontier_add (entries, g_strdup ("    …"), NO_NODE);
}

const SceneStyle queue_style = {
  .direction = &direction_across,
  .legend = legend,
  .build = build,
  .get_path = get_path,
  .describe_node = describe_node,
  .paint_ground = columns_paint,
  .fold = columns_fold,
  .unfold = columns_unfold,
  .describe_counts = describe_counts,
  .frontier_title = N_ ("Queue"),
  .list_frontier = list_frontier,
  .step_out_title = N_ ("Next Pop"),
};

static void
get_entry (gconstpointer data, guint index, StripEntry *entry)
{
  const Waiting *waiting = data;
  guint32 node = g_array_index (waiting->nodes, guint32, index);
  Snippet text = format_brief (get_item_text (waiting->watch, node), MOST_LISTED + 2);

  g_strlcpy (entry->text, text.text, sizeof entry->text);
  g_snprintf (entry->note, sizeof entry->note, "%u", waiting->watch->queue->pushes[node].depth);
  entry->id = waiting->get_region_id != NULL ? waiting->get_region_id (waiting->watch, node) : node;
}

void
watched_paint_queue (const Moment *moment, Canvas *canvas, Rect area,
                     guint64 (*get_region_id) (const Watch *watch, guint32 node))
{
  Watch *watch = watched_get_watch (moment);
  guint step = watched_get_step (moment);
  g_autoptr (GArray) nodes = queue_tree_list_waiting (watch->queue, step);
  g_autofree char *title = g_strdup_printf (_ ("Queue: %s"), COUNT (nodes->len));
  Waiting waiting = { watch, nodes, get_region_id };
  Strip strip = { .title = title,
                  .front = C_ ("of a queue", "front"),
                  .back = C_ ("of a queue", "back"),
                  .ink = INK_ACCENT,
                  .length = nodes->len,
                  .lit = NOT_IN_STRIP,
                  .get_entry = get_entry,
                  .data = &waiting };

  /* The item that has just joined is lit. */
  for (guint i = 0; moment->kind == EVENT_VISIT && i < nodes->len; i++)
    if (watch->queue->pushes[g_array_index (nodes, guint32, i)].step == step)
      strip.lit = i;
  strip_paint (&strip, canvas, area);
}
