#include "plain/plain.h"

#include <string.h>

#define LETTERS 26
#define MOST_ROWS 11
#define UNKNOWN (-1)

/* Stands where a short word has no letter. */
#define GAP LETTERS

typedef struct
{
  Plain *plain;
  gboolean known_carry, either_carry, top_carry, no_carry, high_digits_first, top_overflow;
  int base;
  int addends;
  int width;
  int columns[LETTERS][MOST_ROWS]; /* from the right */
  gboolean leads[LETTERS + 1];
  int n_letters;
  int order[LETTERS];
  int digits[LETTERS + 1];
  gboolean taken[LETTERS];
} Sum;

/* The total of the addends, or UNKNOWN if any letter of the column is unassigned. */
static int
add_column (const Sum *sum, int column)
{
  int total = 0;

  for (int row = 0; row <= sum->addends; row++)
    {
      int digit = sum->digits[sum->columns[column][row]];

      if (digit == UNKNOWN)
        return UNKNOWN;
      total += row < sum->addends ? digit : 0;
    }
  return total;
}

static gboolean
ends_right (const Sum *sum, int column, int total)
{
  return total % sum->base == sum->digits[sum->columns[column][sum->addends]];
}

static gboolean
some_carry_fits (const Sum *sum, int column, int total)
{
  for (int carry = 0; carry < sum->addends; carry++)
    if (ends_right (sum, column, total + carry))
      return TRUE;
  return FALSE;
}

static const char *
test_digit (const Sum *sum, int column, int total, int carry)
{
  if (carry != UNKNOWN && sum->known_carry)
    return ends_right (sum, column, total + carry) ? NULL : "known-carry";
  if (sum->either_carry && !some_carry_fits (sum, column, total))
    return "either-carry";
  if (carry == UNKNOWN && sum->no_carry && !ends_right (sum, column, total))
    return "no-carry";
  return NULL;
}

static const char *
test_columns (const Sum *sum)
{
  for (int column = 0, carry = 0; column < sum->width; column++)
    {
      int total = add_column (sum, column);
      const char *cut = total != UNKNOWN ? test_digit (sum, column, total, carry) : NULL;

      if (cut != NULL)
        return cut;
      if (sum->top_carry && !sum->top_overflow && column == sum->width - 1 && total != UNKNOWN
          && total + MAX (carry, 0) >= sum->base)
        return "top-carry";
      carry = total == UNKNOWN || carry == UNKNOWN ? UNKNOWN : (total + carry) / sum->base;
    }
  return NULL;
}

static gboolean
adds_up (const Sum *sum)
{
  int carry = 0;

  for (int column = 0; column < sum->width; column++)
    {
      int total = add_column (sum, column) + carry;

      if (!ends_right (sum, column, total))
        return FALSE;
      carry = total / sum->base;
    }
  return carry == 0 || sum->top_overflow;
}

static gboolean search (Sum *sum, int depth, gint64 node);

static gboolean
try_digit (Sum *sum, int depth, gint64 parent, int digit)
{
  int letter = sum->order[depth];

  if (sum->taken[digit] || (digit == 0 && sum->leads[letter]))
    return FALSE;
  sum->digits[letter] = digit;
  sum->taken[digit] = TRUE;

  const char *cut = test_columns (sum);
  gint64 node = plain_reach (sum->plain, parent, cut, "%c=%d", 'A' + letter, digit);

  if (cut == NULL && search (sum, depth + 1, node))
    return TRUE;
  sum->digits[letter] = UNKNOWN;
  sum->taken[digit] = FALSE;
  return FALSE;
}

static gboolean
search (Sum *sum, int depth, gint64 node)
{
  if (depth == sum->n_letters && adds_up (sum))
    {
      plain_log (sum->plain, "solution %" G_GINT64_FORMAT, node);
      return TRUE;
    }
  for (int i = 0; i < sum->base && depth < sum->n_letters; i++)
    if (try_digit (sum, depth, node, sum->high_digits_first ? sum->base - 1 - i : i))
      return TRUE;
  plain_log (sum->plain, "backtrack %" G_GINT64_FORMAT, node);
  return FALSE;
}

static void
read_rows (Sum *sum, char **rows, gboolean classic)
{
  sum->addends = (int) g_strv_length (rows) - 1;
  for (int row = 0; row <= sum->addends; row++)
    {
      int length = (int) strlen (rows[row]);

      for (int column = 0; column < LETTERS; column++)
        sum->columns[column][row] = column < length ? rows[row][length - 1 - column] - 'A' : GAP;
      sum->leads[rows[row][0] - 'A'] |= classic && length > 1;
      sum->width = MAX (sum->width, length);
    }
}

static void
order_letters (Sum *sum, gboolean from_right)
{
  for (int i = 0; i < sum->width; i++)
    for (int row = 0; row <= sum->addends; row++)
      {
        int letter = sum->columns[from_right ? i : sum->width - 1 - i][row];

        if (letter == GAP || sum->digits[letter] == UNKNOWN)
          continue;
        sum->digits[letter] = UNKNOWN;
        sum->order[sum->n_letters++] = letter;
      }
}

static char *
write_digits (const Sum *sum)
{
  GString *text = g_string_new (NULL);

  for (int letter = 0; letter < sum->base; letter++)
    g_string_append_printf (text, "%d ", sum->digits[letter]);
  return g_strchomp (g_string_free (text, FALSE));
}

static char *
write_equation (const Sum *sum, const char *text)
{
  char *equation = g_strchomp (g_strdup (text));

  for (char *at = equation; *at != '\0'; at++)
    if (g_ascii_isupper (*at))
      *at = (char) ('0' + sum->digits[*at - 'A']);
  return equation;
}

char *
plain_alphametic (Plain *plain, const char *text)
{
  g_auto (GStrv) words = plain_split (text);
  gboolean classic = !g_ascii_isdigit (*text);
  Sum sum = { plain,
              plain_uses (plain, "known-carry"),
              plain_uses (plain, "either-carry"),
              plain_uses (plain, "top-carry"),
              plain_uses (plain, "no-carry"),
              plain_uses (plain, "high-digits-first"),
              plain_uses (plain, "top-overflow"),
              classic ? 10 : plain_number (words[0]) };

  read_rows (&sum, classic ? words : words + 1, classic);
  order_letters (&sum, plain_uses (plain, "right-to-left"));

  gboolean solved = search (&sum, 0, plain_reach (plain, NO_PARENT, NULL, "root"));

  plain_log (plain, "done");
  if (!solved)
    return g_strdup ("-1");
  return classic ? write_equation (&sum, text) : write_digits (&sum);
}
