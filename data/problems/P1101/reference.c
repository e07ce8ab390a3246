/* Looks for the word from every cell, in each of the eight directions. */
#include <stdio.h>

#define WORD "yizhong"
#define LENGTH 7

static int n;
static char grid[100][101];
static int is_kept[100][100];

static void
mark_word (int row, int column, int down, int right)
{
  for (int i = 0; i < LENGTH; i++)
    {
      int r = row + i * down;
      int c = column + i * right;

      if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] != WORD[i])
        return;
    }
  for (int i = 0; i < LENGTH; i++)
    is_kept[row + i * down][column + i * right] = 1;
}

int
main (void)
{
  scanf ("%d", &n);
  for (int row = 0; row < n; row++)
    scanf ("%100s", grid[row]);
  for (int row = 0; row < n; row++)
    for (int column = 0; column < n; column++)
      for (int way = 0; way < 9; way++)
        mark_word (row, column, way / 3 - 1, way % 3 - 1);
  for (int row = 0; row < n; row++)
    {
      for (int column = 0; column < n; column++)
        if (!is_kept[row][column])
          grid[row][column] = '*';
      puts (grid[row]);
    }
  return 0;
}
