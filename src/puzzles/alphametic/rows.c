#include "puzzles/alphametic/rows.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <string.h>

static const Token *
get_word (const Equation *equation, guint index)
{
  return g_ptr_array_index (equation->words, index);
}

static gunichar
letter_at (const Token *word, int index)
{
  return g_unichar_toupper (g_utf8_get_char (g_utf8_offset_to_pointer (word->text, index)));
}

static gboolean
is_digit (gunichar character)
{
  return character >= '0' && character <= '9';
}

static gboolean
check_word (const Token *word, gboolean with_digits, GError **error)
{
  if (word->length > MAX_COLUMNS)
    return text_fail (error, token_get_span (word),
                      _ ("this word has %d letters; expected at most 26, which is the limit"),
                      word->length);
  for (int i = 0; i < word->length; i++)
    if (!g_unichar_isalpha (letter_at (word, i))
        && !(with_digits && is_digit (letter_at (word, i))))
      return text_fail (error, token_get_character_span (word, i),
                        _ ("“%s” is not a letter; expected a word of letters"),
                        CHARACTER (letter_at (word, i)));
  return TRUE;
}

static gboolean
check_words (const Equation *equation, gboolean with_digits, GError **error)
{
  for (guint i = 0; i < equation->words->len; i++)
    if (!check_word (get_word (equation, i), with_digits, error))
      return FALSE;
  return TRUE;
}

int
rows_get_written (const AlphameticInput *input, int place)
{
  int last = input->n_addends;
  int with_result_last = input->result_first ? (place + last) % (last + 1) : place;

  return input->is_difference ? (with_result_last + last) % (last + 1) : with_result_last;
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

gboolean
rows_read_contest (AlphameticInput *input, const Reader *reader, const Equation *equation, int base,
                   GError **error)
{
  guint count = equation->words->len;
  AlphameticInput written = { .n_addends = 2,
                              .is_difference = equation->is_difference,
                              .result_first = equation->result_first };

  *input = (AlphameticInput){ .base = base, .n_letters = base, .n_addends = 2, .width = base };
  if (!check_words (equation, FALSE, error))
    return FALSE;
  for (int i = 0; i < (int) MIN (count, 3); i++)
    if (!read_contest_row (input, get_word (equation, i), rows_get_written (&written, i), error))
      return FALSE;
  if (count < 3)
    return text_fail (error, source_get_end (reader->source),
                      _ ("the text ends here; expected three rows of letters"));
  if (count > 3)
    return text_fail (error, token_get_span (get_word (equation, 3)),
                      _ ("this is a fourth row; expected two addends and their sum"));
  for (int letter = 0; letter < base; letter++)
    if (input->letters[letter] == 0)
      return text_fail (
        error, token_get_span (get_word (equation, 2)),
        _ ("the letter %1$c is in no row; expected each letter from A to %2$c at least once"),
        'A' + letter, 'A' + base - 1);
  return TRUE;
}

/* Gives a new letter the next number. Returns NO_LETTER if there is none left. */
static int
number_letter (AlphameticInput *input, gunichar character)
{
  int letter = 0;

  while (letter < input->n_letters && input->letters[letter] != character)
    letter++;
  if (letter == CLASSIC_BASE)
    return NO_LETTER;
  input->letters[letter] = character;
  input->n_letters = MAX (input->n_letters, letter + 1);
  return letter;
}

static gboolean
read_classic_row (AlphameticInput *input, const Token *word, int row, GError **error)
{
  for (int i = 0; i < word->length; i++)
    {
      gunichar character = letter_at (word, i);
      int letter =
        is_digit (character) ? GIVEN ((int) character - '0') : number_letter (input, character);

      if (letter == NO_LETTER)
        return text_fail (
          error, token_get_character_span (word, i),
          _ (
            "“%s” is an eleventh letter; expected at most 10 different letters, one for each digit"),
          CHARACTER (character));
      input->letters[letter] = character;
      input->cells[word->length - 1 - i][row] = letter;
      if (i == 0 && word->length > 1 && !is_digit (character))
        input->nonzero |= BIT (letter);
    }
  input->width = MAX (input->width, word->length);
  return TRUE;
}

static gboolean
check_count (const Reader *reader, const Equation *equation, GError **error)
{
  guint count = equation->words->len;

  if (!equation->has_signs && count < 3)
    return text_fail (
      error, source_get_end (reader->source),
      _ ("too few words; expected a base and three rows, or a sum such as SEND + MORE = MONEY"));
  if (count > MAX_ADDENDS + 1)
    return text_fail (error,
                      token_get_span (get_word (equation, MAX_ADDENDS + equation->result_first)),
                      _ ("this is addend 257; expected at most 256, which is the limit"));
  if (!equation->has_signs && count > 3 && reader->guessing)
    return text_fail (
      error, token_get_span (get_word (equation, 0)),
      _ ("these words have no signs between them; expected a sum such as SEND + MORE = MONEY"));
  return TRUE;
}

static void
warn_of_zero_for_o (const AlphameticInput *input, const Reader *reader, const Equation *equation)
{
  gboolean has_o = FALSE;

  for (int letter = 0; letter < input->n_letters; letter++)
    has_o |= input->letters[letter] == 'O';
  for (guint i = 0; has_o && i < equation->words->len; i++)
    if (strchr (get_word (equation, i)->text, '0') != NULL
        && !token_is_number (get_word (equation, i)))
      {
        text_warn (reader->warnings, token_get_span (get_word (equation, i)),
                   _ ("the 0 in “%s” was read as a given digit; write O if it is the letter"),
                   get_word (equation, i)->text);
        return;
      }
}

gboolean
rows_read_classic (AlphameticInput *input, const Reader *reader, const Equation *equation,
                   GError **error)
{
  if (!check_words (equation, equation->has_signs, error) || !check_count (reader, equation, error))
    return FALSE;
  *input = (AlphameticInput){ .classic = TRUE,
                              .is_difference = equation->is_difference,
                              .result_first = equation->result_first,
                              .base = CLASSIC_BASE,
                              .n_addends = (int) equation->words->len - 1 };
  memset (input->cells, BLANK, sizeof input->cells);
  for (int i = 0; i <= input->n_addends; i++)
    if (!read_classic_row (input, get_word (equation, i), rows_get_written (input, i), error))
      return FALSE;
  if (input->n_letters == 0)
    return text_fail (error, token_get_span (get_word (equation, 0)),
                      _ ("every digit is given; expected at least one letter to find"));
  warn_of_zero_for_o (input, reader, equation);
  return TRUE;
}
