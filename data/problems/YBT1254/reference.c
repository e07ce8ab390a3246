/* Breadth-first search. A cell is walled up once it is reached. */
#include <assert.h>
#include <stdio.h>

/* Cell (row, column) is at row * WIDTH + column, with a margin of zero bytes. */
#define WIDTH 102

static char maze[WIDTH * WIDTH];
static int moves[WIDTH * WIDTH];
static int queue[WIDTH * WIDTH];
static int tail;

static void
visit (int cell, int count)
{
  if (maze[cell] == '\0' || maze[cell] == '#')
    return;
  maze[cell] = '#';
  moves[cell] = count;
  queue[tail++] = cell;
}

static int
find (char sign)
{
  int cell = 0;

  while (maze[cell] != sign)
    cell++;
  return cell;
}

int
main (void)
{
  int n, m;

  scanf ("%d %d", &n, &m);
  for (int row = 1; row <= n; row++)
    scanf ("%100s", &maze[row * WIDTH + 1]);

  int goal = find ('T');

  visit (find ('S'), 0);
  for (int head = 0; head < tail; head++)
    {
      int cell = queue[head];

      visit (cell - WIDTH, moves[cell] + 1);
      visit (cell + WIDTH, moves[cell] + 1);
      visit (cell - 1, moves[cell] + 1);
      visit (cell + 1, moves[cell] + 1);
    }
  /* The statement does not say what to print if there is no way. */
  assert (moves[goal] > 0);
  printf ("%d\n", moves[goal]);
  return 0;
}
