/* A board of tiles, at any size: in the picture, in a list, and on a node of the tree. */
#include "puzzles/tiles/parts.h"

#include "draw/cache.h"
#include "draw/label.h"
#include "draw/shapes.h"

/* Of a node's width: the room for its g + h = f. */
#define SUM_SHARE 0.27

Rect
tiles_get_cell (const TilesPlan *plan, Rect square, int cell)
{
  int side = plan->input->side;
  int row = cell / side;
  double size = square.width / side;

  return rect_inset ((Rect){ square.x + cell % side * size, square.y + row * size, size, size },
                     MAX (size * 0.04, 0.5));
}

/* A tile at home is flat, and one that still has to move stands out by its frame too. */
void
tiles_paint_tile (const TilesPlan *plan, Canvas *canvas, Rect rect, int tile, gboolean is_home)
{
  double share = rect.width > 36 ? 0.5 : 0.8;
  Font font = { rect.width * share * (tile > 9 && rect.width <= 36 ? 0.88 : 1),
                is_home ? INK_DIM : INK_TEXT, .bold = !is_home };

  if (is_home)
    draw_box (canvas, rect, rect.width * 0.14, INK_LINE, 0.22);
  else
    draw_chip (canvas, rect, rect.width * 0.14,
               (Pen){ INK_ACCENT, MAX (rect.width / 34, 0.7), FALSE }, 0.16);
  draw_labelf (canvas, rect_center (rect), font, "%d", tile);
}

void
tiles_paint_board (const TilesPlan *plan, const TileBoard *board, int without, Canvas *canvas,
                   Rect square)
{
  for (int cell = 0; cell < plan->cells; cell++)
    {
      int tile = board->tiles[cell];

      if (tile != BLANK && tile != without)
        tiles_paint_tile (plan, canvas, tiles_get_cell (plan, square, cell), tile,
                          tile == plan->input->goal.tiles[cell]);
    }
}

double
tiles_node_aspect (gconstpointer plan)
{
  return IS_CUT (((const TilesPlan *) plan)->guesser) ? 1 + SUM_SHARE : 1;
}

double
tiles_node_scale (gconstpointer plan)
{
  return ((const TilesPlan *) plan)->input->side == 3 ? 1.35 : 1.75;
}

typedef struct
{
  TileBoard board;
  TileBoard goal;
  const TilesPlan *plan;
} Thumbnail;

static void
paint_thumbnail (Canvas *canvas, Rect area, gconstpointer data)
{
  const Thumbnail *thumbnail = data;

  tiles_paint_board (thumbnail->plan, &thumbnail->board, BLANK, canvas, area);
}

void
tiles_paint_node (gconstpointer data, const Path *path, Canvas *canvas, Rect area)
{
  const TilesPlan *plan = data;
  Thumbnail thumbnail = { tiles_board_at (plan, path, path->length), plan->input->goal, plan };
  double size = MIN (area.width, area.height / tiles_node_aspect (plan));
  int depth = tiles_count_slides (path);
  int guess = tiles_guess (plan, &thumbnail.board);

  draw_cached (canvas, (Rect){ rect_center (area).x - size / 2, area.y, size, size }, &thumbnail,
               offsetof (Thumbnail, plan), paint_thumbnail, &thumbnail);
  if (IS_CUT (plan->guesser))
    draw_labelf (
      canvas, (Point){ rect_center (area).x, area.y + size * (1 + SUM_SHARE / 2) + 1 },
      (Font){ depth + guess > 9 && plan->input->side == 3 ? 11 : 13, INK_TEXT, .bold = TRUE },
      "%d+%d=%d", depth, guess, depth + guess);
}
