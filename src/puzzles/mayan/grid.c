#include "puzzles/mayan/grid.h"

#include "draw/label.h"
#include "draw/shapes.h"

Grid
grid_fit (Rect area, int rows, double most)
{
  double cell = MAX (1, MIN (most, MIN (area.width / BOARD_WIDTH, area.height / rows)));
  Point center = rect_center (area);

  return (Grid){ { center.x - cell * (BOARD_WIDTH - 1) / 2, center.y + cell * (rows - 1) / 2 },
                 cell,
                 rows };
}

static Point
locate (const Grid *grid, Point at)
{
  return (Point){ grid->origin.x + at.x * grid->cell, grid->origin.y - at.y * grid->cell };
}

Rect
grid_get_cell (const Grid *grid, int cell)
{
  int x = CELL_X (cell);

  return rect_around (locate (grid, (Point){ x, CELL_Y (cell) }), grid->cell * 0.92,
                      grid->cell * 0.92);
}

void
paint_block (Canvas *canvas, Rect rect, int color)
{
  Ink ink = INK_BLOCK + color - 1;

  draw_box (canvas, rect, rect.width > 12 ? rect.width * 0.17 : 0, ink, 1);
  if (rect.width >= 6)
    draw_symbol (canvas, rect_center (rect), rect.width * (rect.width > 20 ? 0.19 : 0.27),
                 color - 1, palette_get_ink_on (canvas->palette, ink));
}

void
grid_paint_cells (const Grid *grid, Canvas *canvas)
{
  for (int x = 0; x < BOARD_WIDTH; x++)
    for (int y = 0; y < grid->rows; y++)
      draw_box (canvas, grid_get_cell (grid, CELL (x, y)), grid->cell * 0.16, INK_SURFACE, 1);
}

void
grid_paint_numbers (const Grid *grid, Canvas *canvas)
{
  Font font = { .size = 14, .ink = INK_DIM };
  double away = 0.5 + 11 / grid->cell;

  for (int x = 0; x < BOARD_WIDTH; x++)
    draw_labelf (canvas, locate (grid, (Point){ x, -away }), font, "%d", x);
  for (int y = 0; y < grid->rows; y++)
    draw_labelf (canvas, locate (grid, (Point){ -away, y }), font, "%d", y);
}

void
grid_paint_pose (const Grid *grid, Canvas *canvas, const Pose *pose)
{
  for (const Sprite *sprite = pose->sprites; sprite < pose->sprites + pose->count; sprite++)
    {
      double size = grid->cell * 0.92 * sprite->size;

      if (size > 0)
        paint_block (canvas, rect_around (locate (grid, sprite->at), size, size), sprite->color);
    }
}

void
grid_paint_board (const Grid *grid, Canvas *canvas, const Board *board)
{
  Pose pose = pose_of_board (board);

  grid_paint_pose (grid, canvas, &pose);
}

void
grid_ring_cells (const Grid *grid, Canvas *canvas, Cells cells, Ink ink)
{
  for (; cells != 0; cells &= cells - 1)
    {
      Rect ring = rect_inset (grid_get_cell (grid, __builtin_ctzll (cells)), -1);

      draw_outline (canvas, ring, grid->cell * 0.18, (Pen){ INK_PAPER, 7, FALSE });
      draw_outline (canvas, ring, grid->cell * 0.18, (Pen){ ink, 3.5, FALSE });
    }
}

void
grid_paint_arrow (const Grid *grid, Canvas *canvas, Push push, Ink ink, double lift)
{
  Point border = point_mix (rect_center (grid_get_cell (grid, push.from)),
                            rect_center (grid_get_cell (grid, push.to)), 0.5);
  double half = MAX (grid->cell * 0.19, 6);
  double reach = half * push_direction (push);

  border.y -= lift * grid->cell;
  draw_chip (canvas, rect_around (border, 2.9 * half, 1.9 * half), half, (Pen){ ink, 1.5, FALSE },
             0);
  draw_arrow (canvas,
              curve_between ((Point){ border.x - reach * 0.85, border.y },
                             (Point){ border.x + reach * 1.05, border.y }, 0),
              (Pen){ ink, half / 4, FALSE });
}
