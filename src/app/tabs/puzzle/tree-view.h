/* The search tree: it follows the step, and can be panned, zoomed, pointed at and folded. */
#pragma once

#include "app/tabs/puzzle/pane.h"

#define ST_TYPE_TREE_VIEW (st_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (StTreeView, st_tree_view, ST, TREE_VIEW, StPane)

void st_tree_view_zoom (StTreeView *view, double factor);
void st_tree_view_reset_zoom (StTreeView *view);

/* Acts on the node that is pointed at, or else around the current one. */
void st_tree_view_fold (StTreeView *view, gboolean folded);
