#include "puzzles/mayan/rules.h"

#include "puzzles/mayan/shifts.h"
#include "search/depth-loop.h"

#include <string.h>

static int
find_stranded_color (const MayanPlan *plan, const Board *board)
{
  for (int color = 1; color <= plan->colors; color++)
    {
      Cells all = board_blocks_of (board, color);
      Cells but_one = all & (all - 1);

      if (all != 0 && (but_one & (but_one - 1)) == 0)
        return color;
    }
  return 0;
}

static void
root (gconstpointer data, gpointer state)
{
  const MayanPlan *plan = data;
  const Board *board = &plan->input->board;

  *(MayanState *) state =
    (MayanState){ *board, plan->input->moves, find_stranded_color (plan, board) };
}

/* A block in an outer column has one push, and any other has two. A column of height h is the
 * number 2^h - 1, and its 2h pushes are 4^h - 1. */
static inline Slots
legal_moves (gconstpointer plan, gconstpointer data)
{
  const MayanState *state = data;

  if (state->moves_left == 0)
    return 0;

  Cells blocks = board_blocks (&state->board);
  Slots slots =
    (blocks & 0xFF) | (blocks >> CELL (BOARD_WIDTH - 1, 0)) << (N_PUSHES - BOARD_HEIGHT);

  for (int x = 1; x < BOARD_WIDTH - 1; x++)
    {
      Slots column = blocks >> CELL (x, 0) & 0xFF;

      slots |= column * (column + 2) << BOARD_HEIGHT * (2 * x - 1);
    }
  return slots;
}

static inline Verdict
test_move (gconstpointer data, gconstpointer state, Move move)
{
  const MayanPlan *plan = data;
  const Board *board = &((const MayanState *) state)->board;
  Push push = plan->pushes[move];

  if (HAS_TECHNIQUE (plan->techniques, MAYAN_MIRROR_MOVE) && push.to < push.from
      && (board_blocks (board) & CELL_BIT (push.to)))
    return MAYAN_MIRROR_MOVE;
  if (HAS_TECHNIQUE (plan->techniques, MAYAN_SAME_COLOR_SWAP)
      && board_get (board, push.from) == board_get (board, push.to))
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
  for (; lines != 0; lines = board_lines (&state->board))
    /* From the top down, so that what falls does not move the blocks still to go. */
    while (lines != 0)
      {
        int cell = 63 - __builtin_clzll (lines);

        board_remove (&state->board, cell);
        lines ^= CELL_BIT (cell);
      }
  state->stranded = state->moves_left > 0 ? find_stranded_color (plan, &state->board) : 0;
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
  if (board_blocks (&before->board) & CELL_BIT (push.to))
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
    return board_blocks (&state->board) == 0 ? VERDICT_SOLVED : VERDICT_OPEN;
  if (HAS_TECHNIQUE (plan->techniques, MAYAN_COLOR_COUNT) && state->stranded != 0)
    return MAYAN_COLOR_COUNT;
  if (HAS_TECHNIQUE (plan->techniques, MAYAN_COLUMN_BOUND)
      && mayan_find_shortage (plan, state).needed > 0)
    return MAYAN_COLUMN_BOUND;
  return VERDICT_OPEN;
}

/* The search stops at its first solution, so a board that it has seen at this depth has failed. */
static inline Verdict
seen_key (gconstpointer data, gconstpointer node, SeenKey *key)
{
  const MayanPlan *plan = data;
  const MayanState *state = node;

  if (!HAS_TECHNIQUE (plan->techniques, MAYAN_SEEN_STATE) || state->moves_left == 0)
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
  .test_move = test_move,
  .apply = apply,
  .test = test,
  .seen_key = seen_key,
  .run = run,
};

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
