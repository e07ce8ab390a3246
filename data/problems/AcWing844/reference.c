/* Breadth-first search from the top left. */
#include <assert.h>
#include <stdio.h>

#define NOT_REACHED (-1)

typedef struct
{
  int row, column;
} Cell;

static int n, m;
static int is_wall[100][100];
static int moves[100][100];
static Cell queue[100 * 100];
static int tail;

static void
visit (int row, int column, int count)
{
  if (row < 0 || row >= n || column < 0 || column >= m || is_wall[row][column]
      || moves[row][column] != NOT_REACHED)
    return;
  moves[row][column] = count;
  queue[tail++] = (Cell){ row, column };
}

int
main (void)
{
  scanf ("%d %d", &n, &m);
  for (int row = 0; row < n; row++)
    for (int column = 0; column < m; column++)
      {
        scanf ("%d", &is_wall[row][column]);
        moves[row][column] = NOT_REACHED;
      }
  visit (0, 0, 0);
  for (int head = 0; head < tail; head++)
    {
      Cell at = queue[head];
      int next = moves[at.row][at.column] + 1;

      visit (at.row - 1, at.column, next);
      visit (at.row + 1, at.column, next);
      visit (at.row, at.column - 1, next);
      visit (at.row, at.column + 1, next);
    }
  assert (moves[n - 1][m - 1] != NOT_REACHED);
  if (n == 1 && m == 1)
    fputs ("single\n", stderr);
  printf ("%d\n", moves[n - 1][m - 1]);
  return 0;
}
