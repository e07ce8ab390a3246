/* Reading an Alphametic: where it begins, and which form it has. */
#include "puzzles/alphametic/parts.h"

#include "puzzles/alphametic/rows.h"

#include <glib/gi18n.h>
#include <string.h>

/* Programs and books put a sum in quotation marks. */
#define QUOTES "\"“”"

static const Token *
get_first_word (const Equation *equation)
{
  return g_ptr_array_index (equation->words, 0);
}

static gboolean
read_bare_rows (AlphameticInput *input, Reader *reader, const Equation *equation, GError **error)
{
  gboolean is_contest =
    equation->words->len == 3
    && rows_read_contest (input, reader, equation, get_first_word (equation)->length, NULL);

  if (!is_contest && !rows_read_classic (input, reader, equation, error))
    return FALSE;
  text_warn (
    reader->warnings, token_get_span (get_first_word (equation)),
    is_contest
      ? _ (
        "these rows have no base, and were read in base %d; write “+” and “=” for the classic form")
      : _ (
        "these rows have no base, and were read as a classic sum in base %d; write the base above them for the contest’s form"),
    input->base);
  return TRUE;
}

static gboolean
has_rows_of_base (const GArray *tokens)
{
  int base = 0;

  token_to_int (tokens_get (tokens, 0), &base);
  for (guint row = 1; row <= 3; row++)
    if ((int) strspn (tokens_get (tokens, row)->text, G_CSET_A_2_Z) != base)
      return FALSE;
  return TRUE;
}

/* A line that begins with several dashes, between two rows. */
static gboolean
has_rule (const GArray *tokens)
{
  for (guint i = 2; i + 1 < tokens->len; i++)
    {
      const Token *token = tokens_get (tokens, i);

      if (token->start == 0 && token_is_sign (token, DASHES)
          && (token->length > 1 || (token[1].start > 0 && token_is_sign (token + 1, DASHES))))
        return TRUE;
    }
  return FALSE;
}

static gboolean
looks_like_sum (const GArray *tokens, gboolean has_base)
{
  if (tokens_have_sign (tokens, "+=") || has_rule (tokens)
      || (has_base && tokens->len > 4 && has_rows_of_base (tokens)))
    return TRUE;
  return has_base && tokens->len >= 2 && tokens->len <= 5 && !tokens_are_mostly_numbers (tokens)
         && tokens_get (tokens, tokens->len - 1)->length > 1;
}

/* A number at the start is the base, unless it is a row of given digits. That has a sign after it,
 * or else rows under it that are nothing like as long as it says. */
static gboolean
begins_with_base (const GArray *tokens)
{
  int base = 0;
  int letters_in_line = 0;

  if (tokens->len == 0 || !token_to_int (tokens_get (tokens, 0), &base))
    return FALSE;
  if (!tokens_have_sign (tokens, "+=") && !has_rule (tokens))
    return TRUE;
  for (guint i = 1; i < tokens->len; i++)
    {
      const Token *token = tokens_get (tokens, i);

      if (token_is_sign (token, SIGNS) ? i == 1 : strpbrk (token->text, G_CSET_DIGITS) != NULL)
        return FALSE;
      letters_in_line = token->line == token[-1].line && i > 1 ? letters_in_line : 0;
      letters_in_line += token_is_sign (token, SIGNS) ? 0 : token->length;
      if (token->length == base || (letters_in_line == base && token->length == 1))
        return !token_is_sign (token, SIGNS) || base == 1;
    }
  return base <= MAX_LETTERS && token_is_whole_line (tokens_get (tokens, 0))
         && tokens_get (tokens, 1)->line == tokens_get (tokens, tokens->len - 1)->line;
}

static gboolean
has_minus (const char *text)
{
  return strchr (text, '-') != NULL || strstr (text, "–") != NULL || strstr (text, "—") != NULL;
}

static gboolean
is_whole_sum (const Line *line)
{
  const char *equals = strchr (line->text, '=');

  return equals != NULL && equals != line->text
         && (strchr (line->text, '+') != NULL || has_minus (line->text)) && *line->text != '+'
         && *line->text != '-';
}

/* What stands above a sum on one line is its title, and no further addend. So are several words
 * with no sign between them, above a sum in columns. */
static gboolean
has_title (const Source *source)
{
  const char *top = source_get_line (source, 0)->text;
  guint count = source->lines->len;

  if (count < 2 || g_ascii_isdigit (*top) || strchr (top, '+') != NULL
      || g_str_has_suffix (top, "-"))
    return FALSE;
  if (count == 2)
    return is_whole_sum (source_get_line (source, 1));
  return title_is_rule (source_get_line (source, count - 2)->text) && count > 4
         && g_regex_match_simple ("^(?=.*\\pL\\pL)[^-=]+ [^-=]+$", top, 0, 0);
}

/* Schools write "+)" before a row, and a sum in a sentence ends in a period. */
static GArray *
split_lines (const Source *source, guint first)
{
  GArray *tokens = tokens_new ();

  for (guint i = first; i < source->lines->len && tokens->len <= MOST_PIECES; i++)
    {
      const Line *line = source_get_line (source, i);
      gboolean has_bracket =
        strpbrk (line->text, "()") != NULL
        && g_regex_match_simple ("^\\(?[-+]\\)[^()]*$|^[^()]*\\([-+]\\)?$", line->text, 0, 0);
      gboolean has_stop =
        is_whole_sum (line) && g_regex_match_simple ("^[^.;。]*\\w[.;。]$", line->text, 0, 0);

      tokens_add_line (tokens, line, has_bracket ? "()" : has_stop ? ".;。" : QUOTES, SIGNS);
    }
  return tokens;
}

static GArray *
split_sum (Reader *reader)
{
  const Source *source = reader->source;
  Reader past_words = *reader;
  g_autoptr (GArray) tokens = split_lines (source, reader_skip_words (&past_words));

  /* Lines of words above given digits are rows, and no title. */
  if (begins_with_base (tokens))
    {
      *reader = past_words;
      return g_steal_pointer (&tokens);
    }
  reader->titled = has_title (source);
  if (reader->titled)
    text_warn (reader->warnings, line_get_span (source_get_line (source, 0)),
               _ ("“%s” was taken for a title; write “+” after it if it is an addend"),
               BRIEF (source_get_line (source, 0)->text));
  return split_lines (source, reader->titled ? 1 : 0);
}

/* As in "S E N D", which is how books print the columns. Less would be no proof of a sum: the
 * strings of a Rewrite and the words of a chain can be single letters too. */
static gboolean
is_spread_out (const GArray *tokens, gboolean has_base)
{
  for (guint i = has_base; i < tokens->len; i++)
    if (!token_is_sign (tokens_get (tokens, i), SIGNS) && tokens_get (tokens, i)->length > 1)
      return FALSE;
  if (tokens_have_sign (tokens, "+") ? tokens_have_sign (tokens, "=" DASHES)
                                     : tokens_have_sign (tokens, DASHES)
                                         && (has_rule (tokens) || tokens_have_sign (tokens, "=")))
    return TRUE;
  if (!has_base || tokens->len <= 4)
    return FALSE;

  const Token *last = tokens_get (tokens, tokens->len - 1);

  return g_unichar_isalpha (g_utf8_get_char (last->text)) && !token_is_whole_line (last)
         && tokens_get (tokens, 1)->line != last->line;
}

static void
join_letters (GArray *tokens, guint first)
{
  for (; first < tokens->len; first++)
    {
      guint end = first;

      while (end < tokens->len && !token_is_sign (tokens_get (tokens, end), SIGNS)
             && tokens_get (tokens, end)->line == tokens_get (tokens, first)->line)
        end++;
      if (end > first + 1)
        tokens_join_spread (tokens, first, end);
    }
}

static gboolean
is_capitals (const char *text)
{
  return text[strspn (text, G_CSET_A_2_Z)] == '\0';
}

/* A top row with no sign after it may be a title, or a base, if it is unlike the rows below. */
static void
warn_of_odd_top_row (const Reader *reader, const Equation *equation)
{
  const Token *top = get_first_word (equation);

  if (equation->words->len < 4 || !token_is_whole_line (top) || top[1].start > 0
      || token_is_sign (top + 1, SIGNS) || is_capitals (top->text))
    return;
  for (guint i = 1; i < equation->words->len; i++)
    if (!is_capitals (((Token *) g_ptr_array_index (equation->words, i))->text))
      return;
  text_warn (reader->warnings, token_get_span (top),
             _ ("“%s” was taken for an addend; end it with a colon if it is a title"), top->text);
}

static gboolean
read_sum (AlphameticInput *input, Reader *reader, GError **error)
{
  g_autoptr (GArray) tokens = split_sum (reader);
  g_auto (Equation) equation = { 0 };
  gboolean has_base = begins_with_base (tokens);
  guint before = tokens->len;
  guint lines = reader->source->lines->len;
  int base = 0;

  if (is_spread_out (tokens, has_base))
    join_letters (tokens, has_base);
  reader->likeness = looks_like_sum (tokens, has_base) ? LIKENESS_FAIR : LIKENESS_NONE;
  if (has_base
      && !reader_get_number (reader, tokens, 0, 1, MAX_LETTERS,
                             _ ("expected the base, from 1 to 26"), &base, error))
    return FALSE;
  if (!equation_read (&equation, reader->source, tokens, has_base ? 1 : 0, !has_base, error))
    return FALSE;
  reader->loose |=
    tokens->len < before || equation.has_signs == has_base || lines != (has_base ? 4 : 1);
  if (has_base)
    return rows_read_contest (input, reader, &equation, base, error);
  if (!equation.has_signs)
    return read_bare_rows (input, reader, &equation, error);
  warn_of_odd_top_row (reader, &equation);
  return rows_read_classic (input, reader, &equation, error);
}

gpointer
alphametic_parse (Reader *reader, GError **error)
{
  g_autofree AlphameticInput *input = g_new0 (AlphameticInput, 1);

  if (!read_sum (input, reader, error))
    return NULL;
  /* "n = 8" more likely gives the size of another puzzle. */
  reader->defers = reader->yields_ties = reader->trivial =
    input->n_addends == 1 && input->n_letters == 1;
  return g_atomic_rc_box_dup (sizeof *input, input);
}

static gboolean
is_word (const char *text)
{
  return *text != '\0' && strpbrk (text, " :#") == NULL;
}

/* With given digits, "OUTPUT = 1 + INPUT" is made of the same things as a label. */
static gboolean
is_equation (const char *line)
{
  return strstr (line, " = ") != NULL
         && g_regex_match_simple ("^\\w+(?: [-+=] \\w+)+$", line, 0, 0);
}

static gboolean
begins_with_operator (const char *line)
{
  return *line == '+' || (g_str_has_prefix (line, "- ") && is_word (line + 2));
}

static gboolean
is_difference_above_result (const Suspect *suspect)
{
  return has_minus (suspect_get_line (suspect, 0)) && is_word (suspect_get_line (suspect, 2))
         && *suspect_get_line (suspect, 3) == '\0';
}

/* The rows of a sum in columns can be any words, and its rule underlines no title. */
gboolean
alphametic_owns_line (const Suspect *suspect)
{
  const char *above = suspect_get_line (suspect, -1);
  const char *line = suspect_get_line (suspect, 0);
  const char *below = suspect_get_line (suspect, 1);

  if (is_equation (line))
    return TRUE;
  if (title_is_rule (below) && (strchr (line, '+') != NULL || is_difference_above_result (suspect)))
    return TRUE;
  if (begins_with_operator (line) && line[1] == ' ')
    return is_word (line + 2) && *above != '\0'
           && (*below == '+' || *below == '=' || title_is_rule (below));
  return is_word (line)
         && (title_is_rule (above)
             || (begins_with_operator (below) && g_ascii_isalpha (*line) && *above == '\0'));
}
