/* Breadth-first search from all the sources at once. */
#include <stdio.h>

typedef struct
{
  int row, column;
} Cell;

static int n, m;
/* Counted from 1, so that 0 means not reached. */
static int hour[501][501];
static Cell queue[500 * 500];
static int tail;

static void
infect (int row, int column, int when)
{
  if (row < 1 || row > n || column < 1 || column > m || hour[row][column] > 0)
    return;
  hour[row][column] = when;
  queue[tail++] = (Cell){ row, column };
}

int
main (void)
{
  int n_sources, n_lords, row, column;

  scanf ("%d %d %d %d", &n, &m, &n_sources, &n_lords);
  if ((long long) n_sources * n_lords > 100000000)
    fputs ("many\n", stderr);
  for (int i = 0; i < n_sources; i++)
    {
      scanf ("%d %d", &row, &column);
      infect (row, column, 1);
    }
  for (int head = 0; head < tail; head++)
    {
      Cell cell = queue[head];
      int next = hour[cell.row][cell.column] + 1;

      infect (cell.row - 1, cell.column, next);
      infect (cell.row + 1, cell.column, next);
      infect (cell.row, cell.column - 1, next);
      infect (cell.row, cell.column + 1, next);
    }
  for (int i = 0; i < n_lords; i++)
    {
      scanf ("%d %d", &row, &column);
      printf ("%d\n", hour[row][column] - 1);
    }
  return 0;
}
