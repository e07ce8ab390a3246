/* Finding the cells in a text of boards.
 *
 * Boards come in a line or as grids, with or without spaces, so line breaks say little. The text is
 * therefore cut into one list of cells, and their number tells the size. Three things are no cells,
 * and are taken out first: a size or a count on the first line, the number that begins each line of
 * a numbered list, and a caption between two boards.
 */
#include "puzzles/tiles/cells.h"

#include "puzzles/tiles/rules.h"

#include <string.h>

#define SEPARATORS LIST_SEPARATORS "|/[]{}()\"“”"
#define BLANKS "xX._"
#define CELL_CHARACTERS G_CSET_DIGITS BLANKS
/* One more than the most cases can have, with a goal for each. */
#define TOO_MANY_CELLS (2 * MOST_CASES * MAX_CELLS + 1)

int
cell_get_tile (const Token *cell)
{
  int tile = NO_TILE;

  if (cell->length == 1 && strchr (BLANKS, *cell->text) != NULL)
    return BLANK;
  return token_to_int (cell, &tile) ? tile : NO_TILE;
}

static gboolean
is_run_of_cells (const Token *token)
{
  return token->text[strspn (token->text, CELL_CHARACTERS)] == '\0';
}

static GArray *
split_line (const Source *source, guint index)
{
  GArray *tokens = tokens_new ();

  if (index < source->lines->len)
    tokens_add_line (tokens, source_get_line (source, index), SEPARATORS, "");
  return tokens;
}

/* Between two boards: a caption such as "Goal:", an arrow or a rule. */
static gboolean
divides_boards (const Token *token, guint cells_before)
{
  static GRegex *divider;

  if (cells_before == 0 || (cells_before % SMALL_CELLS != 0 && cells_before % MAX_CELLS != 0))
    return FALSE;
  return g_str_has_suffix (token->line->text, ":")
         || title_matches ("^(?:[-=]+>|[-=]{3,}|[→↓])$", &divider, token->text);
}

/* No tile has three digits, so such a run is a row or a whole board. */
static void
add_cells (Cells *cells, const Token *token)
{
  int width = token->length >= 3 && is_run_of_cells (token) ? 1 : token->length;

  for (int at = 0; at < token->length && cells->tokens->len < TOO_MANY_CELLS; at += width)
    tokens_add (cells->tokens, token->line, token->start + at, width);
}

/* As in Korf's list: every line has one number more than a board, and that one comes first. */
static gboolean
is_numbered_list (const Source *source, guint first)
{
  g_autoptr (GArray) top = split_line (source, first);
  gboolean has_more_lines = first + 1 < source->lines->len;

  if (top->len != MAX_CELLS + 1 && !(top->len == SMALL_CELLS + 1 && has_more_lines))
    return FALSE;
  for (guint i = first; i < source->lines->len; i++)
    {
      g_autoptr (GArray) line = split_line (source, i);

      if (line->len != top->len || !g_ascii_isdigit (*tokens_get (line, 0)->text))
        return FALSE;
    }
  return TRUE;
}

static Cells
split_cells (const Source *source, guint first)
{
  Cells cells = { tokens_new (), .is_numbered = is_numbered_list (source, first) };

  for (guint i = first; i < source->lines->len && cells.tokens->len < TOO_MANY_CELLS; i++)
    {
      g_autoptr (GArray) line = split_line (source, i);

      for (guint at = cells.is_numbered ? 1 : 0; at < line->len; at++)
        {
          const Token *token = tokens_get (line, at);
          gboolean is_last = i + 1 == source->lines->len && at + 1 == line->len;

          if (!is_last && divides_boards (token, cells.tokens->len))
            cells.is_divided = TRUE;
          else
            add_cells (&cells, token);
        }
    }
  return cells;
}

gboolean
cells_head_fits (const Cells *cells, int side)
{
  int boards = (int) cells->tokens->len / (side * side);

  if (boards == 0 || cells->tokens->len % (side * side) != 0)
    return FALSE;
  if (cells->head_value == side && boards <= 2)
    return TRUE;
  return cells->head_value == boards || (boards % 2 == 0 && cells->head_value == boards / 2);
}

/* A number alone, or a size that is written twice, as in "3 3". */
static gboolean
read_head (const GArray *line, int *value)
{
  if (line->len == 0 || line->len > 2 || !token_to_int (tokens_get (line, 0), value))
    return FALSE;
  return line->len == 1 || g_str_equal (tokens_get (line, 0)->text, tokens_get (line, 1)->text);
}

/* A number that fits nothing is still a head, unless it can be a row, or each cell has a line. */
static Cells
split_under_head (const Source *source, guint first)
{
  g_autoptr (GArray) top = split_line (source, first);
  g_autoptr (GArray) next = split_line (source, first + 1);
  int value = 0;

  if (next->len == 0 || !read_head (top, &value))
    return split_cells (source, first);

  Cells cells = split_cells (source, first + 1);
  gboolean is_short = tokens_get (top, 0)->length < 3;
  gboolean is_above_row = next->len > 1 || tokens_get (next, 0)->length >= 3;

  cells.head = source_get_line (source, first);
  cells.head_value = value;
  if (cells_head_fits (&cells, 3) || cells_head_fits (&cells, 4) || (is_short && is_above_row))
    return cells;
  cells_clear (&cells);
  return split_cells (source, first);
}

/* A row with one slip in it is still no title. */
static gboolean
is_row (const char *text)
{
  int digits = 0;
  int others = 0;

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      digits += g_ascii_isdigit (*at) != 0;
      others += g_utf8_strchr (CELL_CHARACTERS " " SEPARATORS, -1, g_utf8_get_char (at)) == NULL;
    }
  if (others == 0)
    return digits > 0;
  return others == 1 && (digits >= 7 || (digits >= 2 && strchr (text, ' ') != strrchr (text, ' ')));
}

/* A board may begin with its x, or with a bracket, and is then no line of words. */
static guint
skip_words (Reader *reader)
{
  for (guint i = 0; i < reader->source->lines->len; i++)
    if (is_row (source_get_line (reader->source, i)->text))
      {
        reader->titled = i > 0;
        reader->buried = 2 * i > reader->source->lines->len + 1;
        return i;
      }
  return reader_skip_words (reader);
}

/* Whether there are about as many cells as whole boards have, with about a blank for each board. */
static gboolean
fills_boards (const Cells *cells)
{
  guint count = cells->tokens->len;
  guint blanks = 0;
  guint strays = 0;

  for (guint i = 0; i < count; i++)
    {
      int tile = cell_get_tile (tokens_get (cells->tokens, i));

      blanks += tile == BLANK;
      strays += tile > MAX_CELLS;
    }
  if (strays > 1)
    return FALSE;
  if (blanks > 2)
    return ABS ((int) count - (int) blanks * SMALL_CELLS) <= 1
           || ABS ((int) count - (int) blanks * MAX_CELLS) <= 1;
  if (cells->head != NULL)
    return blanks > 0 && (count % SMALL_CELLS == 0 || count % MAX_CELLS == 0);
  return (count >= 8 && count <= 10) || (count >= 15 && count <= 19)
         || (count >= 31 && count <= 33);
}

static Likeness
measure_likeness (const GArray *tokens, const Cells *cells)
{
  guint runs = 0;
  int longest = 0;

  if (tokens->len == 0)
    return LIKENESS_NONE;

  const Token *first = tokens_get (tokens, 0);

  for (guint i = 0; i < tokens->len; i++)
    if (is_run_of_cells (tokens_get (tokens, i)))
      {
        runs++;
        longest = MAX (longest, tokens_get (tokens, i)->length);
      }
  if (tokens->len <= 2 && first->length == SMALL_CELLS && is_row (first->text))
    return LIKENESS_SURE;
  if (4 * runs <= 3 * tokens->len)
    return LIKENESS_NONE;
  if (longest >= 7 && longest <= SMALL_CELLS + 1 && tokens->len <= 2)
    return LIKENESS_SURE;
  if (cells->head == NULL && token_is_whole_line (first) && first->length < 3)
    return LIKENESS_WEAK;
  return fills_boards (cells) ? LIKENESS_SURE : LIKENESS_WEAK;
}

Cells
cells_read (Reader *reader)
{
  guint first = skip_words (reader);
  g_autoptr (GArray) tokens = source_split (reader->source, first, SEPARATORS, "");
  Cells cells = split_under_head (reader->source, first);

  reader->likeness = measure_likeness (tokens, &cells);
  return cells;
}

void
cells_clear (Cells *cells)
{
  g_clear_pointer (&cells->tokens, g_array_unref);
}
