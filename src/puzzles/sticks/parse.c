/* Reading Sticks: one case, or many that end in a 0. */
#include "puzzles/sticks/parts.h"

#include <glib/gi18n.h>

typedef struct
{
  Reader *reader;
  GArray *tokens;
  guint next;
  gboolean
    strict; /* each count has a line to itself, which shows where a list is too long or short */
  GArray *cases;
  const Token *first_long; /* of the pieces that are left out */
  guint n_long;
} Parser;

/* Many cases can have more numbers than source_split() gives. */
static GArray *
split_all (const Source *source, guint first)
{
  GArray *tokens = tokens_new ();

  for (guint i = first; i < source->lines->len; i++)
    {
      g_autoptr (GArray) line = tokens_new ();

      tokens_add_line (line, source_get_line (source, i), LIST_SEPARATORS, "");
      g_array_append_vals (tokens, line->data, line->len);
      g_array_set_clear_func (line, NULL);
    }
  return tokens;
}

static gboolean
is_alone (const GArray *tokens, guint index)
{
  const Token *token = tokens_get (tokens, index);

  return (index == 0 || token[-1].line != token->line)
         && (index + 1 == tokens->len || token[1].line != token->line);
}

static gboolean
is_zero (const GArray *tokens, guint index)
{
  int value = 1;

  return index < tokens->len && token_to_int (tokens_get (tokens, index), &value) && value == 0;
}

/* Many other problems have a count, and then that many rows of numbers. */
static gboolean
has_row_for_each (const GArray *tokens)
{
  int count = 0;

  if (!token_to_int (tokens_get (tokens, 0), &count) || count < 2)
    return FALSE;
  return (int) tokens->len / 2 >= count && !is_alone (tokens, 1);
}

static Likeness
measure_likeness (const GArray *tokens)
{
  guint zeros = 0;
  guint end = 1;

  if (!tokens_are_mostly_numbers (tokens))
    return LIKENESS_NONE;
  for (guint i = 0; i < tokens->len; i++)
    zeros += is_zero (tokens, i);
  if (zeros >= 3 || !is_alone (tokens, 0))
    return LIKENESS_WEAK;
  while (end < tokens->len && tokens_get (tokens, end)->line == tokens_get (tokens, 1)->line)
    end++;
  if (end > 2 && (end == tokens->len || is_alone (tokens, end)))
    return LIKENESS_SURE;
  return has_row_for_each (tokens) ? LIKENESS_WEAK : LIKENESS_FAIR;
}

static gboolean
check_size (const Parser *self, GError **error)
{
  const Source *source = self->reader->source;

  if (source->lines->len > MOST_PIECES)
    return text_fail (
      error, source_get_end (source),
      _ ("there are more than 10,000 lines, which is the limit; expected fewer cases"));
  for (guint i = MOST_PIECES; i < self->tokens->len; i++)
    if (tokens_get (self->tokens, i)->line == tokens_get (self->tokens, i - MOST_PIECES)->line)
      return text_fail (
        error, token_get_span (tokens_get (self->tokens, i)),
        _ (
          "this line has more than 10,000 numbers, which is the limit; expected a line for each case"));
  return TRUE;
}

static gboolean
fail_short_list (const Parser *self, const Token *count, int listed, GError **error)
{
  return text_fail (
    error,
    token_get_span (
      tokens_get (self->tokens, (guint) (count - tokens_get (self->tokens, 0)) + listed)),
    ngettext ("the list ends after %1$d piece; expected %2$s, as line %3$d says",
              "the list ends after %1$d pieces; expected %2$s, as line %3$d says", listed),
    listed, BRIEF (count->text), count->line->number);
}

static gboolean
fail_long_list (const Parser *self, const Token *count, GError **error)
{
  const Token *token = tokens_get (self->tokens, self->next);

  return text_fail (
    error, token_get_span (token),
    _ (
      "“%1$s” is more than the list should hold; expected it to end after %2$s, the count on line %3$d"),
    BRIEF (token->text), BRIEF (count->text), count->line->number);
}

static gboolean
read_piece (Parser *self, int *length, GError **error)
{
  if (!reader_get_number (self->reader, self->tokens, self->next, 1, G_MAXINT,
                          _ ("expected the length of a piece, 1 or more"), length, error))
    return FALSE;
  if (*length > LONGEST_PIECE && self->n_long++ == 0)
    self->first_long = tokens_get (self->tokens, self->next);
  self->next++;
  return TRUE;
}

/* After a line of many pieces, a number alone is the next count, unless it ends the list well. */
static gboolean
is_next_count (const Parser *self, int listed, int wanted)
{
  guint next = self->next;

  if (!self->strict || listed < 2 || !is_alone (self->tokens, next)
      || is_alone (self->tokens, next - 1))
    return FALSE;
  return next + 1 < self->tokens->len && !is_alone (self->tokens, next + 1) && listed < wanted;
}

static gboolean
list_has_ended (const Parser *self, int listed, int wanted)
{
  return self->next == self->tokens->len
         || (self->next + 1 == self->tokens->len && is_zero (self->tokens, self->next)
             && is_alone (self->tokens, self->next))
         || is_next_count (self, listed, wanted);
}

/* Without a line for each count, only the final 0 shows that what follows is another case. */
static gboolean
can_follow_case (const Parser *self)
{
  if (self->next == self->tokens->len || is_zero (self->tokens, self->next))
    return TRUE;
  if (self->strict)
    return is_alone (self->tokens, self->next) && self->next + 1 < self->tokens->len;
  return is_zero (self->tokens, self->tokens->len - 1) && self->next + 2 < self->tokens->len;
}

static gboolean
read_case (Parser *self, GError **error)
{
  SticksCase each = { 0 };

  if (!reader_get_number (self->reader, self->tokens, self->next, 1, MAX_PIECES,
                          _ ("expected the number of pieces, from 1 to 65, which is the limit"),
                          &each.count, error))
    return FALSE;

  const Token *count = tokens_get (self->tokens, self->next++);

  for (int i = 0; i < each.count; i++)
    {
      if (list_has_ended (self, i, each.count))
        return fail_short_list (self, count, i, error);
      if (!read_piece (self, &each.lengths[i], error))
        return FALSE;
    }
  g_array_append_val (self->cases, each);
  return can_follow_case (self) || fail_long_list (self, count, error);
}

static gboolean
read_cases (Parser *self, GError **error)
{
  do
    if (!read_case (self, error))
      return FALSE;
  while (self->next < self->tokens->len && !is_zero (self->tokens, self->next));
  if (self->next + 1 < self->tokens->len)
    return text_fail (error, token_get_span (tokens_get (self->tokens, self->next + 1)),
                      _ ("“%s” comes after the final 0; expected the end of the text"),
                      BRIEF (tokens_get (self->tokens, self->next + 1)->text));
  return TRUE;
}

static void
warn (const Parser *self)
{
  if (!self->strict)
    reader_admit_guess (self->reader,
                        _ ("this was read as Sticks, though the count has no line to itself"));
  if (self->n_long > 0)
    text_warn (
      self->reader->warnings, token_get_span (self->first_long),
      ngettext (
        "%s piece is longer than 50, and is left out, as the problem says",
        "%s pieces are longer than 50, and are left out, as the problem says; this is the first",
        self->n_long),
      COUNT (self->n_long));
  if (self->cases->len > 1 && self->next == self->tokens->len)
    text_warn (self->reader->warnings, source_get_end (self->reader->source),
               _ ("this was read as %s cases, though the 0 that should end them is missing"),
               COUNT (self->cases->len));
}

gpointer
sticks_parse (Reader *reader, GError **error)
{
  g_autoptr (GArray) tokens = split_all (reader->source, reader_skip_words (reader));
  g_autoptr (GArray) cases = g_array_new (FALSE, FALSE, sizeof (SticksCase));
  Parser self = { reader, tokens, .strict = tokens->len > 0 && is_alone (tokens, 0),
                  .cases = cases };

  reader->defers = reader->yields_ties = TRUE;
  reader->likeness = measure_likeness (tokens);
  if (!check_size (&self, error) || !read_cases (&self, error))
    return NULL;
  warn (&self);
  return sticks_input_new ((const SticksCase *) (gpointer) cases->data, (int) cases->len,
                           self.next < tokens->len);
}
