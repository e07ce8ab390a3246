/* Hides the word in a grid of its own letters: whole, cut short, or with a bend. */
#include <stdio.h>
#include <stdlib.h>

#define WORD "yizhong"
#define LENGTH 7

static int n;
static char grid[100][101];

static void
hide_word (void)
{
  int row = rand () % n;
  int column = rand () % n;
  int way = rand () % 9;
  int bend = rand () % (3 * LENGTH);

  for (int i = 0; i < LENGTH && row >= 0 && row < n && column >= 0 && column < n; i++)
    {
      grid[row][column] = WORD[i];
      if (i == bend)
        way = rand () % 9;
      row += way / 3 - 1;
      column += way % 3 - 1;
    }
}

int
main (int argc, char **argv)
{
  int seed = atoi (argv[argc - 1]);
  int scale = seed % 100 + 1;

  srand (seed);
  n = 7 + 93 * scale * scale * scale / 1000000;
  for (int row = 0; row < n; row++)
    for (int column = 0; column < n; column++)
      grid[row][column] = "ayizhong"[rand () % 8];
  for (int left = n + rand () % (n * n); left > 0; left--)
    hide_word ();
  printf ("%d\n", n);
  for (int row = 0; row < n; row++)
    puts (grid[row]);
  return 0;
}
