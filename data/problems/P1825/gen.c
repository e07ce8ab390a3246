/* A walled field with scattered corn, a few slides, a start, and an exit in the wall. */
#include <stdio.h>
#include <stdlib.h>

static int n, m;
static char maze[300][301];

static void
put_inside (char sign)
{
  int row, column;

  do
    {
      row = 1 + rand () % (n - 2);
      column = 1 + rand () % (m - 2);
    }
  while (maze[row][column] != '.' && maze[row][column] != '#');
  maze[row][column] = sign;
}

static int
pick_size (int scale)
{
  int size = 3 + rand () % 6 + 297 * (scale * scale * scale / 10000) * scale / 10000;

  return size < 300 ? size : 300;
}

int
main (int argc, char **argv)
{
  int seed = atoi (argv[argc - 1]);

  srand (seed);
  n = pick_size (seed % 100 + 1);
  m = pick_size (seed % 100 + 1);

  int percent_corn = rand () % 40;
  int n_slides = rand () % (1 + ((n - 2) * (m - 2) - 1) / 3) % 27;
  int first_letter = rand () % 26;

  for (int row = 0; row < n; row++)
    for (int column = 0; column < m; column++)
      {
        int is_edge = row == 0 || row == n - 1 || column == 0 || column == m - 1;

        maze[row][column] = is_edge || rand () % 100 < percent_corn ? '#' : '.';
      }
  put_inside ('@');
  for (int i = 0; i < 2 * n_slides; i++)
    put_inside ((char) ('A' + (first_letter + i / 2) % 26));
  if (rand () % 2 == 0)
    maze[rand () % 2 * (n - 1)][1 + rand () % (m - 2)] = '=';
  else
    maze[1 + rand () % (n - 2)][rand () % 2 * (m - 1)] = '=';
  printf ("%d %d\n", n, m);
  for (int row = 0; row < n; row++)
    puts (maze[row]);
  return 0;
}
