/* Floods the grid from a margin around it. What is not reached is the ring and its inside. */
#include <assert.h>
#include <stdio.h>

static int n;
static int grid[32][32];
static int is_reached[32][32];

static void
flood (int row, int column, int digit)
{
  if (row < 0 || row > n + 1 || column < 0 || column > n + 1 || is_reached[row][column]
      || grid[row][column] != digit)
    return;
  is_reached[row][column] = 1;
  flood (row - 1, column, digit);
  flood (row + 1, column, digit);
  flood (row, column - 1, digit);
  flood (row, column + 1, digit);
}

/* The ring is one plain loop, so all that is left is the ring and one region within it. */
static void
check_ring (void)
{
  int n_regions = 0;

  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= n; column++)
      {
        int n_neighbors = grid[row - 1][column] + grid[row + 1][column] + grid[row][column - 1]
                          + grid[row][column + 1];

        assert (grid[row][column] == 0 || n_neighbors == 2);
        if (!is_reached[row][column])
          n_regions++;
        if (n_regions == 2 && !is_reached[row][column])
          assert (grid[row][column] == 0);
        flood (row, column, grid[row][column]);
      }
  assert (n_regions == 2);
}

int
main (void)
{
  scanf ("%d", &n);
  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= n; column++)
      scanf ("%d", &grid[row][column]);

  flood (0, 0, 0);
  for (int row = 1; row <= n; row++)
    {
      for (int column = 1; column <= n; column++)
        {
          int digit = grid[row][column];

          if (digit == 0 && !is_reached[row][column])
            digit = 2;
          if (column > 1)
            putchar (' ');
          printf ("%d", digit);
        }
      putchar ('\n');
    }
  check_ring ();
  return 0;
}
