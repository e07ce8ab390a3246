/* The picture of a step of Tiles: the board, the goal, the guess, and what the strategy keeps. */
#include "puzzles/tiles/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>

#define SLIDE_SECONDS 0.2
#define USUAL_WIDTH 320
#define USUAL_HEIGHT 280
#define MOST_SCALE 2.2
#define PANEL_HEIGHT 108
#define ROOMY_PANEL 165
#define GAP 12
#define LINE 20

static gboolean
slides_a_tile (const Moment *moment)
{
  EventSet moving = NODE_EVENTS | EVENT_BIT (EVENT_BACKTRACK) | EVENT_BIT (EVENT_DUPLICATE)
                    | EVENT_BIT (EVENT_MEET);

  return tiles_count_slides (&moment->path) > 0 && (moving & EVENT_BIT (moment->kind)) != 0;
}

double
tiles_duration (const Moment *moment)
{
  return slides_a_tile (moment) ? SLIDE_SECONDS : 0;
}

/* What each tile adds to h, in its corner. The blank adds something only by mistake. */
static void
paint_costs (const Moment *moment, const TileBoard *board, Canvas *canvas, Rect square)
{
  const TilesPlan *plan = moment->plan;

  for (int cell = 0; cell < plan->cells; cell++)
    {
      int cost = plan->cost[board->tiles[cell]][cell];
      Rect rect = tiles_get_cell (plan, square, cell);
      gboolean blamed =
        board->tiles[cell] == BLANK ? !moment->discreet : moment_is_cut_by (moment, plan->guesser);
      Font font = { MAX (rect.width * 0.28, 12), blamed ? INK_CUT : INK_ACCENT, ALIGN_RIGHT,
                    .bold = TRUE };

      if (cost > 0)
        draw_labelf (canvas, (Point){ rect.x + rect.width - 3, rect.y + font.size * 0.62 }, font,
                     "%d", cost);
    }
}

/* The tile of the last move on its way, and then the arrow that it has followed. */
static void
paint_slide (const Moment *moment, const TileBoard *board, Canvas *canvas, Rect square, double time)
{
  const TilesPlan *plan = moment->plan;
  int tile = tiles_get_moved (plan, &moment->path);
  int cell = tiles_find (board, tile);
  Rect to = tiles_get_cell (plan, square, cell);
  Point from = rect_center (tiles_get_cell (plan, square, tiles_find (board, BLANK)));
  Rect now = rect_around (point_mix (from, rect_center (to), time), to.width, to.height);
  Pen pen = { moment_get_ink (moment), MAX (to.width / 16, 2.5), FALSE };

  tiles_paint_board (plan, board, tile, canvas, square);
  tiles_paint_tile (plan, canvas, now, tile, time >= 1 && tile == plan->input->goal.tiles[cell]);
  draw_outline (canvas, now, now.width * 0.14,
                (Pen){ pen.ink, pen.width, moment->kind == EVENT_CUT });
  if (time >= 1)
    draw_arrow (canvas,
                curve_between (point_mix (from, rect_center (to), -0.12),
                               point_mix (from, rect_center (to), 0.42), 0),
                pen);
}

static void
offer_slides (const TilesPlan *plan, const TileBoard *board, Canvas *canvas, Rect square)
{
  int blank = tiles_find (board, BLANK);

  for (Move move = NO_MOVE; (move = g_bit_nth_lsf (plan->moves_at[blank], move)) != NO_MOVE;)
    {
      Rect rect = tiles_get_cell (plan, square, blank + plan->shift[move]);

      if (canvas_add_region (canvas, REGION_MOVE, move, rect))
        draw_outline (canvas, rect, rect.width * 0.14, (Pen){ INK_TEXT, 3, FALSE });
    }
}

static void
paint_main_board (const Moment *moment, const TileBoard *board, Canvas *canvas, Rect square,
                  double time)
{
  Rect frame = rect_inset (square, -3);

  draw_box (canvas, frame, 10, INK_SURFACE, 1);
  if (moment_is_solved (moment))
    draw_outline (canvas, frame, 10, (Pen){ INK_SOLUTION, 3, FALSE });
  if (moment_is_cut_by (moment, TILES_PARITY) || moment_is_cut_by (moment, TILES_SEEN_ANY_DEPTH))
    draw_outline (canvas, frame, 10, (Pen){ INK_CUT, 2.5, TRUE });
  if (slides_a_tile (moment))
    paint_slide (moment, board, canvas, square, time);
  else
    tiles_paint_board (moment->plan, board, BLANK, canvas, square);
  if (time >= 1)
    paint_costs (moment, board, canvas, square);
  if (moment->by_hand && time >= 1)
    offer_slides (moment->plan, board, canvas, square);
}

/* Two lines: the sum that a node is judged by, and what it is held against. */
static gboolean
sides_meet (const Moment *moment)
{
  return (moment->kind == EVENT_MEET || moment->kind == EVENT_DONE)
         && moment->solution.outcome == OUTCOME_SOLVED && moment->solution.other_half.length > 0;
}

/* Sets @meaning if the figures need one. */
static char *
write_figures (const Moment *moment, const TileBoard *board, const char **meaning)
{
  const TilesPlan *plan = moment->plan;
  const Solution *solution = &moment->solution;
  int depth = tiles_count_slides (&moment->path)
              - (moment->kind == EVENT_BACKTRACK && slides_a_tile (moment));
  int guess = tiles_guess (plan, board);

  if (moment_is_cut_by (moment, TILES_PARITY))
    return g_strdup_printf (_ ("Inversions: %d"),
                            tiles_count_inversions (board, plan->input->side));
  if (IS_CUT (plan->guesser))
    {
      *meaning = "g + h = f";
      return g_strdup_printf ("%d + %d = %d", depth, guess, depth + guess);
    }
  if (!sides_meet (moment))
    return g_strdup_printf (ngettext ("%d move", "%d moves", depth), depth);
  *meaning = _ ("They meet");
  return g_strdup_printf ("%d + %d = %d", solution->path.length, solution->other_half.length,
                          tiles_get_way (solution).length);
}

static void
paint_figures (const Moment *moment, const TileBoard *board, Canvas *canvas, Rect area)
{
  const char *meaning = NULL;
  g_autofree char *figures = write_figures (moment, board, &meaning);
  Point at = { rect_center (area).x, area.y + LINE / 2.0 };
  Font font = { 17, moment->kind == EVENT_CUT ? INK_CUT : INK_TEXT, .bold = TRUE };

  draw_label (canvas, figures, at, font_fit (figures, font, area.width));
  if (meaning != NULL)
    draw_label (canvas, meaning, (Point){ at.x, at.y + LINE },
                font_fit (meaning, (Font){ 14, INK_DIM }, area.width));
}

static void
paint_goal (const TilesPlan *plan, Canvas *canvas, Rect area)
{
  double size = MIN (area.width, area.height - LINE);
  Rect square = { rect_center (area).x - size / 2, area.y + LINE, size, size };

  draw_label (canvas, _ ("Goal"), (Point){ rect_center (area).x, area.y + LINE / 2.0 - 2 },
              (Font){ .size = 14, .ink = INK_DIM });
  tiles_paint_board (plan, &plan->input->goal, BLANK, canvas, square);
}

static void
paint_boards (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  gboolean undone = moment->kind == EVENT_BACKTRACK && moment->path.length > 0;
  TileBoard board = tiles_board_at (moment->plan, &moment->path, moment->path.length - undone);
  double size = MIN (area.height, area.width * 0.62) - 8;
  double beside = MIN (area.width - size - GAP - 8, size * 0.8);
  Rect square = { rect_center (area).x - (size + GAP + beside) / 2, rect_center (area).y - size / 2,
                  size, size };
  Rect column = { square.x + size + GAP + 2, square.y, beside, size - 2 * LINE - 4 };

  paint_main_board (moment, &board, canvas, square, time);
  paint_goal (moment->plan, canvas, column);
  paint_figures (moment, &board, canvas,
                 (Rect){ column.x, square.y + size - 2 * LINE + 2, beside, 2 * LINE });
}

/* In a tall pane the boards are as wide as they can be, and the panel takes the height to spare. */
static void
paint_magnified_panel (const Moment *moment, Canvas *canvas, Rect area)
{
  tiles_paint_panel (moment, canvas,
                     canvas_enter (canvas, area, CLAMP (area.height / ROOMY_PANEL, 1, 1.4)));
  canvas_leave (canvas);
}

void
tiles_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  Rect room = canvas_enter (
    canvas, area, MIN (MIN (area.width / USUAL_WIDTH, area.height / USUAL_HEIGHT), MOST_SCALE));
  gboolean has_panel = moment->counters.steps > 0 || moment_is_solved (moment);
  double top = MIN (room.height - (has_panel ? PANEL_HEIGHT : 0), room.width * 0.62);

  paint_boards (moment, canvas,
                (Rect){ 0, has_panel ? 0 : (room.height - top) / 2, room.width, top }, time);
  if (has_panel)
    paint_magnified_panel (moment, canvas, (Rect){ 0, top + 4, room.width, room.height - top - 4 });
  canvas_leave (canvas);
}
