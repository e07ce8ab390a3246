#include "watch/view/watched.h"

#include "watch/view/queue-engine.h"
#include "watch/view/styles.h"

#include <glib/gi18n.h>

#define LEAST_SCALE 0.3

static gboolean
has_one_outermost_call (const Shape *shape)
{
  return shape->steps > 0 && shape_find_return (shape, 0) + 1 >= shape->steps;
}

static gpointer
prepare (gconstpointer input, TechniqueSet techniques)
{
  WatchPlan *plan = g_new (WatchPlan, 1);

  plan->watch = (Watch *) input;
  plan->lead = plan->watch->queue != NULL || has_one_outermost_call (&plan->watch->shape) ? 0 : 1;
  return plan;
}

/* The step of the record that made the node at the end of @path, or NO_STEP for main. */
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
  const QueueTree *queue = plan->watch->queue;
  guint step = find_origin (plan, path);

  if (step == NO_STEP || (path->length == 0 && queue != NULL && queue_tree_has_many_roots (queue)))
    return g_strdup ("main");

  const Caption *caption = step_cache_get_caption (plan->watch->cache, step);

  if (caption == NULL)
    return g_strdup ("…");
  if (*caption->text != '\0')
    return g_strdup (caption->text);
  return g_strdup (queue != NULL ? "?" : watch_get_subject (plan->watch));
}

/* What a program prints is not known to be an answer. */
static char *
give_no_answer (gconstpointer plan, const Solution *solution)
{
  return NULL;
}

static void
paint_variables_to_fit (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  double scale = 1;

  while (scale > LEAST_SCALE
         && watched_paint_variables (moment, NULL, (VariablesPane){ area.width / scale }) * scale
              > area.height)
    scale *= 0.85;

  Rect room = canvas_enter (canvas, area, scale);

  watched_paint_variables (moment, canvas, (VariablesPane){ room.width });
  canvas_leave (canvas);
}

static const CodeLine no_code[] = { { 0 } };

enum
{
  STRATEGY_CALLS,
  STRATEGY_QUEUE
};

static const Strategy strategies[] = {
  { .name = "calls",
    .title = N_ ("Calls"),
    .engine = &call_engine,
    .code = no_code,
    .abilities = CAN_FIND_UNRESTORED,
    .own_style = &call_style },
  { .name = "queue",
    .title = N_ ("Queue"),
    .engine = &queue_engine,
    .code = no_code,
    .own_style = &queue_style },
  { NULL },
};

static const View variables_views[] = { { N_ ("Variables"), paint_variables_to_fit }, { NULL } };
static const View grid_views[] = {
  { N_ ("Grid"), watched_paint_grid, .find_node = watched_find_node_of_cell },
  { NULL },
};

#define WATCHED_PUZZLE                                                                             \
  .id = "program", .title = N_ ("Program"), .goal = N_ ("Watch your own program search."),         \
  .strategies = strategies, .prepare = prepare, .clear_input = watch_clear,                        \
  .move_name = name_node, .explain = watched_explain, .text.answer = give_no_answer,               \
  .moves = { .state = name_node, .root = name_node }

static const Puzzle puzzle_without_grid = { WATCHED_PUZZLE, .pictures.views = variables_views };
static const Puzzle puzzle_with_grid = { WATCHED_PUZZLE,
                                         .pictures = { .views = grid_views, .leads = TRUE } };

const Puzzle *
watched_get_puzzle (void)
{
  static const Example empty_input[] = { { N_ ("Program"), "" }, { NULL } };
  /* A file does not choose a strategy: the program does. */
  static const Strategy only_one[] = { { .name = "calls" }, { NULL } };
  static const Puzzle saved = {
    .id = "program", .title = N_ ("Program"), .examples = empty_input, .strategies = only_one
  };

  return &saved;
}

Setup *
watched_setup_new (Watch *watch, gboolean shows_grid)
{
  const Puzzle *puzzle =
    shows_grid && watch->board != NULL ? &puzzle_with_grid : &puzzle_without_grid;
  g_autoptr (Setup) setup = setup_new (puzzle, watch_ref (watch), 0);

  return setup_vary_strategy (setup,
                              &strategies[watch->queue != NULL ? STRATEGY_QUEUE : STRATEGY_CALLS]);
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

guint
watched_get_step (const Moment *moment)
{
  const WatchPlan *plan = moment->plan;

  if (plan->watch->shape.steps == 0)
    return NO_STEP;
  /* A node that is only pointed at has no counters, but its path tells its step. */
  if (moment->kind == EVENT_VISIT)
    return watched_get_origin (moment);
  return MIN ((guint) moment->counters.steps - 1 - plan->lead, plan->watch->shape.steps - 1);
}

int
watched_get_line (const Moment *moment)
{
  const Watch *watch = watched_get_watch (moment);

  if (moment->kind == EVENT_DONE && watch->crash_line > 0)
    return watch->crash_line;

  guint step = moment->kind == EVENT_DONE ? watched_get_origin (moment) : watched_get_step (moment);
  const Caption *caption = step_cache_get_caption (watch->cache, step);

  return caption != NULL ? caption->line : 0;
}

guint64
watched_get_shown_step (const Setup *setup, guint step)
{
  return (guint64) step + ((const WatchPlan *) setup->plan)->lead;
}
