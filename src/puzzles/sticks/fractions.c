/* A proof that pieces cannot make sticks of some length.
 *
 * Give each length of piece a price. If the dearest stick that the pieces can make costs 1, then
 * five sticks cost at most 5, and pieces that cost 6 in all cannot be five sticks. The dearest
 * stick is a knapsack problem, so such a proof is easy to check.
 *
 * The simplex method finds the prices. It looks for amounts of each "pattern", a way to make one
 * stick, that use up all the pieces; the amounts may be fractions. It starts with every piece left
 * over. Each round prices the pieces by how much they add to what is left over, and brings in the
 * dearest pattern. Either nothing is left over in the end, or the prices are a proof.
 *
 * Since the proof is checked directly, an error of rounding can only lose a cut.
 */
#include "puzzles/sticks/fractions.h"

#include <math.h>
#include <string.h>

#define MOST_PIVOTS 400
#define TINY 1e-7

/* A row is a length of piece. Each place of the basis holds a pattern, or a length's leftovers. */
typedef struct
{
  int length; /* of a stick */
  int n_sticks;
  int n_pieces;
  int piece_lengths[MAX_PIECES];
  int row_of[MAX_PIECES];
  int n_rows;
  double inverse[LONGEST_PIECE][LONGEST_PIECE]; /* of the basis */
  double amounts[LONGEST_PIECE];
  gboolean is_leftover[LONGEST_PIECE];
  double prices[LONGEST_PIECE];
} Simplex;

static void
begin (Simplex *self, Pieces set, const guint8 lengths[MAX_PIECES])
{
  int row_after[LONGEST_PIECE + 1] = { 0 }; /* by length: its row + 1, or 0 */
  int total = 0;

  for (int piece = pieces_first (set, 0); piece != NO_PIECE; piece = pieces_first (set, piece + 1))
    {
      int length = lengths[piece];

      if (row_after[length] == 0)
        row_after[length] = ++self->n_rows;

      int row = row_after[length] - 1;

      self->inverse[row][row] = 1;
      self->is_leftover[row] = TRUE;
      self->amounts[row]++;
      self->row_of[self->n_pieces] = row;
      self->piece_lengths[self->n_pieces++] = length;
      total += length;
    }
  self->n_sticks = total / self->length;
}

/* Returns the price of all the pieces, which is also how many are left over. */
static double
set_prices (Simplex *self)
{
  double total = 0;

  memset (self->prices, 0, sizeof self->prices);
  for (int place = 0; place < self->n_rows; place++)
    for (int row = 0; row < self->n_rows && self->is_leftover[place]; row++)
      self->prices[row] += self->inverse[place][row];
  for (int piece = 0; piece < self->n_pieces; piece++)
    total += self->prices[self->row_of[piece]];
  return total;
}

/* Counts the pieces of the dearest stick in @pattern, by rows. Returns its price, or -INFINITY if
 * the pieces make no stick. */
static double
find_dearest_stick (const Simplex *self, int pattern[LONGEST_PIECE])
{
  double dearest[LONGEST_TESTED_STICK + 1] = { 0 }; /* by the sum of the lengths */
  guint8 takes[MAX_PIECES][LONGEST_TESTED_STICK + 1];
  int sum = self->length;

  for (int i = 1; i <= self->length; i++)
    dearest[i] = -INFINITY;
  for (int piece = 0; piece < self->n_pieces; piece++)
    for (int i = self->length; i >= self->piece_lengths[piece]; i--)
      {
        double with = dearest[i - self->piece_lengths[piece]] + self->prices[self->row_of[piece]];

        takes[piece][i] = with > dearest[i];
        dearest[i] = MAX (dearest[i], with);
      }
  for (int piece = self->n_pieces - 1; piece >= 0; piece--)
    if (sum >= self->piece_lengths[piece] && takes[piece][sum])
      {
        pattern[self->row_of[piece]]++;
        sum -= self->piece_lengths[piece];
      }
  return dearest[self->length];
}

/* Takes as much of @pattern as there is room for, in place of what runs out first. Returns FALSE if
 * nothing does. */
static gboolean
bring_in (Simplex *self, const int pattern[LONGEST_PIECE])
{
  double uses[LONGEST_PIECE] = { 0 };
  int out = -1;

  for (int row = 0; row < self->n_rows; row++)
    for (int place = 0; place < self->n_rows && pattern[row] > 0; place++)
      uses[place] += self->inverse[place][row] * pattern[row];
  for (int place = 0; place < self->n_rows; place++)
    if (uses[place] > TINY
        && (out < 0 || self->amounts[place] / uses[place] < self->amounts[out] / uses[out]))
      out = place;
  if (out < 0)
    return FALSE;
  self->is_leftover[out] = FALSE;
  self->amounts[out] /= uses[out];
  for (int row = 0; row < self->n_rows; row++)
    self->inverse[out][row] /= uses[out];
  for (int place = 0; place < self->n_rows; place++)
    {
      if (place == out || fabs (uses[place]) < TINY * TINY)
        continue;
      self->amounts[place] -= uses[place] * self->amounts[out];
      for (int row = 0; row < self->n_rows; row++)
        self->inverse[place][row] -= uses[place] * self->inverse[out][row];
    }
  return TRUE;
}

/* Far more than rounding can have added to a sum of prices. */
static double
find_margin (const Simplex *self)
{
  double size = 1;

  for (int row = 0; row < self->n_rows; row++)
    size += fabs (self->prices[row]);
  return TINY * size;
}

/* Lays the first piece after which the stick can still be filled, and never takes one back. */
static gboolean
packs_greedily (Pieces set, const guint8 lengths[MAX_PIECES], int length)
{
  int room = length;

  for (int piece = pieces_first (set, 0); piece != NO_PIECE;)
    {
      Pieces others = set;

      pieces_flip (&others, piece);
      if (lengths[piece] <= room && pieces_can_make (others, piece, lengths, room - lengths[piece]))
        {
          set = others;
          room -= lengths[piece];
        }
      if (room == 0)
        {
          room = length;
          piece = pieces_first (set, 0);
        }
      else
        piece = pieces_first (set, piece + 1);
    }
  return pieces_count (set) == 0;
}

gboolean
fractions_rule_out (Pieces set, const guint8 lengths[MAX_PIECES], int length)
{
  /* That is far quicker, and mostly shows that there is no proof to be found. */
  if (packs_greedily (set, lengths, length))
    return FALSE;

  g_autofree Simplex *self = g_new0 (Simplex, 1);

  self->length = length;
  begin (self, set, lengths);
  for (int round = 0; round < MOST_PIVOTS; round++)
    {
      int pattern[LONGEST_PIECE] = { 0 };
      double total = set_prices (self);

      if (total < TINY)
        return FALSE;

      double dearest = find_dearest_stick (self, pattern);

      if (total > self->n_sticks * dearest + find_margin (self))
        return TRUE;
      if (!bring_in (self, pattern))
        return FALSE;
    }
  return FALSE;
}
