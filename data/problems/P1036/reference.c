/* Tries every choice of k numbers. */
#include <assert.h>
#include <stdio.h>

static int n, k;
static int x[20];
static long divisions;

static int
is_prime (int number)
{
  if (number == 1)
    fputs ("one\n", stderr);
  for (int divisor = 2; divisor * divisor <= number; divisor++)
    {
      /* Trial division is the intended way, so an input on which it is slow is not used. */
      divisions++;
      assert (divisions < 50000000);
      if (number % divisor == 0)
        return 0;
    }
  return number > 1;
}

static int
count_choices (int first, int chosen, int sum)
{
  int count = 0;

  if (chosen == k)
    return is_prime (sum);
  for (int i = first; i < n; i++)
    count += count_choices (i + 1, chosen + 1, sum + x[i]);
  return count;
}

int
main (void)
{
  scanf ("%d %d", &n, &k);
  for (int i = 0; i < n; i++)
    {
      scanf ("%d", &x[i]);
      for (int j = 0; j < i; j++)
        if (x[j] == x[i])
          fputs ("equal\n", stderr);
    }
  printf ("%d\n", count_choices (0, 0, 0));
  return 0;
}
