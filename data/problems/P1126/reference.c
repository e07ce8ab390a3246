/* Breadth-first search over the robot's point and heading. */
#include <assert.h>
#include <stdio.h>
#include <string.h>

typedef struct
{
  int row, column, heading, time;
} State;

static const char headings[] = "NESW";
static const int down[] = { -1, 0, 1, 0 };
static const int right[] = { 0, 1, 0, -1 };

static int n, m;
static int blocked[52][52];
static int is_seen[52][52][4];
static State queue[52 * 52 * 4];
static int tail;

/* A point is the lower right corner of its cell, and the robot needs all four cells around it. */
static int
is_free (int row, int column)
{
  if (row < 1 || row >= n || column < 1 || column >= m)
    return 0;
  return !blocked[row][column] && !blocked[row + 1][column] && !blocked[row][column + 1]
         && !blocked[row + 1][column + 1];
}

static void
visit (State state)
{
  if (is_seen[state.row][state.column][state.heading])
    return;
  is_seen[state.row][state.column][state.heading] = 1;
  queue[tail++] = state;
}

static void
expand (State state)
{
  state.time++;
  visit ((State){ state.row, state.column, (state.heading + 1) % 4, state.time });
  visit ((State){ state.row, state.column, (state.heading + 3) % 4, state.time });
  for (int step = 1; step <= 3; step++)
    {
      state.row += down[state.heading];
      state.column += right[state.heading];
      if (!is_free (state.row, state.column))
        return;
      visit (state);
    }
}

int
main (void)
{
  State start = { 0 };
  State goal = { 0 };
  char letter = 'N';

  scanf ("%d %d", &n, &m);
  for (int row = 1; row <= n; row++)
    for (int column = 1; column <= m; column++)
      scanf ("%d", &blocked[row][column]);
  scanf ("%d %d %d %d %c", &start.row, &start.column, &goal.row, &goal.column, &letter);
  start.heading = (int) (strchr (headings, letter) - headings);
  assert (is_free (start.row, start.column));
  if (start.row == goal.row && start.column == goal.column)
    fputs ("same\n", stderr);
  if (!is_free (goal.row, goal.column))
    fputs ("blocked\n", stderr);

  visit (start);
  for (int head = 0; head < tail; head++)
    {
      if (queue[head].row == goal.row && queue[head].column == goal.column)
        {
          printf ("%d\n", queue[head].time);
          return 0;
        }
      expand (queue[head]);
    }
  puts ("-1");
  return 0;
}
