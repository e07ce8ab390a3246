/* Random boards, made by sliding tiles away from the goal so that they can be solved. */
#include "puzzles/tiles/parts.h"

gboolean
tiles_may_go_on (const TilesPlan *plan, const TileBoard *board, Move move, Move last)
{
  return (plan->moves_at[tiles_find (board, BLANK)] & SLOT_BIT (move)) != 0
         && OPPOSITE (move) != last;
}

static void
shuffle (TilesInput *input, GRand *random, int moves)
{
  g_autofree TilesPlan *plan = tiles_prepare (input, 0);
  Move last = NO_MOVE;

  while (moves > 0)
    {
      Move move = g_rand_int_range (random, 0, N_DIRECTIONS);

      if (!tiles_may_go_on (plan, &input->start, move, last))
        continue;
      tiles_slide (plan, &input->start, move);
      last = move;
      moves--;
    }
}

char *
tiles_generate (GRand *random, Size size)
{
  static const int moves[N_SIZES] = { 5, 15, 60 };
  TileBoard goal = tiles_get_usual_goal (FORM_COUNT, 3);
  TilesInput input = { FORM_COUNT, 3, goal, goal };

  shuffle (&input, random, moves[size] + g_rand_int_range (random, 0, 3));
  return tiles_write_case (&input);
}
