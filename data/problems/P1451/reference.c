/* Wipes out each cell that it finds, and counts them. */
#include <stdio.h>

/* With a margin of zero bytes. */
static char grid[102][103];

static void
wipe (int row, int column)
{
  if (grid[row][column] < '1')
    return;
  grid[row][column] = '0';
  wipe (row - 1, column);
  wipe (row + 1, column);
  wipe (row, column - 1);
  wipe (row, column + 1);
}

int
main (void)
{
  int n, m;
  int count = 0;

  scanf ("%d %d", &n, &m);
  for (int row = 1; row <= n; row++)
    scanf ("%100s", grid[row] + 1);
  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= m; column++)
      if (grid[row][column] != '0')
        {
          count++;
          wipe (row, column);
        }
  printf ("%d\n", count);
  return 0;
}
