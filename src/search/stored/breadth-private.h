/* What the files of the breadth-first engine share. */
#pragma once

#include "search/stored/breadth-loop.h"

static inline const BreadthSearch *
as_breadth (const Search *search)
{
  return (const BreadthSearch *) search;
}

static inline int
depth_of (const BreadthSearch *self, Side side, guint32 index)
{
  return store_get (self->stored.store, STATE_ID (side, index))->depth;
}

static inline Text
text_of (const GString *state)
{
  return (Text){ state->str, state->len };
}

static inline guint32
queue_length (const BreadthMarks *marks, Side side)
{
  return marks->frontiers[side].count - marks->frontiers[side].head;
}

/* breadth-states.c */
void breadth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves);
Verdict breadth_judge (const SearchSpec *spec, const Path *path);
gboolean breadth_has_two_roots (const SearchSpec *spec);

/* breadth-places.c */
extern const StoredKind breadth_kind;
Ending breadth_find_ending (const BreadthSearch *self);
guint32 breadth_count_layer (const Search *search, Side side, int depth);
void breadth_get_path (const Search *search, Path *path);
void breadth_get_node (const Search *search, TreeNode *node);
void breadth_get_details (const Search *search, StepDetails *details);
void breadth_get_solution (const Search *search, Solution *solution);
void breadth_locate (const Search *search, RankedPlace *ranked);
int breadth_compare (const Search *search, const RankedPlace *ranked);
double breadth_estimate (const Search *search);
