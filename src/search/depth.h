/* The depth-first engine, and the rules that a puzzle gives it. */
#pragma once

#include "search/search.h"
#include "search/seen.h"

/* A node has at most 64 moves. Each has a slot, and the slots are tried from the lowest. */
typedef guint64 Slots;
#define SLOT_BIT(slot) ((Slots) 1 << (slot))
#define FIRST_SLOT(slots) __builtin_ctzll (slots)
#define COUNT_SLOTS(slots) __builtin_popcountll (slots)

typedef struct DepthSearch DepthSearch;

/* A state is a plain struct that can be copied. Functions marked "optional" may be NULL. */
struct DepthRules
{
  gsize state_size;
  /* Whether the same moves in any order give the same state. */
  gboolean any_order;

  void (*root) (gconstpointer plan, gpointer state);
  Slots (*legal_moves) (gconstpointer plan, gconstpointer state);
  /* Optional: the move in a slot. Without it, a move is the number of its slot. */
  Move (*move_in_slot) (gconstpointer plan, gconstpointer state, int slot);
  /* Optional: cuts that need only the move, and so spare the work of applying it. */
  Verdict (*test_move) (gconstpointer plan, gconstpointer state, Move move);
  void (*apply) (gconstpointer plan, gconstpointer state, Move move, gpointer child);
  Verdict (*test) (gconstpointer plan, gconstpointer state, int best_score);
  /* Optional: with a score, the search goes on past a solution, for a better one. */
  int (*score) (gconstpointer state);
  /* Optional: fills @key and returns the technique that cuts repeats, or VERDICT_OPEN. */
  Verdict (*seen_key) (gconstpointer plan, gconstpointer state, SeenKey *key);
  /* Optional: a test so slow that it is kept for the nodes that are no repeats. */
  Verdict (*test_last) (gconstpointer plan, gconstpointer state, int best_score);
  /* The engine's loop, compiled for these rules. See depth-loop.h. */
  gboolean (*run) (DepthSearch *search, guint64 steps, Observer observer, gpointer data);
};

/* A node on the stack. */
typedef struct
{
  Slots untried;
  guint64 node;
  guint64 step;
  Move move;
  gint16 slot;
  gint16 verdict;
} Frame;

typedef enum
{
  DUE_MOVE,
  DUE_ROOT,
  DUE_SOLUTION,
  DUE_DONE
} DepthDue;

typedef struct
{
  DepthDue due;
  int top;         /* the deepest node still open, or -1 */
  int best_nodes;  /* on the path to the best solution, the root included */
  int best_open;   /* how many of those are still on the stack */
  guint64 seen_at; /* at a cut of a repeat, the step of the earlier node */
} DepthMarks;

/* The node of the latest event is frames[event.depth], even once it has left the stack. */
struct DepthSearch
{
  Search search;
  DepthMarks marks;
  Frame frames[MAX_DEPTH + 1];
  TreeNode best[MAX_DEPTH + 1];
  guint8 *states;
  SeenTable *seen;
  gboolean leads;
};

Search *depth_search_new (const SearchSpec *spec);

static inline const DepthSearch *
as_depth_search (const Search *search)
{
  return (const DepthSearch *) search;
}

TreeNode depth_search_get_frame (const DepthSearch *search, int depth);
Slots depth_search_get_legal_moves (const DepthSearch *search, int depth);

/* The state at the end of @path, to be freed with g_free(). */
gpointer depth_state_new (const DepthRules *rules, gconstpointer plan, const Path *path);

/* The moves that the search tries at the end of @path, in order. Returns how many. */
int depth_list_moves (const DepthRules *rules, gconstpointer plan, const Path *path,
                      Move moves[64]);

/* What the rules say of the node at the end of @path, leaving repeats aside. */
Verdict depth_judge (const DepthRules *rules, gconstpointer plan, const Path *path, int best_score);

/* For depth-loop.h: the steps that come too seldom to be worth inlining. */
void depth_search_take_rare_step (DepthSearch *search);

static inline Move
depth_move_in_slot (const DepthRules *rules, gconstpointer plan, gconstpointer state, int slot)
{
  return rules->move_in_slot != NULL ? rules->move_in_slot (plan, state, slot) : slot;
}
