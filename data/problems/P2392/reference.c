/* For each subject, finds the sum of some of its exercises that is nearest to half of them all. */
#include <stdio.h>

static int
time_subject (int n_exercises)
{
  int is_sum[20 * 60 + 1] = { 1 };
  int total = 0;

  for (int i = 0; i < n_exercises; i++)
    {
      int minutes = 0;

      scanf ("%d", &minutes);
      total += minutes;
      for (int sum = total; sum >= minutes; sum--)
        is_sum[sum] |= is_sum[sum - minutes];
    }

  int longer_half = (total + 1) / 2;

  while (!is_sum[longer_half])
    longer_half++;
  return longer_half;
}

int
main (void)
{
  int counts[4];
  int total = 0;

  for (int i = 0; i < 4; i++)
    scanf ("%d", &counts[i]);
  for (int i = 0; i < 4; i++)
    total += time_subject (counts[i]);
  printf ("%d\n", total);
  return 0;
}
