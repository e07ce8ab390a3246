/* The breadth-first engine, one-way or two-way, and the rules that a puzzle gives it. */
#pragma once

#include "search/stored/stored.h"

#define ANY_MOVES G_MAXINT

typedef struct BreadthSearch BreadthSearch;

typedef struct
{
  int max_moves; /* of a solution, or ANY_MOVES */
  gboolean two_way;
  gboolean smaller_side;
  gboolean one_node_turns;
  /* A mistake: a state counts as seen only once it has left the queue, so copies of it pile up. */
  gboolean marks_late;
  /* A mistake, for turns of one state that is no number: both sides may store a state, and they
   * meet only when it leaves a queue. */
  gboolean meets_late;
  /* The root stands for a loop over many roots, which are its results. The next is taken only when
   * the queue is empty, and one that is stored or cut is passed over without a step. The score
   * counts those that are taken, and the search ends as solved. It needs a goal test, which may
   * always fail. */
  gboolean roots_in_turn;
} BreadthOrder;

/* A state is any bytes, at most MAX_STRING_BYTES. Moves ascend in the order that they are tried.
 */
typedef struct
{
  BreadthOrder (*order) (gconstpointer plan);
  Text (*root) (gconstpointer plan, Side side);
  /* The first legal move after @after, which is NO_MOVE to begin with; or NO_MOVE. */
  Move (*next_move) (gconstpointer plan, Side side, Text text, Move after);
  /* Writes the result, and returns its length. */
  gsize (*apply) (gconstpointer plan, Side side, Text text, Move move, char *result);
  Verdict (*test) (gconstpointer plan, Side side, Text text, int moves_left);
  /* Optional: with it there is no target and no backward side, and the first state that passes is
   * the solution. */
  gboolean (*is_goal) (gconstpointer plan, Text text);
  /* Optional: every state that is not cut is a number below this, and needs no hashing. See
   * state_get_number(). */
  guint32 (*count_states) (gconstpointer plan);
  /* Optional: the engine's loop, compiled for these rules. See breadth-loop.h. */
  gboolean (*run) (BreadthSearch *search, guint64 steps, Observer observer, gpointer data);
} BreadthRules;

/* One side's states lie in the store in the order found, so its queue is a range of them. */
typedef struct
{
  guint32 head;
  guint32 count;
  guint32 at; /* the state that it is working on */
  Move tried; /* its last move there, or a mark below every move */
} Frontier;

typedef enum
{
  BREADTH_ROOTS,
  BREADTH_TURNS,
  BREADTH_NEW_ROOT, /* of roots in turn, one has just been stored */
  BREADTH_AT_TWIN,  /* a late meeting is due */
  BREADTH_AT_GOAL,  /* the solution is due */
  BREADTH_FOUND,
  BREADTH_MET
} BreadthStage;

typedef struct
{
  BreadthStage stage;
  Frontier frontiers[2];
  Side side; /* whose turn it is */
  int turns;
  guint32 turn_end;
  StateId twin; /* at a duplicate or a meeting, the stored copy */
  /* Of roots in turn, the latest: its move, and its place in the list. */
  Move root_move;
  guint32 root_index;
} BreadthMarks;

extern const Engine breadth_engine;

const BreadthMarks *breadth_search_get_marks (const Search *search);

/* The stored state that the latest step is about, or that its result was made from. */
StateId breadth_search_get_state_id (const Search *search);

/* Where layer @depth begins in the list of @side. Of roots in turn, only the latest has layers. */
guint32 breadth_find_layer (const Search *search, Side side, int depth);

/* The state at the end of @path. A zero byte follows it, so a state that is text is a string. */
GString *breadth_state_new (const BreadthRules *rules, gconstpointer plan, const Path *path);

/* Changes @state to the one after @move. */
void breadth_state_apply (const BreadthRules *rules, gconstpointer plan, Side side, GString *state,
                          Move move);
