/* The shading is a grid with a column for each pixel and a row for each level. Each shade of the
 * outline is shared out among the columns that it covers. A cell has no room for a count of every
 * technique, so it holds a running vote: cuts by its technique add to that one's lead, cuts by
 * another take from it, and when the lead is used up the other takes over. */
#include "scenes/map/shading.h"

#include "draw/shapes.h"
#include "scenes/map/overview.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_ROWS 128
#define N_TONES 5
#define STRIP 4

typedef struct
{
  float nodes;
  float lead; /* of the technique, in a running vote */
  Verdict technique;
  Ink ink;
  int tone; /* from 1, or 0 for an empty cell */
} Cell;

typedef struct
{
  const Puzzle *puzzle;
  const Outline *outline;
  int width;
  int n_rows;
  int *ends; /* for each column, the first row that is empty */
  Cell *cells;
} Grid;

static Cell *
cell_at (const Grid *grid, int x, int row)
{
  return &grid->cells[row * grid->width + x];
}

static void
vote (Cell *cell, Verdict technique, float cuts)
{
  if (cell->technique == technique)
    cell->lead += cuts;
  else
    cell->lead -= cuts;
  if (cell->lead >= 0)
    return;
  cell->lead = -cell->lead;
  cell->technique = technique;
}

static void
add_shade (const Grid *grid, const OutlineShade *shade)
{
  const Outline *outline = grid->outline;
  double unit = grid->width / (double) outline->total;
  double from = unit * (double) (shade->offset - outline->first);
  double to = from + unit * (double) shade->size;
  gint64 level = (shade->depth - outline->root.depth) / outline->level_size;
  int row = (int) MIN (level * grid->n_rows / outline_count_levels (outline), grid->n_rows - 1);

  for (int x = (int) from; x < MIN (ceil (to), grid->width); x++)
    {
      double share = (MIN (to, x + 1) - MAX (from, x)) / (to - from);

      grid->ends[x] = MAX (grid->ends[x], row + 1);
      cell_at (grid, x, row)->nodes += (float) (share * (double) shade->nodes);
      if (IS_CUT (shade->technique))
        vote (cell_at (grid, x, row), shade->technique, (float) (share * (double) shade->cuts));
    }
}

/* An outline with no shades has a block for every node. */
static void
gather (const Grid *grid)
{
  const Outline *outline = grid->outline;

  for (guint i = 0; i < outline->shades->len; i++)
    add_shade (grid, &g_array_index (outline->shades, OutlineShade, i));
  for (int i = 0; i < (int) outline->blocks->len && outline->shades->len == 0; i++)
    {
      const OutlineBlock *block = outline_block_at (outline, i);

      if (block->size * grid->width < LEAST_BLOCK_WIDTH * outline->total)
        add_shade (
          grid, &(OutlineShade){ block->offset, block->size, block->depth, block->verdict, 1, 1 });
    }
}

/* The column at which the side that starts from the target begins, or the width. */
static double
find_backward (const Grid *grid)
{
  const Outline *outline = grid->outline;
  guint64 offset = outline->total;

  for (int i = 0; i < (int) outline->blocks->len; i++)
    if (outline_block_at (outline, i)->side == SIDE_BACKWARD)
      offset = MIN (offset, outline_block_at (outline, i)->offset - outline->first);
  return grid->width * (double) offset / (double) MAX (outline->total, 1);
}

static void
choose_tones (const Grid *grid)
{
  double in_column = MAX ((double) grid->outline->total / grid->width, 1);
  double backward = find_backward (grid);

  for (int x = 0; x < grid->width; x++)
    for (int row = 0; row < grid->ends[x]; row++)
      {
        Cell *cell = cell_at (grid, x, row);

        cell->tone = (int) MIN (1.5 + N_TONES * sqrt (cell->nodes / in_column), N_TONES);
        if (cell->lead <= 0)
          cell->technique = VERDICT_OPEN;
        if (IS_CUT (cell->technique))
          cell->ink = overview_get_cut_ink (grid->puzzle, cell->technique);
        else
          cell->ink = x + 0.5 < backward ? INK_DIM : INK_BACKWARD;
      }
}

static gboolean
look_alike (const Cell *a, const Cell *b)
{
  return a->tone == b->tone && a->ink == b->ink;
}

/* A run of cells that look alike is painted as one box. */
static void
paint_row (const Grid *grid, int row, Canvas *canvas, Rect rect)
{
  int x = 0;

  while (x < grid->width)
    {
      const Cell *cell = cell_at (grid, x, row);
      int end = x + 1;

      while (end < grid->width && look_alike (cell, cell_at (grid, end, row)))
        end++;
      if (cell->tone > 0)
        draw_box (canvas, (Rect){ rect.x + x, rect.y, end - x, rect.height }, 0, cell->ink,
                  0.1 + 0.85 * cell->tone / N_TONES);
      x = end;
    }
}

static char *
describe_column (const Grid *grid, int x)
{
  const Cell *most = cell_at (grid, x, 0);

  for (int row = 1; row < grid->ends[x]; row++)
    if (cell_at (grid, x, row)->lead > most->lead)
      most = cell_at (grid, x, row);
  if (!IS_CUT (most->technique))
    return g_strdup (_ ("Too narrow to draw. The darker, the more nodes."));
  return g_strdup_printf (_ ("Too narrow to draw. Most cuts here are by “%s”."),
                          _ (grid->puzzle->techniques[most->technique].title));
}

static void
add_strips (const Grid *grid, Canvas *canvas, Rect area)
{
  for (int x = 0; x < grid->width; x += STRIP)
    {
      guint64 offset =
        grid->outline->first + (guint64) ((double) grid->outline->total * x / grid->width);
      Rect rect = { area.x + x, area.y, STRIP, area.height * grid->ends[x] / grid->n_rows };

      if (grid->ends[x] > 0 && canvas_add_region (canvas, REGION_FOLD, offset, rect))
        canvas_set_tip (canvas, describe_column (grid, x));
    }
}

void
shading_paint (const Puzzle *puzzle, const Outline *outline, Canvas *canvas, Rect area,
               gboolean has_regions)
{
  int width = (int) area.width;
  int n_rows = MIN (outline_count_levels (outline), MOST_ROWS);
  g_autofree int *ends = g_new0 (int, width);
  g_autofree Cell *cells = g_new0 (Cell, (gsize) width * n_rows);
  Grid grid = { puzzle, outline, width, n_rows, ends, cells };

  if (width == 0 || n_rows == 0)
    return;
  gather (&grid);
  choose_tones (&grid);
  cairo_save (canvas->cr);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_NONE);
  for (int row = 0; row < n_rows; row++)
    paint_row (&grid, row, canvas,
               (Rect){ area.x, area.y + area.height * row / n_rows, width, area.height / n_rows });
  cairo_restore (canvas->cr);
  if (has_regions)
    add_strips (&grid, canvas, area);
}
