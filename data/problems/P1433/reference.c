/* For each set of pieces that are eaten and the last of them, remembers the least way to go on. */
#include <assert.h>
#include <math.h>
#include <stdio.h>

static int n;
/* Point n is the start. */
static double x[16], y[16];
static double distance[16][16];
static double least_left[1 << 15][16];
static char is_known[1 << 15][16];

static double
finish (int eaten, int at)
{
  double least = 1e9;

  if (eaten == (1 << n) - 1)
    return 0;
  if (is_known[eaten][at])
    return least_left[eaten][at];
  for (int next = 0; next < n; next++)
    if ((eaten & 1 << next) == 0)
      {
        double way = distance[at][next] + finish (eaten | 1 << next, next);

        if (way < least)
          least = way;
      }
  is_known[eaten][at] = 1;
  least_left[eaten][at] = least;
  return least;
}

int
main (void)
{
  scanf ("%d", &n);
  assert (n >= 1 && n <= 15);
  for (int i = 0; i < n; i++)
    {
      scanf ("%lf %lf", &x[i], &y[i]);
      if (x[i] != floor (x[i]) || y[i] != floor (y[i]))
        fputs ("decimals\n", stderr);
    }
  for (int i = 0; i <= n; i++)
    for (int j = 0; j <= n; j++)
      distance[i][j] = hypot (x[i] - x[j], y[i] - y[j]);

  double answer = finish (0, n);
  double hundredths = 100 * answer;

  /* So near a half, a right program might round the other way. */
  assert (fabs (hundredths - floor (hundredths) - 0.5) > 0.05);
  printf ("%.2f\n", answer);
  return 0;
}
