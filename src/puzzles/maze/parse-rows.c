/* Reading a maze that is drawn row by row.
 *
 * The lines are first sorted into three parts: the size, the rows and the ends. The first and the
 * last may be missing. That takes care, since a line of digits can be any of the three: "10" is a
 * size above ten rows of ten cells, and a row above "01". Then the signs in the rows tell the form,
 * and only then are the cells read.
 */
#include "puzzles/maze/input.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define GAPS " ,;"
#define MARKS "S@TE*"
#define ROWS_TO_JUDGE_BY 20

typedef struct
{
  char open;
  char wall;
} Form;

static const Form dots = { '.', '#' };
static const Form digits = { '0', '1' };
static const Form lakes = { 'W', '.' };

typedef struct
{
  Reader *reader;
  const Line *size; /* or NULL */
  guint first;      /* the rows are the lines from this one up to, but without, @end */
  guint end;
  guint limit; /* the first line that is not this maze's */
  int origin;  /* the number of the first row, in a line with the ends */
  int rows;    /* as the size has them, or else the rows themselves */
  int columns;
  const Form *form;
  const Line *start; /* the row that has the mark, or NULL */
  const Line *goal;
} Drawing;

static const Line *
line_at (const Drawing *self, guint index)
{
  return source_get_line (self->reader->source, index);
}

static gboolean
has_only (const Line *line, const char *signs)
{
  return line->text[strspn (line->text, signs)] == '\0';
}

static int
count_cells (const Line *line)
{
  int count = 0;

  if (has_only (line, ".#W01" MARKS))
    return (int) strlen (line->text);
  /* The bytes that continue a character begin with the bits 10. */
  for (const char *at = line->text; *at != '\0'; at++)
    count += *at != ' ' && *at != ',' && *at != ';' && (*at & 0xC0) != 0x80;
  return count;
}

static GArray *
split_numbers (const Line *line)
{
  GArray *tokens = tokens_new ();

  tokens_add_line (tokens, line, LIST_SEPARATORS, "");
  return tokens;
}

/* Takes the numbers of the first line as the size, whatever they are. */
static void
take_size (Drawing *self)
{
  g_autoptr (GArray) numbers = split_numbers (line_at (self, self->first));

  self->size = line_at (self, self->first++);
  token_to_int (tokens_get (numbers, 0), &self->rows);
  token_to_int (tokens_get (numbers, numbers->len - 1), &self->columns);
}

static gboolean
size_fits (const Drawing *self)
{
  guint below = self->limit - self->first;
  gboolean may_have_ends = maze_count_numbers (line_at (self, self->limit - 1)) == 4;

  return count_cells (line_at (self, self->first)) == self->columns
         && (below == (guint) self->rows || (may_have_ends && below - 1 == (guint) self->rows));
}

static void
find_size (Drawing *self)
{
  const Line *line = line_at (self, self->first);
  guint numbers = maze_count_numbers (line);

  if (numbers < 1 || numbers > 2 || self->first + 1 == self->limit)
    return;

  const Line *next = line_at (self, self->first + 1);
  gboolean is_like_rows = has_only (line, "01" GAPS) && has_only (next, "01" MARKS GAPS);
  Drawing sized = *self;

  take_size (&sized);

  /* Far wider rows fit neither way, so there this only chooses the message. */
  gboolean is_no_row = size_fits (&sized) || count_cells (next) > count_cells (line) + 2;

  if (!is_like_rows || (line->text[0] != '0' && is_no_row))
    *self = sized;
}

static void
find_ends (Drawing *self)
{
  guint last = self->limit - 1;
  const Line *line = line_at (self, last);
  guint numbers = maze_count_numbers (line);

  self->end = last + 1;
  if (last == self->first || numbers == 0)
    return;

  gboolean rows_are_digits = strpbrk (line_at (self, self->first)->text, "01") != NULL;
  gboolean is_past_rows = self->size != NULL && last - self->first == (guint) self->rows;
  gboolean may_be_row = rows_are_digits && has_only (line, "01" GAPS);
  gboolean are_ends = numbers == 4 && (is_past_rows || !may_be_row);
  gboolean are_too_few = numbers > 1 && numbers < 4 && is_past_rows && !may_be_row;

  if (are_ends || are_too_few)
    self->end = last;
}

static const Form *
find_form (const Drawing *self)
{
  for (guint i = self->first; i < self->end; i++)
    {
      const char *sign = strpbrk (line_at (self, i)->text, "#W01");

      if (sign != NULL && *sign == 'W')
        return &lakes;
      if (sign != NULL && *sign == '#')
        return &dots;
      if (sign != NULL && strchr (line_at (self, self->first)->text, '.') == NULL)
        return &digits;
    }
  return &dots;
}

/* Whether at most one sign in four is wrong. The first few rows are enough to tell. */
static gboolean
is_mostly_rows (const Drawing *self)
{
  int known = 0;
  int cells = 0;

  for (guint i = self->first; i < MIN (self->end, self->first + ROWS_TO_JUDGE_BY); i++)
    {
      cells += count_cells (line_at (self, i));
      for (const char *at = line_at (self, i)->text; *at != '\0'; at++)
        known += *at == self->form->open || *at == self->form->wall || strchr (MARKS, *at) != NULL;
    }
  return cells > 0 && 4 * known >= 3 * cells;
}

static gboolean
has_dot_or_wall (const Drawing *self)
{
  for (guint i = self->first; i < self->end; i++)
    if (strpbrk (line_at (self, i)->text, ".#") != NULL)
      return TRUE;
  return FALSE;
}

/* For a drawing with a size. One number above short rows of spaced digits is as likely a Mayan with
 * a fault. */
static gboolean
has_rows_of_digits (const Drawing *self)
{
  const Line *top = line_at (self, self->first);

  if (count_cells (top) < 2)
    return FALSE;
  return !line_is_number (self->size) || strchr (top->text, ' ') == NULL
         || count_cells (top) == self->columns;
}

/* How the text stands against the other puzzles. Many of them are made of digits or of letters, but
 * none is made of dots. */
static void
rank_text (const Drawing *self)
{
  Reader *reader = self->reader;
  gboolean is_drawn = self->form != &digits && has_dot_or_wall (self);
  gboolean has_many_rows = self->end - self->first > 1;
  gboolean has_size = self->size != NULL && (is_drawn || self->rows > 1 || self->columns > 1);
  const Line *top = line_at (self, self->first);
  Likeness likeness = LIKENESS_WEAK;

  if (!is_mostly_rows (self))
    likeness = LIKENESS_NONE;
  else if ((is_drawn && (has_many_rows || has_size))
           || (has_size && has_many_rows && has_rows_of_digits (self)))
    likeness = LIKENESS_SURE;
  else if (has_many_rows && count_cells (top) > 2)
    likeness = LIKENESS_FAIR;
  reader->likeness = MAX (reader->likeness, likeness);
  reader->insists |= likeness == LIKENESS_SURE && (is_drawn || !line_is_number (self->size));
  /* A size has no mark before it, and "# S..#" is a row in a comment. */
  reader->owns_marks =
    likeness == LIKENESS_SURE && (has_size || strpbrk (top->text, " />") == NULL);
  reader->loose = reader->titled || !has_size;
  reader->defers = reader->yields_ties = !has_size && !is_drawn;
  reader->trivial = reader->defers && self->end - self->first < 3;
}

static gboolean
check_size (Drawing *self, GError **error)
{
  g_autoptr (GArray) numbers = split_numbers (self->size);

  return reader_get_number (self->reader, numbers, 0, 1, MOST_SIDE,
                            _ ("expected the number of rows, from 1 to 1,000"), &self->rows, error)
         && reader_get_number (self->reader, numbers, numbers->len - 1, 1, MOST_SIDE,
                               _ ("expected the number of columns, from 1 to 1,000"),
                               &self->columns, error);
}

/* Without a size, the first row gives the width, unless the next two agree on another. */
static gboolean
measure_rows (Drawing *self, GError **error)
{
  const Line *widest = line_at (self, self->first);

  self->rows = (int) (self->end - self->first);
  if (self->rows > 2
      && count_cells (line_at (self, self->first + 1))
           == count_cells (line_at (self, self->first + 2)))
    widest = line_at (self, self->first + 1);
  self->columns = count_cells (widest);
  if (self->columns > MOST_SIDE)
    return text_fail (error, line_get_span (widest),
                      _ ("this row has %s cells; expected at most 1,000"), COUNT (self->columns));
  if (self->rows > MOST_SIDE)
    return text_fail (error, line_get_span (line_at (self, self->first + MOST_SIDE)),
                      _ ("this is row 1,001; expected at most 1,000 rows"));
  if (self->columns == 0)
    return text_fail (error, line_get_span (widest), _ ("this row has no cell; expected a maze"));
  if (self->form == &digits && (self->rows < 2 || self->columns < 2))
    return text_fail (
      error, line_get_span (widest),
      _ (
        "these digits are too few for a maze; expected two rows and two columns, or its size above"));
  return TRUE;
}

static Span
locate_sign (const Line *line, const char *at)
{
  int start = (int) g_utf8_pointer_to_offset (line->text, at);

  return token_get_span (&(Token){ .line = line, .start = start, .length = 1 });
}

static gboolean
check_signs (const Drawing *self, const Line *line, GError **error)
{
  char known[] = "??" MARKS GAPS;

  known[0] = self->form->open;
  known[1] = self->form->wall;

  const char *at = line->text + strspn (line->text, known);

  if (*at == '\0')
    return TRUE;
  return text_fail (
    error, locate_sign (line, at),
    _ ("“%1$s” is no cell of this maze; expected “%2$c” for an open one, or “%3$c” for a wall"),
    CHARACTER (g_utf8_get_char (at)), self->form->open, self->form->wall);
}

/* Where the rows agree with each other, the size is what is wrong. */
static gboolean
check_rows (const Drawing *self, GError **error)
{
  int rows = (int) (self->end - self->first);
  int width = count_cells (line_at (self, self->first));
  const Line *odd = NULL;
  gboolean is_ragged = FALSE;

  for (guint i = self->first; i < self->end; i++)
    {
      int cells = count_cells (line_at (self, i));

      if (!check_signs (self, line_at (self, i), error))
        return FALSE;
      is_ragged |= cells != width;
      if (odd == NULL && cells != self->columns)
        odd = line_at (self, i);
    }
  if (is_ragged)
    return text_fail (error, line_get_span (odd),
                      ngettext ("this row has %1$d cell; expected %2$d, the width of the maze",
                                "this row has %1$d cells; expected %2$d, the width of the maze",
                                count_cells (odd)),
                      count_cells (odd), self->columns);
  if (rows != self->rows || width != self->columns)
    return text_fail (
      error, line_get_span (self->size),
      _ ("the size is %1$d × %2$d, but the rows below make %3$d × %4$d; expected the same"),
      self->rows, self->columns, rows, width);
  return TRUE;
}

static gboolean
read_mark (Drawing *self, const Line *line, const char *at, Spot spot, MazeInput *input,
           GError **error)
{
  gboolean is_start = *at == 'S' || *at == '@';

  if (is_start && self->start != NULL)
    return text_fail (error, locate_sign (line, at),
                      _ ("this is a second start, after the one on line %d; expected only one"),
                      self->start->number);
  if (!is_start && self->goal != NULL)
    return text_fail (error, locate_sign (line, at),
                      _ ("this is a second goal, after the one on line %d; expected only one"),
                      self->goal->number);
  if (is_start)
    {
      self->start = line;
      input->start = spot;
    }
  else
    {
      self->goal = line;
      input->goal = spot;
    }
  return TRUE;
}

static gboolean
read_row (Drawing *self, int row, MazeInput *input, GError **error)
{
  const Line *line = line_at (self, self->first + row);
  guint8 *walls = input->walls + maze_index (input, (Spot){ row, 0 });
  Form form = *self->form;
  int column = 0;

  /* Most rows of a large maze have neither gaps nor marks. */
  if (strpbrk (line->text, MARKS GAPS) == NULL)
    {
      const char *text = line->text;

      for (int columns = input->columns; column < columns; column++)
        walls[column] = text[column] == form.wall;
      return TRUE;
    }
  for (const char *at = line->text; *at != '\0'; at++)
    {
      if (strchr (GAPS, *at) != NULL)
        continue;
      if (strchr (MARKS, *at) != NULL
          && !read_mark (self, line, at, (Spot){ row, column }, input, error))
        return FALSE;
      walls[column++] = *at == form.wall;
    }
  return TRUE;
}

static gboolean
read_ends (const Drawing *self, MazeInput *input, GError **error)
{
  const Line *line = line_at (self, self->end);
  g_autoptr (GArray) numbers = split_numbers (line);

  if (self->start != NULL || self->goal != NULL)
    return text_fail (error, line_get_span (line),
                      _ ("the ends are given here and marked in the rows too; expected only one"));
  return maze_read_spot (self->reader, numbers, 0, self->origin, input, &input->start, error)
         && maze_read_spot (self->reader, numbers, 2, self->origin, input, &input->goal, error);
}

static void
warn_of_lone_mark (const Drawing *self)
{
  if (self->start != NULL && self->goal == NULL)
    text_warn (self->reader->warnings, line_get_span (self->start),
               _ ("no goal is marked, so it is the bottom right cell; mark another with T"));
  if (self->start == NULL && self->goal != NULL)
    text_warn (self->reader->warnings, line_get_span (self->goal),
               _ ("no start is marked, so it is the top left cell; mark another with S"));
}

/* No judge gives a maze as spaced digits under one number, with no ends. */
static gboolean
may_be_matrix (const Drawing *self)
{
  return self->form == &digits && self->size != NULL && line_is_number (self->size)
         && self->end == self->limit && self->start == NULL
         && strchr (line_at (self, self->first)->text, ' ') != NULL;
}

MazeInput *
maze_parse_rows (Reader *reader, guint first, guint end, int origin, GError **error)
{
  Drawing self = { .reader = reader, .first = first, .limit = end, .origin = origin };

  find_size (&self);
  find_ends (&self);
  self.form = find_form (&self);
  rank_text (&self);

  gboolean has_shape = self.size != NULL ? check_size (&self, error) : measure_rows (&self, error);

  if (!has_shape || !check_rows (&self, error))
    return NULL;

  g_autoptr (MazeInput) input = maze_input_new (self.rows, self.columns);

  if (self.form == &lakes)
    {
      input->ask = ASK_REGIONS;
      input->gait = GAIT_EIGHT;
    }
  for (int row = 0; row < self.rows; row++)
    if (!read_row (&self, row, input, error))
      return NULL;
  if (self.end < self.limit && !read_ends (&self, input, error))
    return NULL;
  warn_of_lone_mark (&self);
  if (may_be_matrix (&self))
    reader_admit_guess (reader,
                        _ ("this was read as Maze, though it looks like the matrix of a graph"));
  return g_steal_pointer (&input);
}
