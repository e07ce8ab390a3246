/* The scene of a search that backtracks. */
#pragma once

#include "scenes/tree/layout.h"

extern const SceneStyle depth_style;

void depth_scene_build (Scene *scene, const SceneRequest *request);
void depth_fold (Walk *walk, const Scene *scene, const Item *item);
void depth_unfold (Walk *walk, const Scene *scene, const Item *item);
void depth_list_frontier (const Moment *moment, const Search *search, GArray *entries);
Question *depth_ask (const Asker *asker);
void depth_aim_at_loss (Walk *mistaken, const Setup *sound, const Solution *right);
