#include "plain/ordinary.h"

#include "puzzles/mayan/parts.h"

#include <string.h>

#define BASE 26
#define RULES 6
#define LONGEST_END 20
#define PIECES 65
#define LONGEST_PIECE 50

static int
between (GRand *random, int least, int most)
{
  return g_rand_int_range (random, least, most + 1);
}

static void
shuffle (GRand *random, int *values, int count)
{
  for (int i = 1; i < count; i++)
    {
      int other = between (random, 0, i);
      int value = values[i];

      values[i] = values[other];
      values[other] = value;
    }
}

static Board
drop_blocks (GRand *random, int *blocks, int count)
{
  Board board = { 0 };

  shuffle (random, blocks, count);
  while (count > 0)
    {
      int x = between (random, 0, BOARD_WIDTH - 1);

      if (board_height (&board, x) < BOARD_HEIGHT)
        board_set (&board, CELL (x, board_height (&board, x)), blocks[--count]);
    }
  return board;
}

char *
ordinary_mayan (GRand *random)
{
  for (;;)
    {
      int blocks[BOARD_WIDTH * BOARD_HEIGHT];
      int count = between (random, 12, G_N_ELEMENTS (blocks));
      int colors = between (random, 2, MIN (count / 3, N_COLORS));

      for (int i = 0; i < count; i++)
        blocks[i] = i < 3 * colors ? i / 3 + 1 : between (random, 1, colors);
      for (int attempt = 0; attempt < 100; attempt++)
        {
          MayanInput input = { 5, drop_blocks (random, blocks, count) };

          if (board_lines (&input.board) == 0)
            return mayan_format (&input);
        }
    }
}

static void
permute (GRand *random, int values[BASE])
{
  for (int i = 0; i < BASE; i++)
    values[i] = i;
  shuffle (random, values, BASE);
}

/* Returns whether the sum has every digit, and no carry out of the top. */
static gboolean
add_rows (GRand *random, int rows[3][BASE], gboolean permuted)
{
  guint digits = 0;
  int carry = 0;

  permute (random, rows[0]);
  permute (random, rows[1]);
  for (int i = BASE - 1; i >= 0; i--)
    {
      for (int row = 0; row < 2 && !permuted; row++)
        rows[row][i] = between (random, 0, BASE - 1);
      carry += rows[0][i] + rows[1][i];
      rows[2][i] = carry % BASE;
      carry /= BASE;
      digits |= 1U << rows[0][i] | 1U << rows[1][i] | 1U << rows[2][i];
    }
  return carry == 0 && digits == (1U << BASE) - 1;
}

char *
ordinary_alphametic (GRand *random)
{
  gboolean permuted = between (random, 0, 3) == 0;
  GString *text = g_string_new ("26\n");
  int letters[BASE];
  int rows[3][BASE];

  permute (random, letters);
  while (!add_rows (random, rows, permuted))
    continue;
  for (int row = 0; row < 3; row++)
    {
      for (int i = 0; i < BASE; i++)
        g_string_append_c (text, (char) ('A' + letters[rows[row][i]]));
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

/* The small alphabets are the hard ones, so they come more often. */
static int
choose_alphabet (GRand *random)
{
  return between (random, 2, g_rand_boolean (random) ? 8 : 26);
}

static void
fill_word (char *word, GRand *random, int letters, int least, int most)
{
  int length = between (random, least, most);

  for (int i = 0; i < length; i++)
    word[i] = (char) ('a' + between (random, 0, letters - 1));
  word[length] = '\0';
}

static void
wander (GString *string, GRand *random, char rules[RULES][2][4])
{
  for (int moves = between (random, 5, 12), tries = 0; moves > 0 && tries < 1000; tries++)
    {
      int rule = between (random, 0, RULES - 1);
      int place = between (random, 0, (int) string->len - 1);
      gsize length = strlen (rules[rule][0]);

      if (!g_str_has_prefix (string->str + place, rules[rule][0])
          || string->len - length + strlen (rules[rule][1]) > LONGEST_END)
        continue;
      g_string_insert (g_string_erase (string, place, (gssize) length), place, rules[rule][1]);
      moves--;
    }
}

char *
ordinary_rewrite (GRand *random)
{
  int letters = choose_alphabet (random);
  char rules[RULES][2][4];
  char start[LONGEST_END + 1];
  char target[LONGEST_END + 1];

  for (int i = 0; i < 2 * RULES; i++)
    fill_word (rules[i / 2][i % 2], random, letters, 1, 3);
  fill_word (start, random, letters, 10, LONGEST_END);
  fill_word (target, random, letters, 10, LONGEST_END);

  GString *text = g_string_new (start);

  if (g_rand_boolean (random))
    wander (text, random, rules);
  else
    g_string_assign (text, target);
  g_string_prepend (g_string_prepend_c (text, ' '), start);
  for (int rule = 0; rule < RULES; rule++)
    g_string_append_printf (text, "\n%s %s", rules[rule][0], rules[rule][1]);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

char *
ordinary_chain (GRand *random)
{
  GString *text = g_string_new ("20\n");
  int letters = choose_alphabet (random);
  char word[11];

  for (int i = 0; i < 20; i++)
    {
      fill_word (word, random, letters, 2, 10);
      g_string_append_printf (text, "%s\n", word);
    }
  g_string_append_printf (text, "%c\n", word[0]);
  return g_string_free (text, FALSE);
}

/* As many whole sticks as fit. Returns the number of pieces. */
static int
cut_sticks (GRand *random, int pieces[PIECES])
{
  int length = between (random, 50, 300);
  int whole = 0;

  for (int count = 0, left = length; count < PIECES; count++)
    {
      int piece = between (random, 1, LONGEST_PIECE);

      pieces[count] = MIN (piece, left);
      left -= pieces[count];
      if (left == 0)
        {
          whole = count + 1;
          left = length;
        }
    }
  return whole;
}

char *
ordinary_sticks (GRand *random)
{
  GString *text = g_string_new (NULL);
  int pieces[PIECES];
  int count = PIECES;

  for (int i = 0; i < PIECES; i++)
    pieces[i] = between (random, 1, LONGEST_PIECE);
  if (g_rand_boolean (random))
    count = cut_sticks (random, pieces);
  shuffle (random, pieces, count);
  g_string_printf (text, "%d\n", count);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "%d%c", pieces[i], i + 1 < count ? ' ' : '\n');
  return g_string_free (text, FALSE);
}

char *
ordinary_tiles (GRand *random)
{
  GString *text = g_string_new (NULL);
  int tiles[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8 };

  shuffle (random, tiles, G_N_ELEMENTS (tiles));
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    g_string_append_printf (text, "%d", tiles[i]);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}
