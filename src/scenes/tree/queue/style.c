#include "scenes/tree/queue/queue.h"

#include "scenes/tree/columns.h"
#include "watch/view/queue-engine.h"

#include <glib/gi18n.h>

static const LegendEntry legend[] = {
  { SIGN_CURRENT, N_ ("Current path") },
  { SIGN_FINISHED, N_ ("Expanded") },
  { SIGN_WAITING, N_ ("Queued") },
  { SIGN_BAND, N_ ("Folded") },
  { 0, NULL },
};

static Path
get_path (const Scene *scene, const Item *item)
{
  return queue_tree_get_path (queue_search_get_tree (scene->search), item->record);
}

static char *
describe_node (const Scene *scene, const Item *item)
{
  return g_strdup_printf (item->look == LOOK_QUEUED ? _ ("In layer %d, and waiting in the queue.")
                                                    : _ ("In layer %d."),
                          item->node.depth);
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
  Place place = search_get_place (search);

  for (int length = 1; length <= place.path.length; length++)
    {
      Path path = path_prefix (&place.path, length);

      frontier_add (
        entries, setup_label_node (moment->setup, &path),
        queue_tree_find_step (queue_search_get_tree (search), (guint32) path_last (&path)));
    }
}

const SceneStyle queue_style = {
  .direction = &direction_across,
  .legend = legend,
  .build = queue_scene_build,
  .get_path = get_path,
  .describe_node = describe_node,
  .paint_ground = columns_paint,
  .fold = columns_fold,
  .unfold = columns_unfold,
  .describe_counts = describe_counts,
  .frontier_title = N_ ("Current Path"),
  .frontier_grows_at_end = TRUE,
  .list_frontier = list_frontier,
  .step_out_title = N_ ("Next Pop"),
};
