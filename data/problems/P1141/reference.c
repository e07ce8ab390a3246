/* Joins neighbors that differ into sets, and answers with the size of a cell's set. */
#include <stdio.h>

static char grid[1000][1001];
static int parent[1000 * 1000];
static int size[1000 * 1000];

static int
find (int cell)
{
  while (parent[cell] != cell)
    {
      parent[cell] = parent[parent[cell]];
      cell = parent[cell];
    }
  return cell;
}

static void
join (int cell, int other)
{
  cell = find (cell);
  other = find (other);
  if (cell == other)
    return;
  parent[cell] = other;
  size[other] += size[cell];
}

int
main (void)
{
  int n, m;

  scanf ("%d %d", &n, &m);
  for (int row = 0; row < n; row++)
    {
      scanf ("%1000s", grid[row]);
      for (int column = 0; column < n; column++)
        {
          int cell = row * n + column;

          parent[cell] = cell;
          size[cell] = 1;
          if (row > 0 && grid[row - 1][column] != grid[row][column])
            join (cell, cell - n);
          if (column > 0 && grid[row][column - 1] != grid[row][column])
            join (cell, cell - 1);
        }
    }
  for (int i = 0; i < m; i++)
    {
      int row, column;

      scanf ("%d %d", &row, &column);
      printf ("%d\n", size[find ((row - 1) * n + column - 1)]);
    }
  return 0;
}
