/* Floods the maze from its first cell. */
#include <assert.h>
#include <stdio.h>

/* With a margin of zero bytes. */
static char maze[102][103];

static void
flood (int row, int column)
{
  if (maze[row][column] != '.')
    return;
  maze[row][column] = '~';
  flood (row - 1, column);
  flood (row + 1, column);
  flood (row, column - 1);
  flood (row, column + 1);
}

int
main (void)
{
  int n, m;

  scanf ("%d %d", &n, &m);
  for (int row = 1; row <= n; row++)
    scanf ("%100s", maze[row] + 1);
  assert (maze[1][1] == '.' && maze[n][m] == '.');
  if (n == 1 && m == 1)
    fputs ("single\n", stderr);
  flood (1, 1);
  puts (maze[n][m] == '~' ? "Yes" : "No");
  return 0;
}
