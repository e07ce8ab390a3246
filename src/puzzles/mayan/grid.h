/* Painting a board: its cells, its blocks and the arrow of a move. */
#pragma once

#include "puzzles/mayan/cascade.h"

typedef struct
{
  Point origin; /* the center of the cell (0, 0) */
  double cell;
  int rows;
} Grid;

/* The largest grid that @area holds, centered, with cells of at most @most. */
Grid grid_fit (Rect area, int rows, double most);
Rect grid_get_cell (const Grid *grid, int cell);

void paint_block (Canvas *canvas, Rect rect, int color);
void grid_paint_cells (const Grid *grid, Canvas *canvas);
void grid_paint_numbers (const Grid *grid, Canvas *canvas);
void grid_paint_pose (const Grid *grid, Canvas *canvas, const Pose *pose);
void grid_paint_board (const Grid *grid, Canvas *canvas, const Board *board);
void grid_ring_cells (const Grid *grid, Canvas *canvas, Cells cells, Ink ink);

/* @lift raises the arrow, in cells, so that two can be shown. */
void grid_paint_arrow (const Grid *grid, Canvas *canvas, Push push, Ink ink, double lift);
