/* A toy puzzle for searches that are deep and large: a grid of water and rocks.
 *
 * A cell is a number, and a border of rocks lies around the grid. A move is its first cell times 4
 * plus its direction. Cell 0, in the border, stands for the loop over all cells, where the regions
 * are counted; its moves are the cells themselves, times 4, plus POND_ROOT.
 */
#pragma once

#include "puzzles/moment.h"
#include "search/depth/depth-loop.h"
#include "search/stored/best-first-loop.h"
#include "search/stored/breadth-loop.h"

#define POND_ROOT (1 << 28)
#define POND_FAR 10000000

enum
{
  POND_ROCK,
  POND_MARK,
  POND_LATE_MARKS,
  POND_BLIND, /* A* guesses 0 */
  N_POND_TECHNIQUES
};

typedef struct
{
  TechniqueSet techniques;
  int width; /* with the border */
  int cells;
  int start;
  int goal;
  int shifts[4];
  guint8 is_rock[];
} Pond;

typedef struct
{
  int cell;
  int moves;
  guint8 is_marked[];
} PondState;

static inline int
pond_get_target (const Pond *pond, Move move)
{
  if (move >= POND_ROOT)
    return (move - POND_ROOT) / 4;
  return move / 4 + pond->shifts[move & 3];
}

static gsize
pond_count_bytes (gconstpointer plan)
{
  return sizeof (PondState) + ((const Pond *) plan)->cells;
}

static void
pond_begin_at_start (gconstpointer plan, gpointer data)
{
  PondState *state = data;

  state->cell = ((const Pond *) plan)->start;
  state->is_marked[state->cell] = TRUE;
}

static void
pond_begin_nowhere (gconstpointer plan, gpointer state)
{
}

static inline Slots
pond_all_moves (gconstpointer plan, gconstpointer state)
{
  return 0xF;
}

static inline Slots
pond_moves_short_of_goal (gconstpointer plan, gconstpointer state)
{
  return ((const PondState *) state)->cell == ((const Pond *) plan)->goal ? 0 : 0xF;
}

static inline Move
pond_move_in_slot (gconstpointer plan, gconstpointer state, int slot)
{
  return ((const PondState *) state)->cell * 4 + slot;
}

static inline Verdict
pond_test_move (gconstpointer plan, gconstpointer state, Move move)
{
  int target = pond_get_target (plan, move);

  if (((const Pond *) plan)->is_rock[target])
    return POND_ROCK;
  return ((const PondState *) state)->is_marked[target] ? POND_MARK : VERDICT_OPEN;
}

static inline void
pond_enter (gconstpointer plan, gpointer data, Move move)
{
  PondState *state = data;

  state->cell = pond_get_target (plan, move);
  state->is_marked[state->cell] = TRUE;
  state->moves++;
}

static inline void
pond_leave_mark (gconstpointer plan, gpointer data, Move move)
{
  PondState *state = data;

  state->cell = move >= POND_ROOT ? 0 : move / 4;
  state->moves--;
}

static inline void
pond_rub_out_mark (gconstpointer plan, gpointer data, Move move)
{
  PondState *state = data;

  state->is_marked[state->cell] = FALSE;
  pond_leave_mark (plan, state, move);
}

static inline Verdict
pond_test_goal (gconstpointer plan, gconstpointer state, int best_score)
{
  return ((const PondState *) state)->cell == ((const Pond *) plan)->goal ? VERDICT_SOLVED
                                                                          : VERDICT_OPEN;
}

static inline Verdict
pond_test_nothing (gconstpointer plan, gconstpointer state, int best_score)
{
  return VERDICT_OPEN;
}

static inline Move
pond_next_water (const Pond *pond, const guint8 *is_marked, Move after)
{
  for (int cell = after < POND_ROOT ? 0 : (after - POND_ROOT) / 4 + 1; cell < pond->cells; cell++)
    if (!pond->is_rock[cell] && (is_marked == NULL || !is_marked[cell]))
      return POND_ROOT + cell * 4;
  return NO_MOVE;
}

static Move
pond_next_root (gconstpointer plan, gconstpointer state, Move after)
{
  return pond_next_water (plan, ((const PondState *) state)->is_marked, after);
}

static const DepthRules pond_paths_rules;
static const DepthRules pond_flood_rules;

static gboolean
pond_run_paths (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &pond_paths_rules, steps, observer, data);
}

static gboolean
pond_run_flood (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &pond_flood_rules, steps, observer, data);
}

static const DepthRules pond_paths_rules = {
  .finds_all = TRUE,
  .root = pond_begin_at_start,
  .legal_moves = pond_moves_short_of_goal,
  .move_in_slot = pond_move_in_slot,
  .test_move = pond_test_move,
  .test = pond_test_goal,
  .run = pond_run_paths,
  .count_state_bytes = pond_count_bytes,
  .enter = pond_enter,
  .leave = pond_rub_out_mark,
};

static const DepthRules pond_flood_rules = {
  .root = pond_begin_nowhere,
  .legal_moves = pond_all_moves,
  .move_in_slot = pond_move_in_slot,
  .test_move = pond_test_move,
  .test = pond_test_nothing,
  .run = pond_run_flood,
  .count_state_bytes = pond_count_bytes,
  .enter = pond_enter,
  .leave = pond_leave_mark,
  .next_root = pond_next_root,
};

static BreadthOrder
pond_one_way (gconstpointer plan)
{
  return (BreadthOrder){ ANY_MOVES, .marks_late = HAS_TECHNIQUE (((const Pond *) plan)->techniques,
                                                                 POND_LATE_MARKS) };
}

static BreadthOrder
pond_two_way (gconstpointer plan)
{
  return (BreadthOrder){ ANY_MOVES, .two_way = TRUE };
}

static BreadthOrder
pond_in_turn (gconstpointer plan)
{
  return (BreadthOrder){ ANY_MOVES, .roots_in_turn = TRUE };
}

static Text
pond_get_end (gconstpointer plan, Side side)
{
  const Pond *pond = plan;

  return (Text){ (const char *) (side == SIDE_FORWARD ? &pond->start : &pond->goal), sizeof (int) };
}

static Text
pond_get_nowhere (gconstpointer plan, Side side)
{
  static const int nowhere = 0;

  return (Text){ (const char *) &nowhere, sizeof nowhere };
}

static inline Move
pond_next_move (gconstpointer plan, Side side, Text state, Move after)
{
  if (after == NO_MOVE)
    return (Move) state_get_number (state) * 4;
  return (after & 3) < 3 ? after + 1 : NO_MOVE;
}

static inline Move
pond_next_move_or_root (gconstpointer plan, Side side, Text state, Move after)
{
  if (state_get_number (state) == 0)
    return pond_next_water (plan, NULL, after);
  return pond_next_move (plan, side, state, after);
}

static inline gsize
pond_apply (gconstpointer plan, Side side, Text state, Move move, char *result)
{
  return state_put_number (result, pond_get_target (plan, move));
}

static inline Verdict
pond_test_cell (gconstpointer plan, Side side, Text state, int moves_left)
{
  return ((const Pond *) plan)->is_rock[state_get_number (state)] ? POND_ROCK : VERDICT_OPEN;
}

static inline gboolean
pond_is_goal (gconstpointer plan, Text state)
{
  return (int) state_get_number (state) == ((const Pond *) plan)->goal;
}

static inline gboolean
pond_has_no_goal (gconstpointer plan, Text state)
{
  return FALSE;
}

static guint32
pond_count_cells (gconstpointer plan)
{
  return ((const Pond *) plan)->cells;
}

/* The goal is the last cell, so it lies down and to the right. */
static inline int
pond_guess (gconstpointer plan, Text state)
{
  const Pond *pond = plan;
  int away = pond->goal - (int) state_get_number (state);

  if (HAS_TECHNIQUE (pond->techniques, POND_BLIND))
    return 0;
  return away / pond->width + away % pond->width;
}

static const BreadthRules pond_wave_rules;
static const BestFirstRules pond_a_star_rules;

static gboolean
pond_run_wave (BreadthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return breadth_loop (search, &pond_wave_rules, steps, observer, data);
}

static gboolean
pond_run_a_star (BestFirstSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return best_first_loop (search, &pond_a_star_rules, steps, observer, data);
}

static const BreadthRules pond_wave_rules = { pond_one_way,     pond_get_end,   pond_next_move,
                                              pond_apply,       pond_test_cell, pond_is_goal,
                                              pond_count_cells, pond_run_wave };
static const BreadthRules pond_two_way_rules = { pond_two_way,    pond_get_end,   pond_next_move,
                                                 pond_apply,      pond_test_cell, NULL,
                                                 pond_count_cells };
static const BreadthRules pond_waves_rules = { pond_in_turn,           pond_get_nowhere,
                                               pond_next_move_or_root, pond_apply,
                                               pond_test_cell,         pond_has_no_goal,
                                               pond_count_cells };
static const BestFirstRules pond_a_star_rules = { &pond_wave_rules, pond_guess, pond_run_a_star };

static gpointer
pond_prepare (gconstpointer input, TechniqueSet techniques)
{
  Pond *plan = g_memdup2 (input, sizeof (Pond) + ((const Pond *) input)->cells);

  plan->techniques = techniques;
  return plan;
}

/* The cell at the end of @path, and after a colon the length of the path. */
static char *
pond_name_node (gconstpointer plan, const Path *path)
{
  const Pond *pond = plan;
  int cell = path->side == SIDE_FORWARD ? pond->start : pond->goal;

  if (path->length > 0)
    cell = pond_get_target (pond, path_last (path));
  return g_strdup_printf ("%d:%d", cell, path->length);
}

static const CodeLine pond_code[] = { { 0 } };

static const Strategy pond_strategies[] = {
  { "paths", "", &depth_engine, &pond_paths_rules, SCENE_DEPTH, pond_code },
  { "flood", "", &depth_engine, &pond_flood_rules, SCENE_DEPTH, pond_code },
  { "wave", "", &breadth_engine, &pond_wave_rules, SCENE_BREADTH, pond_code },
  { "waves", "", &breadth_engine, &pond_waves_rules, SCENE_BREADTH, pond_code },
  { "two-way", "", &breadth_engine, &pond_two_way_rules, SCENE_BREADTH, pond_code },
  { "a-star", "", &best_first_engine, &pond_a_star_rules, SCENE_BEST_FIRST, pond_code },
  { NULL },
};

static const Technique pond_techniques[N_POND_TECHNIQUES] = {
  [POND_ROCK] = { "rock", "Rock", TECHNIQUE_CUT, FAMILY_FEASIBILITY, .rule = "No rocks." },
  [POND_MARK] = { "mark", "Mark", TECHNIQUE_CUT, FAMILY_SYMMETRY, .rule = "No cell twice." },
  [POND_LATE_MARKS] = { "late-marks", "Late marks", TECHNIQUE_MISTAKE },
  [POND_BLIND] = { "blind", "Blind", TECHNIQUE_ORDER },
};

static const Puzzle pond_puzzle = {
  .id = "pond",
  .techniques = pond_techniques,
  .n_techniques = N_POND_TECHNIQUES,
  .strategies = pond_strategies,
  .prepare = pond_prepare,
  .move_name = pond_name_node,
  .moves.state = pond_name_node,
};

/* The ends are the first cell and the last. Each other cell is a rock with the chance @rocks. */
static inline Setup *
pond_new (int rows, int columns, double rocks, const char *strategy, TechniqueSet techniques)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (rows * columns);
  int width = columns + 2;
  int cells = (rows + 2) * width;
  Pond *pond = g_atomic_rc_box_alloc0 (sizeof (Pond) + cells);

  *pond = (Pond){ 0, width, cells, width + 1, rows * width + columns, { -width, 1, width, -1 } };
  memset (pond->is_rock, TRUE, cells);
  for (int row = 1; row <= rows; row++)
    for (int column = 1; column <= columns; column++)
      pond->is_rock[row * width + column] = rocks > 0 && g_rand_double (random) < rocks;
  pond->is_rock[pond->start] = pond->is_rock[pond->goal] = FALSE;

  g_autoptr (Setup) setup = setup_new (&pond_puzzle, pond, techniques);

  return setup_vary_strategy (setup, puzzle_find_strategy (&pond_puzzle, strategy));
}

/* What a student writes: the moves to the goal, or -1. With @regions it goes on from every cell
 * that it has not reached, and counts those. */
static inline int
pond_solve_plainly (const Pond *pond, int *regions)
{
  g_autofree int *queue = g_new (int, pond->cells);
  g_autofree int *moves = g_new0 (int, pond->cells); /* plus one */
  int head = 0;
  int tail = 0;

  for (int root = pond->start; root <= pond->goal; root++)
    {
      if (pond->is_rock[root] || moves[root] > 0)
        continue;
      moves[root] = root == pond->start ? 1 : POND_FAR;
      queue[tail++] = root;
      for (; head < tail; head++)
        for (int i = 0; i < 4; i++)
          {
            int next = queue[head] + pond->shifts[i];

            if (pond->is_rock[next] || moves[next] > 0)
              continue;
            moves[next] = moves[queue[head]] + 1;
            queue[tail++] = next;
          }
      if (regions == NULL)
        break;
      ++*regions;
    }
  return moves[pond->goal] < POND_FAR ? moves[pond->goal] - 1 : -1;
}
