/* Depth-first search, which remembers the longest run down from each cell. */
#include <stdio.h>

static const int down[] = { -1, 0, 1, 0 };
static const int right[] = { 0, 1, 0, -1 };

static int n_rows, n_columns;
static int height[100][100];
static int longest[100][100];

static int
slide (int row, int column)
{
  int best = 0;

  if (longest[row][column] > 0)
    return longest[row][column];
  for (int way = 0; way < 4; way++)
    {
      int r = row + down[way];
      int c = column + right[way];

      if (r < 0 || r >= n_rows || c < 0 || c >= n_columns || height[r][c] >= height[row][column])
        continue;

      int length = slide (r, c);

      if (length > best)
        best = length;
    }
  longest[row][column] = best + 1;
  return best + 1;
}

int
main (void)
{
  int best = 0;

  scanf ("%d %d", &n_rows, &n_columns);
  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      scanf ("%d", &height[row][column]);
  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      {
        int length = slide (row, column);

        if (length > best)
          best = length;
      }
  if (best == 1)
    fputs ("flat\n", stderr);
  printf ("%d\n", best);
  return 0;
}
