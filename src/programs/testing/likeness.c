/* A wrong program still gives itself away. It prints the right words in another layout, or with
 * more around them; or it gets some lines right; or its output has the right shape; or its one
 * number is near the right one. The rating is that of the best of these signs. */
#include "programs/testing/likeness.h"

#include <string.h>

/* A probe's answer is short, so the rest of a long output tells nothing. */
#define MOST_BYTES 20000

#define SAME_WORDS 1.0
#define HOLDS_ANSWER 0.6
#define OFF_BY_ONE 0.5
#define PART_OF_ANSWER 0.4
#define SAME_SHAPE 0.3
#define NEAR_NUMBER 0.3
#define SAME_ENDING 0.05

/* A text in lower case, as its words, and as its lines with one space between words. */
typedef struct
{
  GPtrArray *words;
  GPtrArray *lines;
} Printout;

static void
add_line (Printout *printout, const char *line)
{
  g_auto (GStrv) words = g_strsplit_set (line, " \t\r", -1);
  g_autoptr (GString) tidy = g_string_new (NULL);

  for (char **word = words; *word != NULL; word++)
    {
      if (**word == '\0')
        continue;
      if (tidy->len > 0)
        g_string_append_c (tidy, ' ');
      g_string_append (tidy, *word);
      g_ptr_array_add (printout->words, g_strdup (*word));
    }
  if (tidy->len > 0)
    g_ptr_array_add (printout->lines, g_strdup (tidy->str));
}

static Printout
printout_read (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) MIN (strlen (text), MOST_BYTES));
  g_autofree char *plain = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autofree char *lower = g_ascii_strdown (plain, -1);
  g_auto (GStrv) lines = g_strsplit (lower, "\n", -1);
  Printout printout = { g_ptr_array_new_with_free_func (g_free),
                        g_ptr_array_new_with_free_func (g_free) };

  for (char **line = lines; *line != NULL; line++)
    add_line (&printout, *line);
  return printout;
}

static void
printout_clear (Printout *printout)
{
  g_ptr_array_unref (printout->words);
  g_ptr_array_unref (printout->lines);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Printout, printout_clear)

static const char *
get_last (const GPtrArray *texts)
{
  return texts->pdata[texts->len - 1];
}

static gboolean
holds_at (const GPtrArray *words, const GPtrArray *part, guint at)
{
  for (guint i = 0; i < part->len; i++)
    if (!g_str_equal (words->pdata[at + i], part->pdata[i]))
      return FALSE;
  return TRUE;
}

static gboolean
begins_or_ends_with (const GPtrArray *words, const GPtrArray *part)
{
  if (part->len > words->len)
    return FALSE;
  return holds_at (words, part, 0) || holds_at (words, part, words->len - part->len);
}

static int
count_spaces (const char *line)
{
  int count = 0;

  for (; *line != '\0'; line++)
    count += *line == ' ';
  return count;
}

static gboolean
is_numeric (const char *line)
{
  return line[strspn (line, "0123456789-. ")] == '\0';
}

static gboolean
lines_have_same_shape (const char *line, const char *other)
{
  if (count_spaces (line) != count_spaces (other) || is_numeric (line) != is_numeric (other))
    return FALSE;
  /* Rows of a grid have a width, but numbers may have more digits or fewer. */
  return is_numeric (line) || count_spaces (line) > 0 || strlen (line) == strlen (other);
}

static gboolean
has_same_shape (const GPtrArray *lines, const GPtrArray *right)
{
  if (lines->len != right->len)
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    if (!lines_have_same_shape (lines->pdata[i], right->pdata[i]))
      return FALSE;
  return TRUE;
}

/* What many programs print when they find nothing, or cannot read their input. */
static gboolean
is_commonplace (const char *line)
{
  return g_strv_contains ((const char *[]){ "0", "1", "-1", "no", NULL }, line);
}

static double
rate_words (const GPtrArray *words, const GPtrArray *right)
{
  if (begins_or_ends_with (words, right))
    return words->len == right->len ? SAME_WORDS : HOLDS_ANSWER;
  if (words->len > 2 && begins_or_ends_with (right, words))
    return PART_OF_ANSWER;
  return 0;
}

/* For an answer of several lines. */
static double
rate_lines (const GPtrArray *lines, const GPtrArray *right)
{
  const char *first = right->pdata[0];
  const char *last = get_last (right);
  gboolean begins_right = g_str_equal (lines->pdata[0], first) && !is_commonplace (first);
  gboolean ends_right = g_str_equal (get_last (lines), last) && !is_commonplace (last);

  /* A program that forgets to clear up between cases still shows that it is for many of them. */
  if (begins_right && has_same_shape (lines, right))
    return SAME_WORDS;
  if (ends_right || (begins_right && count_spaces (first) > 1))
    return PART_OF_ANSWER;
  return 0;
}

static double
rate_number (const char *word, const char *right)
{
  gint64 got = 0;
  gint64 wanted = 0;

  if (!g_ascii_string_to_signed (word, 10, 1, G_MAXINT, &got, NULL))
    return SAME_ENDING;
  if (!g_ascii_string_to_signed (right, 10, 1, G_MAXINT, &wanted, NULL))
    return SAME_ENDING;
  /* Next to a very small number, that would be chance. */
  if (ABS (got - wanted) == 1 && wanted > 5)
    return OFF_BY_ONE;
  return ABS (got - wanted) <= MAX (wanted / 3, 1) ? NEAR_NUMBER : SAME_ENDING;
}

static double
rate_shape (const Printout *printed, const Printout *right)
{
  gboolean same_shape = has_same_shape (printed->lines, right->lines);
  /* A number on each line is the shape of many a problem's answer. */
  gboolean is_list = right->words->len == right->lines->len && is_numeric (right->lines->pdata[0]);

  if (same_shape && right->words->len > 2)
    return is_list ? SAME_SHAPE / 2 : SAME_SHAPE;
  if (same_shape && right->words->len == 1)
    return rate_number (printed->words->pdata[0], right->words->pdata[0]);
  if (printed->lines->len <= right->lines->len
      && lines_have_same_shape (get_last (printed->lines), get_last (right->lines)))
    return SAME_ENDING;
  return 0;
}

double
rate_likeness (const char *output, const char *answer)
{
  g_auto (Printout) printed = printout_read (output);
  g_auto (Printout) right = printout_read (answer);

  if (printed.words->len == 0 || right.words->len == 0)
    return 0;

  double by_words = rate_words (printed.words, right.words);
  double by_lines = right.lines->len > 1 ? rate_lines (printed.lines, right.lines) : 0;
  double by_shape = rate_shape (&printed, &right);
  double rating = MAX (by_words, MAX (by_lines, by_shape));

  if (right.lines->len == 1 && is_commonplace (right.lines->pdata[0]))
    return rating / 2;
  return rating;
}
