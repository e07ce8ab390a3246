#include "tools/paper/exercises.h"

#include <math.h>

/* Few, so that earlier questions are folded away. Stored states must stay in sight, though. */
#define LEAVES 2
#define STORED_LEAVES 4

/* A tree that is hard to read is used only to reach this many questions. */
#define FEWEST_QUESTIONS 3
#define MOST_ALIKE 3

/* The least scales at which a tree can be read on paper: with pictures in its nodes, and without.
 */
#define PICTURED_SCALE 1.0
#define PLAIN_SCALE 0.8

static void
exercise_free (gpointer data)
{
  Exercise *self = data;

  question_free (self->question);
  scene_free (self->scene);
  search_free (self->search);
  g_free (self);
}

/* The choices of the node to expand say all that is needed, and a picture would add them up. */
gboolean
exercise_is_pictured (const Exercise *self)
{
  return self->outcome.kind != EVENT_EXPAND;
}

static Moment
step_on (Walk *walk)
{
  cursor_go_to_step (walk->cursor, walk_get_next_step (walk));
  cursor_settle (walk->cursor);
  return moment_of_search (walk->setup, walk_get_search (walk));
}

static Scene *
build_tree (const Walk *walk, Rect room)
{
  /* Half the height, since rows spread to fill what they are given. */
  return scene_new (&(SceneRequest){
    walk->setup, walk->cursor, walk->model, .width = room.width, .height = room.height / 2,
    .zoom = 1, .leaves = setup_stores_states (walk->setup) ? STORED_LEAVES : LEAVES,
    .hide_untried = TRUE });
}

static void
mark_parent (Scene *scene)
{
  Item *child = scene_get_item (scene, scene->current);

  child->current = FALSE;
  child->look = child->look == LOOK_PATH ? LOOK_FINISHED : child->look;
  scene->current = child->parent;
  scene_get_item (scene, scene->current)->current = TRUE;
}

/* The step before may be a child's cut, whose mark and reason belong to no question. */
static void
show_node_asked_about (Exercise *self)
{
  const Moment *outcome = &self->outcome;
  int depth = outcome->path.length - (outcome->kind != EVENT_BACKTRACK);

  for (int i = self->shown.path.length; i > depth; i--)
    mark_parent (self->scene);
  self->shown.path = path_prefix (&outcome->path, depth);
  self->shown.kind = EVENT_VISIT;
  self->shown.verdict = VERDICT_OPEN;
}

/* Takes the arrow and the color of the step before out of the tree. */
static void
clear_step (Scene *scene)
{
  Moment plain = moment_of_node (scene->setup, &(Path){ 0 }, VERDICT_OPEN);

  scene->twin = NO_ITEM;
  scene->kind = plain.kind;
  scene->ink = moment_get_ink (&plain);
}

static void
choose_picture (Exercise *self)
{
  const Setup *setup = self->shown.setup;

  clear_step (self->scene);
  if (!setup_stores_states (setup))
    show_node_asked_about (self);
  if (self->question->has_preview)
    self->shown = self->question->preview;
  /* A node by itself has no open list, whose order tells what is expanded next. */
  if (self->scene->columns->len == 0 && setup_stores_states (setup))
    self->shown = moment_of_node (setup, &self->shown.path, VERDICT_OPEN);
  self->shown.discreet = TRUE;
}

/* Takes the step, whether or not there is a question about it. */
static Exercise *
ask_and_step (Walk *walk, Rect room)
{
  Exercise exercise = { question_new (walk),
                        moment_of_search (walk->setup, walk_get_search (walk)) };
  guint64 next_node = counters_nodes (&exercise.shown.counters);

  if (exercise.question == NULL)
    {
      step_on (walk);
      return NULL;
    }
  exercise.scene = build_tree (walk, room);
  exercise.search = search_duplicate (walk_get_search (walk));
  exercise.shown.search = exercise.question->preview.search = exercise.search;
  exercise.outcome = step_on (walk);
  exercise.outcome.search = NULL;
  choose_picture (&exercise);
  /* A duplicate leaves no trace. Any other answer shows in the next node that is made. */
  exercise.telltale = exercise.outcome.kind != EVENT_DUPLICATE ? next_node : NO_NODE;
  /* But for the front of a queue, which every picture shows, and the question alone asks for. */
  if (exercise.outcome.kind == EVENT_EXPAND && exercise.scene->columns->len > 0)
    exercise.telltale = NO_NODE;
  return g_memdup2 (&exercise, sizeof exercise);
}

static gboolean
is_a_node (const Item *item)
{
  return item->look != LOOK_FOLD && item->look != LOOK_UNTRIED;
}

static gboolean
have_same_label (const Setup *setup, const Path *a, const Path *b)
{
  g_autofree char *first = setup_label_node (setup, a);
  g_autofree char *second = setup_label_node (setup, b);

  return g_str_equal (first, second);
}

static gboolean
shows_state (const Scene *scene, const Path *path)
{
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);
      Path other = is_a_node (item) ? scene_get_path (scene, item) : (Path){ 0 };

      if (is_a_node (item) && (item->pictured || !scene->pictured)
          && have_same_label (scene->setup, path, &other))
        return TRUE;
    }
  return FALSE;
}

static gboolean
are_siblings (const Path *a, const Path *b)
{
  return a->length == b->length && path_shared_length (a, b) == a->length - 1;
}

/* Whether @viewer's tree has the cut that answers @asked: on a sibling, or on the same move. */
static gboolean
shows_cut (const Exercise *viewer, const Exercise *asked)
{
  const Scene *scene = viewer->scene;

  if (asked->outcome.kind != EVENT_CUT || !asked->question->has_preview)
    return FALSE;
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->look != LOOK_CUT || item->node.verdict != asked->outcome.verdict)
        continue;

      Path path = scene_get_path (scene, item);

      if (are_siblings (&path, &asked->outcome.path)
          || have_same_label (scene->setup, &path, &asked->outcome.path))
        return TRUE;
    }
  return FALSE;
}

/* Whether it is cut for what the search met earlier, and not for anything on its own path. */
static gboolean
is_cut_as_repeat (const Moment *outcome)
{
  return outcome->kind == EVENT_CUT
         && setup_judge (outcome->setup, &outcome->path, outcome->solution.score)
              != outcome->verdict;
}

/* It has one right answer, and its own tree shows what that needs, but not the answer itself. */
static gboolean
is_fair (const Exercise *self)
{
  const Question *question = self->question;

  if ((question->also_right & ~(1U << question->right)) != 0 || is_cut_as_repeat (&self->outcome))
    return FALSE;
  if (self->outcome.kind == EVENT_DUPLICATE)
    return shows_state (self->scene, &self->outcome.path);
  return !shows_cut (self, self);
}

static GPtrArray *
list_all (Walk *walk, Rect room)
{
  GPtrArray *all = g_ptr_array_new_with_free_func (exercise_free);

  timeline_set_horizon (walk->timeline, EXERCISE_HORIZON);
  timeline_wait (walk->timeline);
  walk_poll (walk);
  cursor_go_to_step (walk->cursor, 0);
  cursor_settle (walk->cursor);

  guint64 end = MIN (walk->status.progress.counters.steps, EXERCISE_HORIZON);

  /* A cut that ends a loop is several steps, and no step past the horizon would ever come. */
  while (walk_get_next_step (walk) < end)
    {
      Exercise *exercise = ask_and_step (walk, room);

      if (exercise != NULL && is_fair (exercise))
        g_ptr_array_add (all, exercise);
      else if (exercise != NULL)
        exercise_free (exercise);
    }
  return all;
}

static gboolean
shows_node (const Scene *scene, guint64 node)
{
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (is_a_node (item) && item->node.node == node)
        return TRUE;
    }
  return FALSE;
}

static gboolean
lists_node (const Moment *moment, guint64 node)
{
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    for (int i = 0; i < moment->details.queues[side].n_shown; i++)
      if (moment->details.queues[side].nodes[i] == node)
        return TRUE;
  return FALSE;
}

/* A question about a node above tells where the search went back to. */
static gboolean
stands_above (const Exercise *later, const Exercise *earlier)
{
  const Path *path = &later->shown.path;

  return earlier->outcome.kind == EVENT_BACKTRACK
         && path_shared_length (path, &earlier->outcome.path) == path->length;
}

/* The step after a question is its answer, so two questions in a row clash too. */
static gboolean
gives_away (const Exercise *later, const Exercise *earlier)
{
  guint64 from = earlier->outcome.counters.steps;
  guint64 to = later->outcome.counters.steps;
  guint64 node = earlier->telltale;

  if (to < from)
    return FALSE;
  if (to <= from + 1)
    return TRUE;
  if (!exercise_is_pictured (later))
    return node != NO_NODE && lists_node (&later->shown, node);
  return stands_above (later, earlier)
         || (node != NO_NODE
             && (shows_node (later->scene, node) || lists_node (&later->shown, node)));
}

static gboolean
undoes_a_move (const Exercise *self)
{
  const Path *path = &self->outcome.path;
  Path before = path_prefix (path, MAX (path->length - 2, 0));

  return self->outcome.kind == EVENT_DUPLICATE
         && have_same_label (self->outcome.setup, path, &before);
}

/* The later tree then shows the moves that followed the earlier answer. */
static gboolean
ask_at_one_node (const Exercise *a, const Exercise *b)
{
  return !setup_stores_states (a->shown.setup) && !a->question->has_preview
         && !b->question->has_preview && path_equal (&a->shown.path, &b->shown.path);
}

static gboolean
clash (const Exercise *a, const Exercise *b)
{
  return gives_away (a, b) || gives_away (b, a) || shows_cut (a, b) || shows_cut (b, a)
         || ask_at_one_node (a, b) || (undoes_a_move (a) && undoes_a_move (b));
}

Rect
exercise_measure_tree (const Exercise *self)
{
  double scale = self->scene->pictured ? PICTURED_SCALE : PLAIN_SCALE;

  if (!exercise_is_pictured (self))
    return (Rect){ 0 };
  return (Rect){ 0, 0, self->scene->bounds.width * scale, self->scene->bounds.height * scale };
}

/* 0 for a tree that fits in @room. */
static double
measure_overflow (const Exercise *self, Rect room)
{
  Rect tree = exercise_measure_tree (self);

  return MAX (MAX (tree.width / room.width, tree.height / room.height) - 1, 0);
}

static const char *
get_answer (const Exercise *exercise)
{
  return g_ptr_array_index (exercise->question->choices, exercise->question->right);
}

static gboolean
are_alike (const Exercise *a, const Exercise *b)
{
  return g_str_equal (get_answer (a), get_answer (b))
         || (!exercise_is_pictured (a) && !exercise_is_pictured (b));
}

/* Lower is better: easy to read, unlike those chosen, and far from them. */
static double
measure_cost (const Exercise *candidate, const GPtrArray *chosen, Rect room)
{
  double steps = (double) candidate->outcome.counters.steps;
  double overflow = measure_overflow (candidate, room);
  double cost = (overflow > 0 ? 100 + 100 * overflow : 0) - steps / EXERCISE_HORIZON / 10;
  int alike = 0;

  if (overflow > 0 && chosen->len >= FEWEST_QUESTIONS)
    return INFINITY;
  for (guint i = 0; i < chosen->len; i++)
    {
      const Exercise *other = g_ptr_array_index (chosen, i);

      if (clash (other, candidate))
        return INFINITY;
      alike += are_alike (other, candidate);
      cost += 0.4 * (other->outcome.kind == candidate->outcome.kind)
              + 0.4 * (other->question->has_preview == candidate->question->has_preview)
              + 0.4 * (other->question->right == candidate->question->right)
              + 2 / fabs ((double) other->outcome.counters.steps - steps);
    }
  return alike < MOST_ALIKE ? cost + alike : INFINITY;
}

static gboolean
choose_one (const GPtrArray *all, GPtrArray *chosen, Rect room)
{
  double least = INFINITY;
  Exercise *best = NULL;

  for (guint i = 0; i < all->len; i++)
    {
      double cost = measure_cost (g_ptr_array_index (all, i), chosen, room);

      best = cost < least ? g_ptr_array_index (all, i) : best;
      least = MIN (least, cost);
    }
  if (best != NULL)
    g_ptr_array_add (chosen, best);
  return best != NULL;
}

/* Borrows from @all. @first may be NULL. */
static GPtrArray *
choose_with (Exercise *first, const GPtrArray *all, guint most, Rect room)
{
  GPtrArray *chosen = g_ptr_array_new ();

  if (first != NULL && measure_overflow (first, room) == 0)
    g_ptr_array_add (chosen, first);
  while (chosen->len < most && choose_one (all, chosen, room))
    continue;
  return chosen;
}

/* The first choice can rule out many others, so a short set is tried again from each. */
static GPtrArray *
choose_most (const GPtrArray *all, guint most, Rect room)
{
  GPtrArray *best = choose_with (NULL, all, most, room);

  for (guint i = 0; i < all->len && best->len < most; i++)
    {
      GPtrArray *other = choose_with (g_ptr_array_index (all, i), all, most, room);
      gboolean is_longer = other->len > best->len;

      g_ptr_array_unref (is_longer ? best : other);
      best = is_longer ? other : best;
    }
  return best;
}

GPtrArray *
exercises_choose (Walk *walk, guint most, Rect room)
{
  GPtrArray *all = list_all (walk, room);
  g_autoptr (GPtrArray) chosen = choose_most (all, most, room);

  for (guint i = all->len; i-- > 0;)
    if (!g_ptr_array_find (chosen, g_ptr_array_index (all, i), NULL))
      g_ptr_array_remove_index (all, i);
  return all;
}
