#include "text/source.h"

#include <string.h>

#define CTRL_Z 0x1A

#define FULL_WIDTH_FIRST 0xFF01
#define FULL_WIDTH_LAST 0xFF5E

typedef struct
{
  GString *text;
  GArray *columns;
  int end;
} LineBuilder;

/* Besides the format characters: a joiner, the variation selectors, and the fillers of Hangul. */
static gboolean
is_invisible (gunichar character)
{
  return g_unichar_type (character) == G_UNICODE_FORMAT || character == CTRL_Z
         || character == 0x034F || (character >= 0xFE00 && character <= 0xFE0F)
         || (character >= 0xE0100 && character <= 0xE01EF) || character == 0x3164
         || character == 0xFFA0;
}

static gunichar
fold (gunichar character)
{
  if (g_unichar_isspace (character) || character == '\v')
    return ' ';
  if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
    return character - FULL_WIDTH_FIRST + '!';
  return character == 0x2212 ? '-' : character;
}

/* The one character that the two make, or 0. Two accents may come in either order. */
static gunichar
compose (gunichar letter, gunichar accent)
{
  gunichar composed = 0;
  char both[16] = "";

  if (g_unichar_compose (letter, accent, &composed) || !g_unichar_ismark (accent))
    return composed;
  g_unichar_to_utf8 (accent, both + g_unichar_to_utf8 (letter, both));

  g_autofree char *normal = g_utf8_normalize (both, -1, G_NORMALIZE_NFC);

  return g_utf8_strlen (normal, -1) == 1 ? g_utf8_get_char (normal) : 0;
}

/* Joins an accent to the letter before it. Each character keeps its column, which normalizing the
 * whole line would lose. */
static gboolean
compose_with_last (GString *text, gunichar character)
{
  const char *last = g_utf8_find_prev_char (text->str, text->str + text->len);
  gunichar composed =
    character >= 0x300 && last != NULL ? compose (g_utf8_get_char (last), character) : 0;

  if (composed == 0)
    return FALSE;
  g_string_truncate (text, last - text->str);
  g_string_append_unichar (text, composed);
  return TRUE;
}

static void
builder_add (LineBuilder *builder, gunichar character, int column)
{
  GString *text = builder->text;

  if (is_invisible (character))
    return;
  character = fold (character);
  if (character == ' ' && (text->len == 0 || text->str[text->len - 1] == ' '))
    return;
  if (character != ' ')
    builder->end = column + 1;
  if (compose_with_last (text, character))
    return;
  g_string_append_unichar (text, character);
  g_array_append_val (builder->columns, column);
}

/* Adds the printable ASCII at @at, which needs no cleaning, all at once. Returns its length. */
static int
builder_add_plain (LineBuilder *builder, const char *at, int column)
{
  guint known = builder->columns->len;
  int length = 0;

  while (at[length] > ' ' && at[length] <= '~')
    length++;
  g_string_append_len (builder->text, at, length);
  g_array_set_size (builder->columns, known + length);

  int *columns = &g_array_index (builder->columns, int, known);

  for (int i = 0; i < length; i++)
    columns[i] = column + i;
  builder->end = column + length;
  return length;
}

static void
builder_end_line (LineBuilder *builder, int number, GPtrArray *lines)
{
  if (builder->text->len == 0)
    return;

  Line *line = g_new0 (Line, 1);

  line->number = number;
  line->text = g_strchomp (g_strdup (builder->text->str));
  g_array_set_size (builder->columns, g_utf8_strlen (line->text, -1));
  g_array_append_val (builder->columns, builder->end);
  line->columns = g_array_steal (builder->columns, NULL);
  g_string_truncate (builder->text, 0);
  g_ptr_array_add (lines, line);
}

static gboolean
ends_line (const char *at)
{
  gunichar character = g_utf8_get_char (at);

  return *at == '\n' || (*at == '\r' && at[1] != '\n') || character == 0x85 || character == 0x2028
         || character == 0x2029;
}

void
line_free (gpointer data)
{
  Line *line = data;

  g_free (line->text);
  g_free (line->columns);
  g_free (line);
}

Source *
source_new_at_places (const char *text, const Span *places)
{
  Source *source = g_new0 (Source, 1);
  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (int));
  LineBuilder builder = { buffer, columns, 1 };
  Span place = START_OF_TEXT;

  source->lines = g_ptr_array_new_with_free_func (line_free);
  source->skipped = g_ptr_array_new_with_free_func (line_free);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      if (places != NULL)
        place = *places++;
      if (places == NULL && *at > ' ' && *at <= '~')
        {
          int length = builder_add_plain (&builder, at, place.column);

          place.column += length;
          at += length - 1;
        }
      else if (ends_line (at))
        {
          builder_end_line (&builder, place.line, source->lines);
          place = (Span){ place.line + 1, 1, 0 };
        }
      else
        builder_add (&builder, g_utf8_get_char (at), place.column++);
    }
  builder_end_line (&builder, place.line, source->lines);
  return source;
}

Source *
source_new_untitled (const char *text)
{
  return source_new_at_places (g_str_has_prefix (text, "\uFEFF") ? text + 3 : text, NULL);
}

void
source_free (Source *source)
{
  g_ptr_array_unref (source->lines);
  g_ptr_array_unref (source->skipped);
  g_clear_pointer (&source->after, line_free);
  g_free (source);
}

const Line *
source_get_line (const Source *source, guint index)
{
  return g_ptr_array_index (source->lines, index);
}

gboolean
line_is_number (const Line *line)
{
  return line->text[strspn (line->text, G_CSET_DIGITS)] == '\0';
}

void
line_drop_start (Line *line, const char *rest)
{
  glong dropped = g_utf8_pointer_to_offset (line->text, rest);

  memmove (line->columns, line->columns + dropped, (g_utf8_strlen (rest, -1) + 1) * sizeof (int));
  memmove (line->text, rest, strlen (rest) + 1);
}

Span
line_get_span (const Line *line)
{
  return token_get_span (&(Token){ .line = line, .length = (int) g_utf8_strlen (line->text, -1) });
}

Span
source_get_end (const Source *source)
{
  if (source->lines->len == 0)
    return START_OF_TEXT;

  Span last = line_get_span (source_get_line (source, source->lines->len - 1));

  return (Span){ last.line, last.column + last.length, 0 };
}

static void
token_clear (gpointer token)
{
  g_free (((Token *) token)->text);
}

GArray *
tokens_new (void)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (Token));

  g_array_set_clear_func (tokens, token_clear);
  return tokens;
}

void
tokens_add (GArray *tokens, const Line *line, int start, int length)
{
  Token token = { g_utf8_substring (line->text, start, start + length), line, start, length };

  g_array_append_val (tokens, token);
}

static gboolean
is_among (const char *at, const char *characters)
{
  return g_utf8_strchr (characters, -1, g_utf8_get_char (at)) != NULL;
}

static gboolean
continues_token (const char *first, const char *at, const char *separators, const char *signs)
{
  if (is_among (first, signs))
    return g_utf8_get_char (at) == g_utf8_get_char (first);
  return *at != '\0' && *at != ' ' && !is_among (at, separators) && !is_among (at, signs);
}

void
tokens_add_line (GArray *tokens, const Line *line, const char *separators, const char *signs)
{
  int index = 0;

  for (const char *at = line->text; *at != '\0' && tokens->len <= MOST_PIECES;)
    {
      const char *first = at;
      Token token = { .line = line, .start = index++, .length = 1 };

      at = g_utf8_next_char (at);
      if (*first == ' ' || is_among (first, separators))
        continue;
      for (; continues_token (first, at, separators, signs); at = g_utf8_next_char (at), index++)
        token.length++;
      token.text = g_strndup (first, at - first);
      g_array_append_val (tokens, token);
    }
}

void
tokens_join_spread (GArray *tokens, guint first, guint end)
{
  Token *joined = &g_array_index (tokens, Token, first);
  GString *text = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    g_string_append (text, tokens_get (tokens, i)->text);
  g_free (joined->text);
  *joined = (Token){ g_string_free (text, FALSE), joined->line, joined->start, (int) (end - first),
                     .spread = TRUE };
  g_array_remove_range (tokens, first + 1, end - first - 1);
}

GArray *
source_split (const Source *source, guint first, const char *separators, const char *signs)
{
  GArray *tokens = tokens_new ();

  for (guint i = first; i < source->lines->len; i++)
    tokens_add_line (tokens, source_get_line (source, i), separators, signs);
  return tokens;
}

Span
token_get_span (const Token *token)
{
  const int *columns = token->line->columns + token->start;
  int length = token->spread ? 2 * token->length - 1 : token->length;

  return (Span){ token->line->number, columns[0], columns[length] - columns[0] };
}

Span
token_get_character_span (const Token *token, int index)
{
  int start = token->start + (token->spread ? 2 * index : index);

  return token_get_span (&(Token){ .line = token->line, .start = start, .length = 1 });
}

gboolean
token_to_int (const Token *token, int *value)
{
  const char *digits = token->text + (*token->text == '-' || *token->text == '+');

  if (*digits == '\0' || digits[strspn (digits, "0123456789")] != '\0')
    return FALSE;

  gint64 number = g_ascii_strtoll (token->text, NULL, 10);

  *value = (int) CLAMP (number, G_MININT, G_MAXINT);
  return TRUE;
}

gboolean
token_is_number (const Token *token)
{
  int value = 0;

  return token_to_int (token, &value);
}
