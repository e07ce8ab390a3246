/* Reading Queens: one number, or a list of them that ends in a 0. */
#include "puzzles/queens/parts.h"

#include <glib/gi18n.h>
#include <string.h>

/* One line of more numbers is more likely a board of tiles with a slip in it. */
#define MOST_ON_ONE_LINE 7
/* A longer number is more likely a board of digits. */
#define MOST_DIGITS 4

static gboolean
names_queens (const Line *line)
{
  return g_regex_match_simple ("(?i)queen|checker|皇后|P1219", line->text, 0, 0);
}

static gboolean
has_letter (const Line *line)
{
  for (const char *at = line->text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

/* Any text can end in a number, so only one line above it passes for a title that says nothing. */
static guint
count_title_lines (const Reader *reader, gboolean *named)
{
  guint count = 0;

  for (; count + 1 < reader->source->lines->len
         && has_letter (source_get_line (reader->source, count));
       count++)
    *named |= names_queens (source_get_line (reader->source, count));
  return count == 1 || *named || !reader->guessing ? count : 0;
}

static gboolean
ends_in_zero (const GArray *tokens)
{
  return tokens->len > 1 && g_str_equal (tokens_get (tokens, tokens->len - 1)->text, "0");
}

static gboolean
has_line_for_each (const GArray *tokens)
{
  for (guint i = 1; i < tokens->len; i++)
    if (tokens_get (tokens, i)->line == tokens_get (tokens, i - 1)->line)
      return FALSE;
  return TRUE;
}

static gboolean
is_one_short_line (const GArray *tokens)
{
  return tokens->len <= MOST_ON_ONE_LINE
         && tokens_get (tokens, 0)->line == tokens_get (tokens, tokens->len - 1)->line;
}

static Likeness
measure_likeness (const Reader *reader, const GArray *tokens, gboolean named)
{
  if (named)
    return LIKENESS_SURE;
  if (ends_in_zero (tokens) && has_line_for_each (tokens) && tokens_are_mostly_numbers (tokens))
    return LIKENESS_FAIR;
  if (tokens->len != 1 || tokens_get (tokens, 0)->length > MOST_DIGITS
      || strpbrk (tokens_get (tokens, 0)->text, G_CSET_DIGITS) == NULL)
    return LIKENESS_NONE;
  return reader->titled ? LIKENESS_WEAK : LIKENESS_SURE;
}

static gboolean
read_case (const Reader *reader, const GArray *tokens, guint index, QueensInput *input,
           GError **error)
{
  return reader_get_number (reader, tokens, index, 1, MAX_QUEENS,
                            _ ("expected the number of queens, from 1 to 20"), &input->n, error);
}

static gpointer
read_one (const Reader *reader, const GArray *tokens, GError **error)
{
  QueensInput input = { 0 };

  if (!read_case (reader, tokens, 0, &input, error))
    return NULL;
  if (tokens->len == 1)
    return g_atomic_rc_box_dup (sizeof input, &input);
  text_fail (
    error, token_get_span (tokens_get (tokens, 1)),
    _ (
      "“%s” comes after the number of queens; expected the end of the text, or a list that ends in 0"),
    BRIEF (tokens_get (tokens, 1)->text));
  return NULL;
}

static gpointer
read_list (Reader *reader, const GArray *tokens, GError **error)
{
  guint count = tokens->len - 1;
  g_autofree QueensInput *cases = g_new (QueensInput, count);

  reader->yields_to_all = TRUE;
  for (guint i = 0; i < count; i++)
    {
      cases[i].is_listed = TRUE;
      if (!read_case (reader, tokens, i, &cases[i], error))
        return NULL;
    }
  return g_atomic_rc_box_dup (count * sizeof *cases, cases);
}

gpointer
queens_parse (Reader *reader, GError **error)
{
  gboolean named = FALSE;
  guint first = count_title_lines (reader, &named);
  g_autoptr (GArray) tokens = source_split (reader->source, first, LIST_SEPARATORS, "=");

  if (tokens->len > 2 && g_ascii_strcasecmp (tokens_get (tokens, 0)->text, "n") == 0
      && g_str_equal (tokens_get (tokens, 1)->text, "="))
    g_array_remove_range (tokens, 0, 2);
  reader->defers = TRUE;
  reader->titled = first > 0;
  reader->likeness = measure_likeness (reader, tokens, named);
  if (!ends_in_zero (tokens) || tokens->len > MOST_PIECES)
    return read_one (reader, tokens, error);
  if (named || !reader->guessing || has_line_for_each (tokens))
    return read_list (reader, tokens, error);
  if (!is_one_short_line (tokens))
    return read_one (reader, tokens, error);
  reader_admit_guess (reader, _ ("this was read as a list for Queens, though it is on one line"));
  return read_list (reader, tokens, error);
}

int
queens_count_cases (gconstpointer input)
{
  return (int) (g_atomic_rc_box_get_size ((gpointer) input) / sizeof (QueensInput));
}

gpointer
queens_pick_case (gconstpointer input, int index)
{
  QueensInput picked = ((const QueensInput *) input)[index];

  return g_atomic_rc_box_dup (sizeof picked, &picked);
}
