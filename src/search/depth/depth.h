/* The depth-first engine, and the rules that a puzzle gives it. */
#pragma once

#include "search/depth/seen.h"
#include "search/engine.h"

/* Each move of a node has a slot, and the slots are tried from the lowest. A page holds 64. */
typedef guint64 Slots;
#define PAGE_SLOTS 64
#define SLOT_BIT(slot) ((Slots) 1 << (slot))
#define FIRST_SLOT(slots) __builtin_ctzll (slots)
#define COUNT_SLOTS(slots) __builtin_popcountll (slots)

typedef struct DepthRules DepthRules;
typedef struct DepthSearch DepthSearch;

/* A state is a plain struct that can be copied. Functions marked "optional" may be NULL. */
struct DepthRules
{
  gsize state_size;
  /* Whether the same moves in any order give the same state. */
  gboolean any_order;
  /* Whether the search goes on past each solution, and counts them. */
  gboolean finds_all;
  /* If the root's children are the rounds of deepening.h, whose sizes are kept: the same rules for
   * the nodes below the root alone, which are spared asking whether a round has begun. */
  const DepthRules *in_round;
  /* For nodes with more than 64 moves: how many more pages of slots there are, at most 255. */
  int later_pages;

  void (*root) (gconstpointer plan, gpointer state);
  Slots (*legal_moves) (gconstpointer plan, gconstpointer state);
  /* With later pages: the legal moves of @page, from 1, whose first slot is @page × 64. */
  Slots (*later_moves) (gconstpointer plan, gconstpointer state, int page);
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
  Slots untried; /* of its page, which is never an empty one while moves are left */
  guint64 node;
  guint64 step;
  Move move;
  gint16 slot;
  gint8 verdict;
  guint8 page;
} Frame;

typedef enum
{
  DUE_MOVE,
  DUE_ROOT,
  DUE_SOLUTION,
  DUE_TOO_DEEP,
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

/* The leader writes each entry once, and a follower reads those that it has come to. */
typedef struct
{
  Path first[MOST_KEPT_SOLUTIONS];
  guint64 round_starts[MOST_ROUNDS]; /* their nodes */
} Findings;

/* The node of the latest event is frames[event.depth], even once it has left the stack. */
struct DepthSearch
{
  Search search;
  DepthMarks marks;
  Frame frames[MAX_DEPTH + 1];
  TreeNode best[MAX_DEPTH + 1];
  guint8 *states;
  SeenTable *seen;
  Findings *findings;
  gboolean leads;
};

extern const Engine depth_engine;

/* The state at the end of @path, to be freed with g_free(). */
gpointer depth_state_new (const DepthRules *rules, gconstpointer plan, const Path *path);

/* How many moves the search tries at the end of @path. */
int depth_count_moves (const DepthRules *rules, gconstpointer plan, const Path *path);

/* For depth-loop.h: the steps that come too seldom to be worth inlining. Returns FALSE if there is
 * no step to take. */
gboolean depth_search_take_rare_step (DepthSearch *search);

static inline Move
depth_move_in_slot (const DepthRules *rules, gconstpointer plan, gconstpointer state, int slot)
{
  return rules->move_in_slot != NULL ? rules->move_in_slot (plan, state, slot) : slot;
}
