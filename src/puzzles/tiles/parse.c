/* Reading one board or two, in a line or as grids, with or without spaces. */
#include "puzzles/tiles/parts.h"

#include <glib/gi18n.h>
#include <string.h>

#define SEPARATORS LIST_SEPARATORS "|/[]{}()\"“”"
#define SMALL_CELLS 9
#define NO_TILE (-1)

static gboolean
is_run_of_cells (const Token *token)
{
  return token->text[strspn (token->text, "0123456789xX")] == '\0';
}

/* Between two boards: a caption such as "Goal:", an arrow or a rule. */
static gboolean
parts_boards (const Token *token, guint cells_before)
{
  return (cells_before == SMALL_CELLS || cells_before == MAX_CELLS)
         && (g_str_has_suffix (token->line->text, ":")
             || g_regex_match_simple ("^(?:[-=]+>|[-=]{3,}|[→↓])$", token->text, 0, 0));
}

/* No tile has three digits, so such a run is a row or a whole board. */
static GArray *
split_cells (const GArray *tokens)
{
  GArray *cells = tokens_new ();

  for (guint i = 0; i < tokens->len; i++)
    {
      const Token *token = tokens_get (tokens, i);
      int width = token->length >= 3 && is_run_of_cells (token) ? 1 : token->length;

      if (i + 1 < tokens->len && parts_boards (token, cells->len))
        continue;
      for (int at = 0; at < token->length && cells->len < MOST_PIECES; at += width)
        tokens_add (cells, token->line, token->start + at, width);
    }
  return cells;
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
      others += g_utf8_strchr ("0123456789xX " SEPARATORS, -1, g_utf8_get_char (at)) == NULL;
    }
  if (others == 0)
    return digits > 0;
  return others == 1 && (digits >= 7 || (digits >= 2 && strchr (text, ' ') != strrchr (text, ' ')));
}

static Likeness
measure_likeness (const GArray *tokens, guint cells)
{
  guint runs = 0;
  guint zeros = 0;
  int longest = 0;

  for (guint i = 0; i < tokens->len; i++)
    if (is_run_of_cells (tokens_get (tokens, i)))
      {
        runs++;
        zeros += g_str_equal (tokens_get (tokens, i)->text, "0");
        longest = MAX (longest, tokens_get (tokens, i)->length);
      }
  if (tokens->len > 0 && tokens->len <= 2 && tokens_get (tokens, 0)->length == SMALL_CELLS
      && is_row (tokens_get (tokens, 0)->text))
    return LIKENESS_SURE;
  if (4 * runs <= 3 * tokens->len)
    return LIKENESS_NONE;
  if (longest >= 7 && tokens->len <= 2)
    return LIKENESS_SURE;

  gboolean has_head =
    token_is_whole_line (tokens_get (tokens, 0)) && tokens_get (tokens, 0)->length < 3;
  gboolean fills_boards =
    (cells >= 8 && cells <= 10) || (cells >= 15 && cells <= 19) || (cells >= 31 && cells <= 33);

  return fills_boards && !has_head && zeros <= 2 ? LIKENESS_SURE : LIKENESS_WEAK;
}

static gboolean
is_x (const Token *token)
{
  return g_ascii_strcasecmp (token->text, "x") == 0;
}

static int
read_tile (const Token *token)
{
  int tile = NO_TILE;

  if (is_x (token))
    return BLANK;
  return token_to_int (token, &tile) ? tile : NO_TILE;
}

static gboolean
check_cells (const GArray *cells, GError **error)
{
  for (guint i = 0; i < cells->len; i++)
    if (read_tile (tokens_get (cells, i)) < 0)
      return text_fail (error, token_get_span (tokens_get (cells, i)),
                        _ ("“%s” is no tile; expected its number, or 0 or x for the blank"),
                        BRIEF (tokens_get (cells, i)->text));
  return TRUE;
}

/* A grid shows where a cell is missing or one too many: in the row that differs from most. */
static Span
locate_wrong_size (const Reader *reader, const GArray *cells)
{
  guint side =
    cells->len <= 12 || (cells->len >= 17 && cells->len <= 24 && reader->source->lines->len > 4)
      ? 3
      : 4;

  for (guint first = 0, end = 0; first < cells->len; first = end)
    {
      while (end < cells->len && tokens_get (cells, end)->line == tokens_get (cells, first)->line)
        end++;
      if (end - first != side && end - first != SMALL_CELLS && end - first != MAX_CELLS)
        return line_get_span (tokens_get (cells, first)->line);
    }
  return source_get_end (reader->source);
}

static gboolean
check_size (const Reader *reader, const GArray *cells, GError **error)
{
  guint count = cells->len;

  if (count == SMALL_CELLS || count == 2 * SMALL_CELLS || count == MAX_CELLS
      || count == 2 * MAX_CELLS)
    return TRUE;
  return text_fail (
    error, locate_wrong_size (reader, cells),
    ngettext (
      "there is %u cell; expected 9 for a 3×3 board or 16 for a 4×4 one, or twice that with a goal",
      "there are %u cells; expected 9 for a 3×3 board or 16 for a 4×4 one, or twice that with a goal",
      count),
    count);
}

static int
find_missing (const GArray *cells, guint first, int count)
{
  guint present = 0;

  for (int i = 0; i < count; i++)
    {
      int tile = read_tile (tokens_get (cells, first + i));

      if (tile >= 0 && tile < MAX_CELLS)
        present |= 1U << tile;
    }
  return g_bit_nth_lsf (~present, -1);
}

static gboolean
refuse_repeat (const Token *token, int missing, GError **error)
{
  if (read_tile (token) == BLANK)
    return text_fail (error, token_get_span (token),
                      _ ("this is a second blank; expected the tile %d, which is missing"),
                      missing);
  if (missing == BLANK)
    return text_fail (error, token_get_span (token),
                      _ ("the tile %s comes twice; expected the blank, 0 or x, which is missing"),
                      token->text);
  return text_fail (error, token_get_span (token),
                    _ ("the tile %1$s comes twice; expected the tile %2$d, which is missing"),
                    token->text, missing);
}

static gboolean
read_board (const GArray *cells, guint first, int side, TileBoard *board, GError **error)
{
  int count = side * side;
  guint present = 0;

  for (int cell = 0; cell < count; cell++)
    {
      const Token *token = tokens_get (cells, first + cell);
      int tile = read_tile (token);

      if (tile < 0 || tile >= count)
        return text_fail (
          error, token_get_span (token),
          _ ("a %1$d×%1$d board has no tile %2$s; expected 1 to %3$d, or 0 or x for the blank"),
          side, BRIEF (token->text), count - 1);
      if (present & 1U << tile)
        return refuse_repeat (token, find_missing (cells, first, count), error);
      present |= 1U << tile;
      board->tiles[cell] = tile;
    }
  return TRUE;
}

TileBoard
tiles_get_usual_goal (TilesForm form, int side)
{
  TileBoard goal = { { 0 } };

  if (form == FORM_COUNT && side == 3)
    return (TileBoard){ { 1, 2, 3, 8, 0, 4, 7, 6, 5 } };
  for (int cell = 0; cell + 1 < side * side; cell++)
    goal.tiles[cell] = cell + 1;
  return goal;
}

static gboolean
read_boards (const GArray *cells, TilesInput *input, GError **error)
{
  input->side = cells->len % SMALL_CELLS == 0 ? 3 : 4;
  if (!read_board (cells, 0, input->side, &input->start, error))
    return FALSE;
  if (cells->len > MAX_CELLS)
    {
      input->form = FORM_PAIR;
      return read_board (cells, cells->len / 2, input->side, &input->goal, error);
    }
  if (input->side == 3 && is_x (tokens_get (cells, tiles_find (&input->start, BLANK))))
    input->form = FORM_WAY;
  input->goal = tiles_get_usual_goal (input->form, input->side);
  return TRUE;
}

/* A board may begin with its x, or with a bracket, and is then no line of words. */
static guint
skip_words (Reader *reader)
{
  for (guint i = 0; i < reader->source->lines->len; i++)
    {
      const char *text = source_get_line (reader->source, i)->text;

      if (is_row (text))
        {
          reader->titled = i > 0;
          reader->buried = 2 * i > reader->source->lines->len + 1;
          return i;
        }
    }
  return reader_skip_words (reader);
}

gpointer
tiles_parse (Reader *reader, GError **error)
{
  g_autoptr (GArray) tokens = source_split (reader->source, skip_words (reader), SEPARATORS, "");
  g_autoptr (GArray) cells = split_cells (tokens);
  TilesInput input = { FORM_COUNT };

  reader->defers = TRUE;
  reader->likeness = measure_likeness (tokens, cells->len);
  if (!check_cells (cells, error) || !check_size (reader, cells, error)
      || !read_boards (cells, &input, error))
    return NULL;
  return g_atomic_rc_box_dup (sizeof input, &input);
}
