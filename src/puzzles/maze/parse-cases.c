/* Reading many drawn mazes from one text.
 *
 * Judges have two forms. In one, a last line "0 0" ends the cases. In the other, their count comes
 * first, each is a square, and its ends count from 0. In both, a case begins with its size, which
 * is easy to find, since the rows are of dots and never of digits.
 */
#include "puzzles/maze/input.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_size (const Line *line)
{
  guint numbers = maze_count_numbers (line);

  return numbers == 1 || numbers == 2;
}

static gboolean
is_row (const Line *line)
{
  return line->text[strspn (line->text, ".#S@TE* ")] == '\0';
}

/* A row of only letters, such as "ST", could be a word of another puzzle. */
static gboolean
has_dots (const Source *source, guint first)
{
  for (guint i = first; i < source->lines->len; i++)
    if (strpbrk (source_get_line (source, i)->text, ".#@") != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
has_count (const Source *source, guint first)
{
  return line_is_number (source_get_line (source, first))
         && line_is_number (source_get_line (source, first + 1))
         && is_row (source_get_line (source, first + 2));
}

static gboolean
ends_in_zeros (const Source *source, guint first)
{
  const Line *last = source_get_line (source, source->lines->len - 1);

  return is_size (source_get_line (source, first)) && is_row (source_get_line (source, first + 1))
         && is_size (last) && last->text[strspn (last->text, "0 ")] == '\0';
}

gboolean
maze_has_cases (const Source *source, guint first)
{
  return first + 2 < source->lines->len
         && (has_count (source, first) || ends_in_zeros (source, first))
         && has_dots (source, first);
}

/* A size has a row below it. Two numbers with none are ends that lack a half. */
static guint
find_next_case (const Source *source, guint first, guint end)
{
  for (guint i = first + 1; i + 1 < end; i++)
    if (is_size (source_get_line (source, i))
        && maze_count_numbers (source_get_line (source, i + 1)) == 0)
      return i;
  return end;
}

static GPtrArray *
read_cases (Reader *reader, guint first, guint end, int origin, GError **error)
{
  g_autoptr (GPtrArray) cases = g_ptr_array_new_with_free_func ((GDestroyNotify) maze_input_unref);

  while (first < end)
    {
      guint next = find_next_case (reader->source, first, end);
      MazeInput *input = maze_parse_rows (reader, first, next, origin, error);

      reader->likeness = LIKENESS_SURE;
      reader->insists = TRUE;
      reader->defers = reader->yields_ties = reader->trivial = FALSE;
      if (input == NULL)
        return NULL;
      g_ptr_array_add (cases, input);
      first = next;
    }
  return g_steal_pointer (&cases);
}

GPtrArray *
maze_parse_cases (Reader *reader, guint first, GError **error)
{
  const Source *source = reader->source;

  if (!has_count (source, first))
    return read_cases (reader, first, source->lines->len - 1, 1, error);

  const Line *top = source_get_line (source, first);
  g_autoptr (GPtrArray) cases = read_cases (reader, first + 1, source->lines->len, 0, error);

  if (cases == NULL)
    return NULL;
  if (g_ascii_strtoll (top->text, NULL, 10) != cases->len)
    {
      text_fail (error, line_get_span (top),
                 _ ("this is the count of the mazes, but the text has %u; expected the same"),
                 cases->len);
      return NULL;
    }
  text_warn (reader->warnings, line_get_span (top),
             _ ("in this form the ends count from 0; all that is shown counts from 1"));
  return g_steal_pointer (&cases);
}
