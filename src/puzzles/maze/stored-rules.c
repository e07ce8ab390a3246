/* Maze for breadth-first search, one-way and two-way, and for A*. The store is the marks. */
#include "puzzles/maze/rules.h"

#include "search/stored/best-first-loop.h"
#include "search/stored/breadth-loop.h"

static BreadthOrder
one_way (gconstpointer data)
{
  const MazePlan *plan = data;

  return (BreadthOrder){ .max_moves = ANY_MOVES,
                         .marks_late = USES (plan, LATE_MARK),
                         .roots_in_turn = plan->input->ask == ASK_REGIONS };
}

/* Two sides that begin on one cell have met, but if that is a wall, no way is short enough. */
static BreadthOrder
two_way (gconstpointer data)
{
  const MazePlan *plan = data;
  gboolean meet_in_wall = plan->start == plan->goal && plan->is_shut[SIDE_FORWARD];

  return (BreadthOrder){ .max_moves = meet_in_wall ? -1 : ANY_MOVES,
                         .two_way = TRUE,
                         .smaller_side = TRUE };
}

static Text
root (gconstpointer data, Side side)
{
  const MazePlan *plan = data;
  const int *cell = side == SIDE_FORWARD ? &plan->start : &plan->goal;

  return (Text){ (const char *) cell, sizeof *cell };
}

static inline Move
next_direction (const MazePlan *plan, int cell, Move after)
{
  int direction = after == NO_MOVE ? 0 : MOVE_DIRECTION (after) + 1;

  if (direction == plan->n_directions)
    return NO_MOVE;
  return MAZE_MOVE (direction, cell + plan->offsets[direction]);
}

/* Every move can be undone, so both sides have the same ones. */
static inline Move
next_move (gconstpointer data, Side side, Text state, Move after)
{
  const MazePlan *plan = data;

  if (plan->is_shut[side])
    return NO_MOVE;
  return next_direction (plan, (int) state_get_number (state), after);
}

static inline Move
next_move_or_seed (gconstpointer plan, Side side, Text state, Move after)
{
  int cell = (int) state_get_number (state);

  if (cell == SCAN_CELL)
    return maze_find_seed (plan, after == NO_MOVE ? SCAN_CELL : MOVE_CELL (after));
  return next_direction (plan, cell, after);
}

static inline gsize
apply (gconstpointer plan, Side side, Text state, Move move, char *result)
{
  return state_put_number (result, MOVE_CELL (move));
}

static inline Verdict
test (gconstpointer plan, Side side, Text state, int moves_left)
{
  return ((const MazePlan *) plan)->ground[state_get_number (state)];
}

static inline gboolean
is_goal (gconstpointer data, Text state)
{
  const MazePlan *plan = data;

  return (int) state_get_number (state) == plan->goal && !plan->is_shut[SIDE_BACKWARD];
}

static inline gboolean
is_never_goal (gconstpointer plan, Text state)
{
  return FALSE;
}

static guint32
count_states (gconstpointer plan)
{
  return ((const MazePlan *) plan)->n_cells;
}

static int
guess (gconstpointer plan, Text state)
{
  return maze_guess (plan, (int) state_get_number (state));
}

static gboolean
run_breadth (BreadthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return breadth_loop (search, &maze_breadth_rules, steps, observer, data);
}

static gboolean
run_two_way (BreadthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return breadth_loop (search, &maze_two_way_rules, steps, observer, data);
}

static gboolean
run_flood (BreadthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return breadth_loop (search, &maze_flood_rules, steps, observer, data);
}

static gboolean
run_a_star (BestFirstSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return best_first_loop (search, &maze_a_star_rules, steps, observer, data);
}

const BreadthRules maze_breadth_rules = { one_way, root,    next_move,    apply,
                                          test,    is_goal, count_states, run_breadth };
const BreadthRules maze_two_way_rules = { two_way, root, next_move,    apply,
                                          test,    NULL, count_states, run_two_way };
const BreadthRules maze_flood_rules = { one_way, root,          next_move_or_seed, apply,
                                        test,    is_never_goal, count_states,      run_flood };
const BestFirstRules maze_a_star_rules = { &maze_breadth_rules, guess, run_a_star };
