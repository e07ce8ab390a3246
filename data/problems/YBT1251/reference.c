/* Spreads from the start in waves: in each round, the cells reached last mark their neighbors. */
#include <stdio.h>
#include <string.h>

static int n_rows, n_columns;
static char maze[20][21];
static int moves[20][20];

/* Returns 1 if the cell is newly reached. */
static int
reach (int row, int column, int count)
{
  if (row < 0 || row >= n_rows || column < 0 || column >= n_columns || maze[row][column] == '#'
      || moves[row][column] >= 0)
    return 0;
  moves[row][column] = count;
  return 1;
}

static int
count_moves (void)
{
  int n_reached = 0;

  memset (moves, -1, sizeof moves);
  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      if (maze[row][column] == '@')
        n_reached += reach (row, column, 0);
  for (int wave = 0; n_reached > 0; wave++)
    {
      n_reached = 0;
      for (int row = 0; row < n_rows; row++)
        for (int column = 0; column < n_columns; column++)
          {
            if (moves[row][column] != wave)
              continue;
            if (maze[row][column] == '*')
              return wave;
            n_reached += reach (row - 1, column, wave + 1) + reach (row + 1, column, wave + 1);
            n_reached += reach (row, column - 1, wave + 1) + reach (row, column + 1, wave + 1);
          }
    }
  return -1;
}

int
main (void)
{
  while (scanf ("%d %d", &n_rows, &n_columns) == 2 && n_rows > 0)
    {
      for (int row = 0; row < n_rows; row++)
        scanf ("%20s", maze[row]);
      printf ("%d\n", count_moves ());
    }
  return 0;
}
