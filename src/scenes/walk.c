#include "scenes/walk.h"

#include "scenes/style.h"
#include "search/stack.h"

#define LEAST_LEAVES 30
#define SHORTEST_OVERVIEW 24

static TechniqueSet
get_loop_enders (const Puzzle *puzzle)
{
  TechniqueSet set = 0;

  for (int i = 0; i < puzzle->n_techniques; i++)
    if (puzzle->techniques[i].ends_loop)
      set |= TECHNIQUE_BIT (i);
  return set;
}

Walk *
walk_new (const Setup *setup, const SearchSpec *spec)
{
  Walk *self = g_new0 (Walk, 1);

  self->setup = setup_ref (setup);
  self->timeline = setup_start_timeline (setup, spec);
  self->cursor = cursor_new (self->timeline);
  self->model = tree_model_new (self->timeline, get_loop_enders (setup->puzzle));
  self->surveyor = surveyor_new (self->timeline);
  cursor_set_trail_length (self->cursor, tree_model_trail_for (LEAST_LEAVES));
  cursor_halt (self->cursor);
  walk_poll (self);
  return self;
}

Walk *
walk_new_whole (const Setup *setup, Limits limits)
{
  SearchSpec spec = setup_get_spec (setup, limits);

  return walk_new (setup, &spec);
}

void
walk_free (Walk *self)
{
  g_clear_pointer (&self->mapper, mapper_free);
  surveyor_free (self->surveyor);
  tree_model_free (self->model);
  cursor_free (self->cursor);
  timeline_free (self->timeline);
  setup_unref (self->setup);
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

guint64
walk_get_next_step (const Walk *self)
{
  const Search *search = walk_get_search (self);
  const Event *event = &search->progress.event;
  guint64 next = walk_get_step (self) + 1;

  if (event->kind == EVENT_CUT && event->depth > 0
      && self->setup->puzzle->techniques[event->verdict].ends_loop)
    next += stack_count_untried (search, event->depth - 1);
  return next;
}

guint64
walk_get_previous_step (const Walk *self)
{
  const GArray *trail = cursor_get_trail (self->cursor);
  TechniqueSet loop_enders = get_loop_enders (self->setup->puzzle);
  guint64 step = MAX (walk_get_step (self), 1) - 1;

  for (guint i = trail->len; i > 0 && g_array_index (trail, Footprint, i - 1).step >= step; i--)
    if (g_array_index (trail, Footprint, i - 1).step == step
        && trail_repeats_cut (trail, i - 1, loop_enders))
      step--;
  return step;
}

gboolean
walk_goes_on (const Walk *self)
{
  return self->status.progress.outcome == OUTCOME_RUNNING && !self->status.paused;
}

Mapper *
walk_need_mapper (Walk *self)
{
  if (self->mapper == NULL)
    self->mapper = mapper_new (self->setup, self->timeline);
  return self->mapper;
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
  request->setup = self->setup;
  request->cursor = self->cursor;
  request->model = self->model;
  request->layers = self->layers;
  cursor_set_trail_length (self->cursor,
                           tree_model_trail_for (MAX (scene_count_leaves (request), LEAST_LEAVES)));
  return cursor_get_goal (self->cursor) != NULL || tree_model_has_unfolded (self->model);
}

void
walk_fold (Walk *self, const Scene *scene, const Item *item)
{
  scene->style->fold (self, scene, item);
}

void
walk_unfold (Walk *self, const Scene *scene, const Item *item)
{
  scene->style->unfold (self, scene, item);
}

void
walk_zoom_overview (Walk *self, guint64 step, double factor)
{
  const Survey *survey = surveyor_get_survey (self->surveyor);
  double total = (double) self->status.progress.counters.steps;
  double old = (double) MAX (survey->to - survey->from, 1);
  double length = MAX (old / factor, SHORTEST_OVERVIEW);
  double before = ((double) step - (double) survey->from) * length / old;
  double from = CLAMP ((double) step - before, 0, MAX (total - length, 0));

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
