/* Fills the places from the left, with the smallest number first. */
#include <stdio.h>

#define WIDTH 5

static int n;
static int is_used[10];
static char line[9 * WIDTH + 1];

static void
fill (int place)
{
  if (place == n)
    {
      puts (line);
      return;
    }
  for (int number = 1; number <= n; number++)
    if (!is_used[number])
      {
        is_used[number] = 1;
        line[place * WIDTH + WIDTH - 1] = (char) ('0' + number);
        fill (place + 1);
        is_used[number] = 0;
      }
}

int
main (void)
{
  scanf ("%d", &n);
  for (int i = 0; i < n * WIDTH; i++)
    line[i] = ' ';
  fputs ("width\n", stderr);
  fill (0);
  return 0;
}
