/* The depth-first engine, and the rules that a puzzle gives it.
 *
 * Rules keep their state in one of two ways. A small state is copied: apply() writes the child's
 * beside the parent's, so a backtrack has nothing to undo. A large one, such as the marks on a
 * grid, exists once: enter() changes it, and leave() undoes as much of that as the puzzle wants.
 */
#pragma once

#include "search/depth/seen.h"
#include "search/engine.h"
#include "search/pile.h"

/* Each move of a node has a slot, and the slots are tried from the lowest. A page holds 64. */
typedef guint64 Slots;
#define PAGE_SLOTS 64
#define SLOT_BIT(slot) ((Slots) 1 << (slot))
#define FIRST_SLOT(slots) __builtin_ctzll (slots)
#define COUNT_SLOTS(slots) __builtin_popcountll (slots)

typedef struct DepthRules DepthRules;
typedef struct DepthSearch DepthSearch;

/* A state is plain bytes, with no pointers into itself. Functions marked "optional" may be NULL. */
struct DepthRules
{
  /* Of a state that is copied, or 0 if there is only one. */
  gsize state_size;
  /* Whether the same moves in any order give the same state. */
  gboolean any_order;
  /* Whether the search goes on past each solution, and counts them. */
  gboolean finds_all;
  /* For deepening.h, where the root's children are the rounds: leaner rules for all other nodes. */
  const DepthRules *in_round;
  /* For a copied state with more than 64 moves: how many more pages it has, at most 255. */
  int later_pages;

  /* @state is zeroed. */
  void (*root) (gconstpointer plan, gpointer state);
  /* It must depend only on the path, and not on marks that other branches have left. */
  Slots (*legal_moves) (gconstpointer plan, gconstpointer state);
  /* With later pages: the legal moves of @page, from 1, whose first slot is @page × 64. */
  Slots (*later_moves) (gconstpointer plan, gconstpointer state, int page);
  /* Optional: the move in a slot. Without it, a move is the number of its slot. */
  Move (*move_in_slot) (gconstpointer plan, gconstpointer state, int slot);
  /* Optional: cuts that need only the move, and so spare the work of making it. */
  Verdict (*test_move) (gconstpointer plan, gconstpointer state, Move move);
  /* For a state that is copied. */
  void (*apply) (gconstpointer plan, gconstpointer state, Move move, gpointer child);
  Verdict (*test) (gconstpointer plan, gconstpointer state, int best_score);
  /* Optional: with a score, the search goes on past a solution, for a higher one. */
  int (*score) (gconstpointer state);
  /* Optional: fills @key and returns the technique that cuts repeats, or VERDICT_OPEN. */
  Verdict (*seen_key) (gconstpointer plan, gconstpointer state, SeenKey *key);
  /* Optional: a test so slow that it is kept for the nodes that are no repeats. */
  Verdict (*test_last) (gconstpointer plan, gconstpointer state, int best_score);
  /* The engine's loop, compiled for these rules. See depth-loop.h. */
  gboolean (*run) (DepthSearch *search, guint64 steps, Observer observer, gpointer data);

  /* These three are for one state. leave() comes at the backtrack, or at once if a test cuts the
   * node. Every checkpoint holds a copy of the state, so it should be no larger than it must. */
  gsize (*count_state_bytes) (gconstpointer plan);
  void (*enter) (gconstpointer plan, gpointer state, Move move);
  void (*leave) (gconstpointer plan, gpointer state, Move move);

  /* Optional, for a search from many roots in turn. They are the children of the one real root,
   * which stands for the loop over them. It gives the least that is above @after and is still to be
   * searched, or NO_MOVE. The score counts them, and the search always ends as solved. */
  Move (*next_root) (gconstpointer plan, gconstpointer state, Move after);
  /* Optional: whether to end at the first solution, although there is a score or finds_all. */
  gboolean (*stops_at_first) (gconstpointer plan);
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

/* A node on the way to the best solution that has left the stack. */
typedef struct
{
  Frame frame;
  guint64 end; /* the first node past its subtree */
} ClosedFrame;

/* What the next step is. */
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
  int top;         /* the depth of the deepest node still open, or -1 */
  int floor;       /* the depth of frames[0] */
  int best_nodes;  /* on the path to the best solution, the root included */
  int best_open;   /* how many of those are still on the stack */
  Move next_root;  /* of roots in turn, the one that is due */
  guint64 seen_at; /* at a cut of a repeat, the step of the earlier node */
} DepthMarks;

/* What a leader shares with its followers. It writes each entry of the arrays once, and a follower
 * reads those that it has come to. */
typedef struct
{
  Path first[MOST_KEPT_SOLUTIONS];
  guint64 round_starts[MOST_ROUNDS]; /* their nodes */
  gsize frozen_bytes;                /* in the leader's piles, old and new */
} Findings;

/* The stack is in two parts, which depth-stack.c explains. */
#define STACK_BLOCK 128
#define STACK_WINDOW (2 * STACK_BLOCK)

struct DepthSearch
{
  Search search;
  DepthMarks marks;
  /* The top of the stack. The node of the latest event is there even once it has been left. */
  Frame frames[STACK_WINDOW + 1];
  guint8 *states; /* one for each of those frames, or the only one */
  gsize state_bytes;
  Pile *frozen; /* the rest of the stack */
  /* The closed frames, deepest first: full blocks of them in the pile, and then the rest. */
  Pile *frozen_closed;
  ClosedFrame closed[STACK_BLOCK];
  SeenTable *seen;
  Findings *findings;
  gboolean leads;
  gboolean takes_roots; /* its root is the loop over roots in turn */
};

extern const Engine depth_engine;

/* The state at the end of @path, to be freed with g_free(). */
gpointer depth_state_new (const DepthRules *rules, gconstpointer plan, const Path *path);

/* How many moves the search tries at the end of @path. */
int depth_count_moves (const DepthRules *rules, gconstpointer plan, const Path *path);

/* The state of the deepest open node. At a cut or a backtrack, that is the parent's. */
gconstpointer depth_search_get_state (const Search *search);

/* The rest is for depth-loop.h: the work that comes too seldom to be worth inlining. The first
 * returns FALSE if there is no step to take. */
gboolean depth_search_take_rare_step (DepthSearch *search);
void depth_search_find_next_root (DepthSearch *search, Move after);
void depth_stack_freeze (DepthSearch *search);
void depth_stack_thaw (DepthSearch *search);
void depth_stack_freeze_closed (DepthSearch *search);

static inline Move
depth_move_in_slot (const DepthRules *rules, gconstpointer plan, gconstpointer state, int slot)
{
  if (rules->move_in_slot == NULL)
    return slot;
  return rules->move_in_slot (plan, state, slot);
}
