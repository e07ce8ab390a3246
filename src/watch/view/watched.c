#include "watch/view/watched.h"

#include "watch/record/details.h"
#include "watch/view/queue-engine.h"

#include <glib/gi18n.h>

#define LEAST_SCALE 0.3

static gpointer
prepare (gconstpointer input, TechniqueSet techniques)
{
  Watch *watch = (Watch *) input;
  const Shape *shape = &watch->shape;
  gboolean has_root =
    watch->queue != NULL || (shape->steps > 0 && shape_find_return (shape, 0) + 1 >= shape->steps);

  return g_memdup2 (&(WatchPlan){ watch, has_root ? 0 : 1 }, sizeof (WatchPlan));
}

static guint
find_origin (const WatchPlan *plan, const Path *path)
{
  guint step = (guint) MAX (path_last (path), 0);

  return step >= plan->lead ? step - plan->lead : NO_STEP;
}

static char *
name_node (gconstpointer data, const Path *path)
{
  const WatchPlan *plan = data;
  guint step = find_origin (plan, path);
  const Caption *caption = details_get_caption (plan->watch->details, step);

  if (step == NO_STEP
      || (path->length == 0 && plan->watch->queue != NULL
          && queue_tree_has_many_roots (plan->watch->queue)))
    return g_strdup ("main");
  if (caption == NULL)
    return g_strdup ("…");
  if (*caption->text != '\0')
    return g_strdup (caption->text);
  return g_strdup (plan->watch->queue != NULL ? "?" : watch_get_subject (plan->watch));
}

/* What a program prints is not known to be an answer. */
static char *
give_no_answer (gconstpointer plan, const Solution *solution)
{
  return NULL;
}

static void
paint_to_fit (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  double scale = 1;

  while (scale > LEAST_SCALE
         && watched_paint_variables (moment, NULL, area.width / scale) * scale > area.height)
    scale *= 0.85;
  watched_paint_variables (moment, canvas, canvas_enter (canvas, area, scale).width);
  canvas_leave (canvas);
}

static const CodeLine no_code[] = { { 0 } };

static const Strategy strategies[] = {
  { "calls", N_ ("Calls"), &call_engine, NULL, SCENE_CALLS, no_code, CAN_FIND_UNRESTORED },
  { "queue", N_ ("Queue"), &queue_engine, NULL, SCENE_QUEUE, no_code },
  { NULL },
};

static const View views[] = { { N_ ("Variables"), paint_to_fit }, { NULL } };

static const Puzzle watched_puzzle = {
  .id = "program",
  .title = N_ ("Program"),
  .goal = N_ ("Watch your own program search."),
  .strategies = strategies,
  .prepare = prepare,
  .clear_input = watch_clear,
  .move_name = name_node,
  .explain = watched_explain,
  .text.answer = give_no_answer,
  .moves = { .state = name_node, .root = name_node },
  .pictures.views = views,
};

Setup *
watched_setup_new (Watch *watch)
{
  g_autoptr (Setup) setup = setup_new (&watched_puzzle, watch_ref (watch), 0);

  return setup_vary_strategy (setup, &strategies[watch->queue != NULL]);
}

static guint
find_last_open_call (const Watch *watch)
{
  if (watch->open_calls == 0 || watch->shape.of_queue)
    return NO_STEP;

  g_autoptr (GArray) calls = shape_list_open_calls (&watch->shape, watch->shape.steps, 1);

  return calls->len > 0 ? g_array_index (calls, guint, 0) : NO_STEP;
}

guint
watched_get_origin (const Moment *moment)
{
  if (moment->kind == EVENT_DONE)
    return find_last_open_call (watched_get_watch (moment));
  return find_origin (moment->plan, &moment->path);
}

/* A node that is pointed at has no counters. */
guint
watched_get_step (const Moment *moment)
{
  const WatchPlan *plan = moment->plan;

  if (plan->watch->shape.steps == 0)
    return NO_STEP;
  if (moment->kind == EVENT_VISIT)
    return watched_get_origin (moment);
  return MIN ((guint) moment->counters.steps - 1 - plan->lead, plan->watch->shape.steps - 1);
}

int
watched_get_line (const Moment *moment)
{
  guint step = moment->kind == EVENT_DONE ? watched_get_origin (moment) : watched_get_step (moment);
  const Caption *caption = details_get_caption (watched_get_watch (moment)->details, step);

  return caption != NULL ? caption->line : 0;
}
