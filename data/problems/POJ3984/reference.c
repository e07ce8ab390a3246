/* Tries every path, since the maze is tiny, and counts the shortest ones. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

#define SIDE 5

static int is_shut[SIDE][SIDE];
static int path[SIDE * SIDE];
static int best[SIDE * SIDE];
static int best_length = SIDE * SIDE + 1;
static int n_best;

static void
note_path (int length)
{
  if (length < best_length)
    {
      memcpy (best, path, sizeof path);
      best_length = length;
      n_best = 0;
    }
  if (length == best_length)
    n_best++;
}

static void
walk (int row, int column, int length)
{
  if (row < 0 || row >= SIDE || column < 0 || column >= SIDE || is_shut[row][column])
    return;
  path[length] = row * SIDE + column;
  if (row == SIDE - 1 && column == SIDE - 1)
    {
      note_path (length + 1);
      return;
    }
  is_shut[row][column] = 1;
  walk (row + 1, column, length + 1);
  walk (row, column + 1, length + 1);
  walk (row - 1, column, length + 1);
  walk (row, column - 1, length + 1);
  is_shut[row][column] = 0;
}

int
main (void)
{
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++)
      scanf ("%d", &is_shut[row][column]);
  walk (0, 0, 0);
  assert (n_best == 1);
  if (best_length > 2 * SIDE - 1)
    fputs ("back\n", stderr);
  for (int i = 0; i < best_length; i++)
    printf ("(%d, %d)\n", best[i] / SIDE, best[i] % SIDE);
  return 0;
}
