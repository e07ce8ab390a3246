/* The scene of a watched program's queue: a column for each of the layers near the step. */
#pragma once

#include "scenes/tree/layout.h"

extern const SceneStyle queue_style;

void queue_scene_build (Scene *scene, const SceneRequest *request);
