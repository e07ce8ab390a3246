/* The picture of a watched program's variables: numbers in a line, and arrays as grids. */
#include "watch/view/watched.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "watch/record/details.h"

#include <glib/gi18n.h>
#include <string.h>

#define LINE 22
#define CELL 21
#define INDEX_HEIGHT 14
#define GAP 14
#define WIDEST_CELL 170
#define LEAST_TEXT 10
#define MOST_ROWS 36
#define MOST_ITEMS 130
#define NAME_FONT ((Font){ 13, INK_TEXT, ALIGN_LEFT, .bold = TRUE, .mono = TRUE })
#define CELL_FONT ((Font){ 13, INK_TEXT, .mono = TRUE })
#define INDEX_FONT ((Font){ 10, INK_DIM })
#define NOTE_FONT ((Font){ 13, INK_DIM, ALIGN_LEFT })

typedef struct
{
  Canvas *canvas; /* or NULL */
  double width;
  Point at;
  double bottom;
  const GPtrArray *previous; /* at the step before */
  const GPtrArray *found;    /* at a return: when the call was made */
  Rect filled;               /* the first cell of each kind, or empty */
  Rect framed;
} Flow;

/* The part of an array that is shown. A list is wrapped, so its rows here are not its own. */
typedef struct
{
  const Value *value;
  const Value *previous;
  const Value *found;
  Snippet name;
  guint first_row, first_column;
  guint mark_row, mark_column;
  guint rows, columns;
  guint items; /* of a list */
  gboolean partial;
  double cell;
  double margin;
} Grid;

static void
break_line (Flow *flow)
{
  flow->at = (Point){ 0, flow->bottom + (flow->bottom > 0 ? GAP / 2.0 : 0) };
}

static Rect
place (Flow *flow, double width, double height)
{
  if (flow->at.x > 0 && flow->at.x + width > flow->width)
    break_line (flow);

  Rect rect = { flow->at.x, flow->at.y, width, height };

  flow->at.x += width + GAP;
  flow->bottom = MAX (flow->bottom, rect.y + height);
  return rect;
}

static gboolean
differs (const Value *value, const Value *other, guint row, guint column)
{
  return other != NULL && value_cells_differ (value, other, row, column);
}

static gboolean
is_zero (const char *text)
{
  return g_str_equal (text, "0") || g_str_equal (text, "\\0");
}

/* A fill and a frame tell the two marks apart without their colors. */
static void
paint_cell (Canvas *canvas, Rect rect, const char *text, gboolean changed, gboolean left)
{
  Font font = CELL_FONT;

  draw_box (canvas, rect_inset (rect, 0.7), 3, changed ? INK_ACCENT : INK_SURFACE, 1);
  font.ink = changed ? INK_PAPER : is_zero (text) ? INK_DIM : INK_TEXT;
  font.bold = changed || left;
  font.size = MAX (font_fit (text, font, rect.width - 4).size, LEAST_TEXT);
  font.max_width = rect.width - 2;
  draw_label (canvas, text, rect_center (rect), font);
  if (left)
    draw_outline (canvas, rect_inset (rect, 0.5), 3, (Pen){ INK_BACKTRACK, 2.6, FALSE });
}

static Snippet
fit_name (const Value *value, double width)
{
  return format_brief (value->name, (int) (width / label_width ("m", NAME_FONT)));
}

static void
add_scalar (Flow *flow, const Value *value)
{
  Snippet text = value_get_cell (value, 0, 0);
  double cell = CLAMP (label_width (text.text, CELL_FONT) + 10, CELL, 0.75 * flow->width);
  Snippet title = fit_name (value, flow->width - cell - 5);
  double name = label_width (title.text, NAME_FONT) + 5;
  Rect rect = place (flow, name + cell, CELL);

  if (flow->canvas == NULL)
    return;
  draw_label (flow->canvas, title.text, (Point){ rect.x, rect.y + CELL / 2.0 }, NAME_FONT);
  paint_cell (flow->canvas, (Rect){ rect.x + name, rect.y, rect.width - name, CELL }, text.text,
              differs (value, values_find (flow->previous, value->name), 0, 0), FALSE);
}

/* The first cell that is marked, which must not be among those left out. */
static void
find_mark (const Grid *grid, guint *row, guint *column)
{
  const Value *other =
    grid->found != NULL && !value_equal (grid->value, grid->found) ? grid->found : grid->previous;

  for (*row = 0; other != NULL && !value_equal (grid->value, other) && *row < grid->value->rows;
       (*row)++)
    for (*column = 0; *column < grid->value->columns; (*column)++)
      if (value_cells_differ (grid->value, other, *row, *column))
        return;
  *row = *column = 0;
}

static double
measure_cell (const Grid *grid, guint rows, guint columns)
{
  Snippet longest = { "" };

  for (guint row = grid->first_row; row < grid->first_row + rows; row++)
    for (guint column = grid->first_column; column < grid->first_column + columns; column++)
      {
        Snippet text = value_get_cell (grid->value, row, column);

        if (strlen (text.text) > strlen (longest.text))
          longest = text;
      }
  return CLAMP (label_width (longest.text, CELL_FONT) + 7,
                grid->first_column + columns > 999 ? 2 * CELL : CELL, WIDEST_CELL);
}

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
measure_margin (const Grid *grid)
{
  double widest = 14;

  for (guint row = grid->first_row; row < grid->first_row + grid->rows; row++)
    widest = MAX (widest, label_width (format_row_index (grid->value, row).text, INDEX_FONT));
  return widest + 6;
}

static void
plan_grid (Grid *grid, double width)
{
  gboolean is_list = grid->value->dimensions == 1;
  guint most = is_list ? MOST_ITEMS : MAX ((guint) (width / CELL), 3) - 2;
  guint rows, columns, row, column;

  value_measure_used (grid->value, &rows, &columns);
  find_mark (grid, &row, &column);
  grid->mark_row = row;
  grid->mark_column = column;
  grid->first_row = row >= MOST_ROWS ? row - MOST_ROWS / 2 : 0;
  grid->first_column = column >= most ? column - most / 2 : 0;
  grid->rows = MIN (MAX (rows, row + 1) - grid->first_row, MOST_ROWS);
  grid->items = MIN (MAX (columns, column + 1) - grid->first_column, most);
  grid->margin = is_list ? 0 : measure_margin (grid);
  grid->cell = measure_cell (grid, grid->rows, grid->items);
  grid->columns = CLAMP ((guint) ((width - grid->margin) / grid->cell), 1, grid->items);
  if (!is_list && column >= grid->first_column + grid->columns)
    grid->first_column = column + 1 - grid->columns;
  grid->partial = grid->rows < rows || (is_list ? grid->items : grid->columns) < columns;
  if (is_list)
    grid->rows = (grid->items + grid->columns - 1) / grid->columns;
}

static void
paint_grid_cell (const Grid *grid, Canvas *canvas, Rect rect, guint row, guint column,
                 gboolean indexed)
{
  const Value *value = grid->value;
  Snippet text = value_get_cell (value, row, column);

  if (indexed)
    draw_labelf (canvas, (Point){ rect_center (rect).x, rect.y - INDEX_HEIGHT / 2.0 }, INDEX_FONT,
                 "%u", column);
  paint_cell (canvas, rect, text.text, differs (value, grid->previous, row, column),
              differs (value, grid->found, row, column));
  if (canvas_add_region (canvas, REGION_NOTE,
                         (guint64) g_str_hash (value->name) << 32 | (row * value->columns + column),
                         rect))
    {
      g_autofree char *name = value_name_cell (value, row, column);

      canvas_set_tip (canvas, differs (value, grid->found, row, column)
                                ? g_strdup_printf (
                                  _ ("%1$s is %2$s now, but was %3$s when this call began."), name,
                                  text.text, value_get_cell (grid->found, row, column).text)
                                : g_strdup_printf ("%s = %s", name, text.text));
    }
}

static void
paint_table_row (const Grid *grid, Canvas *canvas, Point corner, guint row)
{
  Point index = { corner.x + grid->margin / 2 - 2, corner.y + CELL / 2.0 };

  draw_label (canvas, format_row_index (grid->value, row).text, index, INDEX_FONT);
  for (guint i = 0; i < grid->columns; i++)
    paint_grid_cell (grid, canvas,
                     (Rect){ corner.x + grid->margin + i * grid->cell, corner.y, grid->cell, CELL },
                     row, grid->first_column + i, row == grid->first_row);
}

static void
paint_grid (const Grid *grid, Canvas *canvas, Rect rect)
{
  double top = rect.y + LINE - 4 + INDEX_HEIGHT;

  draw_labelf (canvas, (Point){ rect.x, rect.y + LINE / 2.0 }, NAME_FONT, "%s%s", grid->name.text,
               grid->partial ? " …" : "");
  for (guint i = 0; grid->value->dimensions == 2 && i < grid->rows; i++)
    paint_table_row (grid, canvas, (Point){ rect.x, top + i * CELL }, grid->first_row + i);
  for (guint i = 0; grid->value->dimensions == 1 && i < grid->items; i++)
    {
      guint line = i / grid->columns;

      paint_grid_cell (grid, canvas,
                       (Rect){ rect.x + i % grid->columns * grid->cell,
                               top + line * (CELL + INDEX_HEIGHT), grid->cell, CELL },
                       0, grid->first_column + i, TRUE);
    }
}

/* The cell's line, with room for the indices above it. */
static void
note_mark (Flow *flow, const Grid *grid, Rect rect)
{
  guint line = grid->value->dimensions == 1
                 ? (grid->mark_column - grid->first_column) / grid->columns
                 : grid->mark_row - grid->first_row;

  rect.y += line * (grid->value->dimensions == 1 ? CELL + INDEX_HEIGHT : CELL);
  rect.height = LINE - 4 + INDEX_HEIGHT + CELL;
  if (flow->filled.height == 0
      && differs (grid->value, grid->previous, grid->mark_row, grid->mark_column))
    flow->filled = rect;
  if (flow->framed.height == 0
      && differs (grid->value, grid->found, grid->mark_row, grid->mark_column))
    flow->framed = rect;
}

static void
add_grid (Flow *flow, const Value *value)
{
  Grid grid = { value, values_find (flow->previous, value->name),
                values_find (flow->found, value->name), fit_name (value, flow->width - 16) };

  plan_grid (&grid, flow->width);

  Rect rect = place (
    flow,
    MAX (grid.margin + grid.columns * grid.cell, label_width (grid.name.text, NAME_FONT) + 16),
    LINE - 4 + grid.rows * CELL + (value->dimensions == 1 ? grid.rows : 1) * INDEX_HEIGHT);

  note_mark (flow, &grid, rect);
  if (flow->canvas != NULL && rect_overlaps (rect, canvas_get_visible (flow->canvas)))
    paint_grid (&grid, flow->canvas, rect);
}

static void
add_note (Flow *flow, const char *text)
{
  Font font = NOTE_FONT;

  font.max_width = flow->width;

  Rect rect = place (flow, flow->width, paragraph_extent (text, font).height);

  if (flow->canvas != NULL)
    draw_paragraph (flow->canvas, text, (Point){ rect.x, rect.y }, font);
}

typedef enum
{
  ALL_VALUES,
  CHANGING_VALUES,
  STILL_VALUES
} Selection;

static void
add_values (Flow *flow, const GPtrArray *values, Selection selection)
{
  /* The low ones first, so that a tall one pushes none of them out of sight. */
  for (int dimensions = 0; values != NULL && dimensions <= 3; dimensions++)
    {
      for (guint i = 0; i < values->len; i++)
        {
          const Value *value = g_ptr_array_index (values, i);

          if (value->dimensions + (value->plane > 0) == dimensions
              && (selection == ALL_VALUES
                  || (value->changing_rows > 0) == (selection == CHANGING_VALUES)))
            (dimensions > 0 ? add_grid : add_scalar) (flow, value);
        }
    }
  if (selection != ALL_VALUES)
    break_line (flow);
}

/* What the search changes comes first, since the rest is mostly its input. */
static Flow
lay_out (const Moment *moment, Canvas *canvas, double width)
{
  const Watch *watch = watched_get_watch (moment);
  guint step = watched_get_step (moment);
  guint origin = watched_get_origin (moment);
  g_autoptr (GPtrArray) values = details_get_variables (watch->details, step);
  g_autoptr (GPtrArray) arguments =
    details_get_arguments (watch->details, watch->queue == NULL ? origin : NO_STEP);
  g_autoptr (GPtrArray) previous = details_get_variables (
    watch->details, step != NO_STEP && moment->kind != EVENT_DONE && moment->counters.steps > 0
                      ? step - 1
                      : NO_STEP);
  g_autoptr (GPtrArray) found =
    details_get_variables (watch->details, moment->kind == EVENT_BACKTRACK ? origin : NO_STEP);
  Flow flow = { canvas, width };

  add_values (&flow, arguments, ALL_VALUES);
  if (arguments != NULL && arguments->len > 0)
    break_line (&flow);
  flow.previous = previous;
  flow.found = found;
  add_values (&flow, values, CHANGING_VALUES);
  add_values (&flow, values, STILL_VALUES);
  if (step == NO_STEP)
    add_note (&flow, _ ("The variables are shown at each call and each return."));
  else if (values == NULL)
    add_note (&flow, details_are_busy (watch->details)
                       ? _ ("Running the program again, up to this step…")
                       : _ ("The variables of this step are not known."));
  else if (flow.bottom == 0)
    add_note (&flow, _ ("The program has no global variables that can be shown."));
  flow.previous = flow.found = NULL;
  return flow;
}

double
watched_paint_variables (const Moment *moment, Canvas *canvas, double width)
{
  return lay_out (moment, canvas, width).bottom;
}

double
watched_measure_variables (const Moment *moment, double width, Rect *mark)
{
  Flow flow = lay_out (moment, NULL, width);

  *mark = flow.framed.height > 0 ? flow.framed : flow.filled;
  return flow.bottom;
}
