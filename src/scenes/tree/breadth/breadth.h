/* The scene of a breadth-first search: a column for each layer, and two trees that face each other.
 */
#pragma once

#include "scenes/tree/columns.h"
#include "search/stored/breadth.h"

extern const SceneStyle breadth_style;

void breadth_scene_build (Scene *scene, const SceneRequest *request);
void breadth_lay_out_joined (Scene *scene, double width, double height);
void breadth_paint_twin (const Painter *painter);
Question *breadth_ask (const Asker *asker);
void breadth_aim_at_loss (Walk *mistaken, const Setup *sound, const Solution *right);

/* Finds where a search that stores states leaves the @right way: a state whose expansion left out
 * the next one, or the cut of that one. */
gboolean breadth_find_skip (const BreadthRules *rules, const Walk *mistaken, const Setup *sound,
                            const Solution *right, Place *place);
