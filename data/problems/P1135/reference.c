/* Breadth-first search over the floors. */
#include <stdio.h>

static int n;
static int jump[201];
static int presses[201];
static int queue[201];
static int tail;

static void
visit (int level, int count)
{
  if (level < 1 || level > n || presses[level] >= 0)
    return;
  presses[level] = count;
  queue[tail++] = level;
}

int
main (void)
{
  int from, to;

  scanf ("%d %d %d", &n, &from, &to);
  for (int level = 1; level <= n; level++)
    {
      scanf ("%d", &jump[level]);
      presses[level] = -1;
    }
  if (from == to)
    fputs ("same\n", stderr);

  visit (from, 0);
  for (int head = 0; head < tail; head++)
    {
      int level = queue[head];

      visit (level + jump[level], presses[level] + 1);
      visit (level - jump[level], presses[level] + 1);
    }
  printf ("%d\n", presses[to]);
  return 0;
}
