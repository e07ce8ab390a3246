/* Breadth-first search. A street is built over once it is reached. */
#include <assert.h>
#include <stdio.h>

typedef struct
{
  int row, column, moves;
} Place;

/* With a margin of zero bytes. */
static char map[1002][1003];
static Place queue[1000 * 1000];
static int tail;

static void
visit (int row, int column, int moves)
{
  if (map[row][column] != '0')
    return;
  map[row][column] = '1';
  queue[tail++] = (Place){ row, column, moves };
}

int
main (void)
{
  int n, start_row, start_column, goal_row, goal_column;
  int answer = -1;

  scanf ("%d", &n);
  for (int row = 1; row <= n; row++)
    scanf ("%1000s", map[row] + 1);
  scanf ("%d %d %d %d", &start_row, &start_column, &goal_row, &goal_column);

  visit (start_row, start_column, 0);
  for (int head = 0; head < tail && answer < 0; head++)
    {
      Place at = queue[head];

      if (at.row == goal_row && at.column == goal_column)
        answer = at.moves;
      visit (at.row - 1, at.column, at.moves + 1);
      visit (at.row + 1, at.column, at.moves + 1);
      visit (at.row, at.column - 1, at.moves + 1);
      visit (at.row, at.column + 1, at.moves + 1);
    }
  /* The statement does not say what to print if there is no way. */
  assert (answer >= 0);
  if (answer == 0)
    fputs ("same\n", stderr);
  printf ("%d\n", answer);
  return 0;
}
