#include "scenes/tree/breadth/breadth.h"

#include "puzzles/strategies/queues.h"
#include "search/stored/breadth.h"

#include <glib/gi18n.h>

/* A longer row of a ghost has "…" for the rest. */
#define MOST_GHOST_LABELS 40

static const LegendEntry legend[] = {
  { SIGN_CURRENT, N_ ("Current path") },
  { SIGN_FINISHED, N_ ("Expanded") },
  { SIGN_WAITING, N_ ("Queued") },
  { SIGN_ARROW, N_ ("Duplicate") },
  { SIGN_CUT, N_ ("Cut") },
  { SIGN_STAR, N_ ("Solution") },
  { SIGN_BAND, N_ ("Folded") },
  { 0, NULL },
};

static const LegendEntry two_way_legend[] = {
  { SIGN_CURRENT, N_ ("Current path") },
  { SIGN_FINISHED, N_ ("Expanded") },
  { SIGN_WAITING, N_ ("Queued") },
  { SIGN_ARROW, N_ ("Duplicate") },
  { SIGN_CUT, N_ ("Cut") },
  { SIGN_STAR, N_ ("Meeting point") },
  { SIGN_BAND, N_ ("Folded") },
  { 0, NULL },
};

static Path
get_path (const Scene *scene, const Item *item)
{
  Path path = stored_get_path (scene->search, item->record);

  if (item->look == LOOK_CUT)
    path_append (&path, item->node.move);
  return path;
}

static char *
describe_node (const Scene *scene, const Item *item)
{
  guint32 below =
    store_count_below (stored_get_store (scene->search), item->record,
                       breadth_search_get_marks (scene->search)->frontiers[item->side].count);

  if (item->look == LOOK_QUEUED)
    return g_strdup_printf (_ ("In layer %d, and waiting in the queue."), item->node.depth);
  return g_strdup_printf (ngettext ("In layer %1$d, with %2$s state stored below it.",
                                    "In layer %1$d, with %2$s states stored below it.",
                                    PLURAL (below)),
                          item->node.depth, COUNT (below));
}

static char *
describe_counts (const Moment *moment)
{
  const guint32 *stored = moment->details.stored;
  guint64 duplicates = moment->counters.events[EVENT_DUPLICATE];

  if (!setup_is_two_way (moment->setup))
    return g_strdup_printf (
      _ ("Stored %1$s · Queued %2$s · Duplicates %3$s"), COUNT (stored[SIDE_FORWARD]),
      COUNT (moment->details.queues[SIDE_FORWARD].length), COUNT (duplicates));
  return g_strdup_printf (_ ("Forward %1$s · Backward %2$s · Duplicates %3$s"),
                          COUNT (stored[SIDE_FORWARD]), COUNT (stored[SIDE_BACKWARD]),
                          COUNT (duplicates));
}

/* Takes @title. */
static void
list_queue (const Moment *moment, const Search *search, Side side, char *title, GArray *entries)
{
  const QueuePreview *queue = &moment->details.queues[side];

  frontier_add (entries, title, NO_NODE);
  for (int i = 0; i < queue->n_shown; i++)
    {
      Path path = stored_get_path (search, queue->ids[i]);
      g_autofree char *label = setup_label_node (moment->setup, &path);

      frontier_add (entries, g_strconcat ("    ", label, NULL), queue->nodes[i]);
    }
  if (queue->length > (guint32) queue->n_shown)
    frontier_add (entries, g_strdup ("    …"), NO_NODE);
}

static void
list_frontier (const Moment *moment, const Search *search, GArray *entries)
{
  Snippet forward = format_count (moment->details.queues[SIDE_FORWARD].length);
  Snippet backward = format_count (moment->details.queues[SIDE_BACKWARD].length);

  if (!setup_is_two_way (moment->setup))
    {
      list_queue (moment, search, SIDE_FORWARD, g_strdup_printf (_ ("Queue: %s"), forward.text),
                  entries);
      return;
    }
  list_queue (moment, search, SIDE_FORWARD, g_strdup_printf (_ ("Forward queue: %s"), forward.text),
              entries);
  list_queue (moment, search, SIDE_BACKWARD,
              g_strdup_printf (_ ("Backward queue: %s"), backward.text), entries);
}

static Ghost
picture_skipped (const Walk *below)
{
  const Search *search = walk_get_search (below);
  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (labels, setup_label_node (below->setup, &search->spec.start));
  for (int depth = 1; depth <= MOST_GHOST_LABELS; depth++)
    {
      guint32 size = search->engine->store->count_layer (search, search->spec.start.side, depth);

      if (size == 0)
        break;
      if (depth == MOST_GHOST_LABELS)
        g_ptr_array_add (labels, g_strdup ("…"));
      else
        g_ptr_array_add (labels, g_strdup_printf ("+%s", COUNT (size)));
    }
  return (Ghost){ .labels = labels };
}

/* Of the state that @way comes to after so many @moves from the start. */
static char *
label_state_on_way (const Setup *setup, const Solution *way, int moves)
{
  Path path = path_prefix (&way->path, moves);

  if (moves > way->path.length)
    path = path_prefix (&way->other_half, way->path.length + way->other_half.length - moves);
  return setup_label_node (setup, &path);
}

static Ghost
picture_lost (const Moment *moment, const Solution *right)
{
  if (right->outcome != OUTCOME_SOLVED)
    return (Ghost){ 0 };

  GPtrArray *labels = g_ptr_array_new_with_free_func (g_free);
  int length = right->path.length + right->other_half.length;

  for (int moves = 0; moves < MIN (length, MOST_GHOST_LABELS); moves++)
    g_ptr_array_add (labels, label_state_on_way (moment->setup, right, moves));
  if (length > MOST_GHOST_LABELS)
    g_ptr_array_add (labels, g_strdup ("…"));
  g_ptr_array_add (labels, label_state_on_way (moment->setup, right, length));
  return (Ghost){ .labels = labels };
}

const SceneStyle breadth_style = {
  .direction = &direction_across,
  .legend = legend,
  .two_way_legend = two_way_legend,
  .build = breadth_scene_build,
  .get_path = get_path,
  .describe_node = describe_node,
  .paint_ground = columns_paint,
  .paint_links = breadth_paint_twin,
  .fold = columns_fold,
  .unfold = columns_unfold,
  .describe_counts = describe_counts,
  .frontier_title = N_ ("Still to Expand"),
  .list_frontier = list_frontier,
  .step_out_title = N_ ("Next Layer"),
  .ask = breadth_ask,
  .picture_skipped = picture_skipped,
  .picture_lost = picture_lost,
  .aim_at_loss = breadth_aim_at_loss,
};
