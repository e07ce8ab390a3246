/* What the files of the depth-first engine share. */
#pragma once

#include "search/depth/depth.h"

static inline const DepthSearch *
as_depth (const Search *search)
{
  return (const DepthSearch *) search;
}

static inline const DepthRules *
rules_of (const Search *search)
{
  return search->spec.rules;
}

static inline guint8 *
state_at (const DepthSearch *self, int depth)
{
  return self->states + depth * rules_of (&self->search)->state_size;
}

/* depth-states.c */
void depth_apply_in_place (const DepthRules *rules, gconstpointer plan, gpointer state, Move move);
Verdict depth_test_state (const SearchSpec *spec, gconstpointer state);

/* The first legal slot of @state from @slot on, or -1; and how many there are from there on. */
int depth_next_slot (const SearchSpec *spec, gconstpointer state, int slot);
int depth_count_slots (const SearchSpec *spec, gconstpointer state, int slot);

void depth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves);
Verdict depth_judge (const SearchSpec *spec, const Path *path);
gboolean depth_get_score (const SearchSpec *spec, const Path *path, int *score);

/* depth-places.c */
TreeNode depth_get_frame (const Search *search, int depth);
int depth_count_untried (const Search *search, int depth);
const TreeNode *depth_get_best (const Search *search, int *count);
void depth_get_path (const Search *search, Path *path);
void depth_get_node (const Search *search, TreeNode *node);
void depth_get_details (const Search *search, StepDetails *details);
void depth_get_solution (const Search *search, Solution *solution);
void depth_locate (const Search *search, RankedPlace *position);
int depth_compare (const Search *search, const RankedPlace *position);
double depth_estimate (const Search *search);
