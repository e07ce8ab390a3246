/* What the files of the A* engine share. */
#pragma once

#include "search/stored/best-first-loop.h"

static inline const BestFirstSearch *
as_best_first (const Search *search)
{
  return (const BestFirstSearch *) search;
}

/* best-first-places.c */
extern const StoredKind best_first_kind;
void best_first_get_path (const Search *search, Path *path);
void best_first_get_node (const Search *search, TreeNode *node);
void best_first_get_details (const Search *search, StepDetails *details);
void best_first_get_solution (const Search *search, Solution *solution);
void best_first_locate (const Search *search, RankedPlace *ranked);
int best_first_compare (const Search *search, const RankedPlace *ranked);
double best_first_estimate (const Search *search);
