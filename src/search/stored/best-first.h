/* The A* engine, and the rules that a puzzle gives it. Every move costs 1. */
#pragma once

#include "search/stored/breadth.h"

typedef struct BestFirstSearch BestFirstSearch;

typedef struct
{
  const BreadthRules *moves; /* with a goal test */
  /* h: how many moves are still needed. If it is never too high, the answer is a shortest one. */
  int (*guess) (gconstpointer plan, Text text);
  /* Optional: the engine's loop, compiled for these rules. See best-first-loop.h. */
  gboolean (*run) (BestFirstSearch *search, guint64 steps, Observer observer, gpointer data);
  /* Optional: whether it makes the mistake of never taking a shorter way to a stored state. */
  gboolean (*closes_at_push) (gconstpointer plan);
} BestFirstRules;

extern const Engine best_first_engine;

/* The stored state that the latest step is about, or that its result was made from. */
StateId best_first_get_state_id (const Search *search);

/* At a duplicate, the stored copy; otherwise NO_STATE. */
StateId best_first_get_twin (const Search *search);

/* The first @most nodes of the open list, in order. Returns how many there are. */
int best_first_list_open (const Search *search, StateId *ids, int most);
