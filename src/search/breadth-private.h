/* What the files of the breadth-first engine share. */
#pragma once

#include "search/breadth.h"

/* What a side has done with its string before any move: see Frontier.tried. */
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

/* The next few results of the current string. Making them early lets their slots in the index be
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
  return store_get (self->store, RECORD_ID (side, index))->depth;
}

/* breadth-places.c */
void breadth_get_path (const Search *search, Path *path);
void breadth_get_node (const Search *search, TreeNode *node);
void breadth_get_solution (const Search *search, Path *path, Path *other_half);
void breadth_locate (const Search *search, Position *position);
int breadth_compare (const Search *search, const Position *position);
double breadth_estimate (const Search *search);
