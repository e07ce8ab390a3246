/* Reading a maze: its title, the line of options, and the forms that are only numbers.
 *
 * The forms that draw the maze row by row are in parse-rows.c, and those with many mazes in
 * parse-cases.c.
 */
#include "puzzles/maze/input.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define CELL_SIGNS ".#SET@*W01"
#define LONGEST_LINE_OF_NUMBERS 60
#define MOST_LISTED_WALLS (MOST_PIECES - 10)
/* More than the letters of the largest Rewrite. */
#define MOST_CELLS_OF_A_TIE 30000
#define NOT_GIVEN (-1)

typedef struct
{
  int ask;
  int gait;
} Options;

static GArray *
split_line (const Line *line)
{
  GArray *tokens = tokens_new ();

  tokens_add_line (tokens, line, LIST_SEPARATORS, "=");
  return tokens;
}

guint
maze_count_numbers (const Line *line)
{
  if (strlen (line->text) > LONGEST_LINE_OF_NUMBERS)
    return 0;

  g_autoptr (GArray) tokens = split_line (line);

  for (guint i = 0; i < tokens->len; i++)
    if (!token_is_number (tokens_get (tokens, i)))
      return 0;
  return tokens->len;
}

/* A row with spaces, such as "# . . #", would pass for a Markdown heading. */
gboolean
maze_owns_line (const Suspect *suspect)
{
  const char *text = suspect_get_line (suspect, 0);

  return g_str_has_prefix (text, "# ") && text[strspn (text, ".#SET@* ")] == '\0'
         && (text[3] == ' ' || text[3] == '\0');
}

static gboolean
begins_with_option (const char *text, const char *name)
{
  gsize length = strlen (name);

  return g_ascii_strncasecmp (text, name, length) == 0
         && text[length + strspn (text + length, " ")] == '=';
}

static gboolean
is_line_of_options (const Line *line)
{
  return begins_with_option (line->text, "ask") || begins_with_option (line->text, "moves");
}

/* A row with a slip or two in it is no title, and must get its message. */
static gboolean
is_title (const Line *line, const Line *next)
{
  int signs = 0;
  int others = 0;
  int letters = 0;

  if (is_line_of_options (line))
    return FALSE;
  if (strpbrk (line->text, ".#") != NULL && strlen (line->text) == strlen (next->text))
    return FALSE;
  for (const char *at = line->text; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (strchr (CELL_SIGNS, *at) != NULL)
        signs++;
      else if (*at != ' ')
        others++;
      letters += g_unichar_isalpha (g_utf8_get_char (at)) != 0;
    }
  return letters > 0 && others >= 2 && others >= signs;
}

static guint
skip_titles (Reader *reader)
{
  const Source *source = reader->source;
  guint first = 0;

  while (first + 1 < source->lines->len
         && is_title (source_get_line (source, first), source_get_line (source, first + 1)))
    first++;
  reader->titled = first > 0;
  reader->buried = first > 1 && first >= source->lines->len - first;
  return first;
}

static int
find_name (const char *const *names, const Token *token)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], token->text) == 0)
      return i;
  return NOT_GIVEN;
}

/* Reads the three tokens of "name=value". */
static gboolean
read_option (const GArray *tokens, guint index, Options *options, GError **error)
{
  const Token *name = tokens_get (tokens, index);
  gboolean is_ask = g_ascii_strcasecmp (name->text, "ask") == 0;
  gboolean is_moves = g_ascii_strcasecmp (name->text, "moves") == 0;

  if ((!is_ask && !is_moves) || index + 2 >= tokens->len
      || !g_str_equal (tokens_get (tokens, index + 1)->text, "="))
    return text_fail (error, token_get_span (name),
                      _ ("“%s” is no whole option; expected one such as ask=paths or moves=8"),
                      BRIEF (name->text));

  const Token *value = tokens_get (tokens, index + 2);
  int *option = is_ask ? &options->ask : &options->gait;

  if (*option != NOT_GIVEN)
    return text_fail (error, token_get_span (name), _ ("“%s” is given twice; expected it once"),
                      name->text);
  *option = find_name (is_ask ? maze_ask_names : maze_gait_names, value);
  if (*option != NOT_GIVEN)
    return TRUE;
  if (is_ask)
    return text_fail (error, token_get_span (value),
                      _ ("“%s” is no question; expected way, paths or regions"),
                      BRIEF (value->text));
  return text_fail (error, token_get_span (value),
                    _ ("“%s” is no kind of move; expected 4, 8 or knight"), BRIEF (value->text));
}

static gboolean
read_options (const Line *line, Options *options, GError **error)
{
  g_autoptr (GArray) tokens = split_line (line);

  for (guint i = 0; i < tokens->len; i += 3)
    if (!read_option (tokens, i, options, error))
      return FALSE;
  return TRUE;
}

gboolean
maze_read_spot (const Reader *reader, const GArray *tokens, guint index, int origin,
                const MazeInput *input, Spot *spot, GError **error)
{
  Spot last = { input->rows - 1 + origin, input->columns - 1 + origin };
  g_autofree char *row = g_strdup_printf (_ ("expected a row from %1$d to %2$d"), origin, last.row);
  g_autofree char *column =
    g_strdup_printf (_ ("expected a column from %1$d to %2$d"), origin, last.column);

  if (!reader_get_number (reader, tokens, index, origin, last.row, row, &spot->row, error))
    return FALSE;
  if (!reader_get_number (reader, tokens, index + 1, origin, last.column, column, &spot->column,
                          error))
    return FALSE;
  spot->row -= origin;
  spot->column -= origin;
  return TRUE;
}

/* "N M T", and then the ends. Rows of spaced digits begin with a 0, or have the same length. */
static gboolean
is_list (const Source *source, guint first)
{
  return first + 1 < source->lines->len && source_get_line (source, first)->text[0] != '0'
         && maze_count_numbers (source_get_line (source, first)) == 3
         && maze_count_numbers (source_get_line (source, first + 1)) == 4;
}

static gboolean
has_only_pairs (const Source *source, guint first)
{
  for (guint i = first; i < source->lines->len; i++)
    if (maze_count_numbers (source_get_line (source, i)) != 2)
      return FALSE;
  return TRUE;
}

static gboolean
read_wall (const Reader *reader, const Line *line, MazeInput *input, GError **error)
{
  g_autoptr (GArray) tokens = split_line (line);
  Spot spot;

  if (tokens->len != 2)
    return text_fail (error, line_get_span (line),
                      _ ("“%s” is no blocked cell; expected its row and its column"),
                      BRIEF (line->text));
  if (!maze_read_spot (reader, tokens, 0, 1, input, &spot, error))
    return FALSE;
  input->walls[maze_index (input, spot)] = 1;
  return TRUE;
}

/* An open maze, of the size that @tokens begin with. */
static MazeInput *
read_size (const Reader *reader, const GArray *tokens, GError **error)
{
  int rows = 0, columns = 0;

  if (!reader_get_number (reader, tokens, 0, 1, MOST_SIDE,
                          _ ("expected the number of rows, from 1 to 1,000"), &rows, error)
      || !reader_get_number (reader, tokens, 1, 1, MOST_SIDE,
                             _ ("expected the number of columns, from 1 to 1,000"), &columns,
                             error))
    return NULL;
  return maze_input_new (rows, columns);
}

static MazeInput *
parse_list (Reader *reader, guint first, GError **error)
{
  const Source *source = reader->source;
  g_autoptr (GArray) size = split_line (source_get_line (source, first));
  g_autoptr (GArray) ends = split_line (source_get_line (source, first + 1));
  int listed = (int) (source->lines->len - first - 2);
  int walls = 0;

  token_to_int (tokens_get (size, 2), &walls);
  if (has_only_pairs (source, first + 2))
    {
      reader->likeness = LIKENESS_SURE;
      reader->insists |= walls == listed || listed > 1;
    }
  reader->likeness = MAX (reader->likeness, LIKENESS_WEAK);

  g_autoptr (MazeInput) input = read_size (reader, size, error);

  if (input == NULL
      || !reader_get_number (reader, size, 2, 0, MOST_LISTED_WALLS,
                             _ ("expected the number of blocked cells, from 0 to 9,990"), &walls,
                             error))
    return NULL;
  input->ask = ASK_PATHS;
  if (!maze_read_spot (reader, ends, 0, 1, input, &input->start, error)
      || !maze_read_spot (reader, ends, 2, 1, input, &input->goal, error))
    return NULL;
  for (int i = 0; i < MIN (walls, listed); i++)
    if (!read_wall (reader, source_get_line (source, first + 2 + i), input, error))
      return NULL;
  if (listed == walls)
    return g_steal_pointer (&input);
  text_fail (error, token_get_span (tokens_get (size, 2)),
             _ ("the count of blocked cells is %1$d, but the list has %2$d; expected the same"),
             walls, listed);
  return NULL;
}

/* "n m x y". Only a text that is known to be a maze is read so, since any four numbers would do. */
static gboolean
is_knight (const Reader *reader, guint first, gboolean names_moves)
{
  return (!reader->guessing || names_moves) && first + 1 == reader->source->lines->len
         && maze_count_numbers (source_get_line (reader->source, first)) == 4;
}

/* The problem asks for every cell's distance. With the goal far away, the wave shows most. */
static MazeInput *
parse_knight (Reader *reader, guint first, GError **error)
{
  const Line *line = source_get_line (reader->source, first);
  g_autoptr (GArray) tokens = split_line (line);
  g_autoptr (MazeInput) input = read_size (reader, tokens, error);

  if (input == NULL || !maze_read_spot (reader, tokens, 2, 1, input, &input->start, error))
    return NULL;
  input->gait = GAIT_KNIGHT;
  input->goal.row = 2 * input->start.row < input->rows ? input->rows - 1 : 0;
  input->goal.column = 2 * input->start.column < input->columns ? input->columns - 1 : 0;
  text_warn (reader->warnings, line_get_span (line),
             _ ("no goal is given, so it is the corner that is farthest from the start"));
  return g_steal_pointer (&input);
}

static MazeInput *
apply_options (MazeInput *input, Options options)
{
  if (input != NULL && options.ask != NOT_GIVEN)
    input->ask = options.ask;
  if (input != NULL && options.gait != NOT_GIVEN)
    input->gait = options.gait;
  return input;
}

static MazeInput *
parse_cases (Reader *reader, guint first, Options options, GError **error)
{
  g_autoptr (GPtrArray) cases = maze_parse_cases (reader, first, error);

  if (cases == NULL)
    return NULL;
  for (guint i = 0; i < cases->len; i++)
    apply_options (cases->pdata[i], options);
  return maze_input_join (cases);
}

static MazeInput *
parse_form (Reader *reader, guint first, Options options, GError **error)
{
  const Source *source = reader->source;

  if (maze_has_cases (source, first))
    return parse_cases (reader, first, options, error);
  if (is_list (source, first))
    return apply_options (parse_list (reader, first, error), options);
  if (is_knight (reader, first, options.gait != NOT_GIVEN))
    return apply_options (parse_knight (reader, first, error), options);
  return apply_options (maze_parse_rows (reader, first, source->lines->len, 1, error), options);
}

gpointer
maze_parse (Reader *reader, GError **error)
{
  const Source *source = reader->source;
  guint first = skip_titles (reader);
  Options options = { NOT_GIVEN, NOT_GIVEN };
  gboolean has_options = FALSE;

  for (; first < source->lines->len && is_line_of_options (source_get_line (source, first));
       first++)
    {
      reader->likeness = LIKENESS_SURE;
      reader->insists = has_options = TRUE;
      if (!read_options (source_get_line (source, first), &options, error))
        return NULL;
    }
  if (first == source->lines->len)
    {
      text_fail (error, source_get_end (source), _ ("the text ends here; expected a maze"));
      return NULL;
    }

  MazeInput *input = parse_form (reader, first, options, error);

  /* No other puzzle has such a line. */
  if (has_options)
    reader->defers = reader->yields_ties = reader->loose = FALSE;
  if (input == NULL)
    return NULL;
  reader->is_alone = input->rows * input->columns > MOST_CELLS_OF_A_TIE;
  return input;
}
