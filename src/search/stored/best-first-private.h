/* What the files of the A* engine share. */
#pragma once

#include "search/stored/best-first.h"

#include <stdatomic.h>

#define NOT_YET 0
#define CHUNK_LINKS 8192
#define MAX_LINK_CHUNKS 32768

/* What the engine keeps beside a record. The leader writes each field once. A follower may see one
 * from its own future, and tells that by the value. */
typedef struct
{
  StateId under;          /* the next in its stack */
  _Atomic StateId better; /* a later record of the same state, or NOT_YET */
  _Atomic guint32 turn;   /* which expansion was its own, from 1; or NOT_YET */
  guint32 first_child;    /* once it has had its turn */
} Link;

typedef struct
{
  Link *chunks[MAX_LINK_CHUNKS];
} Links;

typedef enum
{
  STAGE_ROOT,
  STAGE_CHOOSING,
  STAGE_EXPANDING,
  STAGE_AT_GOAL,
  STAGE_FOUND
} BestFirstStage;

typedef struct
{
  BestFirstStage stage;
  guint32 count;
  guint32 open;
  StateId at; /* the node that is being expanded */
  Move tried; /* its last move, or NO_MOVE */
  StateId twin;
  int least_cost; /* no stack below it holds a node */
  int n_costs;    /* nor one from here on */
  StateId tops[N_COSTS];
} BestFirstMarks;

typedef struct
{
  Search search;
  BestFirstMarks marks;
  Store *store;
  Links *links;
  gboolean leads;
  char result[MAX_STRING_BYTES];
} BestFirstSearch;

static inline const BestFirstSearch *
as_best_first (const Search *search)
{
  return (const BestFirstSearch *) search;
}

static inline Link *
link_of (const BestFirstSearch *self, StateId id)
{
  return &self->links->chunks[STATE_INDEX (id) / CHUNK_LINKS][STATE_INDEX (id) % CHUNK_LINKS];
}

static inline gboolean
is_stored (const BestFirstSearch *self, StateId id)
{
  return id != NO_STATE && STATE_INDEX (id) < self->marks.count;
}

/* The record that has replaced @id so far, or NO_RECORD. */
static inline StateId
get_better (const BestFirstSearch *self, StateId id)
{
  StateId better = link_of (self, id)->better;

  return better != NOT_YET && is_stored (self, better) ? better : NO_STATE;
}

/* best-first-places.c */
StateId best_first_find_record (const BestFirstSearch *self, Text text, guint32 hash);
guint64 best_first_find (const Search *search, Text state);
guint32 best_first_count_layer (const Search *search, Side side, int depth);
void best_first_get_path (const Search *search, Path *path);
void best_first_get_node (const Search *search, TreeNode *node);
void best_first_get_details (const Search *search, StepDetails *details);
void best_first_get_solution (const Search *search, Solution *solution);
void best_first_locate (const Search *search, RankedPlace *ranked);
int best_first_compare (const Search *search, const RankedPlace *ranked);
double best_first_estimate (const Search *search);
