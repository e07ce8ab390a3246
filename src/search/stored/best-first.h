/* The A* engine, and the rules that a puzzle gives it. Every move costs 1.
 *
 * The open list is a stack for each value of f, so the newest node wins a tie. Each stack is linked
 * through its nodes, and a link never changes. The tops of the stacks thus describe the whole list
 * at any step, and a checkpoint needs nothing else.
 */
#pragma once

#include "search/stored/breadth.h"

#define N_COSTS 256

typedef struct
{
  const BreadthRules *moves; /* with a goal test */
  /* h: how many moves are still needed. If it is never too high, the answer is a shortest one. */
  int (*guess) (gconstpointer plan, Text text);
} BestFirstRules;

/* What has become of a stored state, up to the latest step. */
typedef enum
{
  STANDING_OPEN,
  STANDING_EXPANDED,
  STANDING_REPLACED, /* by a shorter way to the same state, while it was open */
} Standing;

extern const Engine best_first_engine;

const Store *best_first_get_store (const Search *search);
guint32 best_first_count_stored (const Search *search);
Standing best_first_get_standing (const Search *search, StateId id);

/* The stored state that the latest step is about, or that its result was made from. */
StateId best_first_get_state_id (const Search *search);

/* At a duplicate, the stored copy; otherwise NO_RECORD. */
StateId best_first_get_twin (const Search *search);

/* The first @most nodes of the open list, in order. Returns how many there are. */
int best_first_list_open (const Search *search, StateId *ids, int most);
