/* The scene of an A* search: the part of its tree where the work has been lately, and will be next.
 */
#pragma once

#include "scenes/tree/layout.h"

extern const SceneStyle best_first_style;

/* How many leaves more than usual the user has asked for, or fewer. */
#define EXTRA_LEAVES(folds) ((folds).extra[SIDE_FORWARD][0])

void best_first_scene_build (Scene *scene, const SceneRequest *request);
Question *best_first_ask (const Asker *asker);
