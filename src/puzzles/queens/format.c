/* Queens as text: its input, its moves and its answer. */
#include "puzzles/queens/parts.h"

#include <glib/gi18n.h>
#include <string.h>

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

static Likeness
measure_likeness (const Reader *reader, const GArray *tokens, gboolean named)
{
  if (named)
    return LIKENESS_SURE;
  if (tokens->len != 1 || tokens_get (tokens, 0)->length > MOST_DIGITS
      || strpbrk (tokens_get (tokens, 0)->text, G_CSET_DIGITS) == NULL)
    return LIKENESS_NONE;
  return reader->titled ? LIKENESS_WEAK : LIKENESS_SURE;
}

gpointer
queens_parse (Reader *reader, GError **error)
{
  gboolean named = FALSE;
  guint first = count_title_lines (reader, &named);
  g_autoptr (GArray) tokens = source_split (reader->source, first, LIST_SEPARATORS, "=");
  QueensInput input = { 0 };

  if (tokens->len > 2 && g_ascii_strcasecmp (tokens_get (tokens, 0)->text, "n") == 0
      && g_str_equal (tokens_get (tokens, 1)->text, "="))
    g_array_remove_range (tokens, 0, 2);
  reader->defers = TRUE;
  reader->titled = first > 0;
  reader->likeness = measure_likeness (reader, tokens, named);
  if (!reader_get_number (reader, tokens, 0, 1, MAX_QUEENS,
                          _ ("expected the number of queens, from 1 to 20"), &input.n, error))
    return NULL;
  if (tokens->len == 1)
    return g_atomic_rc_box_dup (sizeof input, &input);
  text_fail (error, token_get_span (tokens_get (tokens, 1)),
             _ ("“%s” comes after the number of queens; expected the end of the text"),
             BRIEF (tokens_get (tokens, 1)->text));
  return NULL;
}

char *
queens_format (gconstpointer input)
{
  return g_strdup_printf ("%d\n", ((const QueensInput *) input)->n);
}

char *
queens_generate (GRand *random, Size size)
{
  static const int least[N_SIZES] = { 4, 7, 10 };

  return queens_format (&(QueensInput){ least[size] + g_rand_int_range (random, 0, 3) });
}

char *
queens_write_columns (const Path *path)
{
  GString *text = g_string_new (NULL);

  for (int row = 0; row < path->length; row++)
    g_string_append_printf (text, "%s%d", row > 0 ? " " : "", path_get (path, row) + 1);
  return g_string_free (text, FALSE);
}

char *
queens_answer (gconstpointer plan, const Solution *solution)
{
  GString *text = g_string_new (NULL);

  for (guint64 i = 0; i < MIN (solution->count, MOST_KEPT_SOLUTIONS); i++)
    {
      g_autofree char *columns = queens_write_columns (&solution->first[i]);

      g_string_append_printf (text, "%s\n", columns);
    }
  g_string_append_printf (text, "%" G_GUINT64_FORMAT, solution->count);
  return g_string_free (text, FALSE);
}

char *
queens_move_name (gconstpointer plan, const Path *path)
{
  return g_strdup_printf ("%d", path_last (path) + 1);
}

Snippet
queens_name_square (const Path *path, int row)
{
  Snippet name;

  g_snprintf (name.text, sizeof name.text, "(%d, %d)", row + 1, path_get (path, row) + 1);
  return name;
}

char *
queens_move_label (gconstpointer plan, const Path *path)
{
  return g_strdup (SQUARE (path, path->length - 1));
}
