/* What an engine gives the rest of the program. Entries marked "optional" may be left out. */
#pragma once

#include "search/outline/outliner.h"

/* For an engine that keeps the current path on a stack, and backtracks. It numbers its nodes in
 * preorder, so a subtree is a range of them. */
typedef struct
{
  /* The node at @depth of the latest step's path. */
  TreeNode (*get_frame) (const Search *search, int depth);
  /* Optional: how many moves that node has still to try. */
  int (*count_untried) (const Search *search, int depth);
  /* Optional: how many nodes lead from the root to the best solution so far, and each of them. */
  int (*count_best) (const Search *search);
  TreeNode (*get_best_frame) (const Search *search, int depth);
} StackAccess;

/* For an engine that stores its states, and expands them from a queue. */
typedef struct
{
  /* Optional: the node that holds @state, or NO_NODE. */
  guint64 (*find) (const Search *search, Text state);
  /* Optional: the states that @side has stored at @depth. */
  guint32 (*count_layer) (const Search *search, Side side, int depth);
  /* Optional: whether a second root grows toward the first. */
  gboolean (*has_two_roots) (const SearchSpec *spec);
  /* Where a step over and a step out stop. */
  EventSet over;
  EventSet out;
} StoreAccess;

struct Engine
{
  /* Optional: what the rules say of the node at the end of @path, with no search. Without them it
   * has no moves, and is open. */
  void (*list_moves) (const SearchSpec *spec, const Path *path, GArray *moves);
  Verdict (*judge) (const SearchSpec *spec, const Path *path);
  /* Optional. Returns FALSE if the rules keep no score. */
  gboolean (*get_score) (const SearchSpec *spec, const Path *path, int *score);

  Search *(*start) (const SearchSpec *spec);
  Search *(*follow) (const Search *leader);
  void (*free) (Search *search);
  gboolean (*run) (Search *search, guint64 steps, Observer observer, gpointer data);

  /* A checkpoint begins with the search's Progress. */
  GBytes *(*save) (const Search *search);
  void (*restore) (Search *search, GBytes *checkpoint);
  gsize checkpoint_memory;
  /* Optional: the bytes that checkpoints share, and that the leader itself no longer needs. */
  gsize (*count_kept) (const Search *leader);

  void (*get_path) (const Search *search, Path *path);
  void (*get_node) (const Search *search, TreeNode *node);
  void (*get_details) (const Search *search, StepDetails *details);
  /* Optional, for an engine that can find one. */
  void (*get_solution) (const Search *search, Solution *solution);
  /* Optional: adds what compare() needs beside the place itself. */
  void (*locate) (const Search *search, RankedPlace *ranked);
  int (*compare) (const Search *search, const RankedPlace *ranked);
  double (*estimate) (const Search *search);
  /* Optional: the bytes in the leader's tables, which count toward its limit. */
  gsize (*count_memory) (const Search *leader);
  const Outlining *outlining;

  /* One of these two. */
  const StackAccess *stack;
  const StoreAccess *store;
};

/* For an engine: the path to @node, at a cost that does not grow with its @depth. @climb is given
 * the search as its tree. A number must mean the same node in a leader and in all its followers. */
Path search_trace_path (const Search *search, Side side, guint64 node, int depth, PathClimb climb);

/* Counts a step and makes it the latest. */
static inline void
search_record (Search *search, Event event)
{
  Progress *progress = &search->progress;

  progress->event = event;
  progress->counters.steps++;
  progress->counters.events[event.kind]++;
  if (event.kind == EVENT_CUT)
    progress->counters.cuts[event.verdict]++;
}
