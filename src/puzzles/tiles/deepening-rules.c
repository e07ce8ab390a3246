/* Tiles for iterative deepening, and with a guess for IDA*. */
#include "puzzles/tiles/rules.h"

typedef struct
{
  Round round;
  guint8 blank;
  guint8 guess;
  guint8 last;   /* the move that led here */
  guint64 tiles; /* four bits for each cell */
} TilesState;

static void
root (gconstpointer data, gpointer state)
{
  const TilesPlan *plan = data;
  const TileBoard *start = &plan->input->start;

  *(TilesState *) state = (TilesState){ .blank = tiles_find (start, BLANK),
                                        .guess = tiles_guess (plan, start),
                                        .tiles = tiles_pack (start) };
}

static Slots
legal_moves (gconstpointer plan, gconstpointer state)
{
  return ((const TilesPlan *) plan)->moves_at[((const TilesState *) state)->blank];
}

/* Only one tile and the blank change places, so the guess is corrected and not counted anew. */
static inline void
apply (gconstpointer data, gpointer board, Move move)
{
  const TilesPlan *plan = data;
  TilesState *state = board;
  int to = state->blank;
  int from = to + plan->shift[move];
  guint64 tile = state->tiles >> 4 * from & 0xF;

  state->tiles += (tile << 4 * to) - (tile << 4 * from);
  state->guess += plan->rise[to][move][tile];
  state->blank = from;
  state->last = move;
}

static Verdict
test_move (gconstpointer plan, gconstpointer state, Move move)
{
  gboolean undoes = move == OPPOSITE (((const TilesState *) state)->last);

  return undoes && HAS_TECHNIQUE (((const TilesPlan *) plan)->techniques, TILES_NEVER_UNDO)
           ? TILES_NEVER_UNDO
           : VERDICT_OPEN;
}

static Verdict
test_root (gconstpointer data, gconstpointer state)
{
  const TilesPlan *plan = data;

  return !plan->solvable && HAS_TECHNIQUE (plan->techniques, TILES_PARITY) ? TILES_PARITY
                                                                           : VERDICT_OPEN;
}

static gboolean
is_goal (gconstpointer plan, gconstpointer state)
{
  return ((const TilesState *) state)->tiles == ((const TilesPlan *) plan)->packed_goal;
}

static int
guess (gconstpointer plan, gconstpointer state)
{
  return ((const TilesState *) state)->guess;
}

static Verdict
guesser (gconstpointer plan)
{
  return ((const TilesPlan *) plan)->guesser;
}

/* A move takes its tile one cell nearer or one further, so g + h rises by 0 or by 2. */
static int
stride (gconstpointer data)
{
  const TilesPlan *plan = data;

  return plan->guesser == TILES_MANHATTAN && !HAS_TECHNIQUE (plan->techniques, TILES_COUNT_BLANK)
           ? 2
           : 1;
}

/* The table is emptied for each round. The mistake is to leave the depth out of it. */
static Verdict
seen_key (gconstpointer plan, gconstpointer board, SeenKey *key)
{
  const TilesState *state = board;

  if (G_LIKELY (!HAS_TECHNIQUE (((const TilesPlan *) plan)->techniques, TILES_SEEN_ANY_DEPTH))
      || !state->round.begun)
    return VERDICT_OPEN;
  *key = (SeenKey){ { state->tiles, state->round.bound } };
  return TILES_SEEN_ANY_DEPTH;
}

static const DeepeningRules rules = { root,    legal_moves, apply,   test_move, test_root,
                                      is_goal, guess,       guesser, stride,    seen_key };

DEFINE_DEEPENING (tiles_deepening_rules, rules, TilesState);
