/* The board, its moves, and the guesses at how far it is from the goal. */
#include "puzzles/tiles/rules.h"

int
tiles_find (const TileBoard *board, int tile)
{
  int cell = 0;

  while (board->tiles[cell] != tile)
    cell++;
  return cell;
}

void
tiles_slide (const TilesPlan *plan, TileBoard *board, Move move)
{
  int blank = tiles_find (board, BLANK);

  board->tiles[blank] = board->tiles[blank + plan->shift[move]];
  board->tiles[blank + plan->shift[move]] = BLANK;
}

guint64
tiles_pack (const TileBoard *board)
{
  guint64 packed = 0;

  for (int cell = 0; cell < MAX_CELLS; cell++)
    packed |= (guint64) board->tiles[cell] << 4 * cell;
  return packed;
}

int
tiles_guess (const TilesPlan *plan, const TileBoard *board)
{
  int guess = 0;

  for (int cell = 0; cell < plan->cells; cell++)
    guess += plan->cost[board->tiles[cell]][cell];
  return guess;
}

int
tiles_count_inversions (const TileBoard *board, int side)
{
  int count = side % 2 == 0 ? tiles_find (board, BLANK) / side : 0;

  for (int second = 0; second < side * side; second++)
    for (int first = 0; first < second; first++)
      count += board->tiles[second] != BLANK && board->tiles[first] > board->tiles[second];
  return count;
}

gboolean
tiles_can_reach (const TileBoard *start, const TileBoard *goal, int side)
{
  return tiles_count_inversions (start, side) % 2 == tiles_count_inversions (goal, side) % 2;
}

TileBoard
tiles_board_at (const TilesPlan *plan, const Path *path, int length)
{
  TileBoard board = path->side == SIDE_FORWARD ? plan->input->start : plan->input->goal;

  for (int i = 0; i < length; i++)
    if (!IS_BOUND_MOVE (path_get (path, i)))
      tiles_slide (plan, &board, path_get (path, i));
  return board;
}

int
tiles_count_slides (const Path *path)
{
  return path->length - (path->length > 0 && IS_BOUND_MOVE (path_get (path, 0)));
}

/* Manhattan distance is never below the count of misplaced tiles, so with both on it decides. */
static Verdict
choose_guesser (TechniqueSet techniques)
{
  if (HAS_TECHNIQUE (techniques, TILES_MANHATTAN))
    return TILES_MANHATTAN;
  return HAS_TECHNIQUE (techniques, TILES_MISPLACED) ? TILES_MISPLACED : VERDICT_OPEN;
}

static int
measure_cost (const TilesPlan *plan, int tile, int cell)
{
  int side = plan->input->side;
  int home = tiles_find (&plan->input->goal, tile);

  if (tile == BLANK && !HAS_TECHNIQUE (plan->techniques, TILES_COUNT_BLANK))
    return 0;
  if (plan->guesser == TILES_MANHATTAN)
    return ABS (cell / side - home / side) + ABS (cell % side - home % side);
  return plan->guesser == TILES_MISPLACED && cell != home;
}

static int
list_moves_at (int cell, int side)
{
  int row = cell / side;
  int column = cell % side;

  return (row > 0) << MOVE_UP | (column > 0) << MOVE_LEFT | (column < side - 1) << MOVE_RIGHT
         | (row < side - 1) << MOVE_DOWN;
}

static void
measure_rises (TilesPlan *plan, int blank)
{
  for (Slots moves = plan->moves_at[blank]; moves != 0; moves &= moves - 1)
    {
      Move move = FIRST_SLOT (moves);
      int from = blank + plan->shift[move];

      for (int tile = 0; tile < plan->cells; tile++)
        plan->rise[blank][move][tile] =
          (gint8) (plan->cost[tile][blank] - plan->cost[tile][from] + plan->cost[BLANK][from]
                   - plan->cost[BLANK][blank]);
    }
}

gpointer
tiles_prepare (gconstpointer data, TechniqueSet techniques)
{
  const TilesInput *input = data;
  int side = input->side;
  TilesPlan *plan = g_new (TilesPlan, 1);

  *plan = (TilesPlan){
    .input = input,
    .techniques = techniques,
    .cells = side * side,
    .solvable = tiles_can_reach (&input->start, &input->goal, side),
    .guesser = choose_guesser (techniques),
    .packed_goal = tiles_pack (&input->goal),
    .shift = { [MOVE_UP] = -side, [MOVE_LEFT] = -1, [MOVE_RIGHT] = 1, [MOVE_DOWN] = side },
  };
  for (int cell = 0; cell < plan->cells; cell++)
    {
      plan->moves_at[cell] = list_moves_at (cell, side);
      for (int tile = 0; tile < plan->cells; tile++)
        plan->cost[tile][cell] = measure_cost (plan, tile, cell);
    }
  for (int cell = 0; cell < plan->cells; cell++)
    measure_rises (plan, cell);
  tiles_write_state (&input->start, plan->cells, plan->ends[SIDE_FORWARD]);
  tiles_write_state (&input->goal, plan->cells, plan->ends[SIDE_BACKWARD]);
  return plan;
}
