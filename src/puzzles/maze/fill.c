/* Counting regions by hand.
 *
 * The player marks one cell a move, in any order: any open neighbor of a marked cell will do, since
 * the regions before the latest have none left. Only when there is no such cell does the scan offer
 * the first cell of the next region.
 */
#include "puzzles/maze/parts.h"

#include <glib/gi18n.h>

int *
maze_number_regions (const MazePlan *plan, const Path *played, int *count)
{
  g_autofree Move *moves = path_list_moves (played);
  int *regions = g_new0 (int, plan->n_cells);

  *count = 0;
  for (int i = 0; i < played->length; i++)
    {
      *count += MOVE_DIRECTION (moves[i]) == SEED;
      regions[MOVE_CELL (moves[i])] = *count;
    }
  return regions;
}

static void
list_moves (gconstpointer data, const Path *played, GArray *offers)
{
  const MazePlan *plan = data;
  int count = 0;
  g_autofree int *regions = maze_number_regions (plan, played, &count);
  g_autofree Move *moves = path_list_moves (played);

  for (int i = 0; i < played->length; i++)
    for (int direction = 0; direction < plan->n_directions; direction++)
      {
        int cell = MOVE_CELL (moves[i]) + plan->offsets[direction];
        Move move = MAZE_MOVE (direction, cell);

        if (IS_CUT (plan->ground[cell]) || regions[cell] != 0)
          continue;
        g_array_append_val (offers, move);
        /* So that it is offered only once. */
        regions[cell] = count;
      }
  if (offers->len > 0)
    return;

  Move seed = maze_find_seed (plan, SCAN_CELL);

  while (seed != NO_MOVE && regions[MOVE_CELL (seed)] != 0)
    seed = maze_find_seed (plan, MOVE_CELL (seed));
  if (seed != NO_MOVE)
    g_array_append_val (offers, seed);
}

static char *
describe (gconstpointer data, const Path *played)
{
  const MazePlan *plan = data;
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Move));
  int count = 0;

  g_free (maze_number_regions (plan, played, &count));
  list_moves (plan, played, offers);
  if (offers->len == 0)
    return g_strdup_printf (
      ngettext ("Solved: every open cell has its mark, and you counted %d region.",
                "Solved: every open cell has its mark, and you counted %d regions.", count),
      count);

  Move next = g_array_index (offers, Move, 0);

  if (count == 0)
    return g_strdup (_ ("How many regions do the open cells form? Guess, and then fill them one by "
                        "one. Click a cell with a ring to mark it."));
  if (MOVE_DIRECTION (next) == SEED)
    return g_strdup_printf (
      _ ("Region %1$d is filled: it has no open neighbor left. The scan goes on to %2$s."), count,
      CELL (plan, MOVE_CELL (next)));
  return g_strdup_printf (
    _ ("Region %1$d: you marked %2$s. Fill the cells with a ring, in any order."), count,
    CELL (plan, maze_get_cell (plan, played)));
}

const HandGame maze_fill_game = { list_moves, describe };
