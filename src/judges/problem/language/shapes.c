#include "judges/problem/language/shapes.h"

#include <string.h>

typedef struct
{
  GRand *random;
  int n_rows;
  int n_columns;
  guint8 *cells;
} Sheet;

static const int row_steps[] = { 0, 1, 0, -1 };
static const int column_steps[] = { 1, 0, -1, 0 };

gboolean
random_chance (GRand *random, int percent)
{
  return g_rand_int (random) % 100 < (guint) percent;
}

gint64
random_between (GRand *random, gint64 least, gint64 most)
{
  guint64 count = (guint64) (most - least) + 1;
  guint64 bits = g_rand_int (random);

  if (count > G_MAXUINT16)
    bits = bits << 32 | g_rand_int (random);
  return least + (gint64) (bits % count);
}

static int
pick_below (const Sheet *sheet, int count)
{
  return g_rand_int_range (sheet->random, 0, count);
}

static gboolean
is_inside (const Sheet *sheet, int row, int column)
{
  return row >= 0 && row < sheet->n_rows && column >= 0 && column < sheet->n_columns;
}

static guint8 *
cell_at (const Sheet *sheet, int row, int column)
{
  return &sheet->cells[row * sheet->n_columns + column];
}

static void
draw_noise (Sheet *sheet)
{
  static const int densities[] = { 0, 5, 10, 20, 25, 30, 35, 40, 50, 70 };
  int percent = densities[pick_below (sheet, G_N_ELEMENTS (densities))];

  for (int i = 0; i < sheet->n_rows * sheet->n_columns; i++)
    sheet->cells[i] = random_chance (sheet->random, percent);
}

/* Opens a way from @cell to a room two steps off that is still shut. Gives that room, or -1. */
static int
dig_onward (Sheet *sheet, int cell)
{
  int row = cell / sheet->n_columns;
  int column = cell % sheet->n_columns;
  int first = pick_below (sheet, 4);

  for (int i = 0; i < 4; i++)
    {
      int row_step = row_steps[(first + i) % 4];
      int column_step = column_steps[(first + i) % 4];
      int next_row = row + 2 * row_step;
      int next_column = column + 2 * column_step;

      if (!is_inside (sheet, next_row, next_column) || *cell_at (sheet, next_row, next_column) == 0)
        continue;
      *cell_at (sheet, row + row_step, column + column_step) = 0;
      *cell_at (sheet, next_row, next_column) = 0;
      return next_row * sheet->n_columns + next_column;
    }
  return -1;
}

/* A depth-first search digs winding corridors, with one way between any two cells. */
static void
draw_maze (Sheet *sheet)
{
  g_autoptr (GArray) path = g_array_new (FALSE, TRUE, sizeof (int));

  memset (sheet->cells, 1, (gsize) sheet->n_rows * sheet->n_columns);
  sheet->cells[0] = 0;
  g_array_set_size (path, 1);
  while (path->len > 0)
    {
      int next = dig_onward (sheet, g_array_index (path, int, path->len - 1));

      if (next >= 0)
        g_array_append_val (path, next);
      else
        g_array_set_size (path, path->len - 1);
    }

  /* Rooms are at even rows and columns, so the far corner may need a way of its own. */
  *cell_at (sheet, sheet->n_rows - 1, sheet->n_columns - 1) = 0;
  *cell_at (sheet, sheet->n_rows - 1, (sheet->n_columns - 1) / 2 * 2) = 0;
}

/* One corridor, to and fro: every second row or column is a wall with a gap at alternate ends. */
static void
draw_snake (Sheet *sheet)
{
  gboolean is_across = g_rand_boolean (sheet->random);

  for (int row = 0; row < sheet->n_rows; row++)
    for (int column = 0; column < sheet->n_columns; column++)
      {
        int lane = is_across ? row : column;
        int along = is_across ? column : row;
        int last = (is_across ? sheet->n_columns : sheet->n_rows) - 1;
        int gap = lane % 4 == 1 ? last : 0;

        *cell_at (sheet, row, column) = lane % 2 == 1 && along != gap;
      }
  *cell_at (sheet, sheet->n_rows - 1, sheet->n_columns - 1) = 0;
}

/* The outlines of a few boxes, which may cross and lie within one another. */
static void
draw_rings (Sheet *sheet)
{
  for (int n_left = 1 + pick_below (sheet, 4); n_left > 0; n_left--)
    {
      int top = pick_below (sheet, (sheet->n_rows + 1) / 2);
      int left = pick_below (sheet, (sheet->n_columns + 1) / 2);
      int bottom = top + pick_below (sheet, sheet->n_rows - top);
      int right = left + pick_below (sheet, sheet->n_columns - left);

      for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
          *cell_at (sheet, row, column) |=
            row == top || row == bottom || column == left || column == right;
    }
}

/* Lakes with ragged shores: the trails of a few random walks. */
static void
draw_blobs (Sheet *sheet)
{
  int n_blobs = 1 + pick_below (sheet, 5);

  for (int blob = 0; blob < n_blobs; blob++)
    {
      int row = pick_below (sheet, sheet->n_rows);
      int column = pick_below (sheet, sheet->n_columns);

      for (int n_left = sheet->n_rows * sheet->n_columns / n_blobs; n_left > 0; n_left--)
        {
          int way = pick_below (sheet, 4);

          *cell_at (sheet, row, column) = 1;
          row = CLAMP (row + row_steps[way], 0, sheet->n_rows - 1);
          column = CLAMP (column + column_steps[way], 0, sheet->n_columns - 1);
        }
    }
}

static void
draw_checkers (Sheet *sheet)
{
  for (int row = 0; row < sheet->n_rows; row++)
    for (int column = 0; column < sheet->n_columns; column++)
      *cell_at (sheet, row, column) = (row + column) % 2;
}

guint8 *
shape_draw (GRand *random, guint n_rows, guint n_columns)
{
  static void (*const patterns[]) (Sheet *) = {
    draw_noise, draw_noise, draw_noise, draw_noise, draw_noise,    draw_maze,
    draw_maze,  draw_snake, draw_rings, draw_blobs, draw_checkers,
  };
  guint n_cells = n_rows * n_columns;
  Sheet sheet = { random, (int) n_rows, (int) n_columns, g_new0 (guint8, n_cells) };

  patterns[pick_below (&sheet, G_N_ELEMENTS (patterns))](&sheet);

  /* A few flaws give a maze short cuts, and a ring leaks. */
  if (g_rand_boolean (random))
    for (int n_left = 1 + pick_below (&sheet, 1 + (int) n_cells / 16); n_left > 0; n_left--)
      sheet.cells[pick_below (&sheet, (int) n_cells)] ^= 1;
  return sheet.cells;
}
