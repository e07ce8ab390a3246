/* Depth-first search over all the paths. */
#include <stdio.h>

static int n, m, goal_row, goal_column;
static int is_shut[6][6];

static int
count_paths (int row, int column)
{
  if (row < 1 || row > n || column < 1 || column > m || is_shut[row][column])
    return 0;
  if (row == goal_row && column == goal_column)
    return 1;

  is_shut[row][column] = 1;

  int count = count_paths (row - 1, column) + count_paths (row + 1, column)
              + count_paths (row, column - 1) + count_paths (row, column + 1);

  is_shut[row][column] = 0;
  return count;
}

int
main (void)
{
  int n_blocks, start_row, start_column;

  scanf ("%d %d %d", &n, &m, &n_blocks);
  scanf ("%d %d %d %d", &start_row, &start_column, &goal_row, &goal_column);
  for (int i = 0; i < n_blocks; i++)
    {
      int row, column;

      scanf ("%d %d", &row, &column);
      is_shut[row][column] = 1;
    }
  if (is_shut[goal_row][goal_column])
    fputs ("blocked\n", stderr);
  printf ("%d\n", count_paths (start_row, start_column));
  return 0;
}
