/* The two-way breadth-first engine, and the rules that a puzzle gives it. */
#pragma once

#include "search/search.h"
#include "search/store.h"

#define MAX_LAYERS 12

typedef struct
{
  int max_moves; /* at most MAX_LAYERS - 2 */
  gboolean two_way;
  gboolean smaller_side;
  gboolean one_node_turns;
} BreadthOrder;

/* A state is a string of at most MAX_STRING_BYTES. Moves ascend in the order that they are tried.
 */
struct BreadthRules
{
  BreadthOrder (*order) (gconstpointer plan);
  Text (*root) (gconstpointer plan, Side side);
  /* The first legal move after @after, which is NO_MOVE to begin with; or NO_MOVE. */
  Move (*next_move) (gconstpointer plan, Side side, Text text, Move after);
  /* Writes the result, and returns its length. */
  gsize (*apply) (gconstpointer plan, Side side, Text text, Move move, char *result);
  Verdict (*test) (gconstpointer plan, Side side, Text text, int moves_left);
};

/* One side's strings lie in the store in the order found, so its queue is a range of them. */
typedef struct
{
  guint32 head;
  guint32 count;
  guint32 layer_size[MAX_LAYERS];
  guint32 at; /* the string that it is working on */
  Move tried; /* its last move there, or a mark below every move */
} Frontier;

typedef enum
{
  BREADTH_ROOTS,
  BREADTH_TURNS,
  BREADTH_MET
} BreadthStage;

typedef struct
{
  BreadthStage stage;
  Frontier frontiers[2];
  Side side; /* whose turn it is */
  int turns;
  guint32 turn_end;
  RecordId twin; /* at a duplicate or a meeting, the stored copy */
} BreadthMarks;

/* Why a search ended without a solution. */
typedef enum
{
  ENDING_NONE,
  ENDING_FORWARD_EMPTY,
  ENDING_BACKWARD_EMPTY,
  ENDING_TOO_MANY_MOVES
} BreadthEnding;

Search *breadth_search_new (const SearchSpec *spec);

const BreadthMarks *breadth_search_get_marks (const Search *search);
const Store *breadth_search_get_store (const Search *search);
BreadthEnding breadth_search_get_ending (const Search *search);

/* The stored string that the latest step is about, or that its result was made from. */
RecordId breadth_search_get_record (const Search *search);

/* Looks among the strings stored up to the latest step. */
RecordId breadth_search_find (const Search *search, const char *string);

/* The string at the end of @path, to be freed with g_free(). */
char *breadth_string_new (const BreadthRules *rules, gconstpointer plan, const Path *path);
