/* The 56 pushes of a Mayan board, numbered in the order of search: x ascending, then y ascending,
 * then right before left. */
#pragma once

#include "puzzles/mayan/board.h"

#define N_PUSHES 56

typedef struct
{
  guint8 from;
  guint8 to;
} Push;

static inline int
push_direction (Push push)
{
  return push.to > push.from ? 1 : -1;
}

/* A block in an outer column can only go inward. */
static inline gboolean
push_has_opposite (Push push)
{
  return CELL_X (push.from) > 0 && CELL_X (push.from) < BOARD_WIDTH - 1;
}

/* The pushes that have a block to push, one bit each. An inner column of height h is the number
 * 2^h - 1, and its 2h pushes are 4^h - 1. */
static inline guint64
board_pushes (const Board *board)
{
  Cells blocks = board_blocks (board);
  guint64 pushes =
    (blocks & 0xFF) | (blocks >> CELL (BOARD_WIDTH - 1, 0)) << (N_PUSHES - BOARD_HEIGHT);

  for (int x = 1; x < BOARD_WIDTH - 1; x++)
    {
      guint64 column = blocks >> CELL (x, 0) & 0xFF;

      pushes |= column * (column + 2) << BOARD_HEIGHT * (2 * x - 1);
    }
  return pushes;
}
