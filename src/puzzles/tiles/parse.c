/* Reading boards, and choosing their goal.
 *
 * Judges do not agree on the goal, and most inputs leave it out. So the way in which a board is
 * written decides, and outside a judge's exact form a warning names the goal that was taken.
 */
#include "puzzles/tiles/cells.h"
#include "puzzles/tiles/parts.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
check_cells (const GArray *cells, GError **error)
{
  for (guint i = 0; i < cells->len; i++)
    if (cell_get_tile (tokens_get (cells, i)) < 0)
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

  if (count > 0 && (count % SMALL_CELLS == 0 || count % MAX_CELLS == 0))
    return TRUE;
  return text_fail (
    error, locate_wrong_size (reader, cells),
    ngettext ("there is %u cell; expected 9 for each 3×3 board, or 16 for each 4×4 one",
              "there are %u cells; expected 9 for each 3×3 board, or 16 for each 4×4 one", count),
    count);
}

static int
find_missing (const GArray *cells, guint first, int count)
{
  guint present = 0;

  for (int i = 0; i < count; i++)
    {
      int tile = cell_get_tile (tokens_get (cells, first + i));

      if (tile >= 0 && tile < MAX_CELLS)
        present |= 1U << tile;
    }
  return g_bit_nth_lsf (~present, -1);
}

static gboolean
refuse_repeat (const Token *token, int missing, GError **error)
{
  if (cell_get_tile (token) == BLANK)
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
      int tile = cell_get_tile (token);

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

/* 144 cells make boards of either size, so there the tiles decide. */
static int
find_side (const GArray *cells)
{
  guint large_tiles = 0;

  if (cells->len % MAX_CELLS != 0)
    return 3;
  if (cells->len % SMALL_CELLS != 0)
    return 4;
  for (guint i = 0; i < cells->len; i++)
    large_tiles += cell_get_tile (tokens_get (cells, i)) >= SMALL_CELLS;
  return 5 * large_tiles > cells->len ? 4 : 3;
}

/* The tiles in order, after @blanks_before blanks: 0 or 1. */
static TileBoard
get_ordered_goal (int side, int blanks_before)
{
  TileBoard goal = { { 0 } };

  for (int tile = 1; tile < side * side; tile++)
    goal.tiles[blanks_before + tile - 1] = tile;
  return goal;
}

TileBoard
tiles_get_usual_goal (TilesForm form, int side)
{
  if (form == FORM_COUNT && side == 3)
    return (TileBoard){ { 1, 2, 3, 8, 0, 4, 7, 6, 5 } };
  return get_ordered_goal (side, 0);
}

/* How the cells divide into cases. */
typedef struct
{
  int side;
  int n_boards;
  gboolean has_size;  /* the head is the size, and no count */
  gboolean has_goals; /* every second board is a goal */
  char blank;         /* as the first board writes it */
} Shape;

static Shape
find_shape (const Cells *cells)
{
  Shape shape = { find_side (cells->tokens) };

  shape.n_boards = (int) cells->tokens->len / (shape.side * shape.side);
  shape.has_size = cells->head != NULL && cells->head_value == shape.side && shape.n_boards <= 2;
  if (cells->head != NULL && !shape.has_size)
    shape.has_goals = shape.n_boards != cells->head_value;
  else
    shape.has_goals = shape.n_boards == 2 && !cells->is_numbered;
  for (guint i = 0; i < cells->tokens->len && shape.blank == '\0'; i++)
    if (cell_get_tile (tokens_get (cells->tokens, i)) == BLANK)
      shape.blank = g_ascii_tolower (*tokens_get (cells->tokens, i)->text);
  return shape;
}

/* All of a case but its boards. Where the text has no goals, also the goal. */
static TilesInput
choose_form (const Cells *cells, const Shape *shape)
{
  int side = shape->side;

  if (shape->has_goals)
    return (TilesInput){ FORM_PAIR, side };
  if (cells->is_numbered)
    return (TilesInput){ FORM_PAIR, side, .goal = get_ordered_goal (side, 1) };
  if (side == 3 && shape->blank == 'x')
    return (TilesInput){ FORM_WAY, side, .goal = get_ordered_goal (side, 0) };
  if (side == 3 && (shape->has_size || shape->blank != '0'))
    return (TilesInput){ FORM_PAIR, side, .goal = get_ordered_goal (side, 0) };
  return (TilesInput){ FORM_COUNT, side, .goal = tiles_get_usual_goal (FORM_COUNT, side) };
}

static gboolean
read_cases (const Cells *cells, const Shape *shape, GArray *cases, GError **error)
{
  TilesInput input = choose_form (cells, shape);
  guint size = shape->side * shape->side;

  for (guint at = 0; at < cells->tokens->len; at += shape->has_goals ? 2 * size : size)
    {
      if (!read_board (cells->tokens, at, shape->side, &input.start, error))
        return FALSE;
      if (shape->has_goals
          && !read_board (cells->tokens, at + size, shape->side, &input.goal, error))
        return FALSE;
      g_array_append_val (cases, input);
    }
  return TRUE;
}

/* Luogu's nine digits, or POJ's line with spaces and an x. */
static gboolean
is_in_judges_form (const Cells *cells, const Shape *shape)
{
  const Line *line = tokens_get (cells->tokens, 0)->line;

  if (cells->head != NULL || cells->tokens->len != SMALL_CELLS)
    return FALSE;
  if (shape->blank == '0')
    return line_is_number (line) && strlen (line->text) == SMALL_CELLS;
  return shape->blank == 'x' && tokens_get (cells->tokens, SMALL_CELLS - 1)->line == line;
}

/* Of the goals that judges use, one that has the other parity. */
static TileBoard
find_reachable_goal (const TilesInput *input)
{
  TileBoard ordered = get_ordered_goal (input->side, 0);

  if (tiles_can_reach (&input->start, &ordered, input->side))
    return ordered;
  return input->side == 3 ? tiles_get_usual_goal (FORM_COUNT, 3) : get_ordered_goal (4, 1);
}

static void
warn_of_lone_goal (GPtrArray *warnings, Span span, const TilesInput *input)
{
  g_autofree char *goal = tiles_write_goal (input);

  if (tiles_can_reach (&input->start, &input->goal, input->side))
    {
      text_warn (warnings, span,
                 _ ("the goal was taken to be %s; to give another, write it as a second board"),
                 goal);
      return;
    }

  TilesInput other = { .side = input->side, .goal = find_reachable_goal (input) };
  g_autofree char *other_goal = tiles_write_goal (&other);

  text_warn (
    warnings, span,
    _ (
      "the goal was taken to be %1$s, which this board cannot reach; to give another, such as %2$s, write it as a second board"),
    goal, other_goal);
}

static void
warn_of_goal (const Reader *reader, const Cells *cells, const Shape *shape, const TilesInput *first)
{
  Span span = line_get_span (tokens_get (cells->tokens, 0)->line);
  g_autofree char *goal = tiles_write_goal (first);

  if (shape->has_goals)
    {
      if (shape->blank == 'x' && cells->head == NULL && !cells->is_divided)
        text_warn (
          reader->warnings,
          line_get_span (tokens_get (cells->tokens, cells->tokens->len / 2)->line),
          _ ("the second board was taken for the goal; if they are two cases, write 2 above them"));
    }
  else if (shape->n_boards > 1)
    text_warn (
      reader->warnings, span,
      _ (
        "the goal of every board was taken to be %s; to give others, write the number of cases at the top, and a goal after each board"),
      goal);
  else if (!is_in_judges_form (cells, shape))
    warn_of_lone_goal (reader->warnings, span, first);
}

static gboolean
refuse_many_cases (const Reader *reader, GError **error)
{
  return text_fail (error, source_get_end (reader->source),
                    _ ("there are more than 1,000 cases, which is the limit; expected fewer"));
}

static gboolean
read_text (Reader *reader, GArray *cases, GError **error)
{
  g_auto (Cells) cells = cells_read (reader);

  if (!check_cells (cells.tokens, error))
    return FALSE;
  if (cells.tokens->len > 2 * MOST_CASES * MAX_CELLS || reader->source->lines->len > MOST_PIECES)
    return refuse_many_cases (reader, error);
  if (!check_size (reader, cells.tokens, error))
    return FALSE;

  Shape shape = find_shape (&cells);

  if (cells.head != NULL && !cells_head_fits (&cells, shape.side))
    return text_fail (
      error, line_get_span (cells.head),
      _ ("“%1$s” does not fit what follows; expected the number of boards, %2$d, or their size"),
      BRIEF (cells.head->text), shape.n_boards);
  if (!read_cases (&cells, &shape, cases, error))
    return FALSE;
  if (cases->len > MOST_CASES)
    return refuse_many_cases (reader, error);
  warn_of_goal (reader, &cells, &shape, &g_array_index (cases, TilesInput, 0));
  return TRUE;
}

gpointer
tiles_parse (Reader *reader, GError **error)
{
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (TilesInput));

  reader->defers = TRUE;
  if (!read_text (reader, cases, error))
    return NULL;
  return g_atomic_rc_box_dup (cases->len * sizeof (TilesInput), cases->data);
}

int
tiles_count_cases (gconstpointer input)
{
  return (int) (g_atomic_rc_box_get_size ((gpointer) input) / sizeof (TilesInput));
}

gpointer
tiles_pick_case (gconstpointer input, int index)
{
  TilesInput picked = ((const TilesInput *) input)[index];

  return g_atomic_rc_box_dup (sizeof picked, &picked);
}
