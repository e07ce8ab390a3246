#include "puzzles/mayan/rules.h"

#include "puzzles/mayan/shifts.h"
#include "search/depth/depth-loop.h"

#include <string.h>

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, MAYAN_##technique)

static int
find_stranded_color (const MayanPlan *plan, const Board *board)
{
  for (int color = 1; color <= plan->colors; color++)
    if (board_has_one_or_two (board, color))
      return color;
  return 0;
}

/* What can change only when blocks vanish. */
static void
take_stock (const MayanPlan *plan, MayanState *state)
{
  if (USES (plan, EARLY_CLEAR) && board_is_empty (&state->board))
    state->moves_left = 0;
  state->stranded = state->moves_left > 0 ? find_stranded_color (plan, &state->board) : 0;
}

static void
root (gconstpointer data, gpointer state)
{
  const MayanPlan *plan = data;

  *(MayanState *) state = (MayanState){ plan->input->board, plan->input->moves };
  take_stock (plan, state);
}

static inline Slots
legal_moves (gconstpointer plan, gconstpointer data)
{
  const MayanState *state = data;

  return state->moves_left > 0 ? board_pushes (&state->board) : 0;
}

static inline Move
move_in_slot (gconstpointer plan, gconstpointer state, int slot)
{
  return ((const MayanPlan *) plan)->order[slot];
}

static inline Verdict
test_move (gconstpointer data, gconstpointer state, Move move)
{
  const MayanPlan *plan = data;
  const Board *board = &((const MayanState *) state)->board;
  Push push = plan->pushes[move];

  if (USES (plan, MIRROR_MOVE) && push.to < push.from && board_has_block (board, push.to))
    return MAYAN_MIRROR_MOVE;
  if (USES (plan, SAME_COLOR_SWAP) && board_get (board, push.from) == board_get (board, push.to))
    return MAYAN_SAME_COLOR_SWAP;
  return VERDICT_OPEN;
}

static void
drop_into_next_column (Board *board, Push push)
{
  int x = CELL_X (push.to);

  board_set (board, CELL (x, board_height (board, x)), board_get (board, push.from));
  board_remove (board, push.from);
}

static void
clear_lines (const MayanPlan *plan, MayanState *state, Cells lines)
{
  do
    board_remove_all (&state->board, lines);
  while (!USES (plan, NO_CASCADE) && (lines = board_lines (&state->board)) != 0);
  take_stock (plan, state);
}

DEPTH_INLINE void
apply (gconstpointer data, gconstpointer parent, Move move, gpointer child)
{
  const MayanPlan *plan = data;
  const MayanState *before = parent;
  MayanState *state = child;
  Push push = plan->pushes[move];

  *state = *before;
  state->moves_left = before->moves_left - 1;
  if (board_has_block (&before->board, push.to))
    board_swap (&state->board, MIN (push.from, push.to));
  else
    drop_into_next_column (&state->board, push);

  Cells lines = board_lines (&state->board);

  if (lines != 0)
    clear_lines (plan, state, lines);
}

static inline Verdict
test (gconstpointer data, gconstpointer node, int best_score)
{
  const MayanPlan *plan = data;
  const MayanState *state = node;

  if (state->moves_left == 0)
    return board_is_empty (&state->board) ? VERDICT_SOLVED : VERDICT_OPEN;
  if (USES (plan, COLOR_COUNT) && state->stranded != 0)
    return MAYAN_COLOR_COUNT;
  if (USES (plan, COLUMN_BOUND) && mayan_find_shortage (plan, state).needed > 0)
    return MAYAN_COLUMN_BOUND;
  return VERDICT_OPEN;
}

/* The search stops at its first solution, so a board that it has seen at this depth has failed. */
static inline Verdict
seen_key (gconstpointer data, gconstpointer node, SeenKey *key)
{
  const MayanPlan *plan = data;
  const MayanState *state = node;

  if (!USES (plan, SEEN_STATE) || state->moves_left == 0)
    return VERDICT_OPEN;
  memcpy (key->words, state->board.planes, sizeof key->words);
  key->words[0] |= (guint64) state->moves_left << CELL (BOARD_WIDTH, 0);
  return MAYAN_SEEN_STATE;
}

static gboolean
run (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &mayan_rules, steps, observer, data);
}

const DepthRules mayan_rules = {
  .state_size = sizeof (MayanState),
  .root = root,
  .legal_moves = legal_moves,
  .move_in_slot = move_in_slot,
  .test_move = test_move,
  .apply = apply,
  .test = test,
  .seen_key = seen_key,
  .run = run,
};

static void
order_moves (MayanPlan *plan)
{
  for (Move move = 0; move < N_PUSHES; move++)
    {
      Push push = plan->pushes[move];
      gboolean turned = USES (plan, LEFT_FIRST) && push_has_opposite (push);

      plan->order[turned ? move + push_direction (push) : move] = move;
    }
}

/* The order of search: x ascending, then y ascending, then right before left. */
gpointer
mayan_prepare (gconstpointer input, TechniqueSet techniques)
{
  MayanPlan *plan = g_new0 (MayanPlan, 1);
  Push *push = plan->pushes;

  plan->input = input;
  plan->techniques = techniques;
  for (int x = 0; x < BOARD_WIDTH; x++)
    for (int y = 0; y < BOARD_HEIGHT; y++)
      {
        if (x + 1 < BOARD_WIDTH)
          *push++ = (Push){ CELL (x, y), CELL (x + 1, y) };
        if (x > 0)
          *push++ = (Push){ CELL (x, y), CELL (x - 1, y) };
        plan->colors = MAX (plan->colors, board_get (&plan->input->board, CELL (x, y)));
      }
  order_moves (plan);
  return plan;
}

MayanState
mayan_state_at (const MayanPlan *plan, const Path *path, int length)
{
  Path prefix = path_prefix (path, length);
  g_autofree MayanState *state = depth_state_new (&mayan_rules, plan, &prefix);

  return *state;
}

Move
mayan_find_move (const MayanPlan *plan, int x, int y, int direction)
{
  for (Move move = 0; move < N_PUSHES; move++)
    {
      Push push = plan->pushes[move];

      if (CELL_X (push.from) == x && CELL_Y (push.from) == y && push_direction (push) == direction)
        return move;
    }
  return NO_MOVE;
}

gboolean
mayan_went_left_first (gconstpointer data, const Path *path)
{
  const MayanPlan *plan = data;
  Move move = path_last (path);

  return path->length > 0 && plan->order[move] != move && push_direction (plan->pushes[move]) < 0;
}

gboolean
mayan_left_a_line (gconstpointer plan, const Path *path)
{
  MayanState state = mayan_state_at (plan, path, path->length);

  return path->length > 0 && board_lines (&state.board) != 0;
}
