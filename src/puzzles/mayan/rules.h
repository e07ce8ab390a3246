/* The rules of Mayan, and its techniques. */
#pragma once

#include "puzzles/mayan/pushes.h"
#include "search/depth/depth.h"

#include <stdatomic.h>

#define MAYAN_MAX_MOVES 10
#define N_COLUMN_COUNTS (1 << (3 * BOARD_WIDTH))

enum
{
  MAYAN_COLOR_COUNT,
  MAYAN_MIRROR_MOVE,
  MAYAN_SEEN_STATE,
  MAYAN_COLUMN_BOUND,
  MAYAN_SAME_COLOR_SWAP,
  MAYAN_EARLY_CLEAR,
  MAYAN_LEFT_FIRST,
  MAYAN_NO_CASCADE,
  N_MAYAN_TECHNIQUES
};

typedef struct
{
  int moves;
  Board board;
} MayanInput;

typedef struct
{
  const MayanInput *input;
  TechniqueSet techniques;
  Push pushes[N_PUSHES];  /* a move is the number of its push */
  guint8 order[N_PUSHES]; /* the moves, as they are tried */
  int colors;             /* the highest on the board */
  /* Results of mayan_shifts_needed() plus one, filled in by whichever thread needs them first. */
  _Atomic guint8 shifts[N_COLUMN_COUNTS];
} MayanPlan;

typedef struct
{
  Board board;
  int moves_left;
  int stranded; /* a color with 1 or 2 blocks, or 0 */
} MayanState;

extern const DepthRules mayan_rules;

gpointer mayan_prepare (gconstpointer input, TechniqueSet techniques);

/* The state after the first @length moves of @path. */
MayanState mayan_state_at (const MayanPlan *plan, const Path *path, int length);

/* The move that pushes the block at @x, @y by @direction, or NO_MOVE if that leaves the board. */
Move mayan_find_move (const MayanPlan *plan, int x, int y, int direction);

/* Whether the last move of @path is to the left, and was tried before the same block's right. */
gboolean mayan_went_left_first (gconstpointer plan, const Path *path);

/* Whether the last move of @path has left a line standing. */
gboolean mayan_left_a_line (gconstpointer plan, const Path *path);
