/* Breadth-first search over the cells where the cow stands, after any slide. */
#include <assert.h>
#include <ctype.h>
#include <stdio.h>

static int n, m;
/* Cell (row, column) is at row * m + column. */
static char maze[300 * 300 + 1];
static int other_end[300 * 300];
static char is_reached[300 * 300];
static int seconds[300 * 300];
static int queue[300 * 300];
static int tail;

static void
step_onto (int cell, int time)
{
  if (isupper (maze[cell]))
    cell = other_end[cell];
  if (maze[cell] == '#' || is_reached[cell])
    return;
  is_reached[cell] = 1;
  seconds[cell] = time;
  queue[tail++] = cell;
}

/* Checks the statement's promises, joins the slides, and returns the start. */
static int
survey (void)
{
  int first[128] = { 0 };
  int count[128] = { 0 };

  for (int cell = 0; cell < n * m; cell++)
    {
      int sign = maze[cell] & 127;
      int is_edge = cell < m || cell >= (n - 1) * m || cell % m == 0 || cell % m == m - 1;

      assert (sign == '#' || is_edge == (sign == '='));
      if (count[sign] == 0)
        first[sign] = cell;
      count[sign]++;
      other_end[cell] = first[sign];
      other_end[first[sign]] = cell;
    }
  for (int letter = 'A'; letter <= 'Z'; letter++)
    assert (count[letter] == 0 || count[letter] == 2);
  return first['@'];
}

int
main (void)
{
  int head = 0;

  scanf ("%d %d", &n, &m);
  for (int cell = 0; cell < n * m; cell += m)
    scanf ("%300s", maze + cell);

  step_onto (survey (), 0);
  while (maze[queue[head]] != '=')
    {
      int cell = queue[head];

      step_onto (cell - m, seconds[cell] + 1);
      step_onto (cell + m, seconds[cell] + 1);
      step_onto (cell - 1, seconds[cell] + 1);
      step_onto (cell + 1, seconds[cell] + 1);
      head++;
      /* The statement does not say what to print if there is no way. */
      assert (head < tail);
    }
  printf ("%d\n", seconds[queue[head]]);
  return 0;
}
