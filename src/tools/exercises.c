#include "tools/exercises.h"

#include <math.h>

/* The steps that are asked about. A student can still follow a search this far by hand. */
#define HORIZON 160

/* Few, so that earlier questions are folded away. Stored states must stay in sight, though. */
#define LEAVES 2

static void
exercise_free (gpointer data)
{
  Exercise *self = data;

  question_free (self->question);
  scene_free (self->scene);
  g_free (self);
}

static Moment
step_on (Walk *walk)
{
  cursor_go_to_step (walk->cursor, walk_get_step (walk) + 1);
  cursor_settle (walk->cursor);
  return moment_of_search (walk->problem, walk_get_search (walk));
}

/* Takes the step, whether or not there is a question about it. */
static Exercise *
ask_and_step (Walk *walk, Rect room)
{
  Exercise exercise = { question_new (walk),
                        moment_of_search (walk->problem, walk_get_search (walk)) };
  SceneRequest request = { walk->problem,
                           walk->cursor,
                           walk->model,
                           .width = room.width,
                           .height = room.height,
                           .zoom = 1,
                           .leaves = problem_stores_states (walk->problem) ? 6 * LEAVES : LEAVES,
                           .hide_untried = TRUE };
  guint64 next_node = counters_nodes (&exercise.shown.counters);

  exercise.scene = exercise.question != NULL ? scene_new (&request) : NULL;
  exercise.outcome = step_on (walk);
  if (exercise.question == NULL)
    return NULL;
  if (exercise.question->has_preview)
    exercise.shown = exercise.question->preview;
  exercise.shown.discreet = TRUE;
  /* A duplicate leaves no trace. Any other answer shows in the next node that is made. */
  exercise.telltale = exercise.outcome.kind != EVENT_DUPLICATE ? next_node : NO_NODE;
  return g_memdup2 (&exercise, sizeof exercise);
}

static GPtrArray *
list_all (Walk *walk, Rect room)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (exercise_free);

  timeline_set_horizon (walk->timeline, HORIZON);
  timeline_wait (walk->timeline);
  walk_poll (walk);
  cursor_go_to_step (walk->cursor, 0);
  cursor_settle (walk->cursor);
  for (guint64 step = 1; step < MIN (walk->status.progress.counters.steps, HORIZON); step++)
    {
      Exercise *exercise = ask_and_step (walk, room);

      if (exercise != NULL)
        g_ptr_array_add (all, exercise);
    }
  return all;
}

static gboolean
shows_node (const Scene *scene, guint64 node)
{
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->look != LOOK_FOLD && item->look != LOOK_UNTRIED && item->node.node == node)
        return TRUE;
    }
  return FALSE;
}

/* The step after a question is its answer, so two questions in a row clash too. */
static gboolean
gives_away (const Exercise *later, const Exercise *earlier)
{
  guint64 from = earlier->outcome.counters.steps;
  guint64 to = later->outcome.counters.steps;

  return to >= from
         && (to <= from + 1
             || (earlier->telltale != NO_NODE && shows_node (later->scene, earlier->telltale)));
}

static const char *
get_answer (const Exercise *exercise)
{
  return g_ptr_array_index (exercise->question->choices, exercise->question->right);
}

/* Lower is better: unlike those chosen, and far from them. */
static double
measure_cost (const Exercise *candidate, const GPtrArray *chosen)
{
  double steps = (double) candidate->outcome.counters.steps;
  double cost = -steps / HORIZON / 10;

  for (guint i = 0; i < chosen->len; i++)
    {
      const Exercise *other = g_ptr_array_index (chosen, i);

      if (gives_away (other, candidate) || gives_away (candidate, other))
        return INFINITY;
      cost += g_str_equal (get_answer (other), get_answer (candidate))
              + 0.4 * (other->outcome.kind == candidate->outcome.kind)
              + 0.4 * (other->question->has_preview == candidate->question->has_preview)
              + 2 / fabs ((double) other->outcome.counters.steps - steps);
    }
  return cost;
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return (int) (*(Exercise *const *) a)->outcome.counters.steps
         - (int) (*(Exercise *const *) b)->outcome.counters.steps;
}

static gboolean
choose_one (GPtrArray *left, GPtrArray *chosen)
{
  double least = INFINITY;
  guint best = 0;

  for (guint i = 0; i < left->len; i++)
    {
      double cost = measure_cost (g_ptr_array_index (left, i), chosen);

      best = cost < least ? i : best;
      least = MIN (least, cost);
    }
  if (isfinite (least))
    g_ptr_array_add (chosen, g_ptr_array_steal_index (left, best));
  return isfinite (least);
}

GPtrArray *
exercises_choose (Walk *walk, guint most, Rect room)
{
  g_autoptr (GPtrArray) left = list_all (walk, room);
  GPtrArray *chosen = g_ptr_array_new_with_free_func (exercise_free);

  while (chosen->len < most && choose_one (left, chosen))
    continue;
  g_ptr_array_sort (chosen, compare_steps);
  return chosen;
}
