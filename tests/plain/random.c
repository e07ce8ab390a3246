#include "plain/random.h"

#include "plain/plain.h"

#include <string.h>

#define MOST_DIGITS 10

static int
between (GRand *random, int least, int most)
{
  return g_rand_int_range (random, least, most + 1);
}

/* Colors come in threes and fours, since other boards can seldom be cleared. */
static void
drop_blocks (GRand *random, GString *columns[5])
{
  int heights[5] = { 0 };
  int left = between (random, 0, 2);
  int right = between (random, left + 1, 4);
  int colors[3] = { between (random, 1, 10), between (random, 1, 10), between (random, 1, 10) };
  int blocks[3] = { between (random, 3, 5), 3 * between (random, 0, 1), between (random, -9, 4) };

  for (int i = 0; i < 40; i++)
    {
      int color = between (random, 0, 2);
      int x = between (random, left, right);

      if (blocks[color]-- > 0 && heights[x]++ < 7)
        g_string_append_printf (columns[x], "%d ", colors[color]);
    }
}

char *
random_mayan (GRand *random)
{
  GString *text = g_string_new (NULL);
  GString *columns[5];

  for (int x = 0; x < 5; x++)
    columns[x] = g_string_new (NULL);
  drop_blocks (random, columns);
  g_string_printf (text, "%d\n", between (random, 1, 3));
  for (int x = 0; x < 5; x++)
    {
      g_string_append_printf (text, "%s0\n", columns[x]->str);
      g_string_free (columns[x], TRUE);
    }
  return g_string_free (text, FALSE);
}

static void
shuffle_letters (GRand *random, char letters[MOST_DIGITS], int count)
{
  for (int i = 0; i < count; i++)
    {
      int other = between (random, 0, i);

      letters[i] = letters[other];
      letters[other] = (char) ('A' + i);
    }
}

static gboolean
has_all_letters (const char *text, int base)
{
  for (int i = 0; i < base; i++)
    if (strchr (text, 'A' + i) == NULL)
      return FALSE;
  return TRUE;
}

/* A right sum but for its top carry, now and then with a wrong letter. */
static char *
make_sum (GRand *random, int base)
{
  char letters[MOST_DIGITS] = { 0 };
  char rows[3][MOST_DIGITS] = { 0 };

  shuffle_letters (random, letters, base);
  for (int column = base - 1, carry = 0; column >= 0; column--)
    {
      int first = between (random, 0, base - 1);
      int second = between (random, 0, base - 1);

      rows[0][column] = letters[first];
      rows[1][column] = letters[second];
      rows[2][column] = letters[(first + second + carry + (between (random, 0, 30) == 0)) % base];
      carry = (first + second + carry) / base;
    }
  return g_strdup_printf ("%d\n%s\n%s\n%s\n", base, rows[0], rows[1], rows[2]);
}

char *
random_alphametic (GRand *random)
{
  for (int base = between (random, 1, 7);;)
    {
      g_autofree char *text = make_sum (random, base);

      if (has_all_letters (text, base))
        return g_steal_pointer (&text);
    }
}

static int
count_letters (const char *text)
{
  int count = 0;

  for (int i = 0; i < MOST_DIGITS; i++)
    count += strchr (text, 'A' + i) != NULL;
  return count;
}

static char *
make_classic_sum (GRand *random)
{
  GString *text = g_string_new (NULL);
  char letters[MOST_DIGITS] = { 0 };
  int addends = between (random, 0, 3) > 0 ? between (random, 2, 3) : between (random, 4, 10);
  int lowest = between (random, 0, 7);
  int total = between (random, 0, 3) > 0 ? 0 : between (random, 1, 30);

  for (int row = 0; row < addends; row++)
    {
      int number = 0;

      for (int digits = between (random, 1, 3); digits > 0; digits--)
        number = 10 * number + between (random, lowest, lowest + 2);
      g_string_append_printf (text, "%d %c ", number, row + 1 < addends ? '+' : '=');
      total += number;
    }
  g_string_append_printf (text, "%d\n", between (random, 0, 9) > 0 ? total : total / 10);
  shuffle_letters (random, letters, MOST_DIGITS);
  for (char *at = text->str; *at != '\0'; at++)
    if (g_ascii_isdigit (*at))
      *at = letters[*at - '0'];
  return g_string_free (text, FALSE);
}

char *
random_classic_sum (GRand *random)
{
  for (int most_letters = between (random, 3, 5);;)
    {
      g_autofree char *text = make_classic_sum (random);

      if (count_letters (text) <= most_letters)
        return g_steal_pointer (&text);
    }
}

/* Letters of one, two and three bytes, since places and lengths count characters. */
static void
add_word (GString *text, GRand *random, int letters, int longest, char after)
{
  static const char *const alphabet[] = { "a", "é", "语", "b" };

  for (int length = between (random, 1, longest); length > 0; length--)
    g_string_append (text, alphabet[between (random, 0, letters - 1)]);
  g_string_append_c (text, after);
}

/* Applies random rules to @string where they match, so that it can be reached. */
static void
wander (GString *string, GRand *random, const char *rules)
{
  g_auto (GStrv) sides = plain_split (rules);
  int count = (int) g_strv_length (sides) / 2;

  for (int tries = between (random, 0, 20); count > 0 && tries > 0; tries--)
    {
      char **rule = sides + 2 * between (random, 0, count - 1);

      g_string_replace (string, rule[0], rule[1], 1);
    }
}

char *
random_rewrite (GRand *random)
{
  g_autoptr (GString) start = g_string_new (NULL);
  g_autoptr (GString) rules = g_string_new (NULL);
  int letters = between (random, 2, 3);

  add_word (start, random, letters, 5, ' ');
  for (int count = between (random, 0, 5); count > 0; count--)
    {
      add_word (rules, random, letters, 2, ' ');
      add_word (rules, random, letters, 2, '\n');
    }

  g_autoptr (GString) target = g_string_new (NULL);

  if (g_rand_boolean (random))
    add_word (target, random, letters, 6, ' ');
  else
    wander (g_string_assign (target, start->str), random, rules->str);
  return g_strconcat (start->str, g_strchomp (target->str), "\n", rules->str, NULL);
}

char *
random_chain (GRand *random)
{
  GString *text = g_string_new (NULL);
  int count = between (random, 1, 6);
  int letters = count <= 4 ? 2 : count - 2;

  g_string_printf (text, "%d\n", count);
  for (int word = 0; word < count; word++)
    add_word (text, random, letters, 6, '\n');
  add_word (text, random, 2, 1, '\n');
  return g_string_free (text, FALSE);
}

char *
random_queens (GRand *random)
{
  return g_strdup_printf ("%d\n", between (random, 1, 5));
}

/* A total with many divisors gives lengths that fail. Now and then a piece is too long. */
char *
random_sticks (GRand *random)
{
  GString *text = g_string_new (NULL);
  int longest = between (random, 3, 12);
  int count = 0;

  for (int left = 6 * between (random, 1, 7); left > 0 && count < 9; count++)
    {
      int piece = between (random, 1, MIN (longest, left));

      if (between (random, 0, 30) == 0)
        piece = 51;
      else
        left -= piece;
      g_string_append_printf (text, "%d ", piece);
    }

  g_autofree char *pieces = g_string_free (text, FALSE);

  return g_strdup_printf ("%d\n%s\n", count, pieces);
}
