#include "puzzles/mayan/shifts.h"

#include <stdlib.h>

/* The columns that a horizontal line can cover, and none. */
static const guint8 rows[] = { 0x00, 0x07, 0x0E, 0x1C, 0x0F, 0x1E, 0x1F };

/* A column of 3 or more is a line itself, and may share its blocks. Horizontal lines must take
 * every block of a smaller one. */
static gboolean
is_covered (const int counts[BOARD_WIDTH], guint first, guint second)
{
  for (int x = 0; x < BOARD_WIDTH; x++)
    if (counts[x] < 3 && counts[x] != (int) ((first >> x & 1) + (second >> x & 1)))
      return FALSE;
  return TRUE;
}

/* No column needs more than two horizontal lines, and two can do the work of any more. */
static gboolean
splits_into_lines (const int counts[BOARD_WIDTH])
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    for (gsize j = i; j < G_N_ELEMENTS (rows); j++)
      if (is_covered (counts, rows[i], rows[j]))
        return TRUE;
  return FALSE;
}

/* Tries each way to spend exactly @shifts on the borders from column @x to the right. */
static gboolean
can_split_after (int counts[BOARD_WIDTH], int x, int shifts)
{
  gboolean found = FALSE;

  if (x == BOARD_WIDTH - 1)
    return shifts == 0 && counts[x] >= 0 && splits_into_lines (counts);
  for (int flow = -shifts; flow <= MIN (shifts, counts[x]) && !found; flow++)
    {
      counts[x] -= flow;
      counts[x + 1] += flow;
      found = can_split_after (counts, x + 1, shifts - abs (flow));
      counts[x] += flow;
      counts[x + 1] -= flow;
    }
  return found;
}

static int
count_shifts (Cells blocks)
{
  int counts[BOARD_WIDTH];
  int total = __builtin_popcountll (blocks);
  int shifts = 0;

  if (total == 1 || total == 2)
    return NEVER_CLEARS;
  for (int x = 0; x < BOARD_WIDTH; x++)
    counts[x] = __builtin_popcountll (blocks & COLUMN_CELLS (x));
  while (!can_split_after (counts, 0, shifts))
    shifts++;
  return shifts;
}

/* The five columns' counts, three bits each. */
static guint
pack_counts (Cells blocks)
{
  guint packed = 0;

  blocks -= blocks >> 1 & 0x5555555555;
  blocks = (blocks & 0x3333333333) + (blocks >> 2 & 0x3333333333);
  blocks += blocks >> 4;
  for (int x = 0; x < BOARD_WIDTH; x++)
    packed |= (blocks >> CELL (x, 0) & 7) << 3 * x;
  return packed;
}

int
mayan_shifts_needed (const MayanPlan *plan, Cells blocks)
{
  _Atomic guint8 *known = (_Atomic guint8 *) &plan->shifts[pack_counts (blocks)];
  int shifts = atomic_load_explicit (known, memory_order_relaxed) - 1;

  if (shifts < 0)
    {
      shifts = count_shifts (blocks);
      atomic_store_explicit (known, shifts + 1, memory_order_relaxed);
    }
  return shifts;
}

/* A move shifts at most two blocks, and they help only if their colors differ. */
Shortage
mayan_find_shortage (const MayanPlan *plan, const MayanState *state)
{
  int total = 0;

  for (int color = 1; color <= plan->colors; color++)
    {
      int shifts = mayan_shifts_needed (plan, board_blocks_of (&state->board, color));

      if (shifts > state->moves_left)
        return (Shortage){ color, shifts };
      total += shifts;
    }
  return (Shortage){ 0, total > 2 * state->moves_left ? total : 0 };
}
