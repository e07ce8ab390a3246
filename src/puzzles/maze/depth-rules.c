/* Maze for depth-first search: the shortest way, the paths and the regions.
 *
 * There is one state, with a mark for each cell. Entering a cell marks it. Leaving it rubs the mark
 * out if paths are wanted, and keeps it if regions are. The three searches differ in little else.
 *
 * The technique "cut-off" knows, at each depth, the free cells that are still joined to the goal.
 * A step takes one cell out of that set, which can only split it there. So it is enough to see
 * whether the cell's neighbors are still joined to each other, and mostly they are, close by.
 */
#include "puzzles/maze/rules.h"

#include "search/depth/depth-loop.h"

#define MARK_OF(direction) ((direction) + 1)

/* The best distances follow the marks, from the next multiple of an int. */
static inline gsize
count_mark_bytes (const MazePlan *plan)
{
  return (plan->n_cells / sizeof (int) + 1) * sizeof (int);
}

static inline int *
get_distances (const MazePlan *plan, const MazeState *state)
{
  return (gpointer) (state->marks + count_mark_bytes (plan));
}

int
maze_get_best_distance (const MazePlan *plan, const MazeState *state, int cell)
{
  return USES (plan, BEST_DISTANCE) ? get_distances (plan, state)[cell] : NO_WAY;
}

static gsize
count_state_bytes (gconstpointer data)
{
  const MazePlan *plan = data;
  gsize distances = USES (plan, BEST_DISTANCE) ? plan->n_cells * sizeof (int) : 0;

  return sizeof (MazeState) + count_mark_bytes (plan) + distances;
}

/* The cells that one move leads to from any of @cells. */
static inline CellSet
spread (const MazePlan *plan, CellSet cells)
{
  const CellSets *sets = &plan->sets;
  CellSet reached = 0;

  /* Four at a time, which the compiler writes out. */
  for (int first = 0; first < plan->n_directions; first += 4)
    for (int i = first; i < first + 4; i++)
      {
        CellSet movers = cells & sets->movers[i];

        reached |= movers << sets->turns[i] | movers >> (-sets->turns[i] & 63);
      }
  return reached;
}

/* Grows @cells within @free until they hold all of @enough, or can grow no more. */
static inline CellSet
flood (const MazePlan *plan, CellSet cells, CellSet free, CellSet enough)
{
  while ((enough & ~cells) != 0)
    {
      CellSet grown = (cells | spread (plan, cells)) & free;

      if (grown == cells)
        break;
      cells = grown;
    }
  return cells;
}

/* What is still joined to the goal once @cell is taken from @free, all of which was. */
static inline CellSet
take_cell (const MazePlan *plan, CellSet free, int cell)
{
  free &= ~plan->sets.alone[cell];

  CellSet neighbors = plan->sets.around[cell] & free;

  /* While there are two or more, since x & (x - 1) is x without its lowest bit. */
  while ((neighbors & (neighbors - 1)) != 0)
    {
      CellSet part = flood (plan, neighbors & -neighbors, free, neighbors);

      if ((neighbors & ~part) == 0)
        break;
      if (part & plan->sets.alone[plan->goal])
        return part;
      free &= ~part;
      neighbors &= ~part;
    }
  return free;
}

static void
root (gconstpointer data, gpointer bytes)
{
  const MazePlan *plan = data;
  const CellSets *sets = &plan->sets;
  MazeState *state = bytes;

  state->at = plan->start;
  state->shortest = NO_WAY;
  if (plan->start != SCAN_CELL && !USES (plan, UNMARKED_START))
    state->marks[plan->start] = MARK_OF (SEED) | MARK_ON_THREAD;
  for (int cell = 0; cell < plan->n_cells && USES (plan, BEST_DISTANCE); cell++)
    get_distances (plan, state)[cell] = cell == plan->start ? 0 : NO_WAY;
  if (plan->cuts_off)
    {
      CellSet free = sets->open;

      if (!USES (plan, UNMARKED_START))
        free &= ~sets->alone[plan->start];
      state->reach[0] = flood (plan, sets->alone[plan->goal] & free, free, free);
    }
}

static inline Slots
all_moves (gconstpointer data, gconstpointer state)
{
  return SLOT_BIT (((const MazePlan *) data)->n_directions) - 1;
}

static inline Slots
moves_before_goal (gconstpointer data, gconstpointer bytes)
{
  const MazePlan *plan = data;
  const MazeState *state = bytes;

  if (state->at == plan->goal || plan->is_shut[SIDE_FORWARD])
    return 0;
  return all_moves (plan, state);
}

static inline Move
move_in_slot (gconstpointer data, gconstpointer bytes, int direction)
{
  const MazePlan *plan = data;

  return MAZE_MOVE (direction, ((const MazeState *) bytes)->at + plan->offsets[direction]);
}

static inline Verdict
test_cell (gconstpointer data, gconstpointer bytes, Move move)
{
  const MazePlan *plan = data;
  const MazeState *state = bytes;
  int cell = MOVE_CELL (move);

  if (IS_CUT (plan->ground[cell]))
    return plan->ground[cell];
  return state->marks[cell] != 0 ? MAZE_MARK : VERDICT_OPEN;
}

static inline void
enter_cell (gconstpointer data, gpointer bytes, Move move)
{
  MazeState *state = bytes;

  state->at = MOVE_CELL (move);
  state->depth++;
  state->marks[MOVE_CELL (move)] = MARK_OF (MOVE_DIRECTION (move)) | MARK_ON_THREAD;
}

static inline void
leave_cell (gconstpointer data, gpointer bytes, Move move)
{
  const MazePlan *plan = data;
  MazeState *state = bytes;
  int cell = MOVE_CELL (move);

  if (MOVE_DIRECTION (move) == SEED)
    state->at = SCAN_CELL;
  else
    state->at = cell - plan->offsets[MOVE_DIRECTION (move)];
  state->depth--;
  if (plan->marks_stay)
    state->marks[cell] &= ~MARK_ON_THREAD;
  else
    state->marks[cell] = 0;
}

static inline Verdict
test_for_path (gconstpointer data, gconstpointer bytes, int best_score)
{
  const MazePlan *plan = data;
  const MazeState *state = bytes;

  return state->at == plan->goal && !plan->is_shut[SIDE_BACKWARD] ? VERDICT_SOLVED : VERDICT_OPEN;
}

static inline Slots
moves_for_path (gconstpointer data, gconstpointer bytes)
{
  const MazePlan *plan = data;
  const MazeState *state = bytes;
  Slots moves = moves_before_goal (plan, state);

  if (moves == 0 || !plan->cuts_off || !USES (plan, BIT_MOVES))
    return moves;

  const CellSet *alone = &plan->sets.alone[state->at];
  CellSet reach = state->reach[state->depth];

  moves = 0;
  for (int first = 0; first < plan->n_directions; first += 4)
    for (int i = first; i < first + 4; i++)
      moves |= (Slots) ((reach & alone[plan->offsets[i]]) != 0) << i;
  return moves;
}

static inline Verdict
test_move_for_path (gconstpointer data, gconstpointer bytes, Move move)
{
  const MazePlan *plan = data;
  const MazeState *state = bytes;
  Verdict verdict = test_cell (plan, state, move);

  if (IS_CUT (verdict) || !plan->cuts_off)
    return verdict;
  if ((state->reach[state->depth] & plan->sets.alone[MOVE_CELL (move)]) == 0)
    return MAZE_CUT_OFF;
  return VERDICT_OPEN;
}

static inline void
enter_for_path (gconstpointer data, gpointer bytes, Move move)
{
  const MazePlan *plan = data;
  MazeState *state = bytes;

  if (plan->cuts_off && MOVE_CELL (move) != plan->goal)
    state->reach[state->depth + 1] = take_cell (plan, state->reach[state->depth], MOVE_CELL (move));
  enter_cell (plan, state, move);
}

static gboolean
run_paths (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &maze_paths_rules, steps, observer, data);
}

const DepthRules maze_paths_rules = {
  .finds_all = TRUE,
  .count_state_bytes = count_state_bytes,
  .root = root,
  .legal_moves = moves_for_path,
  .move_in_slot = move_in_slot,
  .test_move = test_move_for_path,
  .enter = enter_for_path,
  .leave = leave_cell,
  .test = test_for_path,
  .run = run_paths,
};

static inline Verdict
test_move_for_way (gconstpointer data, gconstpointer bytes, Move move)
{
  const MazePlan *plan = data;
  const MazeState *state = bytes;
  Verdict verdict = test_cell (plan, state, move);

  if (IS_CUT (verdict))
    return verdict;
  if (USES (plan, BEST_DISTANCE)
      && state->depth + 1 >= get_distances (plan, state)[MOVE_CELL (move)])
    return MAZE_BEST_DISTANCE;
  if (USES (plan, BEST_WAY) && state->depth + 1 >= state->shortest)
    return MAZE_BEST_WAY;
  return VERDICT_OPEN;
}

static inline void
enter_for_way (gconstpointer data, gpointer bytes, Move move)
{
  const MazePlan *plan = data;
  MazeState *state = bytes;

  enter_cell (plan, state, move);
  if (USES (plan, BEST_DISTANCE))
    get_distances (plan, state)[state->at] = state->depth;
  state->is_record = state->at == plan->goal && state->depth < state->shortest;
  if (state->is_record)
    state->shortest = state->depth;
}

/* Only a way that is shorter than all before it is a solution, so the latest is the best. */
static inline Verdict
test_for_way (gconstpointer plan, gconstpointer bytes, int best_score)
{
  const MazeState *state = bytes;

  if (state->depth > 0 && !state->is_record)
    return VERDICT_OPEN;
  return test_for_path (plan, state, best_score);
}

static gboolean
stops_at_first (gconstpointer data)
{
  return USES ((const MazePlan *) data, FIRST_WAY);
}

static gboolean
run_way (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &maze_way_rules, steps, observer, data);
}

const DepthRules maze_way_rules = {
  .finds_all = TRUE,
  .count_state_bytes = count_state_bytes,
  .root = root,
  .legal_moves = moves_before_goal,
  .move_in_slot = move_in_slot,
  .test_move = test_move_for_way,
  .enter = enter_for_way,
  .leave = leave_cell,
  .test = test_for_way,
  .stops_at_first = stops_at_first,
  .run = run_way,
};

static Move
find_unmarked_seed (gconstpointer plan, gconstpointer bytes, Move after)
{
  const MazeState *state = bytes;
  Move seed = maze_find_seed (plan, after == NO_MOVE ? SCAN_CELL : MOVE_CELL (after));

  while (seed != NO_MOVE && state->marks[MOVE_CELL (seed)] != 0)
    seed = maze_find_seed (plan, MOVE_CELL (seed));
  return seed;
}

static inline Verdict
test_move_for_region (gconstpointer plan, gconstpointer state, Move move)
{
  return MOVE_DIRECTION (move) == SEED ? VERDICT_OPEN : test_cell (plan, state, move);
}

static inline void
enter_for_region (gconstpointer plan, gpointer bytes, Move move)
{
  MazeState *state = bytes;

  if (MOVE_DIRECTION (move) == SEED)
    state->regions++;
  enter_cell (plan, state, move);
  state->marks[state->at] |= (state->regions - 1) % N_REGION_COLORS << MARK_REGION_SHIFT;
}

static inline Verdict
test_for_region (gconstpointer plan, gconstpointer state, int best_score)
{
  return VERDICT_OPEN;
}

static gboolean
run_regions (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &maze_regions_rules, steps, observer, data);
}

const DepthRules maze_regions_rules = {
  .count_state_bytes = count_state_bytes,
  .root = root,
  .next_root = find_unmarked_seed,
  .legal_moves = all_moves,
  .move_in_slot = move_in_slot,
  .test_move = test_move_for_region,
  .enter = enter_for_region,
  .leave = leave_cell,
  .test = test_for_region,
  .run = run_regions,
};
