/* Random pieces, made by cutting up sticks. */
#include "puzzles/sticks/parts.h"

/* Each piece goes to a random place among those so far. */
static void
add_piece (SticksCase *pieces, GRand *random, int length)
{
  int place = g_rand_int_range (random, 0, pieces->count + 1);

  pieces->lengths[pieces->count++] = pieces->lengths[place];
  pieces->lengths[place] = length;
}

/* Returns FALSE if the pieces are too many. */
static gboolean
cut_sticks (SticksCase *pieces, GRand *random, int sticks, int length, int shortest, int longest)
{
  for (int stick = 0; stick < sticks; stick++)
    for (int left = length, piece = 0; left > 0; left -= piece)
      {
        if (pieces->count == MAX_PIECES)
          return FALSE;
        piece = g_rand_int_range (random, shortest, longest + 1);
        piece = MIN (piece, left);
        add_piece (pieces, random, piece);
      }
  return TRUE;
}

char *
sticks_generate (GRand *random, Size size)
{
  static const struct
  {
    int sticks, length, shortest, longest;
  } shapes[N_SIZES] = { { 2, 10, 2, 9 }, { 4, 40, 6, 30 }, { 7, 80, 14, 50 } };

  for (;;)
    {
      int sticks = shapes[size].sticks + g_rand_int_range (random, 0, shapes[size].sticks);
      int length = shapes[size].length + g_rand_int_range (random, 0, shapes[size].length / 2);
      SticksCase pieces = { 0 };

      if (cut_sticks (&pieces, random, sticks, length, shapes[size].shortest, shapes[size].longest))
        return sticks_write_cases (&pieces, 1, FALSE);
    }
}
