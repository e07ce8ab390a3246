#include "scenes/tree/best-first/best-first.h"

#include "scenes/tree/breadth/breadth.h"
#include "search/stored/best-first.h"

#include <glib/gi18n.h>

#define ARROW_REACH 30
#define MORE_LEAVES 12
#define MOST_EXTRA_LEAVES 1000

static const LegendEntry legend[] = {
  { SIGN_CURRENT, N_ ("Current path") },
  { SIGN_FINISHED, N_ ("Expanded") },
  { SIGN_WAITING, N_ ("On the open list") },
  { SIGN_ARROW, N_ ("Duplicate") },
  { SIGN_STAR, N_ ("Solution") },
  { SIGN_TRIANGLE, N_ ("Folded") },
  { 0, NULL },
};

/* Its card shows the state, so a node goes by its move. */
static char *
label_node (const Setup *setup, const Path *path)
{
  return path->length > 0 ? setup_label_move (setup, path) : g_strdup (_ ("Start"));
}

static char *
describe_node (const Scene *scene, const Item *item)
{
  static const char *const sentences[] = {
    [STANDING_OPEN] = N_ ("On the open list, waiting until no other f is lower."),
    [STANDING_EXPANDED] = N_ ("Expanded: it had the lowest f at the time."),
    [STANDING_REPLACED] = N_ ("Dropped from the open list, since a shorter way to it was found."),
  };

  if (item->count > 0)
    return top_down_describe_gap (item);
  return g_strdup (_ (sentences[stored_get_standing (scene->search, item->record)]));
}

/* An arrow to a row above leaves by the top of its card, so that it seems to come from no other. */
static void
paint_duplicate (const Painter *painter)
{
  const Scene *scene = painter->scene;

  if (scene->twin == NO_ITEM)
    return;

  const Item *source = scene_get_item (scene, scene->current);
  const Item *twin = scene_get_item (scene, scene->twin);
  Point from = painter->at[scene->current];
  Point to = painter->at[scene->twin];
  double side = from.x < to.x ? -1 : 1;
  double way = twin->node.depth > source->node.depth ? 1 : -1;
  Point in = { to.x + side * (twin->width / 2 + ARROW_REACH), to.y };

  from = (Point){ from.x + side * source->width / 3, from.y + way * source->height / 2 };
  to.x += side * (twin->width / 2 + 4);
  if (twin->node.depth == source->node.depth)
    {
      to = (Point){ painter->at[scene->twin].x, to.y - twin->height / 2 - 4 };
      in = (Point){ to.x, to.y - ARROW_REACH };
    }
  painter_mark_duplicate (painter, (Curve){ from, { from.x, from.y + way * ARROW_REACH }, in, to });
}

static void
fold (Walk *walk, const Scene *scene, const Item *item)
{
  EXTRA_LEAVES (walk->layers) = -MOST_EXTRA_LEAVES;
}

static void
unfold (Walk *walk, const Scene *scene, const Item *item)
{
  int *extra = &EXTRA_LEAVES (walk->layers);

  *extra = *extra < 0 ? 0 : MIN (2 * *extra + MORE_LEAVES, MOST_EXTRA_LEAVES);
}

static char *
describe_counts (const Moment *moment)
{
  return g_strdup_printf (_ ("Stored %1$s · Expanded %2$s · Open %3$s"),
                          COUNT (moment->details.stored[SIDE_FORWARD]),
                          COUNT (moment->counters.events[EVENT_EXPAND]),
                          COUNT (moment->details.queues[SIDE_FORWARD].length));
}

static void
list_frontier (const Moment *moment, const Search *search, GArray *entries)
{
  const BestFirstRules *rules = search->spec.rules;
  const QueuePreview *open = &moment->details.queues[SIDE_FORWARD];

  for (int i = 0; i < open->n_shown; i++)
    {
      int guess = rules->guess (moment->plan, open->shown[i]);
      Path path = stored_get_path (search, open->ids[i]);
      g_autofree char *state = setup_label_node (moment->setup, &path);

      frontier_add (entries,
                    g_strdup_printf ("%s   %d + %d = %d", state, open->depths[i], guess,
                                     open->depths[i] + guess),
                    open->nodes[i]);
    }
  if (open->length > (guint32) open->n_shown)
    frontier_add (entries, g_strdup ("…"), NO_NODE);
}

/* What lies below a cut has no order to be drawn in, so it is only counted. */
static Ghost
picture_skipped (const Walk *below)
{
  return (Ghost){ 0 };
}

static Ghost
picture_lost (const Moment *moment, const Solution *right)
{
  return (Ghost){ .nodes = ghost_list_path (&right->path, 0), .beside = TRUE };
}

/* Unless the right way is cut, a guess that is too high keeps a node of it waiting until the goal
 * is taken. */
static void
aim_at_loss (Walk *mistaken, const Setup *sound, const Solution *right)
{
  const BestFirstRules *rules = sound->strategy->rules;
  Place place;

  if (!breadth_find_skip (rules->moves, mistaken, sound, right, &place))
    place = (Place){ walk_get_answer (mistaken).path, EVENT_SOLUTION };
  cursor_go_to_place (mistaken->cursor, &place);
}

const SceneStyle best_first_style = {
  .direction = &direction_down,
  .shows_trail = TRUE,
  .legend = legend,
  .build = best_first_scene_build,
  .get_path = top_down_get_path,
  .label_node = label_node,
  .describe_node = describe_node,
  .paint_links = paint_duplicate,
  .fold = fold,
  .unfold = unfold,
  .describe_counts = describe_counts,
  .frontier_title = N_ ("Open List"),
  .list_frontier = list_frontier,
  .ask = best_first_ask,
  .picture_skipped = picture_skipped,
  .picture_lost = picture_lost,
  .aim_at_loss = aim_at_loss,
};
