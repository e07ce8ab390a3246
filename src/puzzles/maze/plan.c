/* A maze made ready for a search. */
#include "puzzles/maze/rules.h"

#include <string.h>

/* Clockwise, from up. */
static const Spot steps[N_GAITS][MOST_DIRECTIONS] = {
  [GAIT_FOUR] = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } },
  [GAIT_EIGHT] = { { -1, 0 },
                   { -1, 1 },
                   { 0, 1 },
                   { 1, 1 },
                   { 1, 0 },
                   { 1, -1 },
                   { 0, -1 },
                   { -1, -1 } },
  [GAIT_KNIGHT] = { { -2, 1 },
                    { -1, 2 },
                    { 1, 2 },
                    { 2, 1 },
                    { 2, -1 },
                    { 1, -2 },
                    { -1, -2 },
                    { -2, -1 } },
};

static void
lay_ground (MazePlan *plan)
{
  const MazeInput *input = plan->input;
  int columns = input->columns;

  memset (plan->ground, MAZE_EDGE, plan->n_cells);
  for (int row = 0; row < input->rows; row++)
    {
      const guint8 *walls = input->walls + maze_index (input, (Spot){ row, 0 });
      gint8 *ground = plan->ground + maze_cell_at (plan, (Spot){ row, 0 });

      for (int column = 0; column < columns; column++)
        ground[column] = walls[column] ? MAZE_WALL : VERDICT_OPEN;
      /* The mistake tests r < R and c < C, where they count from 1. */
      if (USES (plan, SHORT_EDGE) && row == input->rows - 1)
        memset (ground, MAZE_SHORT_EDGE, columns);
      if (USES (plan, SHORT_EDGE))
        ground[columns - 1] = MAZE_SHORT_EDGE;
    }
}

static void
make_sets (MazePlan *plan)
{
  const MazeInput *input = plan->input;
  CellSets *sets = &plan->sets;

  for (int index = 0; index < input->rows * input->columns; index++)
    {
      Spot spot = maze_spot_at (input, index);
      int cell = maze_cell_at (plan, spot);

      sets->alone[cell] = (CellSet) 1 << index;
      if (plan->ground[cell] == VERDICT_OPEN)
        sets->open |= sets->alone[cell];
      for (int direction = 0; direction < plan->n_directions; direction++)
        if (maze_holds (input, maze_spot_of (plan, cell + plan->offsets[direction])))
          sets->movers[direction] |= sets->alone[cell];
    }
  for (int index = 0; index < input->rows * input->columns; index++)
    {
      int cell = maze_cell_at (plan, maze_spot_at (input, index));

      for (int direction = 0; direction < plan->n_directions; direction++)
        sets->around[cell] |= sets->alone[cell + plan->offsets[direction]];
    }
  for (int direction = 0; direction < plan->n_directions; direction++)
    {
      Spot step = steps[input->gait][direction];

      /* A shift to the right is a longer rotation to the left. */
      sets->turns[direction] = (int) ((guint) (step.row * input->columns + step.column) % 64);
    }
}

gpointer
maze_prepare (gconstpointer data, TechniqueSet techniques)
{
  static gint plans;
  const MazeInput *input = data;
  int width = input->columns + 2 * BORDER;
  int n_cells = width * (input->rows + 2 * BORDER);
  MazePlan *plan = g_malloc0 (sizeof (MazePlan) + n_cells);

  plan->input = input;
  plan->techniques = techniques;
  plan->serial = (guint) g_atomic_int_add (&plans, 1) + 1;
  plan->width = width;
  plan->n_cells = n_cells;
  plan->n_directions = input->gait == GAIT_FOUR ? 4 : 8;
  for (int i = 0; i < plan->n_directions; i++)
    plan->offsets[i] = steps[input->gait][i].row * width + steps[input->gait][i].column;
  plan->start = input->ask == ASK_REGIONS ? SCAN_CELL : maze_cell_at (plan, input->start);
  plan->goal = maze_cell_at (plan, input->goal);
  plan->is_shut[SIDE_FORWARD] = maze_is_wall (input, input->start);
  plan->is_shut[SIDE_BACKWARD] = maze_is_wall (input, input->goal);
  plan->marks_stay = input->ask == ASK_REGIONS || USES (plan, KEEP_MARKS);
  plan->cuts_off = USES (plan, CUT_OFF) && input->rows * input->columns <= MOST_CELLS_IN_A_SET;
  lay_ground (plan);
  if (plan->cuts_off)
    make_sets (plan);
  return plan;
}

/* A knight gains at most 2 along one side, and at most 3 along both together. */
static int
count_free_moves (Gait gait, int down, int across)
{
  if (gait == GAIT_FOUR)
    return down + across;
  if (gait == GAIT_EIGHT)
    return MAX (down, across);
  return MAX ((MAX (down, across) + 1) / 2, (down + across + 2) / 3);
}

int
maze_guess (const MazePlan *plan, int cell)
{
  const MazeInput *input = plan->input;
  Spot spot = maze_spot_of (plan, cell);
  int moves = count_free_moves (input->gait, ABS (spot.row - input->goal.row),
                                ABS (spot.column - input->goal.column));

  if (USES (plan, TRIPLE_GUESS))
    return 3 * moves;
  return USES (plan, GUESS) ? moves : 0;
}

/* The scan has no fault at the edge, even where the moves have. */
Move
maze_find_seed (const MazePlan *plan, int cell)
{
  for (cell++; cell < plan->n_cells; cell++)
    {
      if (plan->ground[cell] == VERDICT_OPEN)
        return MAZE_MOVE (SEED, cell);
      if (plan->ground[cell] == MAZE_SHORT_EDGE
          && !maze_is_wall (plan->input, maze_spot_of (plan, cell)))
        return MAZE_MOVE (SEED, cell);
    }
  return NO_MOVE;
}

int
maze_get_cell (const MazePlan *plan, const Path *path)
{
  if (path->length > 0)
    return MOVE_CELL (path_last (path));
  return path->side == SIDE_FORWARD ? plan->start : plan->goal;
}

int
maze_get_source (const MazePlan *plan, Move move)
{
  if (MOVE_DIRECTION (move) == SEED)
    return MOVE_CELL (move);
  return MOVE_CELL (move) - plan->offsets[MOVE_DIRECTION (move)];
}
