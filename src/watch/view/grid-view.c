/* The picture of a watched program on its own grid.
 *
 * From the top, it has the grid, the queue if there is one, and a line that names the arrays and
 * the tints. A grid whose cells are too small to read gets a magnifier beside it. */
#include "draw/label.h"
#include "draw/shapes.h"
#include "draw/strip.h"
#include "watch/view/grid-step.h"
#include "watch/view/styles.h"

#include <glib/gi18n.h>

#define FOOT_HEIGHT 20
#define FOOT_FONT ((Font){ 13.5, INK_DIM, ALIGN_LEFT })
#define SWATCH 12
#define LEAST_HEIGHT_FOR_FOOT 120
#define LEAST_HEIGHT_FOR_STRIP 190
#define LEAST_WIDTH_FOR_MAGNIFIER 520
#define LEAST_READABLE_CELL 9
#define MAGNIFIED_CELL 34
#define MAGNIFIER_SHARE 0.3
#define MOST_DEPTHS 1000

static guint64
get_cell_id (const Board *board, Spot spot)
{
  return (guint64) spot.row * board_get_shape (board).columns + spot.column;
}

/* FALSE if no cell has that id. */
static gboolean
find_spot (const Board *board, guint64 id, Spot *spot)
{
  LatticeShape shape = board_get_shape (board);

  *spot = (Spot){ (int) (id / shape.columns), (int) (id % shape.columns) };
  return id < (guint64) shape.rows * shape.columns;
}

static guint64
get_cell_id_of_node (const Watch *watch, guint32 node)
{
  const Board *board = watch->board;
  Spot spot = board_get_spot (board, board->nodes.places[MIN (node, board->nodes.count - 1)]);

  return board_has_spot (board, spot) ? get_cell_id (board, spot) : G_MAXUINT64;
}

guint64
watched_find_node_of_cell (const Moment *moment, guint64 id)
{
  const WatchPlan *plan = moment->plan;
  const Board *board = plan->watch->board;
  guint32 reached = (guint32) MAX (counters_nodes (&moment->counters), plan->lead) - plan->lead;
  Spot spot;

  if (!find_spot (board, id, &spot))
    return NO_NODE;

  CellPlace place = board_get_place (board, spot);
  guint32 visit = board_find_visit (board, place.row, place.column, reached);

  return visit != NO_VISIT ? visit + plan->lead : NO_NODE;
}

static Spot
get_spot_on_path (const GridStep *step, guint from_end)
{
  return g_array_index (step->path, Spot, step->path->len - 1 - from_end);
}

/* Whether the program has turned the step's call away: it lies off the board, or on a wall or a
 * mark. */
static gboolean
is_refused (const GridStep *step)
{
  const NodePlaces *nodes = &step->board->nodes;

  if (step->path->len == 0)
    return FALSE;

  Spot here = get_spot_on_path (step, 0);

  if (!board_has_spot (step->board, here))
    return TRUE;
  if (step->moment->kind != EVENT_BACKTRACK || step->current >= nodes->count)
    return FALSE;
  /* A call that goes no further on an open cell has found the goal, or has been cut. */
  return !nodes->is_accepted[step->current] && grid_step_get_tint (step, here) != TINT_OPEN;
}

/* A number has the middle of its cell, and then the map's letter stands under it. Where there are
 * numbers, a map's own digits are dim, or the two could not be told apart. */
static void
paint_text (const GridStep *step, const Lattice *lattice, Spot spot)
{
  Snippet symbol = grid_step_get_symbol (step, spot);
  Snippet number = grid_step_get_number (step, spot);

  if (*number.text == '\0' && *symbol.text == '\0')
    return;

  Tint tint = grid_step_get_tint (step, spot);
  Ink ink = tint_get_text_ink (tint);
  const char *text = symbol.text;
  const char *note = NULL;

  if (*number.text != '\0')
    {
      text = number.text;
      if (*symbol.text != '\0' && step->layers[step->numbers] != step->map)
        note = symbol.text;
    }
  else if (step->numbers != NO_LAYER && tint == TINT_OPEN && !g_ascii_isalpha (*text))
    ink = INK_DIM;
  if (tint == TINT_THREAD)
    lattice_paint_bead (lattice, spot, text, INK_ACCENT);
  else
    lattice_paint_text (lattice, spot, text, note, ink);
}

static void
paint_texts (const GridStep *step, const Lattice *lattice)
{
  for (Spot spot = lattice->first; spot.row < lattice->end.row; spot.row++)
    for (spot.column = lattice->first.column; spot.column < lattice->end.column; spot.column++)
      paint_text (step, lattice, spot);
}

/* The thread of a knight crosses itself all over. So its cells get their depths, unless the program
 * writes numbers of its own. */
static gboolean
shows_depths (const GridStep *step)
{
  if (!step->has_thread || step->numbers != NO_LAYER || step->path->len > MOST_DEPTHS)
    return FALSE;
  for (guint i = 1; i < step->path->len; i++)
    {
      Spot to = get_spot_on_path (step, i - 1);
      Spot from = get_spot_on_path (step, i);

      if (ABS ((to.row - from.row) * (to.column - from.column)) == 2)
        return TRUE;
    }
  return FALSE;
}

/* Only the first call on a cell counts. A later one is about to be turned away. */
static void
paint_depths (const GridStep *step, const Lattice *lattice)
{
  for (guint i = step->path->len; i > 0; i--)
    {
      Spot spot = g_array_index (step->path, Spot, i - 1);

      if (board_has_spot (step->board, spot) && grid_step_get_tint (step, spot) == TINT_THREAD)
        lattice_paint_bead (lattice, spot, COUNT (i - 1), INK_ACCENT);
    }
}

/* The last stretch grows at a call, and is dashed at a return. */
static void
paint_thread (const GridStep *step, const Lattice *lattice, double time)
{
  const Spot *spots = (const Spot *) (gconstpointer) step->path->data;
  int count = (int) step->path->len;

  if (count < 2)
    return;
  lattice_paint_thread (lattice, spots, count - 1, INK_ACCENT);
  if (is_refused (step))
    return;
  if (step->moment->kind == EVENT_BACKTRACK)
    lattice_paint_stretch (lattice, spots[count - 2], spots[count - 1], 0.7, INK_BACKTRACK, TRUE);
  else
    lattice_paint_stretch (lattice, spots[count - 2], spots[count - 1], time, INK_ACCENT, FALSE);
}

/* The solid frame is on the cell that the program works from. */
static void
paint_cursor (const GridStep *step, const Lattice *lattice)
{
  const Moment *moment = step->moment;
  gboolean is_push = step->watch->queue != NULL && moment->kind == EVENT_VISIT;

  if (step->path->len == 0)
    return;

  Spot here = get_spot_on_path (step, 0);
  gboolean has_source =
    step->path->len > 1 && board_has_spot (step->board, get_spot_on_path (step, 1));

  if (has_source && (is_push || is_refused (step)))
    lattice_paint_cursor (lattice, get_spot_on_path (step, 1), INK_TEXT, FALSE);
  if (has_source && is_refused (step))
    lattice_paint_refusal (lattice, get_spot_on_path (step, 1), here, INK_CUT);
  else if (board_has_spot (step->board, here))
    lattice_paint_cursor (lattice, here,
                          step->watch->queue != NULL ? INK_TEXT : moment_get_ink (moment),
                          is_push || moment->kind == EVENT_BACKTRACK);
}

static void
paint_board (GridStep *step, const Lattice *lattice, double time)
{
  step->has_thread = step->watch->queue == NULL && lattice_has_room_for_lines (lattice);
  if (step->board->summaries != NULL)
    lattice_paint_cells (lattice, grid_step_get_summarized_tint, step);
  else
    lattice_paint_cells (lattice, grid_step_get_tint, step);
  lattice_paint_parents (lattice, grid_step_find_parent, step);
  if (step->has_thread)
    paint_thread (step, lattice, time);
  if (lattice_has_room_for_text (lattice))
    paint_texts (step, lattice);
  if (shows_depths (step))
    paint_depths (step, lattice);
  paint_cursor (step, lattice);
}

static void
paint_pointed_cell (const GridStep *step, const Lattice *lattice)
{
  Canvas *canvas = lattice->canvas;
  gboolean is_cell = canvas->pointed.kind == REGION_CELL || canvas->pointed.kind == REGION_NODE;
  Spot spot;

  if (!is_cell || !find_spot (step->board, canvas->pointed.id, &spot))
    return;
  draw_box (canvas, lattice_get_square (lattice, spot), 0, INK_TEXT, 0.2);
  canvas_set_tip (canvas, grid_step_describe (step, spot));
}

static LatticeShape
get_shape (const GridStep *step)
{
  LatticeShape shape = board_get_shape (step->board);

  if (step->path->len == 0)
    return shape;

  Spot here = get_spot_on_path (step, 0);

  shape.focus =
    (Spot){ CLAMP (here.row, 0, shape.rows - 1), CLAMP (here.column, 0, shape.columns - 1) };
  return shape;
}

/* Cuts the magnifier off the right of @area, if the grid needs one. */
static void
paint_magnifier (GridStep *step, Canvas *canvas, Rect *area, double time)
{
  LatticeShape shape = get_shape (step);
  double width = area->width * MAGNIFIER_SHARE;

  if (area->width < LEAST_WIDTH_FOR_MAGNIFIER
      || MIN (area->width / shape.columns, area->height / shape.rows) >= LEAST_READABLE_CELL)
    return;
  area->width -= width;
  shape.least_cell = MAGNIFIED_CELL;

  Point center = { area->x + area->width + width / 2, rect_center (*area).y };
  Lattice lattice =
    lattice_begin (canvas, rect_around (center, width, MIN (width, area->height)), shape, NULL);

  paint_board (step, &lattice, time);
  lattice_end (&lattice);
}

/* It moves @at on, and leaves out what does not fit before @right. */
static void
paint_key (Canvas *canvas, Point *at, double right, Tint tint, const char *text)
{
  double width = 1.4 * SWATCH + label_width (text, FOOT_FONT);

  if (at->x + width > right)
    return;
  lattice_paint_swatch (canvas,
                        rect_around ((Point){ at->x + SWATCH / 2.0, at->y }, SWATCH, SWATCH), tint);
  draw_label (canvas, text, (Point){ at->x + 1.4 * SWATCH, at->y }, FOOT_FONT);
  at->x += width + 1.2 * SWATCH;
}

/* The arrays that the search writes to, as "vis, dist". */
static char *
list_marking_arrays (const Board *board)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < board->layers->len; i++)
    {
      const BoardLayer *layer = &g_array_index (board->layers, BoardLayer, i);

      if (layer->is_written)
        g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", layer->array);
    }
  return g_string_free (names, FALSE);
}

/* What the numbers in the cells are, or NULL if there are none. */
static char *
describe_numbers (const GridStep *step)
{
  if (shows_depths (step))
    return g_strdup (_ ("Numbers: depth"));
  if (step->numbers == NO_LAYER)
    return NULL;
  /* Translators: the name of the array whose numbers are written in the cells. */
  return g_strdup_printf (_ ("Numbers: %s"), step->layers[step->numbers]->name);
}

static void
paint_foot (const GridStep *step, Canvas *canvas, Rect area)
{
  const Board *board = step->board;
  Point at = { area.x, rect_center (area).y };
  double right = area.x + area.width;
  g_autofree char *arrays = list_marking_arrays (board);
  /* Translators: the names of a program's arrays. */
  g_autofree char *marked = g_strdup_printf (_ ("Marked in %s"), arrays);
  gboolean has_marks = *arrays != '\0' && board_is_live (board);

  if (step->watch->queue != NULL)
    {
      paint_key (canvas, &at, right, TINT_QUEUED, _ ("In the queue"));
      paint_key (canvas, &at, right, TINT_BAND, _ ("Expanded"));
    }
  else
    paint_key (canvas, &at, right, step->has_thread ? TINT_THREAD : TINT_QUEUED, _ ("Open call"));
  if (has_marks || step->watch->queue == NULL)
    paint_key (canvas, &at, right, TINT_MARKED, has_marks ? marked : _ ("Visited"));
  if (board->walls->len > 0)
    {
      /* Translators: the name of the array that holds a program's map. */
      g_autofree char *walls = g_strdup_printf (_ ("Closed in %s"), board->map->start->name);

      paint_key (canvas, &at, right, TINT_WALL, walls);
    }

  g_autofree char *numbers = describe_numbers (step);

  if (numbers != NULL && at.x + label_width (numbers, FOOT_FONT) <= right)
    draw_label (canvas, numbers, at, FOOT_FONT);
}

void
watched_paint_grid (const Moment *moment, Canvas *canvas, Rect area, double time)
{
  g_auto (GridStep) step = grid_step_new (moment);
  Rect foot = { area.x, area.y + area.height - FOOT_HEIGHT, area.width, FOOT_HEIGHT };
  gboolean has_foot = area.height >= LEAST_HEIGHT_FOR_FOOT;
  gboolean has_strip = step.watch->queue != NULL && area.height >= LEAST_HEIGHT_FOR_STRIP;

  if (has_foot)
    area.height -= FOOT_HEIGHT;
  if (has_strip)
    {
      area.height -= STRIP_HEIGHT;
      watched_paint_queue (moment, canvas,
                           (Rect){ area.x, area.y + area.height, area.width, STRIP_HEIGHT },
                           get_cell_id_of_node);
    }
  paint_magnifier (&step, canvas, &area, time);

  Lattice lattice = lattice_begin (canvas, area, get_shape (&step), canvas->lens);

  lattice_add_regions (&lattice);
  paint_board (&step, &lattice, time);
  paint_pointed_cell (&step, &lattice);
  lattice_end (&lattice);
  if (has_foot)
    paint_foot (&step, canvas, foot);
}
