/* Chooses each part in turn, never smaller than the one before. */
#include <stdio.h>

static int n;
static int parts[8];

static void
split (int left, int smallest, int n_parts)
{
  if (left == 0)
    {
      for (int i = 0; i < n_parts - 1; i++)
        printf ("%d+", parts[i]);
      printf ("%d\n", parts[n_parts - 1]);
    }
  for (int part = smallest; part <= left && part < n; part++)
    {
      parts[n_parts] = part;
      split (left - part, part, n_parts + 1);
    }
}

int
main (void)
{
  scanf ("%d", &n);
  split (n, 1, 0);
  return 0;
}
