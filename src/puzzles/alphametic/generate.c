/* Random sums: add two numbers, and write each digit as a letter. */
#include "puzzles/alphametic/parts.h"

#include "puzzles/alphametic/solutions.h"

static AlphameticInput
make_sum (GRand *random, Size size)
{
  static const int least_bases[N_SIZES] = { 4, 8, 16 };
  int base = least_bases[size] + g_rand_int_range (random, 0, 3 + (int) size);
  AlphameticInput input = { .base = base, .n_letters = base, .n_addends = 2, .width = base };
  guint8 letter_of[MAX_LETTERS] = { 0 };
  int carry = 0;

  for (int digit = 0; digit < base; digit++)
    {
      int other = g_rand_int_range (random, 0, digit + 1);

      letter_of[digit] = letter_of[other];
      letter_of[other] = digit;
      input.letters[digit] = 'A' + digit;
    }
  for (int column = 0; column < base; column++)
    {
      gboolean top = column == base - 1;
      int first = g_rand_int_range (random, 0, top ? base - carry : base);
      int second = g_rand_int_range (random, 0, top ? base - carry - first : base);

      input.cells[column][0] = letter_of[first];
      input.cells[column][1] = letter_of[second];
      input.cells[column][2] = letter_of[(first + second + carry) % base];
      carry = (first + second + carry) / base;
    }
  return input;
}

static gboolean
has_every_letter (const AlphameticInput *input)
{
  guint32 letters = 0;

  for (int column = 0; column < input->width; column++)
    for (int row = 0; row <= input->n_addends; row++)
      letters |= BIT (input->cells[column][row]);
  return letters == BIT (input->base) - 1;
}

char *
alphametic_generate (GRand *random, Size size)
{
  for (;;)
    {
      AlphameticInput input = make_sum (random, size);

      if (has_every_letter (&input) && alphametic_count_solutions (&input, 2) == 1)
        return alphametic_format (&input);
    }
}
