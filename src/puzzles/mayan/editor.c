/* The grid editor: pick a color or the eraser, and then click cells. */
#include "puzzles/mayan/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/mayan/grid.h"

#include <glib/gi18n.h>

#define ERASER 0
#define BAR_HEIGHT 34

/* Any other region is a cell. */
enum
{
  EDIT_FEWER_MOVES = 100,
  EDIT_MORE_MOVES
};

static int
get_brush (int picked)
{
  return picked >= ERASER && picked <= N_COLORS ? picked : 1;
}

static void
paint_button (Canvas *canvas, guint64 region, const char *sign, Point center)
{
  Rect rect = rect_around (center, 28, 26);

  draw_box (canvas, rect, 6,
            canvas_add_region (canvas, REGION_EDIT, region, rect) ? INK_LINE : INK_SURFACE, 1);
  draw_label (canvas, sign, center, (Font){ 17, INK_TEXT, .bold = TRUE });
}

static void
paint_move_count (const MayanInput *input, Canvas *canvas, Point center)
{
  paint_button (canvas, EDIT_FEWER_MOVES, "−", (Point){ center.x - 64, center.y });
  draw_labelf (canvas, center, (Font){ 15, INK_TEXT, .bold = TRUE },
               ngettext ("%d move", "%d moves", input->moves), input->moves);
  paint_button (canvas, EDIT_MORE_MOVES, "+", (Point){ center.x + 64, center.y });
}

static void
paint_brushes (Canvas *canvas, Rect area, int brush)
{
  double pitch = MIN (area.width / (N_COLORS + 1), BAR_HEIGHT);

  for (int color = ERASER; color <= N_COLORS; color++)
    {
      Point center = { rect_center (area).x + (color - N_COLORS / 2.0) * pitch,
                       rect_center (area).y };
      Rect rect = rect_around (center, pitch - 6, pitch - 6);

      if (color == ERASER)
        {
          draw_box (canvas, rect, 4, INK_SURFACE, 1);
          draw_line (canvas, (Point){ rect.x + 5, rect.y + rect.height - 5 },
                     (Point){ rect.x + rect.width - 5, rect.y + 5 }, (Pen){ INK_CUT, 2, FALSE });
        }
      else
        paint_block (canvas, rect, color);
      if (color == brush)
        draw_outline (canvas, rect_inset (rect, -2.5), 6, (Pen){ INK_TEXT, 2, FALSE });
      if (canvas_add_region (canvas, REGION_PICK, color, rect))
        canvas_set_tip (canvas, color == ERASER ? g_strdup (_ ("Eraser (key 0)"))
                                                : g_strdup_printf (_ ("Color %1$d: %2$s"), color,
                                                                   mayan_color_name (color)));
    }
}

void
mayan_paint_editor (gconstpointer data, int picked, Canvas *canvas, Rect area)
{
  const MayanInput *input = data;
  Grid grid = grid_fit (
    (Rect){ area.x + 20, area.y + BAR_HEIGHT, area.width - 40, area.height - 2 * BAR_HEIGHT - 22 },
    BOARD_HEIGHT, 64);

  grid_paint_cells (&grid, canvas);
  grid_paint_numbers (&grid, canvas);
  grid_paint_board (&grid, canvas, &input->board);
  for (int x = 0; x < BOARD_WIDTH; x++)
    for (int y = 0; y < BOARD_HEIGHT; y++)
      if (canvas_add_region (canvas, REGION_EDIT, CELL (x, y), grid_get_cell (&grid, CELL (x, y))))
        grid_ring_cells (&grid, canvas,
                         CELL_BIT (CELL (x, MIN (y, board_height (&input->board, x)))), INK_ACCENT);
  paint_move_count (input, canvas, (Point){ rect_center (area).x, area.y + BAR_HEIGHT / 2.0 - 3 });
  paint_brushes (canvas,
                 (Rect){ area.x, area.y + area.height - BAR_HEIGHT, area.width, BAR_HEIGHT },
                 get_brush (picked));
}

/* A block put in the air falls onto its column. */
static void
edit_cell (Board *board, int cell, int brush)
{
  int x = CELL_X (cell);

  if (brush != ERASER)
    board_set (board, CELL (x, MIN (CELL_Y (cell), board_height (board, x))), brush);
  else if (board_get (board, cell) != 0)
    board_remove (board, cell);
}

char *
mayan_edit (gconstpointer data, guint64 region, int picked)
{
  MayanInput input = *(const MayanInput *) data;

  if (region == EDIT_FEWER_MOVES)
    input.moves = MAX (input.moves - 1, 1);
  else if (region == EDIT_MORE_MOVES)
    input.moves = MIN (input.moves + 1, MAYAN_MAX_MOVES);
  else
    edit_cell (&input.board, (int) region, get_brush (picked));
  return mayan_format (&input);
}
