/* The picture of a step of Mayan. */
#include "puzzles/mayan/parts.h"

#include "draw/cache.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/mayan/grid.h"
#include "puzzles/mayan/shifts.h"

#include <glib/gi18n.h>
#include <math.h>

#define STAGE_SECONDS 0.22
#define HEADER_HEIGHT 26
#define NUMBERS_MARGIN 22
#define TALLY_WIDTH 62
#define TALLY_HEIGHT 28

/* A block only ever moves to a lower column, so no column outgrows the tallest at the start. */
static int
count_rows (const MayanPlan *plan)
{
  int rows = 1;

  for (int x = 0; x < BOARD_WIDTH; x++)
    rows = MAX (rows, board_height (&plan->input->board, x));
  return rows;
}

static gboolean
is_refused_move (const Moment *moment)
{
  return moment_is_cut_by (moment, MAYAN_MIRROR_MOVE)
         || moment_is_cut_by (moment, MAYAN_SAME_COLOR_SWAP);
}

static Push
last_push (const Moment *moment)
{
  return ((const MayanPlan *) moment->plan)->pushes[path_last (&moment->path)];
}

/* NULL where nothing moves. */
static Cascade *
create_cascade (const Moment *moment)
{
  if (moment->path.length == 0 || is_refused_move (moment) || moment_is_solved (moment))
    return NULL;

  MayanState before = mayan_state_at (moment->plan, &moment->path, moment->path.length - 1);

  return cascade_new (&before.board, last_push (moment),
                      HAS_TECHNIQUE (moment->setup->techniques, MAYAN_NO_CASCADE));
}

double
mayan_duration (const Moment *moment)
{
  g_autofree Cascade *cascade = create_cascade (moment);

  return cascade != NULL ? STAGE_SECONDS * (cascade->count - 1) : 0;
}

/* Whether a mistake that cuts nothing shows in this move. */
static gboolean
shows (const Moment *moment, gboolean (*mistake) (gconstpointer plan, const Path *path))
{
  return moment->kind == EVENT_VISIT && !moment->discreet && mistake (moment->plan, &moment->path);
}

/* The blocks that a cut holds against the board, or that should have vanished. */
static Cells
find_evidence (const Moment *moment, const MayanState *state)
{
  const MayanPlan *plan = moment->plan;
  Cells cells = 0;

  if (moment_is_cut_by (moment, MAYAN_COLOR_COUNT))
    return board_blocks_of (&state->board, state->stranded);
  if (moment_is_cut_by (moment, MAYAN_SAME_COLOR_SWAP))
    return CELL_BIT (last_push (moment).from) | CELL_BIT (last_push (moment).to);
  if (shows (moment, mayan_left_a_line))
    return board_lines (&state->board);
  if (!moment_is_cut_by (moment, MAYAN_COLUMN_BOUND))
    return 0;

  Shortage shortage = mayan_find_shortage (plan, state);

  for (int color = 1; color <= plan->colors; color++)
    {
      Cells blocks = board_blocks_of (&state->board, color);

      if (shortage.color == color
          || (shortage.color == 0 && mayan_shifts_needed (plan, blocks) > 0))
        cells |= blocks;
    }
  return cells;
}

static int
count_colors (const MayanPlan *plan)
{
  int count = 0;

  for (int color = 1; color <= plan->colors; color++)
    count += board_count (&plan->input->board, color) > 0;
  return count;
}

static void
paint_tally (const MayanPlan *plan, const Board *board, Cells evidence, Canvas *canvas, Rect area,
             int across)
{
  double left = rect_center (area).x - MIN (across, count_colors (plan)) * TALLY_WIDTH / 2.0;
  int index = 0;

  for (int color = 1; color <= plan->colors; color++)
    {
      if (board_count (&plan->input->board, color) == 0)
        continue;

      int row = index / across;
      Point at = { left + index++ % across * TALLY_WIDTH + 14,
                   area.y + (row + 0.5) * TALLY_HEIGHT };
      gboolean blamed = (evidence & board_blocks_of (board, color)) != 0;

      paint_block (canvas, rect_around (at, 21, 21), color);
      draw_labelf (canvas, (Point){ at.x + 15, at.y },
                   (Font){ 15, blamed ? INK_CUT : INK_TEXT, ALIGN_LEFT, .bold = TRUE }, "×%d",
                   board_count (board, color));
    }
}

static void
paint_arrows (const Moment *moment, const Grid *grid, Canvas *canvas)
{
  Push push = last_push (moment);
  Push reverse = { push.to, push.from };

  if (moment_is_cut_by (moment, MAYAN_MIRROR_MOVE))
    {
      draw_outline (
        canvas,
        rect_inset ((Rect){ grid_get_cell (grid, push.to).x, grid_get_cell (grid, push.to).y,
                            grid->cell * 1.92, grid->cell * 0.92 },
                    -1),
        grid->cell * 0.18, (Pen){ INK_CUT, 3, FALSE });
      grid_paint_arrow (grid, canvas, reverse, INK_DIM, 0.21);
      grid_paint_arrow (grid, canvas, push, INK_CUT, -0.21);
    }
  else if (shows (moment, mayan_went_left_first))
    {
      grid_paint_arrow (grid, canvas, (Push){ push.from, push.from + CELL (1, 0) }, INK_DIM, 0.21);
      grid_paint_arrow (grid, canvas, push, INK_CUT, -0.21);
    }
  else
    grid_paint_arrow (grid, canvas, moment->kind == EVENT_BACKTRACK ? reverse : push,
                      moment_get_ink (moment), 0);
}

static void
offer_pushes (const Moment *moment, const Grid *grid, Canvas *canvas, const Board *board)
{
  for (Cells cells = board_blocks (board); cells != 0; cells &= cells - 1)
    {
      int cell = __builtin_ctzll (cells);

      if (canvas_add_region (canvas, REGION_PICK, cell, grid_get_cell (grid, cell))
          || cell == moment->picked)
        grid_ring_cells (grid, canvas, CELL_BIT (cell),
                         cell == moment->picked ? INK_ACCENT : INK_LINE);
    }
  for (int direction = -1; direction <= 1 && moment->picked != NO_PICK; direction += 2)
    {
      Move move =
        mayan_find_move (moment->plan, CELL_X (moment->picked), CELL_Y (moment->picked), direction);

      if (move == NO_MOVE)
        continue;

      Push push = ((const MayanPlan *) moment->plan)->pushes[move];
      Rect target = grid_get_cell (grid, push.to);

      target.x -= direction * grid->cell * 0.3;
      grid_paint_arrow (
        grid, canvas, push,
        canvas_add_region (canvas, REGION_MOVE, move, target) ? INK_TEXT : INK_ACCENT, 0);
    }
}

static void
paint_header (const Moment *moment, const MayanState *state, Canvas *canvas, Rect area)
{
  Point left = { area.x, area.y + HEADER_HEIGHT / 2.0 - 2 };
  g_autofree char *moves = g_strdup_printf (
    ngettext ("%d move left", "%d moves left", state->moves_left), state->moves_left);
  Font font = { 14, INK_DIM, ALIGN_LEFT };
  Font note_font = { 14, INK_CUT, ALIGN_RIGHT, .bold = TRUE };
  const char *note = "";

  if (moment_is_cut_by (moment, MAYAN_SEEN_STATE))
    note = _ ("Seen before");
  else if (moment_is_cut_by (moment, MAYAN_MIRROR_MOVE))
    note = _ ("Same swap as the gray arrow");
  else if (shows (moment, mayan_left_a_line))
    note = _ ("This line should vanish");
  else if (shows (moment, mayan_went_left_first))
    note = _ ("Right should come first");

  double taken = draw_label (canvas, note, (Point){ area.x + area.width, left.y },
                             font_fit (note, note_font, area.width));

  if (label_width (moves, font) + 8 + taken <= area.width)
    draw_label (canvas, moves, left, font);
}

/* Faintly, where blocks were before the move and none is now, so that the arrow has its context. */
static void
paint_traces (const Moment *moment, const Grid *grid, Canvas *canvas, const Board *now)
{
  MayanState before = mayan_state_at (moment->plan, &moment->path, moment->path.length - 1);
  double opacity = canvas->opacity;

  canvas->opacity *= 0.17;
  for (Cells cells = board_blocks (&before.board) & ~board_blocks (now); cells != 0;
       cells &= cells - 1)
    paint_block (canvas,
                 rect_inset (grid_get_cell (grid, __builtin_ctzll (cells)), grid->cell * 0.14),
                 board_get (&before.board, __builtin_ctzll (cells)));
  canvas->opacity = opacity;
}

static void
paint_step (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  const MayanPlan *plan = moment->plan;
  gboolean undone = moment->kind == EVENT_BACKTRACK;
  MayanState state = mayan_state_at (plan, &moment->path,
                                     moment->path.length - (undone || is_refused_move (moment)));
  g_autofree Cascade *cascade = create_cascade (moment);
  Pose pose = cascade != NULL ? cascade_get_pose (cascade, undone ? 1 - time : time)
                              : pose_of_board (&state.board);
  Cells evidence = time >= 1 ? find_evidence (moment, &state) : 0;
  int across = MAX (1, (int) (area.width / TALLY_WIDTH));
  double tally = ceil ((double) count_colors (plan) / across) * TALLY_HEIGHT;
  Rect room = { area.x + NUMBERS_MARGIN, area.y + HEADER_HEIGHT, area.width - 1.5 * NUMBERS_MARGIN,
                area.height - HEADER_HEIGHT - NUMBERS_MARGIN - tally };
  Grid grid = grid_fit (room, MAX (count_rows (plan), 3), 96);

  paint_header (moment, &state, canvas, area);
  grid_paint_cells (&grid, canvas);
  grid_paint_numbers (&grid, canvas);
  if (time >= 1 && !moment->by_hand)
    paint_traces (moment, &grid, canvas, &state.board);
  grid_paint_pose (&grid, canvas, &pose);
  grid_ring_cells (&grid, canvas, evidence, INK_CUT);
  if (moment_is_cut_by (moment, MAYAN_SEEN_STATE))
    draw_outline (
      canvas,
      rect_around (rect_center (room), BOARD_WIDTH * grid.cell + 3, grid.rows * grid.cell + 3),
      grid.cell * 0.18, (Pen){ INK_CUT, 2.5, TRUE });
  if (moment->by_hand && state.moves_left > 0 && time >= 1)
    offer_pushes (moment, &grid, canvas, &state.board);
  else if (moment->path.length > 0)
    paint_arrows (moment, &grid, canvas);
  paint_tally (plan, &state.board, is_refused_move (moment) ? 0 : evidence, canvas,
               (Rect){ area.x, area.y + area.height - tally, area.width, tally }, across);
}

/* The board before move @number, counted from 0, or the empty one after the last. */
static void
paint_frame (const Moment *moment, int number, Canvas *canvas, Rect area)
{
  const MayanPlan *plan = moment->plan;
  MayanState state = mayan_state_at (plan, &moment->path, number);
  Grid grid =
    grid_fit ((Rect){ area.x, area.y, area.width, area.height - 20 }, count_rows (plan), 80);
  Point caption = { rect_center (area).x, grid.origin.y + grid.cell / 2 + 11 };
  Font font = { 14, INK_SOLUTION, .bold = TRUE, .max_width = area.width + 8 };
  Path prefix = path_prefix (&moment->path, number + 1);
  g_autofree char *move = mayan_move_label (plan, &prefix);
  g_autofree char *text = g_strdup_printf ("%d. %s", number + 1, move);

  grid_paint_cells (&grid, canvas);
  grid_paint_board (&grid, canvas, &state.board);
  if (number < moment->path.length)
    {
      grid_paint_arrow (&grid, canvas, plan->pushes[path_last (&prefix)], INK_SOLUTION, 0);
      draw_label (canvas, text, caption, font_fit (text, font, font.max_width));
      return;
    }
  if (number < plan->input->moves && !moment->discreet)
    {
      font.ink = INK_CUT;
      draw_cross (canvas, (Point){ caption.x, rect_center (area).y - 10 },
                  grid.cell * MIN (grid.rows * 0.3, 0.7), (Pen){ INK_CUT, 3, FALSE });
      draw_labelf (canvas, caption, font, _ ("Moves: %1$d, not %2$d"), number, plan->input->moves);
      return;
    }
  draw_star (canvas, (Point){ caption.x, rect_center (area).y - 10 },
             grid.cell * MIN (grid.rows * 0.45, 1), INK_SOLUTION);
  draw_label (canvas, _ ("Clear"), caption, font);
}

/* An empty board says little, so a solution is shown as a strip of all its boards. */
static void
paint_solution (const Moment *moment, Canvas *canvas, Rect area)
{
  int frames = moment->path.length + 1;
  int across = 1;
  double best = 0;

  for (int count = 1; count <= frames; count++)
    {
      double cell =
        MIN ((area.width / count - 10) / BOARD_WIDTH,
             (area.height / ceil ((double) frames / count) - 30) / count_rows (moment->plan));

      if (cell > best)
        {
          best = cell;
          across = count;
        }
    }

  double width = area.width / across;
  double height = area.height / ceil ((double) frames / across);

  for (int i = 0; i < frames; i++)
    {
      int row = i / across;

      paint_frame (
        moment, i, canvas,
        rect_inset ((Rect){ area.x + i % across * width, area.y + row * height, width, height },
                    5));
    }
}

void
mayan_paint (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  if (moment_is_solved (moment) && moment->path.length > 0)
    paint_solution (moment, canvas, area);
  else
    paint_step (moment, canvas, area, time);
}

double
mayan_node_aspect (gconstpointer plan)
{
  return (double) MAX (count_rows (plan), 2) / BOARD_WIDTH;
}

typedef struct
{
  Board board;
  gint64 rows;
} Thumbnail;

static void
paint_thumbnail (Canvas *canvas, Rect area, gconstpointer data)
{
  const Thumbnail *thumbnail = data;
  Grid grid = grid_fit (area, (int) thumbnail->rows, area.width);

  grid_paint_board (&grid, canvas, &thumbnail->board);
}

void
mayan_paint_node (gconstpointer plan, const Path *path, Canvas *canvas, Rect area)
{
  Thumbnail thumbnail = { mayan_state_at (plan, path, path->length).board,
                          MAX (count_rows (plan), 2) };

  draw_cached (canvas, area, &thumbnail, sizeof thumbnail, paint_thumbnail, &thumbnail);
}
