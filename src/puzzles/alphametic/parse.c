/* Reading an Alphametic, in the contest's form or the classic one. */
#include "puzzles/alphametic/parts.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

#define RULE_SIGNS "-_—–―─━═￣"
#define SIGNS "+=" RULE_SIGNS

typedef struct
{
  Reader *reader;
  int base;        /* or 0 */
  GPtrArray *rows; /* of Token */
  gboolean has_signs;
  AlphameticInput input;
} Sum;

static const Token *
get_row (const Sum *sum, guint index)
{
  return g_ptr_array_index (sum->rows, index);
}

static gboolean
is_sign (const Token *token, const char *signs)
{
  return g_utf8_strchr (signs, -1, g_utf8_get_char (token->text)) != NULL;
}

static gboolean
has_sign (const GArray *tokens, const char *signs)
{
  for (guint i = 0; i < tokens->len; i++)
    if (is_sign (tokens_get (tokens, i), signs))
      return TRUE;
  return FALSE;
}

static gunichar
letter_at (const Token *row, int index)
{
  return g_unichar_toupper (g_utf8_get_char (g_utf8_offset_to_pointer (row->text, index)));
}

static gboolean
check_word (const Token *word, GError **error)
{
  if (word->length > MAX_COLUMNS)
    return text_fail (error, token_get_span (word),
                      _ ("this word has %d letters; expected at most 26, which is the limit"),
                      word->length);
  for (int i = 0; i < word->length; i++)
    if (!g_unichar_isalpha (letter_at (word, i)))
      return text_fail (error, token_get_character_span (word, i),
                        _ ("“%s” is not a letter; expected a word of letters"),
                        CHARACTER (letter_at (word, i)));
  return TRUE;
}

/* A single dash between two words on a line is a minus sign, and no rule under the addends. */
static gboolean
check_sign (const Sum *sum, const Token *sign, gboolean past_rule, GError **error)
{
  if (is_sign (sign, RULE_SIGNS) && sign->length == 1 && !token_is_whole_line (sign))
    return text_fail (error, token_get_span (sign),
                      _ ("only sums can be solved; expected “+” or “=”"));
  if (sum->rows->len == 0 || (past_rule && is_sign (sign, "+")))
    return text_fail (
      error, token_get_span (sign),
      _ ("“%s” is out of place; expected addends joined by “+”, then “=” and their sum"),
      BRIEF (sign->text));
  return TRUE;
}

/* In columns, the last row is the sum even with no rule above it. */
static gboolean
ends_with_row_of_its_own (const Sum *sum)
{
  guint rows = sum->rows->len;

  return rows >= 2 && get_row (sum, rows - 2)->line != get_row (sum, rows - 1)->line;
}

static gboolean
collect_rows (Sum *sum, const GArray *tokens, guint first, GError **error)
{
  gboolean past_rule = FALSE;
  gboolean ended = FALSE;

  for (guint i = first; i < tokens->len; i++)
    {
      const Token *token = tokens_get (tokens, i);
      gboolean follows_word =
        i > first && !is_sign (token - 1, SIGNS) && token[-1].line == token->line;

      if (is_sign (token, SIGNS))
        {
          if (!check_sign (sum, token, past_rule, error))
            return FALSE;
          past_rule |= !is_sign (token, "+");
          sum->has_signs = TRUE;
        }
      else if (ended || (follows_word && sum->base == 0))
        return text_fail (
          error, token_get_span (token),
          _ ("“%s” is out of place; expected addends joined by “+”, then “=” and their sum"),
          BRIEF (token->text));
      else if (!check_word (token, error))
        return FALSE;
      else
        {
          g_ptr_array_add (sum->rows, (gpointer) token);
          ended = past_rule;
        }
    }
  if (sum->has_signs && !ended && (past_rule || !ends_with_row_of_its_own (sum)))
    return text_fail (error, source_get_end (sum->reader->source),
                      _ ("the text ends here; expected “=” and the sum"));
  return TRUE;
}

static gboolean
read_contest_row (AlphameticInput *input, const Token *word, int row, GError **error)
{
  if (word->length != input->base)
    return text_fail (error, token_get_span (word),
                      ngettext ("this row has %1$d letter; expected %2$d, as many as the base",
                                "this row has %1$d letters; expected %2$d, as many as the base",
                                word->length),
                      word->length, input->base);
  for (int i = 0; i < word->length; i++)
    {
      gunichar letter = letter_at (word, i);

      if (letter < 'A' || letter >= (gunichar) 'A' + input->base)
        return text_fail (
          error, token_get_character_span (word, i),
          _ ("“%1$s” is not a digit of base %2$d; expected a letter from A to %3$c"),
          CHARACTER (letter), input->base, 'A' + input->base - 1);
      input->cells[word->length - 1 - i][row] = letter - 'A';
      input->letters[letter - 'A'] = letter;
    }
  return TRUE;
}

static gboolean
read_contest (Sum *sum, int base, GError **error)
{
  sum->input = (AlphameticInput){ .base = base, .n_letters = base, .n_addends = 2, .width = base };
  for (guint row = 0; row < MIN (sum->rows->len, 3); row++)
    if (!read_contest_row (&sum->input, get_row (sum, row), (int) row, error))
      return FALSE;
  if (sum->rows->len < 3)
    return text_fail (error, source_get_end (sum->reader->source),
                      _ ("the text ends here; expected three rows of letters"));
  if (sum->rows->len > 3)
    return text_fail (error, token_get_span (get_row (sum, 3)),
                      _ ("this is a fourth row; expected two addends and their sum"));
  for (int letter = 0; letter < base; letter++)
    if (sum->input.letters[letter] == 0)
      return text_fail (
        error, token_get_span (get_row (sum, 2)),
        _ ("the letter %1$c is in no row; expected each letter from A to %2$c at least once"),
        'A' + letter, 'A' + base - 1);
  return TRUE;
}

static gboolean
read_classic_row (AlphameticInput *input, const Token *word, int row, GError **error)
{
  for (int i = 0; i < word->length; i++)
    {
      int letter = 0;

      while (letter < input->n_letters && input->letters[letter] != letter_at (word, i))
        letter++;
      if (letter == CLASSIC_BASE)
        return text_fail (
          error, token_get_character_span (word, i),
          _ (
            "“%s” is an eleventh letter; expected at most 10 different letters, one for each digit"),
          CHARACTER (letter_at (word, i)));
      input->letters[letter] = letter_at (word, i);
      input->n_letters = MAX (input->n_letters, letter + 1);
      input->cells[word->length - 1 - i][row] = letter;
      if (i == 0 && word->length > 1)
        input->nonzero |= BIT (letter);
    }
  input->width = MAX (input->width, word->length);
  return TRUE;
}

static gboolean
read_classic (Sum *sum, GError **error)
{
  int rows = (int) sum->rows->len;

  if (rows < 3)
    return text_fail (
      error, source_get_end (sum->reader->source),
      _ ("too few words; expected a base and three rows, or a sum such as SEND + MORE = MONEY"));
  if (rows > MAX_ADDENDS + 1)
    return text_fail (error, token_get_span (get_row (sum, MAX_ADDENDS)),
                      _ ("this is an eleventh addend; expected at most 10, which is the limit"));
  if (!sum->has_signs && rows > 3 && sum->reader->guessing)
    return text_fail (
      error, token_get_span (get_row (sum, 0)),
      _ ("these words have no signs between them; expected a sum such as SEND + MORE = MONEY"));
  sum->input = (AlphameticInput){ .classic = TRUE, .base = CLASSIC_BASE, .n_addends = rows - 1 };
  memset (sum->input.cells, BLANK, sizeof sum->input.cells);
  for (int row = 0; row < rows; row++)
    if (!read_classic_row (&sum->input, get_row (sum, row), row, error))
      return FALSE;
  return TRUE;
}

static gboolean
read_bare_rows (Sum *sum, GError **error)
{
  gboolean is_contest = sum->rows->len == 3 && read_contest (sum, get_row (sum, 0)->length, NULL);

  if (!is_contest && !read_classic (sum, error))
    return FALSE;
  text_warn (
    sum->reader->warnings, token_get_span (get_row (sum, 0)),
    is_contest
      ? _ (
        "these rows have no base, and were read in base %d; write “+” and “=” for the classic form")
      : _ (
        "these rows have no base, and were read as a classic sum in base %d; write the base above them for the contest’s form"),
    sum->input.base);
  return TRUE;
}

static gboolean
is_laid_out_plainly (const Sum *sum)
{
  if (sum->base == 0)
    return sum->has_signs && sum->reader->source->lines->len == 1;
  return !sum->has_signs && sum->reader->source->lines->len == 4;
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

static gboolean
looks_like_sum (const GArray *tokens, gboolean has_base)
{
  if (has_sign (tokens, "+=") || (has_base && tokens->len > 4 && has_rows_of_base (tokens)))
    return TRUE;
  return has_base && tokens->len >= 2 && tokens->len <= 5 && !tokens_are_mostly_numbers (tokens)
         && tokens_get (tokens, tokens->len - 1)->length > 1;
}

static gboolean
is_whole_sum (const Line *line)
{
  const char *plus = strchr (line->text, '+');

  return plus != NULL && plus != line->text && strchr (plus, '=') != NULL;
}

/* What stands above a sum on one line is its title, and no further addend. */
static guint
find_first_line (Reader *reader)
{
  const Source *source = reader->source;
  guint first = reader_skip_words (reader);
  guint last = source->lines->len - 1;
  const Line *top = source_get_line (source, first);

  if (last != first + 1 || !is_whole_sum (source_get_line (source, last))
      || g_ascii_isdigit (*top->text) || strchr (top->text, '+') != NULL)
    return first;
  reader->titled = TRUE;
  text_warn (reader->warnings, line_get_span (top),
             _ ("“%s” was taken for a title; write “+” after it if it is an addend"),
             BRIEF (top->text));
  return last;
}

/* As in "S E N D", which is how books print the columns. Less would be no proof of a sum: the
 * strings of a Rewrite and the words of a chain can be single letters too. */
static gboolean
is_spread_out (const GArray *tokens, gboolean has_base)
{
  for (guint i = has_base; i < tokens->len; i++)
    if (!is_sign (tokens_get (tokens, i), SIGNS) && tokens_get (tokens, i)->length > 1)
      return FALSE;
  if (has_sign (tokens, "+") && has_sign (tokens, "=" RULE_SIGNS))
    return TRUE;
  if (!has_base || tokens->len <= 4)
    return FALSE;

  const Token *last = tokens_get (tokens, tokens->len - 1);

  return g_unichar_isalpha (letter_at (last, 0)) && !token_is_whole_line (last)
         && tokens_get (tokens, 1)->line != last->line;
}

static void
join_letters (GArray *tokens, guint first)
{
  for (; first < tokens->len; first++)
    {
      guint end = first;

      while (end < tokens->len && !is_sign (tokens_get (tokens, end), SIGNS)
             && tokens_get (tokens, end)->line == tokens_get (tokens, first)->line)
        end++;
      if (end > first + 1)
        tokens_join_spread (tokens, first, end);
    }
}

static gboolean
read_sum (Sum *sum, GError **error)
{
  Reader *reader = sum->reader;
  g_autoptr (GArray) tokens = source_split (reader->source, find_first_line (reader), "", SIGNS);
  gboolean has_base = tokens->len > 0 && token_is_number (tokens_get (tokens, 0));

  if (is_spread_out (tokens, has_base))
    {
      guint before = tokens->len;

      join_letters (tokens, has_base);
      reader->loose |= tokens->len < before;
    }
  reader->likeness = looks_like_sum (tokens, has_base) ? LIKENESS_FAIR : LIKENESS_NONE;
  if (has_base
      && !reader_get_number (reader, tokens, 0, 1, MAX_LETTERS,
                             _ ("expected the base, from 1 to 26"), &sum->base, error))
    return FALSE;
  if (!collect_rows (sum, tokens, has_base ? 1 : 0, error))
    return FALSE;
  reader->loose |= !is_laid_out_plainly (sum);
  if (has_base)
    return read_contest (sum, sum->base, error);
  return sum->has_signs ? read_classic (sum, error) : read_bare_rows (sum, error);
}

static gboolean
is_word (const char *text)
{
  return *text != '\0' && strpbrk (text, " :#") == NULL;
}

/* The rows of a sum in columns can be any words, and its rule underlines no title. */
gboolean
alphametic_owns_line (const Suspect *suspect)
{
  const char *above = suspect_get_line (suspect, -1);
  const char *line = suspect_get_line (suspect, 0);
  const char *below = suspect_get_line (suspect, 1);

  if (title_is_rule (below) && strchr (line, '+') != NULL)
    return TRUE;
  if (g_str_has_prefix (line, "+ "))
    return is_word (line + 2) && *above != '\0'
           && (*below == '+' || *below == '=' || title_is_rule (below));
  return is_word (line)
         && (title_is_rule (above)
             || (*below == '+' && title_classify (line) == TITLE_INPUT && *above == '\0'));
}

gpointer
alphametic_parse (Reader *reader, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  Sum sum = { .reader = reader, .rows = rows };

  return read_sum (&sum, error) ? g_atomic_rc_box_dup (sizeof sum.input, &sum.input) : NULL;
}
