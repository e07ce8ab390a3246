/* The used part of the grid is the box around the cells that the search stands on, and those that
 * hold something when it begins. The last cell of each layer shows what "nothing" is.
 *
 * A local array has garbage in place of nothing. There the box grows from what is walked, a line at
 * a time, for as long as the next line looks like input. */
#include "watch/record/board.h"

/* Garbage is mostly zeros and pieces of addresses, and seldom a whole line of such numbers. */
#define SMALL_NUMBER 9

static gint64
get_cell (const Value *layer, int row, int column)
{
  return value_get_number (layer, (guint) row, (guint) column);
}

static gint64
get_nothing (const Value *layer)
{
  return get_cell (layer, (int) layer->rows - 1, (int) layer->columns - 1);
}

/* Whether all cells of @box hold @value. */
static gboolean
is_filled_with (const Value *layer, CellBox box, gint64 value)
{
  for (int row = box.first_row; row <= box.last_row; row++)
    for (int column = box.first_column; column <= box.last_column; column++)
      if (get_cell (layer, row, column) != value)
        return FALSE;
  return TRUE;
}

/* The box around the cells that hold neither @nothing nor @filler. A program that counts from 1
 * leaves zeros in its row and column 0, whatever it fills the rest with. */
static CellBox
measure_content (const Value *layer, gint64 nothing, gint64 filler)
{
  int last_row = (int) layer->rows - 1;
  int last_column = (int) layer->columns - 1;
  gboolean skips_row = is_filled_with (layer, (CellBox){ 0, 0, 0, last_column }, 0);
  gboolean skips_column = is_filled_with (layer, (CellBox){ 0, 0, last_row, 0 }, 0);
  CellBox box = EMPTY_BOX;

  for (int row = skips_row ? 1 : 0; row <= last_row; row++)
    for (int column = skips_column ? 1 : 0; column <= last_column; column++)
      {
        gint64 value = get_cell (layer, row, column);
        gboolean ends_line =
          layer->form.type == STW_CHAR && (value == '\n' || value == '\r' || value == '\0');

        if (value != nothing && value != filler && !ends_line)
          box_include (&box, row, column);
      }
  return box;
}

/* A loop may fill far more of an array than the input needs. That shows as two last rows and two
 * last columns of one value, beyond all that is walked. Open floor of a map of letters is no such
 * filler. */
static gboolean
has_filler (const Value *layer, CellBox content, CellBox walked)
{
  gint64 corner = get_cell (layer, content.last_row, content.last_column);
  CellBox last_rows = content;
  CellBox last_columns = content;

  last_rows.first_row = content.last_row - 1;
  last_columns.first_column = content.last_column - 1;
  if (last_rows.first_row <= walked.last_row || last_columns.first_column <= walked.last_column)
    return FALSE;
  if (layer->form.type == STW_CHAR && corner != '#')
    return FALSE;
  return is_filled_with (layer, last_rows, corner) && is_filled_with (layer, last_columns, corner);
}

static CellBox
find_content (const Value *layer, CellBox walked)
{
  gint64 nothing = get_nothing (layer);
  CellBox content = measure_content (layer, nothing, nothing);

  if (content.last_row < 0 || !has_filler (layer, content, walked))
    return content;
  return measure_content (layer, nothing, get_cell (layer, content.last_row, content.last_column));
}

/* It is printable, or small, or what the program has filled the whole array with. */
static gboolean
looks_like_input (const Value *layer, CellBox line)
{
  gboolean has_letters = layer->form.type == STW_CHAR;
  gint64 least = has_letters ? ' ' : -1;
  gint64 most = has_letters ? '~' : SMALL_NUMBER;
  gint64 nothing = get_nothing (layer);

  if (line.first_row < 0 || line.first_column < 0 || is_filled_with (layer, line, 0))
    return FALSE;
  if (layer->form.type == STW_BOOL)
    most = 1;
  for (int row = line.first_row; row <= line.last_row; row++)
    for (int column = line.first_column; column <= line.last_column; column++)
      {
        gint64 value = get_cell (layer, row, column);

        if ((value < least || value > most) && (value != nothing || value == 0))
          return FALSE;
      }
  return TRUE;
}

/* Returns whether @box has grown. */
static gboolean
grow_into_input (const Value *layer, CellBox *box)
{
  const CellBox sides[] = {
    { box->first_row - 1, box->first_column, box->first_row - 1, box->last_column },
    { box->last_row + 1, box->first_column, box->last_row + 1, box->last_column },
    { box->first_row, box->first_column - 1, box->last_row, box->first_column - 1 },
    { box->first_row, box->last_column + 1, box->last_row, box->last_column + 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (looks_like_input (layer, sides[i]))
      {
        box_include (box, sides[i].first_row, sides[i].first_column);
        return TRUE;
      }
  return FALSE;
}

static CellBox
find_content_in_garbage (const Value *layer, CellBox walked)
{
  CellBox content = walked;
  gboolean has_grown = TRUE;

  while (has_grown)
    has_grown = grow_into_input (layer, &content);
  /* The program has filled it to the edge, so there is no garbage. */
  if (content.last_row >= (int) layer->rows - 1 || content.last_column >= (int) layer->columns - 1)
    return find_content (layer, walked);
  return content;
}

/* As in "vector<vector<int>> steps (n + 1, vector<int> (m + 1, -1))", where row and column 0 hold
 * what the walked cells do. */
static gboolean
has_unused_first_lines (const BoardLayer *layer, CellBox content, CellBox walked)
{
  gint64 blank = get_cell (layer->start, walked.last_row, walked.last_column);

  return layer->is_written && layer->start->form.type != STW_CHAR && walked.first_row > 0
         && walked.first_column > 0
         && is_filled_with (layer->start, (CellBox){ 0, 0, 0, content.last_column }, blank)
         && is_filled_with (layer->start, (CellBox){ 0, 0, content.last_row, 0 }, blank);
}

void
box_include_layer (CellBox *box, const BoardLayer *layer, CellBox walked)
{
  CellBox content = layer->may_hold_garbage ? find_content_in_garbage (layer->start, walked)
                                            : find_content (layer->start, walked);

  if (content.last_row < 0)
    return;
  if (has_unused_first_lines (layer, content, walked))
    {
      content.first_row = MAX (content.first_row, 1);
      content.first_column = MAX (content.first_column, 1);
    }
  box_include (box, content.first_row, content.first_column);
  box_include (box, content.last_row, content.last_column);
}
