/* The picture of a step of Queens: the board, its queens, and the line along which one attacks. */
#include "puzzles/queens/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>
#include <math.h>

/* The picture is laid out in these units, and scaled to fit. */
#define BOARD_SIZE 240.0
#define MARGIN 22
#define FOOT_HEIGHT 28
#define MOST_SCALE 2.4

/* On a larger board, a queen in the tree would be a speck. */
#define MOST_QUEENS_IN_NODE 8

typedef struct
{
  Canvas *canvas;
  Point corner;
  double cell;
  int n;
} Board;

static Point
locate (const Board *board, double row, double column)
{
  return (Point){ board->corner.x + (column + 0.5) * board->cell,
                  board->corner.y + (row + 0.5) * board->cell };
}

static Rect
get_square (const Board *board, int row, int column)
{
  return rect_around (locate (board, row, column), board->cell, board->cell);
}

static void
paint_squares (const Board *board)
{
  Rect all = { board->corner.x, board->corner.y, board->n * board->cell, board->n * board->cell };

  draw_box (board->canvas, all, 0, INK_PAPER, 1);
  for (int row = 0; row < board->n; row++)
    for (int column = 1 - row % 2; column < board->n; column += 2)
      draw_box (board->canvas, get_square (board, row, column), 0, INK_LINE, 0.28);
  draw_outline (board->canvas, all, 0, (Pen){ INK_LINE, 1, FALSE });
}

/* A crown, drawn since not every system has a font with chess pieces. */
static void
paint_queen (const Board *board, Point center, Ink ink, double alpha)
{
  static const Point outline[] = { { -0.24, 0.18 }, { -0.34, -0.18 }, { -0.13, 0.0 }, { 0, -0.28 },
                                   { 0.13, 0.0 },   { 0.34, -0.18 },  { 0.24, 0.18 } };
  cairo_t *cr = board->canvas->cr;
  double size = board->cell;

  cairo_new_path (cr);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, center.x + outline[i].x * size, center.y + outline[i].y * size);
  cairo_rectangle (cr, center.x - 0.25 * size, center.y + 0.22 * size, 0.5 * size, 0.1 * size);
  for (gsize i = 1; i < G_N_ELEMENTS (outline); i += 2)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, center.x + outline[i].x * size, center.y + outline[i].y * size, 0.06 * size, 0,
                 2 * G_PI);
    }
  canvas_set_ink (board->canvas, ink, alpha);
  cairo_fill (cr);
}

static void
paint_numbers (const Board *board, int row, int column)
{
  double size = MIN (15, board->cell * 0.8);

  for (int i = 0; i < board->n; i++)
    {
      Point at = locate (board, i, i);

      draw_label (board->canvas, COUNT (i + 1), (Point){ at.x, board->corner.y - MARGIN / 2.0 },
                  (Font){ size, i == column ? INK_TEXT : INK_DIM, .bold = i == column });
      draw_label (board->canvas, COUNT (i + 1), (Point){ board->corner.x - MARGIN / 2.0, at.y },
                  (Font){ size, i == row ? INK_TEXT : INK_DIM, .bold = i == row });
    }
}

/* The squares of the whole line are tinted, and a stroke joins the two queens. */
static void
paint_attack (const Board *board, const Path *path, Attack attack)
{
  int slope = attack.line == LINE_COLUMN ? 0 : attack.line == LINE_RISING ? -1 : 1;
  int from = path_get (path, attack.upper);

  for (int row = 0; row < board->n; row++)
    {
      int column = from + slope * (row - attack.upper);

      if (column >= 0 && column < board->n)
        draw_box (board->canvas, get_square (board, row, column), 0, INK_CUT, 0.16);
    }
  draw_line (board->canvas, locate (board, attack.upper + 0.36, from + 0.36 * slope),
             locate (board, attack.lower - 0.36, path_get (path, attack.lower) - 0.36 * slope),
             (Pen){ INK_CUT, 3, FALSE });
}

/* Each row's loop has been through the columns to the left of its queen. */
static void
paint_tried (const Board *board, const Path *path)
{
  for (int row = 0; row < path->length; row++)
    for (int column = 0; column < path_get (path, row); column++)
      draw_disc (board->canvas, locate (board, row, column), board->cell * 0.06, INK_DIM, 0.8);
}

static void
paint_last_queen (const Board *board, const Moment *moment, double time)
{
  int row = moment->path.length - 1;
  int column = path_last (&moment->path);
  Point at = locate (board, row, column);
  Pen pen = { moment_get_ink (moment), 2, moment->kind != EVENT_VISIT };
  double reach = board->cell * 0.3;

  draw_outline (board->canvas, rect_inset (get_square (board, row, column), 1.5), 3, pen);
  if (moment->kind == EVENT_BACKTRACK)
    paint_queen (board, (Point){ at.x, at.y - sin (time * G_PI) * reach }, pen.ink,
                 mix (1, 0.45, time));
  else
    paint_queen (board, (Point){ at.x, at.y - (1 - time) * reach }, pen.ink,
                 moment->kind == EVENT_CUT ? 0.35 : 1);
  if (moment->kind == EVENT_CUT)
    draw_cross (board->canvas, at, board->cell * 0.22, (Pen){ INK_CUT, 2.5, FALSE });
}

static void
paint_offers (const Board *board, int row)
{
  for (int column = 0; column < board->n && row < board->n; column++)
    {
      Rect square = get_square (board, row, column);

      if (canvas_add_region (board->canvas, REGION_MOVE, column, square))
        paint_queen (board, rect_center (square), INK_ACCENT, 0.5);
      else
        draw_ring (board->canvas, rect_center (square), board->cell * 0.16,
                   (Pen){ INK_ACCENT, 1.6, FALSE });
    }
}

static void
paint_position (const Board *board, const Moment *moment, double time)
{
  const Path *path = &moment->path;
  Attack attack = queens_get_evidence (moment);
  gboolean is_searching = moment->counters.steps > 0 && !moment->by_hand;
  gboolean marks_last =
    path->length > 0 && !moment_is_solved (moment) && (is_searching || moment->kind == EVENT_CUT);

  paint_numbers (board, marks_last ? path->length - 1 : -1, marks_last ? path_last (path) : -1);
  if (marks_last && is_searching)
    paint_tried (board, path);
  if (attack.line != LINE_NONE)
    paint_attack (board, path, attack);
  for (int row = 0; row < path->length - marks_last; row++)
    paint_queen (board, locate (board, row, path_get (path, row)),
                 moment_is_solved (moment) ? INK_SOLUTION : INK_TEXT, 1);
  if (marks_last)
    paint_last_queen (board, moment, time);
  if (moment->by_hand)
    paint_offers (board, path->length);
}

void
queens_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  int n = ((const QueensPlan *) moment->plan)->n;
  double width = BOARD_SIZE + MARGIN + 4;
  double height = BOARD_SIZE + MARGIN + FOOT_HEIGHT;
  Rect room =
    canvas_enter (canvas, area, MIN (MOST_SCALE, MIN (area.width / width, area.height / height)));
  Board board = { canvas,
                  { (room.width - width) / 2 + MARGIN, (room.height - height) / 2 + MARGIN },
                  BOARD_SIZE / n,
                  n };

  paint_squares (&board);
  paint_position (&board, moment, time);
  if (moment->counters.steps > 0 && !moment->by_hand)
    draw_labelf (canvas,
                 (Point){ board.corner.x + BOARD_SIZE / 2, board.corner.y + BOARD_SIZE + 16 },
                 (Font){ .size = 15, .ink = INK_TEXT }, _ ("Solutions found: %s"),
                 COUNT (moment->solution.count));
  canvas_leave (canvas);
}

void
queens_paint_node (gconstpointer plan, const Path *path, Canvas *canvas, Rect area)
{
  int n = ((const QueensPlan *) plan)->n;
  double size = MIN (area.width, area.height);
  Rect rect = rect_around (rect_center (area), size, size);
  Board board = { canvas, { rect.x, rect.y }, size / n, n };

  if (n <= MOST_QUEENS_IN_NODE)
    paint_squares (&board);
  for (int row = 0; row < path->length; row++)
    draw_disc (canvas, locate (&board, row, path_get (path, row)), MAX (board.cell * 0.36, 1.5),
               row + 1 == path->length ? INK_ACCENT : INK_TEXT, 1);
}

double
queens_node_aspect (gconstpointer plan)
{
  return 1;
}
