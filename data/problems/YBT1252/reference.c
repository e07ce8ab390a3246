/* Breadth-first search, which counts cells and not moves. */
#include <assert.h>
#include <stdio.h>

/* Cell (row, column) is at row * WIDTH + column, with a margin of zero bytes. */
#define WIDTH 42

static const int steps[] = { -WIDTH, 1, WIDTH, -1 };

static char maze[WIDTH * WIDTH];
static int n_cells[WIDTH * WIDTH];
static int queue[WIDTH * WIDTH] = { WIDTH + 1 };

int
main (void)
{
  int n_rows, n_columns;
  int tail = 1;

  scanf ("%d %d", &n_rows, &n_columns);
  for (int row = 1; row <= n_rows; row++)
    scanf ("%40s", &maze[row * WIDTH + 1]);
  assert (maze[queue[0]] == '.');

  n_cells[queue[0]] = 1;
  for (int head = 0; head < tail; head++)
    for (int way = 0; way < 4; way++)
      {
        int next = queue[head] + steps[way];

        if (maze[next] != '.' || n_cells[next] > 0)
          continue;
        n_cells[next] = n_cells[queue[head]] + 1;
        queue[tail++] = next;
      }

  int answer = n_cells[n_rows * WIDTH + n_columns];

  assert (answer > 0);
  if (answer == 1)
    fputs ("single\n", stderr);
  printf ("%d\n", answer);
  return 0;
}
