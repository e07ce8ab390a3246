/* The Mayan board, as bit planes: a few word operations move or test all its blocks at once. */
#pragma once

#include <glib.h>

#define BOARD_WIDTH 5
#define BOARD_HEIGHT 7
#define N_COLORS 10
#define N_PLANES 4

/* A set of cells. Each column takes a byte, with its bottom cell in the lowest bit. */
typedef guint64 Cells;
#define CELL(x, y) (8 * (x) + (y))
#define CELL_X(cell) ((cell) / 8)
#define CELL_Y(cell) ((cell) % 8)
#define CELL_BIT(cell) ((Cells) 1 << (cell))
#define COLUMN_CELLS(x) ((Cells) 0xFF << CELL (x, 0))

/* Plane i holds bit i of each cell's color. Color 0 is an empty cell. */
typedef struct
{
  Cells planes[N_PLANES];
} Board;

static inline Cells
board_blocks (const Board *board)
{
  return board->planes[0] | board->planes[1] | board->planes[2] | board->planes[3];
}

static inline Cells
board_blocks_of (const Board *board, int color)
{
  Cells cells = ~(Cells) 0;

  for (int i = 0; i < N_PLANES; i++)
    cells &= (color >> i & 1) ? board->planes[i] : ~board->planes[i];
  return cells;
}

static inline int
board_count (const Board *board, int color)
{
  return __builtin_popcountll (board_blocks_of (board, color));
}

static inline gboolean
board_has_one_or_two (const Board *board, int color)
{
  Cells all = board_blocks_of (board, color);
  Cells but_one = all & (all - 1);

  return all != 0 && (but_one & (but_one - 1)) == 0;
}

static inline gboolean
board_is_empty (const Board *board)
{
  return board_blocks (board) == 0;
}

static inline gboolean
board_has_block (const Board *board, int cell)
{
  return (board_blocks (board) & CELL_BIT (cell)) != 0;
}

static inline int
board_get (const Board *board, int cell)
{
  int color = 0;

  for (int i = 0; i < N_PLANES; i++)
    color |= (int) (board->planes[i] >> cell & 1) << i;
  return color;
}

static inline void
board_set (Board *board, int cell, int color)
{
  for (int i = 0; i < N_PLANES; i++)
    board->planes[i] = (board->planes[i] & ~CELL_BIT (cell)) | (Cells) (color >> i & 1) << cell;
}

static inline int
board_height (const Board *board, int x)
{
  return __builtin_ctzll (~board_blocks (board) >> CELL (x, 0));
}

/* Exchanges @cell with the one to its right. */
static inline void
board_swap (Board *board, int cell)
{
  for (int i = 0; i < N_PLANES; i++)
    {
      Cells differs = (board->planes[i] ^ board->planes[i] >> CELL (1, 0)) & CELL_BIT (cell);

      board->planes[i] ^= differs | differs << CELL (1, 0);
    }
}

/* Takes a block out, and lets those above it fall. */
static inline void
board_remove (Board *board, int cell)
{
  Cells falling = COLUMN_CELLS (CELL_X (cell)) & -CELL_BIT (cell + 1);

  for (int i = 0; i < N_PLANES; i++)
    board->planes[i] =
      (board->planes[i] & ~(falling | CELL_BIT (cell))) | (board->planes[i] & falling) >> 1;
}

/* From the top down, so that what falls does not move the blocks still to go. */
static inline void
board_remove_all (Board *board, Cells cells)
{
  while (cells != 0)
    {
      int cell = 63 - __builtin_clzll (cells);

      board_remove (board, cell);
      cells ^= CELL_BIT (cell);
    }
}

/* The blocks in a line of three or more, where @stride leads from one cell of a line to the next.
 */
static inline Cells
board_lines_along (const Board *board, int stride)
{
  Cells differs = 0;

  for (int i = 0; i < N_PLANES; i++)
    differs |= board->planes[i] ^ board->planes[i] >> stride;

  Cells pairs = board_blocks (board) & ~differs;
  Cells triples = pairs & pairs >> stride;

  return triples | triples << stride | triples << 2 * stride;
}

static inline Cells
board_lines (const Board *board)
{
  return board_lines_along (board, CELL (0, 1)) | board_lines_along (board, CELL (1, 0));
}
