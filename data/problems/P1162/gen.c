/* Cuts the grid into blocks, grows a shape of blocks, and draws its outline. The reference refuses
 * the few shapes that have a hole. */
#include <stdio.h>
#include <stdlib.h>

static int n;
static int grid[30][30];
/* Block (i, j) lies between cuts i - 1 and i, and j - 1 and j. */
static int is_in[18][18];

/* Picks cuts at least two cells apart, and returns how many blocks lie between them. */
static int
pick_cuts (int *cuts)
{
  int count = 0;

  cuts[0] = rand () % 2 * (rand () % (1 + (n - 3) / 2));
  do
    {
      int next = cuts[count] + 2 + rand () % 3 / 2;

      if (next > n - 1)
        next = n - 1;
      count++;
      cuts[count] = next;
    }
  while (cuts[count] + 2 < n);
  return count;
}

static void
grow_shape (int n_rows, int n_columns)
{
  is_in[1 + rand () % n_rows][1 + rand () % n_columns] = 1;
  for (int left = (1 + rand () % 12) * n_rows * n_columns; left > 0; left--)
    {
      int i = 1 + rand () % n_rows;
      int j = 1 + rand () % n_columns;
      int n_sides = is_in[i - 1][j] + is_in[i + 1][j] + is_in[i][j - 1] + is_in[i][j + 1];
      int touches_by_corner = 0;

      for (int down = -1; down <= 1; down += 2)
        for (int right = -1; right <= 1; right += 2)
          if (is_in[i + down][j + right] && !is_in[i + down][j] && !is_in[i][j + right])
            touches_by_corner = 1;
      if (!touches_by_corner && (n_sides == 1 || (n_sides == 2 && rand () % 8 == 0)))
        is_in[i][j] = 1;
    }
}

static void
draw_side (int top, int left, int bottom, int right)
{
  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++)
      grid[row][column] = 1;
}

int
main (int argc, char **argv)
{
  int seed = atoi (argv[argc - 1]);
  int scale = seed % 100 + 1;
  int rows[17] = { 0 };
  int columns[17] = { 0 };

  srand (seed);
  n = 3 + rand () % 5 + 27 * scale * scale / 10000;
  if (n > 30)
    n = 30;

  int n_rows = pick_cuts (rows);
  int n_columns = pick_cuts (columns);

  grow_shape (n_rows, n_columns);
  for (int i = 0; i <= n_rows; i++)
    for (int j = 0; j <= n_columns; j++)
      {
        if (is_in[i][j] != is_in[i + 1][j])
          draw_side (rows[i], columns[j - 1], rows[i], columns[j]);
        if (is_in[i][j] != is_in[i][j + 1])
          draw_side (rows[i - 1], columns[j], rows[i], columns[j]);
      }
  printf ("%d\n", n);
  for (int row = 0; row < n; row++)
    {
      for (int column = 0; column < n; column++)
        printf ("%d ", grid[row][column]);
      putchar ('\n');
    }
  return 0;
}
