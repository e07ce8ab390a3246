/* Drains each pond that it finds, and counts them. */
#include <stdio.h>

/* With a margin of zero bytes. */
static char field[102][103];

/* Returns 1 if there was water. */
static int
drain (int row, int column)
{
  if (field[row][column] != 'W')
    return 0;
  field[row][column] = '.';
  for (int r = row - 1; r <= row + 1; r++)
    for (int c = column - 1; c <= column + 1; c++)
      drain (r, c);
  return 1;
}

int
main (void)
{
  int n, m;
  int n_ponds = 0;

  scanf ("%d %d", &n, &m);
  for (int row = 1; row <= n; row++)
    scanf ("%100s", field[row] + 1);
  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= m; column++)
      n_ponds += drain (row, column);
  printf ("%d\n", n_ponds);
  return 0;
}
