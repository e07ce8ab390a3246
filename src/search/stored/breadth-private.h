/* What the files of the breadth-first engine share. */
#pragma once

#include "search/stored/breadth.h"

/* What a side has done with its state before any move: see Frontier.tried. */
enum
{
  TRIED_NOTHING = -3,
  TRIED_LAYER = -2,
  TRIED_EXPAND = NO_MOVE
};

#define LOOKAHEAD 64
#define RECORDS_AHEAD 6

typedef struct
{
  Move move;
  Verdict verdict;
  guint32 hash;
  Text text;
} Result;

/* The next few results of the current state. Making them early lets their slots in the index be
 * fetched from memory side by side, which is most of the cost of a step. */
typedef struct
{
  Result results[LOOKAHEAD];
  int next;
  int count;
  int depth;
  char bytes[2 * MAX_STRING_BYTES];
} Lookahead;

typedef struct
{
  Search search;
  BreadthMarks marks;
  BreadthOrder order;
  Store *store;
  gboolean leads;
  Lookahead ahead;
} BreadthSearch;

static inline const BreadthSearch *
as_breadth (const Search *search)
{
  return (const BreadthSearch *) search;
}

static inline int
depth_of (const BreadthSearch *self, Side side, guint32 index)
{
  return store_get (self->store, STATE_ID (side, index))->depth;
}

static inline const BreadthRules *
rules_of (const Search *search)
{
  return search->spec.rules;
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

/* The store may hold states from the leader's future, which a follower must not see. */
static inline StateId
find_stored (const BreadthSearch *self, Text text, guint32 hash)
{
  StateId id = store_find (self->store, text, hash);

  return id != NO_STATE && STATE_INDEX (id) < self->marks.frontiers[STATE_SIDE (id)].count
           ? id
           : NO_STATE;
}

/* breadth-states.c */
void breadth_list_moves (const SearchSpec *spec, const Path *path, GArray *moves);
Verdict breadth_judge (const SearchSpec *spec, const Path *path);
gboolean breadth_has_two_roots (const SearchSpec *spec);

/* breadth-places.c */
Ending breadth_find_ending (const BreadthSearch *self);
guint64 breadth_find (const Search *search, Text state);
guint32 breadth_count_layer (const Search *search, Side side, int depth);
void breadth_get_path (const Search *search, Path *path);
void breadth_get_node (const Search *search, TreeNode *node);
void breadth_get_details (const Search *search, StepDetails *details);
void breadth_get_solution (const Search *search, Solution *solution);
void breadth_locate (const Search *search, RankedPlace *position);
int breadth_compare (const Search *search, const RankedPlace *position);
double breadth_estimate (const Search *search);
