/* Only the used corner of an array is shown, and of that only as much as the pane holds. The part
 * is moved so that it has the first marked cell in it. A list is wrapped into lines, each with its
 * own indices. */
#include "watch/view/table.h"

#include "draw/shapes.h"

#include <glib/gi18n.h>
#include <string.h>

#define TITLE_HEIGHT 18
#define INDEX_HEIGHT 14
#define WIDEST_CELL 170
#define LEAST_TEXT 10
#define MOST_ROWS 36
#define MOST_ITEMS 130
#define INDEX_FONT ((Font){ 10, INK_DIM })

static gboolean
is_list (const Table *self)
{
  return self->value->dimensions == 1;
}

static gboolean
is_filled (const Table *self, guint row, guint column)
{
  return self->previous != NULL && value_cells_differ (self->value, self->previous, row, column);
}

static gboolean
is_framed (const Table *self, guint row, guint column)
{
  return self->leftover != NULL && leftover_has_cell (self->leftover, row, column);
}

/* A fill and a frame tell the two marks apart without their colors. */
void
table_paint_cell (Canvas *canvas, Rect rect, const char *text, gboolean filled, gboolean framed)
{
  Font font = CELL_FONT;

  draw_box (canvas, rect_inset (rect, 0.7), 3, filled ? INK_ACCENT : INK_SURFACE, 1);
  if (filled)
    font.ink = INK_PAPER;
  else if (g_str_equal (text, "0") || g_str_equal (text, "\\0"))
    font.ink = INK_DIM;
  font.bold = filled || framed;
  font.size = MAX (font_fit (text, font, rect.width - 4).size, LEAST_TEXT);
  font.max_width = rect.width - 2;
  draw_label (canvas, text, rect_center (rect), font);
  if (framed)
    draw_outline (canvas, rect_inset (rect, 0.5), 3, (Pen){ INK_BACKTRACK, 2.6, FALSE });
}

Snippet
table_fit_name (const Value *value, double width)
{
  return format_brief (value->name, (int) (width / label_width ("m", NAME_FONT)));
}

static void
set_mark (Table *self, guint row, guint column)
{
  /* A list that has shrunk has its leftover past its end. */
  self->has_mark = TRUE;
  self->mark_row = MIN (row, self->value->rows - 1);
  self->mark_column = MIN (column, MAX (self->value->columns, 1) - 1);
}

static void
find_mark (Table *self)
{
  if (self->leftover != NULL)
    {
      set_mark (self, self->leftover->row, self->leftover->column);
      return;
    }
  if (self->previous == NULL || value_equal (self->value, self->previous))
    return;
  for (guint row = 0; row < self->value->rows; row++)
    for (guint column = 0; column < self->value->columns; column++)
      if (is_filled (self, row, column))
        {
          set_mark (self, row, column);
          return;
        }
}

static double
measure_cell_width (const Table *self)
{
  Snippet longest = { "" };
  gboolean has_long_indices = self->first_column + self->columns > 999;

  for (guint row = self->first_row; row < self->first_row + self->rows; row++)
    for (guint column = self->first_column; column < self->first_column + self->columns; column++)
      {
        Snippet text = value_get_cell (self->value, row, column);

        if (g_utf8_strlen (text.text, -1) > g_utf8_strlen (longest.text, -1))
          longest = text;
      }

  double least = has_long_indices ? 2 * TABLE_CELL : TABLE_CELL;

  return CLAMP (label_width (longest.text, CELL_FONT) + 7, least, WIDEST_CELL);
}

/* With three dimensions, a row has two indices. */
static Snippet
format_row_index (const Value *value, guint row)
{
  Snippet index;

  if (value->plane > 0)
    g_snprintf (index.text, sizeof index.text, "%u,%u", row / value->plane, row % value->plane);
  else
    g_snprintf (index.text, sizeof index.text, "%u", row);
  return index;
}

static double
measure_margin (const Table *self)
{
  double widest = 14;

  for (guint row = self->first_row; row < self->first_row + self->rows; row++)
    widest = MAX (widest, label_width (format_row_index (self->value, row).text, INDEX_FONT));
  return widest + 6;
}

/* Of the rows or columns from @skipped up to @used, at most @most are shown, and @mark is among
 * them. Returns how many. */
static guint
choose_range (guint skipped, guint used, guint mark, guint most, guint *first)
{
  *first = mark >= skipped + most ? mark - most / 2 : MIN (skipped, mark);
  return MIN (MAX (used, mark + 1) - *first, most);
}

void
table_plan (Table *self, double width)
{
  guint most_columns = is_list (self) ? MOST_ITEMS : MAX ((guint) (width / TABLE_CELL), 3) - 2;
  guint used_rows, used_columns;

  self->name = table_fit_name (self->value, width - 16);
  value_measure_used (self->value, &used_rows, &used_columns);
  self->mark_row = MIN (self->skipped_rows, used_rows - 1);
  self->mark_column = MIN (self->skipped_columns, used_columns - 1);
  find_mark (self);
  self->rows =
    choose_range (self->skipped_rows, used_rows, self->mark_row, MOST_ROWS, &self->first_row);
  self->columns = choose_range (self->skipped_columns, used_columns, self->mark_column,
                                most_columns, &self->first_column);
  self->margin = is_list (self) ? 0 : measure_margin (self);
  self->cell_width = measure_cell_width (self);
  self->per_line = CLAMP ((guint) ((width - self->margin) / self->cell_width), 1, self->columns);
  /* Wide cells may leave room for fewer columns than were thought. */
  if (!is_list (self))
    self->columns = self->per_line;
  if (self->mark_column >= self->first_column + self->columns)
    self->first_column = self->mark_column + 1 - self->columns;
  self->is_partial = self->skipped_rows + self->rows < used_rows
                     || self->skipped_columns + self->columns < used_columns;
}

/* From the table's own corner. */
static Rect
locate_cell (const Table *self, guint row, guint column)
{
  guint across = column - self->first_column;
  guint line = across / self->per_line;
  double down =
    is_list (self) ? line * (TABLE_CELL + INDEX_HEIGHT) : (row - self->first_row) * TABLE_CELL;

  return (Rect){ self->margin + (across % self->per_line) * self->cell_width,
                 TITLE_HEIGHT + INDEX_HEIGHT + down, self->cell_width, TABLE_CELL };
}

Rect
table_measure (const Table *self)
{
  Rect last =
    locate_cell (self, self->first_row + self->rows - 1, self->first_column + self->columns - 1);
  double width = self->margin + self->per_line * self->cell_width;

  return (Rect){ 0, 0, MAX (width, label_width (self->name.text, NAME_FONT) + 16),
                 last.y + last.height };
}

Rect
table_locate_mark (const Table *self, Rect rect)
{
  Rect cell = locate_cell (self, self->mark_row, self->mark_column);
  double above = TITLE_HEIGHT + INDEX_HEIGHT;

  return (Rect){ rect.x, rect.y + cell.y - above, rect.width, above + cell.height };
}

static char *
describe_cell (const Table *self, guint row, guint column)
{
  g_autofree char *name = value_name_cell (self->value, row, column);
  Snippet text = value_get_cell (self->value, row, column);

  if (!is_framed (self, row, column))
    return g_strdup_printf ("%s = %s", name, text.text);
  return g_strdup_printf (_ ("%1$s is %2$s now, but was %3$s when this call began."), name,
                          text.text, value_get_cell (self->leftover->before, row, column).text);
}

static void
paint_cell_with_indices (const Table *self, Canvas *canvas, Point corner, guint row, guint column)
{
  const Value *value = self->value;
  Rect rect = locate_cell (self, row, column);
  guint64 id = (guint64) g_str_hash (value->name) << 32 | (row * value->columns + column);

  rect.x += corner.x;
  rect.y += corner.y;
  if (row == self->first_row)
    draw_labelf (canvas, (Point){ rect_center (rect).x, rect.y - INDEX_HEIGHT / 2.0 }, INDEX_FONT,
                 "%u", column);
  if (column == self->first_column && !is_list (self))
    draw_label (canvas, format_row_index (value, row).text,
                (Point){ corner.x + self->margin / 2 - 2, rect_center (rect).y }, INDEX_FONT);
  table_paint_cell (canvas, rect, value_get_cell (value, row, column).text,
                    is_filled (self, row, column), is_framed (self, row, column));
  if (canvas_add_region (canvas, REGION_NOTE, id, rect))
    canvas_set_tip (canvas, describe_cell (self, row, column));
}

void
table_paint (const Table *self, Canvas *canvas, Rect rect)
{
  Point corner = { rect.x, rect.y };

  draw_labelf (canvas, (Point){ rect.x, rect.y + TITLE_HEIGHT / 2.0 + 2 }, NAME_FONT, "%s%s",
               self->name.text, self->is_partial ? " …" : "");
  for (guint row = self->first_row; row < self->first_row + self->rows; row++)
    for (guint column = self->first_column; column < self->first_column + self->columns; column++)
      paint_cell_with_indices (self, canvas, corner, row, column);
}
