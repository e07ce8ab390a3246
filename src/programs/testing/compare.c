/* A judge compares line by line, and forgives only the space at the end of a line or of the output.
 * A student cannot see some of the differences that this finds, so an output that fails is compared
 * twice more: without its spaces, and with look-alike characters made plain. */
#include "programs/testing/compare.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define SPACES " \t\r\n"

/* A word or a line within a longer text. */
typedef struct
{
  const char *start;
  gsize length;
} Piece;

/* Moves @text past the word. At the end the word is empty. */
static Piece
take_word (const char **text)
{
  Piece word = { *text + strspn (*text, SPACES) };

  word.length = strcspn (word.start, SPACES);
  *text = word.start + word.length;
  return word;
}

/* Moves @text to the next line. The space at the line's end is left out. */
static Piece
take_line (const char **text)
{
  Piece line = { *text, strcspn (*text, "\n") };

  *text += line.length;
  if (**text == '\n')
    (*text)++;
  while (line.length > 0 && strchr (SPACES, line.start[line.length - 1]) != NULL)
    line.length--;
  return line;
}

static gboolean
pieces_equal (Piece first, Piece second)
{
  return first.length == second.length && memcmp (first.start, second.start, first.length) == 0;
}

static gboolean
is_blank (const char *text)
{
  return text[strspn (text, SPACES)] == '\0';
}

char *
trim_output (const char *text)
{
  GString *trimmed = g_string_new (NULL);

  while (*text != '\0')
    {
      Piece line = take_line (&text);

      g_string_append_len (trimmed, line.start, (gssize) line.length);
      g_string_append_c (trimmed, '\n');
    }
  return g_strchomp (g_string_free (trimmed, FALSE));
}

static gboolean
are_close_numbers (Piece word, Piece right, double tolerance)
{
  char *word_end = NULL;
  char *right_end = NULL;
  double value = g_ascii_strtod (word.start, &word_end);
  double right_value = g_ascii_strtod (right.start, &right_end);

  if (word.length == 0 || word_end != word.start + word.length)
    return FALSE;
  if (right.length == 0 || right_end != right.start + right.length)
    return FALSE;
  /* The last factor allows for rounding: in doubles, 1.01 - 1.00 is a little over 0.01. */
  return fabs (value - right_value) <= tolerance * MAX (1, fabs (right_value)) * (1 + 1e-9);
}

/* The first place where two texts differ. Its number counts words or lines from 1, and is 0 if
 * there is no such place. */
typedef struct
{
  int number;
  Piece printed;
  Piece right;
} Place;

static Place
find_different_word (const char *output, const char *answer, double tolerance)
{
  for (int number = 1; *output != '\0' || *answer != '\0'; number++)
    {
      Piece printed = take_word (&output);
      Piece right = take_word (&answer);

      if (pieces_equal (printed, right))
        continue;
      if (tolerance <= 0 || !are_close_numbers (printed, right, tolerance))
        return (Place){ number, printed, right };
    }
  return (Place){ 0, { output }, { answer } };
}

static Place
find_different_line (const char *output, const char *answer)
{
  for (int number = 1; *output != '\0' || *answer != '\0'; number++)
    {
      Piece printed = take_line (&output);
      Piece right = take_line (&answer);

      if (!pieces_equal (printed, right))
        return (Place){ number, printed, right };
    }
  return (Place){ 0, { output }, { answer } };
}

static gboolean
goes_by_words (OutputComparison comparison)
{
  return comparison.by_words || comparison.tolerance > 0;
}

static Place
find_difference (const char *output, const char *answer, OutputComparison comparison)
{
  if (goes_by_words (comparison))
    return find_different_word (output, answer, comparison.tolerance);
  return find_different_line (output, answer);
}

Difference
locate_difference (const char *output, const char *answer, OutputComparison comparison)
{
  Place place = find_difference (output, answer, comparison);

  if (place.number == 0)
    return (Difference){ NULL };
  return (Difference){ place.printed.start, place.right.start };
}

static int
count_words (const char *text)
{
  int count = 0;

  while (take_word (&text).length > 0)
    count++;
  return count;
}

static gboolean
equal_without_spaces (const char *first, const char *second)
{
  for (;; first++, second++)
    {
      first += strspn (first, SPACES);
      second += strspn (second, SPACES);
      if (*first != *second)
        return FALSE;
      if (*first == '\0')
        return TRUE;
    }
}

/* "123" for "1 2 3" lacks spaces, but "1 23" for "12 3" has other numbers. */
static gboolean
differs_only_in_layout (const char *output, const char *answer)
{
  if (!equal_without_spaces (output, answer))
    return FALSE;
  return find_different_word (output, answer, 0).number == 0
         || count_words (output) != count_words (answer);
}

/* The plain character that this one can be taken for, or 0 if it cannot be seen at all. */
static gunichar
make_plain (gunichar character)
{
  gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];

  if (character < 0x80)
    return character;
  if (g_unichar_type (character) == G_UNICODE_FORMAT)
    return 0;
  if (g_unichar_type (character) == G_UNICODE_DASH_PUNCTUATION || character == 0x2212)
    return '-';
  if (character == 0x3002) /* the Chinese full stop */
    return '.';
  if (g_unichar_fully_decompose (character, TRUE, plain, G_N_ELEMENTS (plain)) == 1)
    return plain[0];
  return character;
}

/* The next character of @text that is no space, or 0 at the end. */
static gunichar
take_character (const char **text)
{
  *text += strspn (*text, SPACES);

  gunichar character = g_utf8_get_char (*text);

  if (character != 0)
    *text = g_utf8_next_char (*text);
  return character;
}

/* A character that was printed, and the one that belongs there; that is 0 if none does. */
typedef struct
{
  gunichar printed;
  gunichar right;
} LookAlike;

static gboolean
look_alike (gunichar printed, gunichar right)
{
  return g_unichar_tolower (make_plain (printed)) == g_unichar_tolower (make_plain (right));
}

/* The first look-alike, if spaces and look-alikes are all that differs. Otherwise all zero. */
static LookAlike
find_look_alike (const char *output, const char *answer)
{
  LookAlike first = { 0 };

  for (;;)
    {
      LookAlike pair = { take_character (&output) };
      gunichar plain = make_plain (pair.printed);
      gboolean is_unseen = pair.printed != 0 && (plain == 0 || plain == ' ');

      if (!is_unseen)
        pair.right = take_character (&answer);
      if (!is_unseen && !look_alike (pair.printed, pair.right))
        return (LookAlike){ 0 };
      if (pair.printed == 0)
        return first;
      if (first.printed == 0 && pair.printed != pair.right)
        first = pair;
    }
}

Mismatch
compare_outputs (const char *output, const char *answer, OutputComparison comparison)
{
  if (find_difference (output, answer, comparison).number == 0)
    return MISMATCH_NONE;
  if (differs_only_in_layout (output, answer))
    return MISMATCH_LAYOUT;
  if (find_look_alike (output, answer).printed != 0)
    return MISMATCH_LOOK_ALIKE;
  return MISMATCH_CONTENT;
}

static char *
describe_look_alike (LookAlike pair)
{
  if (pair.right == 0)
    return g_strdup_printf (
      _ ("It looks right, but it prints U+%04X, a character that cannot be seen."), pair.printed);
  if (pair.printed < 0x80 && pair.right < 0x80)
    return g_strdup_printf (
      _ ("Only capital and small letters differ: it prints “%1$s” where a judge wants “%2$s”."),
      CHARACTER (pair.printed), CHARACTER (pair.right));
  return g_strdup_printf (
    _ ("It looks right, but it prints “%1$s” (U+%2$04X) where a judge wants “%3$s” (U+%4$04X)."),
    CHARACTER (pair.printed), pair.printed, CHARACTER (pair.right), pair.right);
}

static char *
describe_surplus (const char *surplus)
{
  surplus += strspn (surplus, SPACES);

  Piece line = take_line (&surplus);
  g_autofree char *text = g_strndup (line.start, line.length);

  return g_strdup_printf (_ ("The output goes on past the end of the answer, with “%s”."),
                          BRIEF (text));
}

static char *
describe_place (Place place, gboolean by_words)
{
  g_autofree char *printed = g_strndup (place.printed.start, place.printed.length);
  g_autofree char *right = g_strndup (place.right.start, place.right.length);
  Snippet shown = format_difference (printed, right, BRIEF_LENGTH);
  Snippet wanted = format_difference (right, printed, BRIEF_LENGTH);

  if (is_blank (place.printed.start))
    return g_strdup_printf (_ ("The output ends too soon: “%s” must come next."), wanted.text);
  if (is_blank (place.right.start))
    return describe_surplus (place.printed.start);
  if (by_words)
    return g_strdup_printf (_ ("Value %1$d of the output is “%2$s”, but must be “%3$s”."),
                            place.number, shown.text, wanted.text);
  if (*printed == '\0')
    return g_strdup_printf (_ ("Line %1$d of the output is empty, but must be “%2$s”."),
                            place.number, wanted.text);
  if (*right != '\0' && g_str_has_prefix (printed, right) && printed[strlen (right)] == ' ')
    return g_strdup_printf (_ ("Line %1$d of the output must end after “%2$s”."), place.number,
                            BRIEF (right));
  return g_strdup_printf (_ ("Line %1$d of the output is “%2$s”, but must be “%3$s”."),
                          place.number, shown.text, wanted.text);
}

char *
describe_mismatch (const char *output, const char *answer, OutputComparison comparison,
                   Mismatch mismatch)
{
  if (is_blank (output))
    return g_strdup (_ ("The output is empty."));
  if (mismatch == MISMATCH_LOOK_ALIKE)
    return describe_look_alike (find_look_alike (output, answer));

  char *sentence =
    describe_place (find_difference (output, answer, comparison), goes_by_words (comparison));

  if (mismatch == MISMATCH_CONTENT)
    return sentence;

  g_autofree char *place = sentence;

  /* Translators: a whole sentence on the first difference follows. */
  return g_strdup_printf (_ ("Only spaces and line breaks differ, but a judge counts them. %s"),
                          place);
}

gboolean
output_ends_with_answer (const char *output, const char *answer)
{
  int n_wanted = count_words (answer);
  int n_extra = count_words (output) - n_wanted;

  if (n_wanted == 0 || n_extra <= 0)
    return FALSE;
  for (int i = 0; i < n_extra; i++)
    take_word (&output);
  return find_different_word (output, answer, 0).number == 0;
}
