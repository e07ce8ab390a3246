/* A description does not say what a cell means. So every cell shows its own text, and the colors
 * only help the eye: "." and "0" are left blank, a wall is dark, and each other value has a color
 * of its own as long as there are few. */
#include "app/tabs/test/grid-picture.h"

#include "draw/lattice.h"

#include <string.h>

#define MOST_TINTED_VALUES 6

struct GridPicture
{
  InputGrid grid;
  GStringChunk *values;
  const char **cells;  /* row by row; equal values have one address */
  GPtrArray *distinct; /* the first few different values */
};

static void
set_cell (GridPicture *self, guint row, guint column, const char *start, gsize length)
{
  g_autofree char *text = g_strndup (start, length);
  char *value = g_string_chunk_insert_const (self->values, text);

  self->cells[(gsize) row * self->grid.n_columns + column] = value;
  if (self->distinct->len <= MOST_TINTED_VALUES && !g_ptr_array_find (self->distinct, value, NULL))
    g_ptr_array_add (self->distinct, value);
}

static void
read_row (GridPicture *self, guint row, const char *line)
{
  for (guint column = 0; column < self->grid.n_columns; column++)
    {
      gsize length = strcspn (line, " ");

      if (!self->grid.is_spaced && *line != '\0')
        length = g_utf8_next_char (line) - line;
      set_cell (self, row, column, line, length);
      line += length;
      line += strspn (line, " ");
    }
}

GridPicture *
grid_picture_new (const char *input, InputGrid grid)
{
  GridPicture *self = g_new (GridPicture, 1);
  g_auto (GStrv) lines = g_strsplit (input, "\n", -1);
  guint n_lines = g_strv_length (lines);

  self->grid = grid;
  self->values = g_string_chunk_new (256);
  self->cells = g_new (const char *, (gsize) grid.n_rows *grid.n_columns);
  self->distinct = g_ptr_array_new ();
  for (guint row = 0; row < grid.n_rows; row++)
    read_row (self, row, grid.first_line + row < n_lines ? lines[grid.first_line + row] : "");
  return self;
}

void
grid_picture_free (GridPicture *self)
{
  g_string_chunk_free (self->values);
  g_free (self->cells);
  g_ptr_array_unref (self->distinct);
  g_free (self);
}

static const char *
get_cell (const GridPicture *self, Spot spot)
{
  return self->cells[(gsize) spot.row * self->grid.n_columns + spot.column];
}

static Tint
find_tint (gconstpointer data, Spot spot)
{
  const GridPicture *self = data;
  const char *value = get_cell (self, spot);
  guint index = 0;

  if (g_str_equal (value, "#"))
    return TINT_WALL;
  if (g_str_equal (value, ".") || g_str_equal (value, "0")
      || self->distinct->len > MOST_TINTED_VALUES)
    return TINT_OPEN;
  /* A start and a goal have the colors that they have in the lessons. */
  if (g_str_equal (value, "S"))
    return TINT_THREAD;
  if (g_str_equal (value, "T"))
    return TINT_WAY;
  g_ptr_array_find (self->distinct, value, &index);
  return TINT_GROUP + index;
}

void
grid_picture_paint (const GridPicture *self, Canvas *canvas, Rect area)
{
  LatticeShape shape = { .rows = (int) self->grid.n_rows,
                         .columns = (int) self->grid.n_columns,
                         .numbered = TRUE,
                         .origin = { 1, 1 } };
  Lattice lattice = lattice_begin (canvas, area, shape, NULL);

  lattice_paint_cells (&lattice, find_tint, self);
  if (lattice_has_room_for_text (&lattice))
    for (Spot spot = lattice.first; spot.row < lattice.end.row; spot.row++)
      for (spot.column = lattice.first.column; spot.column < lattice.end.column; spot.column++)
        lattice_paint_text (&lattice, spot, get_cell (self, spot), NULL,
                            tint_get_text_ink (find_tint (self, spot)));
  lattice_end (&lattice);
}
