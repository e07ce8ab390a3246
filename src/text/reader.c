#include "text/reader.h"

#include "text/format.h"

#include <glib/gi18n.h>

static int
count_letters (const Line *line)
{
  int count = 0;

  for (const char *at = line->text; *at != '\0'; at = g_utf8_next_char (at))
    count += g_unichar_isalpha (g_utf8_get_char (at)) != 0;
  return count;
}

static gboolean
begins_with_number (const Line *line)
{
  g_autoptr (GArray) tokens = tokens_new ();

  tokens_add_line (tokens, line, LIST_SEPARATORS, "");
  return tokens->len > 0 && token_is_number (tokens_get (tokens, 0));
}

/* A title can begin with a number too, as "2011 NOIP" does. A line of numbers alone then follows.
 */
static gboolean
is_line_of_words (const Source *source, guint index)
{
  const Line *line = source_get_line (source, index);
  const Line *next = index + 1 < source->lines->len ? source_get_line (source, index + 1) : NULL;

  if (!begins_with_number (line)
      && (!g_ascii_isdigit (*line->text) || strchr (line->text, ' ') != NULL))
    return TRUE;
  /* One letter among digits is more likely a slip, as in "1O". */
  return count_letters (line) > (begins_with_number (line) ? 0 : 1) && next != NULL
         && count_letters (next) == 0 && strchr (next->text, ' ') == NULL
         && index + 2 < source->lines->len;
}

guint
reader_skip_words (Reader *reader)
{
  const Source *source = reader->source;
  guint count = source->lines->len;
  guint first = 0;

  while (first < count && is_line_of_words (source, first))
    first++;
  /* A number alone on the last line begins no puzzle. It is more often the answer to one. */
  if (first == count
      || (first + 1 == count
          && token_is_number (&(Token){ source_get_line (source, first)->text })))
    return 0;
  reader->titled = first > 0;
  reader->loose |= first > 0;
  reader->buried |= first > 1 && first >= count - first;
  return first;
}

gboolean
reader_get_number (const Reader *reader, const GArray *tokens, guint index, int least, int most,
                   const char *expected, int *value, GError **error)
{
  if (index >= tokens->len)
    /* Translators: %s begins with "expected". */
    return text_fail (error, source_get_end (reader->source), _ ("the text ends here; %s"),
                      expected);

  const Token *token = tokens_get (tokens, index);

  if (!token_to_int (token, value))
    /* Translators: the second %s begins with "expected". */
    return text_fail (error, token_get_span (token), _ ("“%s” is not a number; %s"),
                      BRIEF (token->text), expected);
  if (*value < least || *value > most)
    /* Translators: the second %s begins with "expected". */
    return text_fail (error, token_get_span (token), _ ("%s is out of range; %s"),
                      BRIEF (token->text), expected);
  return TRUE;
}

void
reader_admit_guess (const Reader *reader, const char *doubt)
{
  if (reader->guessing)
    text_warn (reader->warnings, line_get_span (source_get_line (reader->source, 0)),
               /* Translators: %s is such as "this was read as Sticks, though …". */
               _ ("%s; that is a guess, and it may be the input of another problem"), doubt);
}

gboolean
tokens_are_mostly_numbers (const GArray *tokens)
{
  guint numbers = 0;

  for (guint i = 0; i < tokens->len; i++)
    numbers += token_is_number (tokens_get (tokens, i));
  return numbers * 4 > tokens->len * 3;
}

gboolean
token_is_whole_line (const Token *token)
{
  return g_str_equal (token->text, token->line->text);
}
