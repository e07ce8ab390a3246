/* Notes when each point is first destroyed, and searches breadth first for one that never is. */
#include <assert.h>
#include <stdio.h>

#define SIDE 304
#define NEVER 1000000

typedef struct
{
  int x, y, time;
} Point;

/* The last is the point itself. */
static const Point steps[] = { { 1, 0, 1 }, { 0, 1, 1 }, { -1, 0, 1 }, { 0, -1, 1 }, { 0, 0, 1 } };

static int destroyed[SIDE][SIDE];
static int is_seen[SIDE][SIDE];
static Point queue[SIDE * SIDE];

static void
strike (Point meteor)
{
  for (int i = 0; i < 5; i++)
    {
      int x = meteor.x + steps[i].x;
      int y = meteor.y + steps[i].y;

      if (x >= 0 && y >= 0 && meteor.time < destroyed[x][y])
        destroyed[x][y] = meteor.time;
    }
}

static int
escape (void)
{
  int tail = 1;

  is_seen[0][0] = 1;
  for (int head = 0; head < tail; head++)
    {
      Point at = queue[head];

      if (at.x > 300 || at.y > 300)
        fputs ("beyond\n", stderr);
      if (destroyed[at.x][at.y] == NEVER)
        return at.time;
      for (int i = 0; i < 4; i++)
        {
          Point to = { at.x + steps[i].x, at.y + steps[i].y, at.time + steps[i].time };

          if (to.x < 0 || to.y < 0 || is_seen[to.x][to.y] || destroyed[to.x][to.y] <= to.time)
            continue;
          is_seen[to.x][to.y] = 1;
          queue[tail++] = to;
        }
    }
  return -1;
}

int
main (void)
{
  int n_meteors;

  for (int x = 0; x < SIDE; x++)
    for (int y = 0; y < SIDE; y++)
      destroyed[x][y] = NEVER;
  scanf ("%d", &n_meteors);
  for (int i = 0; i < n_meteors; i++)
    {
      Point meteor;

      scanf ("%d %d %d", &meteor.x, &meteor.y, &meteor.time);
      strike (meteor);
    }
  /* The statement has the cow stand at the origin at time 0. */
  assert (destroyed[0][0] > 0);
  if (destroyed[0][0] == NEVER)
    fputs ("safe\n", stderr);
  printf ("%d\n", escape ());
  return 0;
}
