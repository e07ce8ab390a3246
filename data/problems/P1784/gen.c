/* Shuffles a full grid and blanks some of its cells. The reference refuses those that then have a
 * second solution. */
#include <stdio.h>
#include <stdlib.h>

/* Fills @order with the numbers below @count. */
static void
shuffle (int *order, int count)
{
  for (int i = 0; i < count; i++)
    {
      int other = rand () % (i + 1);

      order[i] = i;
      order[i] = order[other];
      order[other] = i;
    }
}

/* An order of rows or columns that keeps the boxes whole. */
static void
shuffle_lines (int *lines)
{
  int bands[3], within[3];

  shuffle (bands, 3);
  for (int band = 0; band < 3; band++)
    {
      shuffle (within, 3);
      for (int i = 0; i < 3; i++)
        lines[3 * band + i] = 3 * bands[band] + within[i];
    }
}

int
main (int argc, char **argv)
{
  int seed = atoi (argv[argc - 1]);
  int n_blanks = 10 + seed % 100 * 38 / 100;
  int rows[9], columns[9], digits[9], turn[81];

  srand (seed);
  shuffle_lines (rows);
  shuffle_lines (columns);
  shuffle (digits, 9);
  shuffle (turn, 81);
  for (int cell = 0; cell < 81; cell++)
    {
      int row = rows[cell / 9];
      int digit = 1 + digits[(3 * row + row / 3 + columns[cell % 9]) % 9];

      if (turn[cell] < n_blanks)
        digit = 0;
      printf ("%d%c", digit, cell % 9 == 8 ? '\n' : ' ');
    }
  return 0;
}
