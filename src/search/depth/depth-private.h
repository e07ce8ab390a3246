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

/* depth-states.c */
gsize depth_count_state_bytes (const DepthRules *rules, gconstpointer plan);
void depth_apply_in_place (const DepthRules *rules, gconstpointer plan, gpointer state, Move move);

/* The first cut on the way to the start of @spec, or else the verdict on that node. */
Verdict depth_judge_start (const SearchSpec *spec);

/* The first legal slot of @state from @slot on, or -1; and how many there are from there on. */
int depth_next_slot (const SearchSpec *spec, gconstpointer state, int slot);
int depth_count_slots (const SearchSpec *spec, gconstpointer state, int slot);

void depth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves);
Verdict depth_judge (const SearchSpec *spec, const Path *path);
gboolean depth_get_score (const SearchSpec *spec, const Path *path, int *score);

/* depth-stack.c. A reader remembers the blocks that it was last in, so that reading one frame after
 * another is quick. It starts with only its search set. */
typedef struct
{
  const DepthSearch *search;
  const Pile *block;
  const Pile *closed_block;
} StackReader;

const Frame *depth_stack_read (StackReader *reader, int depth);
ClosedFrame depth_stack_read_best (StackReader *reader, int depth);

/* Only where states are copied does an ancestor have its own. */
gconstpointer depth_stack_get_state (const DepthSearch *search, int depth);

GBytes *depth_stack_save (const Search *search);
void depth_stack_restore (Search *search, GBytes *checkpoint);
gsize depth_stack_count_kept (const Search *leader);

/* depth-places.c */
TreeNode depth_get_frame (const Search *search, int depth);
int depth_count_untried (const Search *search, int depth);
int depth_count_best (const Search *search);
TreeNode depth_get_best_frame (const Search *search, int depth);
void depth_get_path (const Search *search, Path *path);
void depth_get_node (const Search *search, TreeNode *node);
void depth_get_details (const Search *search, StepDetails *details);
void depth_get_solution (const Search *search, Solution *solution);
void depth_locate (const Search *search, RankedPlace *ranked);
int depth_compare (const Search *search, const RankedPlace *ranked);
double depth_estimate (const Search *search);
