#include "puzzles/sticks/pieces.h"

/* Bit s of @sums says that s can be made. A piece shifts them all by its length. */
gboolean
pieces_can_make (Pieces set, int from, const guint8 lengths[MAX_PIECES], int total)
{
  guint64 sums[MAX_TOTAL / 64 + 1] = { 1 };
  int top = total / 64;

  for (int piece = pieces_first (set, from); !(sums[top] >> total % 64 & 1);
       piece = pieces_first (set, piece + 1))
    {
      if (piece == NO_PIECE)
        return FALSE;
      for (int word = top; word > 0; word--)
        sums[word] |= sums[word] << lengths[piece] | sums[word - 1] >> (64 - lengths[piece]);
      sums[0] |= sums[0] << lengths[piece];
    }
  return TRUE;
}
