/* The scene of a search that backtracks. */
#pragma once

#include "scenes/layout.h"

extern const SceneStyle depth_style;

void depth_scene_build (Scene *scene, const SceneRequest *request);
Question *depth_ask (const Asker *asker);
