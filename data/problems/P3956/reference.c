/* The least cost of standing on each cell in each color. A place goes back into the queue whenever
 * its cost falls. */
#include <stdio.h>
#include <string.h>

#define NO_COLOR (-1)
#define NO_WAY (-1)
#define QUEUE_SIZE (100 * 100 * 2 + 1)

typedef struct
{
  int row, column, color;
} Place;

static const int down[] = { -1, 0, 1, 0 };
static const int right[] = { 0, 1, 0, -1 };

static int m;
static int colors[101][101];
static int costs[101][101][2];
static int is_queued[101][101][2];
static Place queue[QUEUE_SIZE];
static int tail;

static void
reach (Place place, int cost)
{
  int *known = &costs[place.row][place.column][place.color];

  if (*known != NO_WAY && *known <= cost)
    return;
  *known = cost;
  if (is_queued[place.row][place.column][place.color])
    return;
  is_queued[place.row][place.column][place.color] = 1;
  queue[tail] = place;
  tail = (tail + 1) % QUEUE_SIZE;
}

static void
expand (Place from)
{
  int cost = costs[from.row][from.column][from.color];

  is_queued[from.row][from.column][from.color] = 0;
  for (int way = 0; way < 4; way++)
    {
      int row = from.row + down[way];
      int column = from.column + right[way];

      if (row < 1 || row > m || column < 1 || column > m)
        continue;

      int color = colors[row][column];

      if (color != NO_COLOR)
        reach ((Place){ row, column, color }, cost + (color != from.color));
      else if (colors[from.row][from.column] != NO_COLOR)
        reach ((Place){ row, column, from.color }, cost + 2);
    }
}

int
main (void)
{
  int n;

  memset (colors, NO_COLOR, sizeof colors);
  memset (costs, NO_WAY, sizeof costs);
  scanf ("%d %d", &m, &n);
  for (int i = 0; i < n; i++)
    {
      int row, column;

      scanf ("%d %d", &row, &column);
      scanf ("%d", &colors[row][column]);
    }
  reach ((Place){ 1, 1, colors[1][1] }, 0);
  for (int head = 0; head != tail; head = (head + 1) % QUEUE_SIZE)
    expand (queue[head]);

  int least = costs[m][m][0];

  if (least == NO_WAY || (costs[m][m][1] != NO_WAY && costs[m][m][1] < least))
    least = costs[m][m][1];
  if (m == 1)
    fputs ("single\n", stderr);
  if (least != NO_WAY && colors[m][m] == NO_COLOR)
    fputs ("blank\n", stderr);
  printf ("%d\n", least);
  return 0;
}
