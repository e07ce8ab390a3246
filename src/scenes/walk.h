/* One search that is being looked at: its timeline, the step on screen, and the user's folds. */
#pragma once

#include "scenes/map/mapper.h"
#include "scenes/tree/scene.h"
#include "search/timeline/survey.h"

typedef struct
{
  Setup *setup;
  Timeline *timeline;
  Cursor *cursor;
  TreeModel *model;
  LayerFolds layers;
  Surveyor *surveyor;
  Mapper *mapper;        /* NULL until the map is first wanted */
  TimelineStatus status; /* as of the last poll */
  /* The steps that the overview is zoomed in on, or 0 and 0. */
  guint64 view_from;
  guint64 view_to;
} Walk;

Walk *walk_new (const Setup *setup, const SearchSpec *spec);
Walk *walk_new_whole (const Setup *setup, Limits limits);
void walk_free (Walk *walk);

/* Returns whether the search has got further, or has stopped or resumed. */
gboolean walk_poll (Walk *walk);

const Search *walk_get_search (const Walk *walk);
guint64 walk_get_step (const Walk *walk);

/* The steps that Step and Step Back go to. A cut that ends a loop refuses each later move of its
 * node in a step of its own, and those steps are passed over, as a `break` would. */
guint64 walk_get_next_step (const Walk *walk);
guint64 walk_get_previous_step (const Walk *walk);

/* Whether the search may still take more steps without being told to. */
gboolean walk_goes_on (const Walk *walk);

Mapper *walk_need_mapper (Walk *walk);

/* A follower at the newest step. */
Search *walk_follow_newest (const Walk *walk);

/* The best that the search has found, however far ahead of the cursor. */
Solution walk_get_answer (const Walk *walk);

/* Fills in what the walk knows of a scene, and makes the cursor keep enough trail for it.
 * Returns whether the walk may need to work before that scene is complete. */
gboolean walk_prepare_scene (Walk *walk, SceneRequest *request);

void walk_fold (Walk *walk, const Scene *scene, const Item *item);
void walk_unfold (Walk *walk, const Scene *scene, const Item *item);

/* Magnifies the overview by @factor, keeping @step where it is. */
void walk_zoom_overview (Walk *walk, guint64 step, double factor);
void walk_update_overview (Walk *walk);
void walk_keep_step_in_overview (Walk *walk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Walk, walk_free)
