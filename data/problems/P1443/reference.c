/* Breadth-first search from the knight's square. */
#include <stdio.h>
#include <string.h>

typedef struct
{
  int row, column;
} Square;

static const Square jumps[] = { { 1, 2 },   { 2, 1 },   { 2, -1 }, { 1, -2 },
                                { -1, -2 }, { -2, -1 }, { -2, 1 }, { -1, 2 } };

static int steps[401][401];
static Square queue[400 * 400];

int
main (void)
{
  int n, m;
  int tail = 1;

  scanf ("%d %d %d %d", &n, &m, &queue[0].row, &queue[0].column);
  memset (steps, -1, sizeof steps);
  steps[queue[0].row][queue[0].column] = 0;
  for (int head = 0; head < tail; head++)
    for (int i = 0; i < 8; i++)
      {
        Square from = queue[head];
        Square to = { from.row + jumps[i].row, from.column + jumps[i].column };

        if (to.row < 1 || to.row > n || to.column < 1 || to.column > m
            || steps[to.row][to.column] >= 0)
          continue;
        steps[to.row][to.column] = steps[from.row][from.column] + 1;
        queue[tail++] = to;
      }
  for (int row = 1; row <= n; row++)
    {
      for (int column = 1; column < m; column++)
        printf ("%-5d", steps[row][column]);
      printf ("%d\n", steps[row][m]);
    }
  return 0;
}
