/* Meteors that chase the cow away from the origin: all over a square, or along a corridor. */
#include <stdio.h>
#include <stdlib.h>

static void
print_square (int side)
{
  int count = 1 + rand () % (side * side);

  if (count > 50000)
    count = 50000;
  printf ("%d\n", count);
  for (int i = 0; i < count; i++)
    {
      int x = rand () % side;
      int y = rand () % side;

      printf ("%d %d %d\n", x, y, x + y + rand () % (side + 3));
    }
}

/* The axis is struck late, and the line beside it at once. */
static void
print_corridor (int length)
{
  int is_along_x = rand () % 2;

  printf ("%d\n", 2 * length);
  for (int i = 0; i < length; i++)
    if (is_along_x)
      printf ("%d 0 1000\n%d 2 0\n", i, i);
    else
      printf ("0 %d 1000\n2 %d 0\n", i, i);
}

int
main (int argc, char **argv)
{
  int seed = atoi (argv[argc - 1]);
  int scale = seed % 100;
  int side = 3 + scale * scale * scale / 2000;

  srand (seed);
  if (side > 301)
    side = 301;
  if (side == 301 && rand () % 2 == 0)
    print_corridor (side);
  else
    print_square (side);
  return 0;
}
