/* Tries every set of ingredients but the empty one. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define LIMIT 1000000000

int
main (void)
{
  int n;
  int sour[10], bitter[10];
  long long least = LIMIT;

  scanf ("%d", &n);
  for (int i = 0; i < n; i++)
    scanf ("%d %d", &sour[i], &bitter[i]);
  for (int set = 1; set < 1 << n; set++)
    {
      long long product = 1;
      long long sum = 0;

      for (int i = 0; i < n; i++)
        if (set & 1 << i)
          {
            product *= sour[i];
            sum += bitter[i];
            assert (product < LIMIT && sum < LIMIT);
          }
      if (llabs (product - sum) < least)
        least = llabs (product - sum);
    }
  if (least > 10000)
    fputs ("large\n", stderr);
  printf ("%lld\n", least);
  return 0;
}
