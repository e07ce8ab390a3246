/* The rules of Tiles, and its techniques. A move is the way that the blank goes. */
#pragma once

#include "search/depth/deepening.h"
#include "search/stored/best-first.h"

#define MAX_CELLS 16
#define BLANK 0

/* A move and the one that undoes it add up to 3. */
enum
{
  MOVE_UP,
  MOVE_LEFT,
  MOVE_RIGHT,
  MOVE_DOWN,
  N_DIRECTIONS
};
#define OPPOSITE(move) (MOVE_DOWN - (move))
#define MOVE_LETTERS "ulrd"

enum
{
  TILES_PARITY,
  TILES_NEVER_UNDO,
  TILES_MANHATTAN,
  TILES_MISPLACED,
  TILES_COUNT_BLANK,
  TILES_SEEN_ANY_DEPTH,
  TILES_CLOSED_AT_PUSH,
  TILES_ONE_NODE_TURNS,
  N_TILES_TECHNIQUES
};

/* The tile in each cell, row by row. */
typedef struct
{
  guint8 tiles[MAX_CELLS];
} TileBoard;

/* How the puzzle was written, which decides its goal and its answer. */
typedef enum
{
  FORM_COUNT, /* one board; the answer is the number of moves */
  FORM_WAY,   /* one 3×3 board with x; the answer is the moves */
  FORM_PAIR,  /* a start, and a goal that does not go without saying */
} TilesForm;

/* For a board with x, one judge wants the moves and another their number. */
typedef enum
{
  WANTS_EITHER,
  WANTS_WAY,
  WANTS_COUNT
} TilesAnswer;

/* One case. The box of an input holds one or more of these, and the first is searched. */
typedef struct
{
  TilesForm form;
  int side;
  TileBoard start;
  TileBoard goal;
  TilesAnswer wanted;
} TilesInput;

typedef struct
{
  const TilesInput *input;
  TechniqueSet techniques;
  int cells;
  gboolean solvable;
  Verdict guesser; /* the heuristic in use, or VERDICT_OPEN */
  guint64 packed_goal;
  int shift[N_DIRECTIONS];           /* of the blank's cell */
  guint8 moves_at[MAX_CELLS];        /* a bit for each move of a blank in this cell */
  guint8 cost[MAX_CELLS][MAX_CELLS]; /* what a tile in a cell adds to the guess */
  /* What the guess rises by when a blank in a cell moves, and so slides a tile. */
  gint8 rise[MAX_CELLS][N_DIRECTIONS][MAX_CELLS];
  char ends[2][MAX_CELLS]; /* the start and the goal, as states to store */
} TilesPlan;

/* stored-rules.c, for the strategies that store their boards. */
extern const BreadthRules tiles_breadth_rules;
extern const BreadthRules tiles_two_way_rules;
extern const BestFirstRules tiles_a_star_rules;

/* A stored board is a digit for each cell, so that people can read and type it. */
void tiles_write_state (const TileBoard *board, int cells, char *state);
TileBoard tiles_read_state (Text state);

/* deepening-rules.c, with or without a guess. */
extern const DepthRules tiles_deepening_rules;

/* rules.c */
gpointer tiles_prepare (gconstpointer input, TechniqueSet techniques);
int tiles_find (const TileBoard *board, int tile);
void tiles_slide (const TilesPlan *plan, TileBoard *board, Move move);
guint64 tiles_pack (const TileBoard *board);

/* h: the sum of what each tile costs. */
int tiles_guess (const TilesPlan *plan, const TileBoard *board);

/* The pairs of tiles that are out of order, reading row by row. On a board of even width, the
 * blank's row is added. No move changes whether this is odd. */
int tiles_count_inversions (const TileBoard *board, int side);
gboolean tiles_can_reach (const TileBoard *start, const TileBoard *goal, int side);

/* The board after the first @length moves of @path, and how many of those slide a tile. */
TileBoard tiles_board_at (const TilesPlan *plan, const Path *path, int length);
int tiles_count_slides (const Path *path);
