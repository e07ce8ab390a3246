/* Mayan as text: its input, its moves and its answer. */
#include "puzzles/mayan/parts.h"

#include "text/format.h"

#include <glib/gi18n.h>

static gboolean
read_column (Reader *reader, const GArray *tokens, guint *next, int x, Board *board, GError **error)
{
  g_autofree char *expected =
    g_strdup_printf (_ ("expected a color from 1 to 10, or the 0 that ends column %d"), x);
  guint first = *next;
  int color = 0;

  for (int y = 0; reader_get_number (reader, tokens, *next, 0, N_COLORS, expected, &color, error);
       y++)
    {
      const Token *token = tokens_get (tokens, (*next)++);

      if (color == 0)
        {
          reader->loose |= tokens_get (tokens, first)->start > 0
                           || tokens_get (tokens, first)->line != token->line;
          return TRUE;
        }
      if (y == BOARD_HEIGHT)
        return text_fail (
          error, token_get_span (token),
          _ ("column %d has more than 7 blocks, which is the limit; expected the 0 that ends it"),
          x);
      board_set (board, CELL (x, y), color);
    }
  return FALSE;
}

/* Five lines of columns alone are a legal board too, if the first color can be a number of moves.
 */
static void
warn_of_missing_moves (const Reader *reader, const GArray *tokens)
{
  for (guint i = 0; i < tokens->len; i++)
    {
      const Token *token = tokens_get (tokens, i);
      gboolean ends_line = i + 1 == tokens->len || token[1].line != token->line;

      if (ends_line != g_str_equal (token->text, "0"))
        return;
    }
  text_warn (
    reader->warnings, token_get_span (tokens_get (tokens, 0)),
    _ ("%s was taken for the number of moves; if it is a block, write that number on a line above"),
    tokens_get (tokens, 0)->text);
}

/* A table of numbers with five zeros reads as a board, but it has zeros inside its lines. */
static gboolean
is_table_of_rows (const GArray *tokens)
{
  if (tokens_get (tokens, 0)->line == tokens_get (tokens, tokens->len - 1)->line)
    return FALSE;
  for (guint i = 0; i + 1 < tokens->len; i++)
    {
      const Token *token = tokens_get (tokens, i);

      if (g_str_equal (token->text, "0") && token[1].line == token->line)
        return TRUE;
    }
  return FALSE;
}

/* A board shows in the zeros that end its columns, or else in a line for each column. */
static Likeness
measure_likeness (const GArray *tokens)
{
  int zeros = 0;
  int lines = 0;

  if (!tokens_are_mostly_numbers (tokens))
    return LIKENESS_NONE;
  for (guint i = 0; i < tokens->len; i++)
    {
      zeros += g_str_equal (tokens_get (tokens, i)->text, "0");
      lines += i == 0 || tokens_get (tokens, i)->line != tokens_get (tokens, i - 1)->line;
    }

  gboolean has_head = token_is_whole_line (tokens_get (tokens, 0));

  if (2 * zeros > BOARD_WIDTH)
    return has_head ? LIKENESS_SURE : LIKENESS_FAIR;

  int head = 0;
  /* Many other problems have a count, and then that many lines. */
  gboolean counts_lines = token_to_int (tokens_get (tokens, 0), &head) && head == lines - 1;
  gboolean has_columns = zeros > 1 || (ABS (lines - 1 - BOARD_WIDTH) <= 1 && !counts_lines);

  return has_head && has_columns ? LIKENESS_FAIR : LIKENESS_WEAK;
}

gpointer
mayan_parse (Reader *reader, GError **error)
{
  g_autoptr (GArray) tokens =
    source_split (reader->source, reader_skip_words (reader), LIST_SEPARATORS, "");
  MayanInput input = { 0 };
  guint next = 1;

  reader->likeness = measure_likeness (tokens);
  if (!reader_get_number (reader, tokens, 0, 1, MAYAN_MAX_MOVES,
                          _ ("expected the number of moves, from 1 to 10"), &input.moves, error))
    return NULL;
  for (int x = 0; x < BOARD_WIDTH; x++)
    if (!read_column (reader, tokens, &next, x, &input.board, error))
      return NULL;
  if (next < tokens->len)
    {
      text_fail (
        error, token_get_span (tokens_get (tokens, next)),
        _ ("“%s” comes after the fifth column; expected the end, since a board has 5 columns"),
        BRIEF (tokens_get (tokens, next)->text));
      return NULL;
    }
  warn_of_missing_moves (reader, tokens);
  if (is_table_of_rows (tokens))
    reader_admit_guess (reader, _ ("this was read as Mayan, though its lines are not its columns"));
  return g_atomic_rc_box_dup (sizeof input, &input);
}

char *
mayan_format (gconstpointer data)
{
  const MayanInput *input = data;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%d\n", input->moves);
  for (int x = 0; x < BOARD_WIDTH; x++)
    {
      for (int y = 0; y < board_height (&input->board, x); y++)
        g_string_append_printf (text, "%d ", board_get (&input->board, CELL (x, y)));
      g_string_append (text, "0\n");
    }
  return g_string_free (text, FALSE);
}

char *
mayan_move_name (gconstpointer plan, const Path *path)
{
  Push push = ((const MayanPlan *) plan)->pushes[path_last (path)];

  return g_strdup_printf ("%d %d %d", CELL_X (push.from), CELL_Y (push.from),
                          push_direction (push));
}

char *
mayan_move_label (gconstpointer plan, const Path *path)
{
  Push push = ((const MayanPlan *) plan)->pushes[path_last (path)];

  return g_strdup_printf ("(%d, %d) %s", CELL_X (push.from), CELL_Y (push.from),
                          push_direction (push) > 0 ? "→" : "←");
}

char *
mayan_answer (gconstpointer plan, const Solution *solution)
{
  if (solution->outcome != OUTCOME_SOLVED)
    return g_strdup ("-1");

  GString *text = g_string_new (NULL);

  for (int length = 1; length <= solution->path.length; length++)
    {
      Path prefix = path_prefix (&solution->path, length);
      g_autofree char *move = mayan_move_name (plan, &prefix);

      g_string_append_printf (text, "%s%s", length > 1 ? "\n" : "", move);
    }
  return g_string_free (text, FALSE);
}
