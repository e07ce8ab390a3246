/* Tiles for breadth-first search, one-way and two-way, and for A*. */
#include "puzzles/tiles/rules.h"

#include <string.h>

#define DIGITS "0123456789ABCDEF"
#define BLANK_DIGIT '0'

void
tiles_write_state (const TileBoard *board, int cells, char *state)
{
  for (int cell = 0; cell < cells; cell++)
    state[cell] = DIGITS[board->tiles[cell]];
}

static int
read_digit (char digit)
{
  return digit <= '9' ? digit - '0' : digit - 'A' + 10;
}

TileBoard
tiles_read_state (Text state)
{
  TileBoard board = { { 0 } };

  for (gsize cell = 0; cell < state.length; cell++)
    board.tiles[cell] = read_digit (state.bytes[cell]);
  return board;
}

static int
find_blank (Text state)
{
  int cell = 0;

  while (state.bytes[cell] != BLANK_DIGIT)
    cell++;
  return cell;
}

static BreadthOrder
one_way (gconstpointer plan)
{
  return (BreadthOrder){ .max_moves = ANY_MOVES };
}

static BreadthOrder
two_way (gconstpointer data)
{
  const TilesPlan *plan = data;
  gboolean is_mistaken = HAS_TECHNIQUE (plan->techniques, TILES_ONE_NODE_TURNS);

  /* All ways to a board differ by an even number of moves, so turns of one board alone do no harm.
   */
  return (BreadthOrder){ .max_moves = ANY_MOVES,
                         .two_way = TRUE,
                         .smaller_side = TRUE,
                         .one_node_turns = is_mistaken,
                         .meets_late = is_mistaken };
}

static Text
root (gconstpointer data, Side side)
{
  const TilesPlan *plan = data;

  return (Text){ plan->ends[side], plan->cells };
}

/* Every move can be undone, so both sides have the same ones. */
static Move
next_move (gconstpointer data, Side side, Text state, Move after)
{
  const TilesPlan *plan = data;

  return g_bit_nth_lsf (plan->moves_at[find_blank (state)], after);
}

static gsize
apply (gconstpointer data, Side side, Text state, Move move, char *result)
{
  const TilesPlan *plan = data;
  int blank = find_blank (state);

  memcpy (result, state.bytes, state.length);
  result[blank] = state.bytes[blank + plan->shift[move]];
  result[blank + plan->shift[move]] = BLANK_DIGIT;
  return state.length;
}

/* No move changes the parity, so what holds for the start holds for every board. */
static Verdict
test (gconstpointer data, Side side, Text state, int moves_left)
{
  const TilesPlan *plan = data;

  return !plan->solvable && HAS_TECHNIQUE (plan->techniques, TILES_PARITY) ? TILES_PARITY
                                                                           : VERDICT_OPEN;
}

static gboolean
is_goal (gconstpointer data, Text state)
{
  const TilesPlan *plan = data;

  return memcmp (state.bytes, plan->ends[SIDE_BACKWARD], state.length) == 0;
}

static int
guess (gconstpointer plan, Text state)
{
  TileBoard board = tiles_read_state (state);

  return tiles_guess (plan, &board);
}

static gboolean
closes_at_push (gconstpointer plan)
{
  return HAS_TECHNIQUE (((const TilesPlan *) plan)->techniques, TILES_CLOSED_AT_PUSH);
}

const BreadthRules tiles_breadth_rules = { one_way, root, next_move, apply, test, is_goal };
const BreadthRules tiles_two_way_rules = { two_way, root, next_move, apply, test };
const BestFirstRules tiles_a_star_rules = { &tiles_breadth_rules, guess,
                                            .closes_at_push = closes_at_push };
