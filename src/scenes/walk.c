#include "scenes/walk.h"

#define LEAST_LEAVES 30
#define MORE_STRINGS 24
#define NO_STRINGS (-1000)
#define SHORTEST_OVERVIEW 24

Walk *
walk_new (const Problem *problem, const SearchSpec *spec)
{
  Walk *self = g_new0 (Walk, 1);

  self->problem = problem_ref (problem);
  self->timeline = problem_start_timeline (problem, spec);
  self->cursor = cursor_new (self->timeline);
  self->model = tree_model_new (self->timeline);
  self->surveyor = surveyor_new (self->timeline);
  cursor_set_trail_length (self->cursor, tree_model_trail_for (LEAST_LEAVES));
  cursor_halt (self->cursor);
  walk_poll (self);
  return self;
}

Walk *
walk_new_whole (const Problem *problem, Limits limits)
{
  SearchSpec spec = problem_get_spec (problem, limits);

  return walk_new (problem, &spec);
}

void
walk_free (Walk *self)
{
  surveyor_free (self->surveyor);
  tree_model_free (self->model);
  cursor_free (self->cursor);
  timeline_free (self->timeline);
  problem_unref (self->problem);
  g_free (self);
}

gboolean
walk_poll (Walk *self)
{
  TimelineStatus old = self->status;

  self->status = timeline_get_status (self->timeline);
  return self->status.progress.counters.steps != old.progress.counters.steps
         || self->status.progress.outcome != old.progress.outcome
         || self->status.working != old.working || self->status.paused != old.paused;
}

const Search *
walk_get_search (const Walk *self)
{
  return cursor_get_search (self->cursor);
}

guint64
walk_get_step (const Walk *self)
{
  return cursor_get_step (self->cursor);
}

gboolean
walk_goes_on (const Walk *self)
{
  return self->status.progress.outcome == OUTCOME_RUNNING && !self->status.paused;
}

static gboolean
is_never_reached (const Search *search, gconstpointer data)
{
  return FALSE;
}

Search *
walk_follow_newest (const Walk *self)
{
  Search *newest = timeline_follow (self->timeline);

  timeline_rewind (self->timeline, newest, is_never_reached, NULL);
  return newest;
}

Solution
walk_get_answer (const Walk *self)
{
  g_autoptr (Search) newest = walk_follow_newest (self);

  return search_get_answer (newest);
}

gboolean
walk_prepare_scene (Walk *self, SceneRequest *request)
{
  request->problem = self->problem;
  request->cursor = self->cursor;
  request->model = self->model;
  request->layers = self->layers;
  cursor_set_trail_length (self->cursor,
                           tree_model_trail_for (MAX (scene_count_leaves (request), LEAST_LEAVES)));
  return cursor_get_goal (self->cursor) != NULL || tree_model_has_unfolded (self->model);
}

/* A node without children folds its parent, which is what a click on it can only mean. */
void
walk_fold (Walk *self, const Scene *scene, const Item *item)
{
  if (scene->columns != NULL)
    self->layers.extra[item->side][item->node.depth] = NO_STRINGS;
  else if (item->node.end > item->node.node + 1 || item->parent == NO_ITEM)
    tree_model_fold (self->model, item->node.node);
  else
    tree_model_fold (self->model, scene_get_item (scene, item->parent)->node.node);
}

void
walk_unfold (Walk *self, const Scene *scene, const Item *item)
{
  if (scene->columns != NULL)
    {
      int *extra = &self->layers.extra[item->side][item->node.depth];

      *extra = *extra < 0 ? 0 : MIN (2 * *extra + MORE_STRINGS, -NO_STRINGS);
      return;
    }

  const Item *parent = item->look == LOOK_FOLD ? scene_get_item (scene, item->parent) : item;
  Path path = scene_get_path (scene, parent, NULL);
  g_autoptr (GArray) moves = problem_list_moves (self->problem, &path);

  tree_model_unfold (self->model, parent->node.node, &path, moves);
}

void
walk_zoom_overview (Walk *self, guint64 step, double factor)
{
  const Survey *survey = surveyor_get_survey (self->surveyor);
  double total = (double) self->status.progress.counters.steps;
  double old = (double) MAX (survey->to - survey->from, 1);
  double length = MAX (old / factor, SHORTEST_OVERVIEW);
  double from = CLAMP ((double) step - ((double) step - (double) survey->from) * length / old, 0,
                       MAX (total - length, 0));

  self->view_from = length < total ? (guint64) from : 0;
  self->view_to = length < total ? (guint64) (from + length) : 0;
  walk_update_overview (self);
}

void
walk_update_overview (Walk *self)
{
  surveyor_set_range (self->surveyor, self->view_from,
                      self->view_to > 0 ? self->view_to : self->status.progress.counters.steps);
}

void
walk_keep_step_in_overview (Walk *self)
{
  guint64 length = self->view_to - self->view_from;
  guint64 step = walk_get_step (self);

  if (length == 0 || (step >= self->view_from && step < self->view_to))
    return;
  self->view_to =
    MIN (MAX (step + length / 2, length), MAX (self->status.progress.counters.steps, length));
  self->view_from = self->view_to - length;
  walk_update_overview (self);
}
