/* The tree of a search that backtracks, for the calls of a watched program, in a programmer's
 * words. */
#include "scenes/tree/depth/depth.h"
#include "watch/view/styles.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_CHOICE 14

static const LegendEntry legend[] = {
  { SIGN_CURRENT, N_ ("Open call") },
  { SIGN_FINISHED, N_ ("Returned") },
  { SIGN_ARROW, N_ ("Return") },
  { SIGN_TRIANGLE, N_ ("Folded") },
  { 0, NULL },
};

/* Most calls of a backtracking search give false, which would only crowd the tree. */
static char *
label_outcome (const Scene *scene, const Item *item)
{
  const WatchPlan *plan = scene->setup->plan;
  /* Each node of the subtree takes two steps, and the last of them is the item's own return. */
  guint64 end = item->node.step + 2 * (item->node.end - item->node.node) - 1;

  if (item->node.step < plan->lead || end > search_get_step (scene->search)
      || end - plan->lead >= plan->watch->shape.steps)
    return NULL;

  const Caption *caption = step_cache_get_caption (plan->watch->cache, (guint) end - plan->lead);

  if (caption == NULL || *caption->text == '\0' || g_str_equal (caption->text, "false"))
    return NULL;
  return g_strconcat (" → ", caption->text, NULL);
}

/* Several variables, as in "i = -1, j = 1", lose their spaces. */
static char *
label_edge (const Scene *scene, const Item *item)
{
  const WatchPlan *plan = scene->setup->plan;
  const Caption *caption =
    step_cache_get_caption (plan->watch->cache, (guint) item->node.move - plan->lead);

  if (caption == NULL || *caption->choice == '\0')
    return NULL;

  g_autoptr (GString) text = g_string_new (caption->choice);

  if (strchr (text->str, ',') != NULL)
    g_string_replace (text, " = ", "=", 0);
  return g_strdup (format_brief (text->str, LONGEST_CHOICE).text);
}

static void
build (Scene *scene, const SceneRequest *request)
{
  scene_keep_search (scene, request);
  depth_scene_build (scene, request);
}

static char *
describe_node (const Scene *scene, const Item *item)
{
  Path path = scene_get_path (scene, item);
  g_autofree char *label = setup_label_node (scene->setup, &path);

  if (item->count > 0)
    return g_strdup_printf (_ ("The path goes on through %s more calls here."),
                            COUNT (item->count));
  return g_strdup_printf (_ ("Arguments: %1$s. Calls below it so far: %2$s."), BRIEF (label),
                          COUNT (item->node.end - item->node.node - 1));
}

static char *
describe_counts (const Moment *moment)
{
  const guint64 *events = moment->counters.events;
  guint lead = ((const WatchPlan *) moment->plan)->lead;

  return g_strdup_printf (_ ("Calls %1$s · Open %2$s"), COUNT (events[EVENT_VISIT] - lead),
                          COUNT (events[EVENT_VISIT] - lead - events[EVENT_BACKTRACK]));
}

const SceneStyle call_style = {
  .direction = &direction_down,
  .shows_trail = TRUE,
  .legend = legend,
  .build = build,
  .get_path = top_down_get_path,
  .label_node = setup_label_node,
  .label_outcome = label_outcome,
  .label_edge = label_edge,
  .describe_node = describe_node,
  .fold = depth_fold,
  .unfold = depth_unfold,
  .describe_counts = describe_counts,
  .frontier_title = N_ ("Current Path"),
  .frontier_grows_at_end = TRUE,
  .list_frontier = depth_list_frontier,
  .step_out_title = N_ ("Step Out"),
};
