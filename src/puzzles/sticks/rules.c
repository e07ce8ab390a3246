#include "puzzles/sticks/rules.h"

#include "puzzles/sticks/fractions.h"
#include "search/depth/depth-loop.h"

#define USES(plan, technique) HAS_TECHNIQUE ((plan)->techniques, STICKS_##technique)

static void
root (gconstpointer data, gpointer state)
{
  const SticksPlan *plan = data;

  *(SticksState *) state =
    (SticksState){ .unused = plan->fitting[LONGEST_PIECE], .n_unused = plan->n_pieces };
}

static inline Pieces
pieces_that_fit (const SticksPlan *plan, const SticksState *state)
{
  return pieces_in_both (state->unused, plan->fitting[MIN (state->room, LONGEST_PIECE)]);
}

static inline Slots
legal_moves (gconstpointer data, gconstpointer node)
{
  const SticksPlan *plan = data;
  const SticksState *state = node;

  return state->length == 0 ? SLOT_BIT (plan->n_lengths) - 1
                            : pieces_that_fit (plan, state).pages[0];
}

static inline Slots
later_moves (gconstpointer plan, gconstpointer state, int page)
{
  return pieces_that_fit (plan, state).pages[page];
}

static inline Move
move_in_slot (gconstpointer data, gconstpointer state, int slot)
{
  const SticksPlan *plan = data;

  return ((const SticksState *) state)->length == 0 ? LENGTH_MOVE (plan->stick_lengths[slot])
                                                    : plan->move_of[slot];
}

/* The search stops at its first solution, so any piece that came earlier here has failed. */
static inline Verdict
test_move (gconstpointer data, gconstpointer node, Move move)
{
  const SticksPlan *plan = data;
  const SticksState *state = node;

  if (IS_LENGTH_MOVE (move))
    return VERDICT_OPEN;

  int piece = plan->piece_of[move];

  if (piece < state->from)
    return STICKS_LIST_ORDER;
  if (piece > state->decisive && state->decisive_verdict != STICKS_NEVER_REOPEN)
    return state->decisive_verdict;
  if (USES (plan, SAME_LENGTH) && sticks_first_twin (plan, state, piece) < piece)
    return STICKS_SAME_LENGTH;
  return piece > state->decisive ? STICKS_NEVER_REOPEN : VERDICT_OPEN;
}

static void
decide_by (SticksState *state, int piece, Verdict verdict)
{
  if (piece >= state->decisive)
    return;
  state->decisive = piece;
  state->decisive_verdict = (gint8) verdict;
}

/* The first piece after which the search gets the open stick full. */
static int
find_finisher (const SticksPlan *plan, const SticksState *state)
{
  Pieces fitting = pieces_that_fit (plan, state);
  int piece = pieces_first (fitting, state->from);

  for (; piece != NO_PIECE; piece = pieces_first (fitting, piece + 1))
    {
      Pieces others = fitting;

      pieces_flip (&others, piece);
      if (pieces_can_make (others, USES (plan, LIST_ORDER) ? piece : 0, plan->lengths,
                           state->room - plan->lengths[piece]))
        break;
    }
  return piece;
}

/* Three techniques give up on a node once one of its pieces has failed. */
static inline void
find_decisive_piece (const SticksPlan *plan, SticksState *state)
{
  state->decisive = NO_PIECE;
  if (USES (plan, FIRST_PIECE) && state->room == state->length)
    decide_by (state, pieces_first (state->unused, 0), STICKS_FIRST_PIECE);
  if (USES (plan, LAST_PIECE) && state->room <= LONGEST_PIECE)
    decide_by (
      state,
      pieces_first (pieces_in_both (state->unused, plan->as_long_as[state->room]), state->from),
      STICKS_LAST_PIECE);
  if (USES (plan, NEVER_REOPEN))
    decide_by (state, find_finisher (plan, state), STICKS_NEVER_REOPEN);
}

static inline void
lay_piece (const SticksPlan *plan, SticksState *state, int piece)
{
  pieces_flip (&state->unused, piece);
  state->n_unused--;
  state->room = (gint16) (state->room - plan->lengths[piece]);
  state->from = USES (plan, LIST_ORDER) ? piece + 1 : 0;
}

DEPTH_INLINE void
apply (gconstpointer data, gconstpointer parent, Move move, gpointer child)
{
  const SticksPlan *plan = data;
  SticksState *state = child;

  *state = *(const SticksState *) parent;
  if (IS_LENGTH_MOVE (move))
    state->length = (gint16) MOVE_LENGTH (move);
  else
    lay_piece (plan, state, plan->piece_of[move]);
  if (state->room == 0)
    {
      state->room = state->length;
      state->from = 0;
    }
  find_decisive_piece (plan, state);
}

static int
count_unused (const SticksPlan *plan, const SticksState *state, int length)
{
  return length <= LONGEST_PIECE
           ? pieces_count (pieces_in_both (state->unused, plan->as_long_as[length]))
           : 0;
}

/* A piece is long if it is over half a stick, so no two share one. */
Shortage
sticks_find_shortage (const SticksPlan *plan, const SticksState *state)
{
  Shortage sums = { 0 };

  for (sums.size = 1; 2 * sums.size < state->length && state->length < 2 * plan->longest;
       sums.size++)
    {
      sums.gaps += sums.size * count_unused (plan, state, state->length - sums.size);
      sums.pieces += sums.size * count_unused (plan, state, sums.size);
      if (sums.gaps > sums.pieces)
        return sums;
    }
  return (Shortage){ 0 };
}

static inline Verdict
test (gconstpointer data, gconstpointer node, int best_score)
{
  const SticksPlan *plan = data;
  const SticksState *state = node;

  if (state->n_unused == 0)
    return VERDICT_SOLVED;
  if (USES (plan, CANNOT_FILL) && state->room < state->length
      && !pieces_can_make (pieces_that_fit (plan, state), state->from, plan->lengths, state->room))
    return STICKS_CANNOT_FILL;
  if (USES (plan, FEW_SHORT) && state->room == state->length
      && sticks_find_shortage (plan, state).size > 0)
    return STICKS_FEW_SHORT;
  return VERDICT_OPEN;
}

static inline Verdict
seen_key (gconstpointer data, gconstpointer node, SeenKey *key)
{
  const SticksPlan *plan = data;
  const SticksState *state = node;

  if (!USES (plan, SEEN_STATE) || state->room < state->length || state->length == 0)
    return VERDICT_OPEN;
  *key = (SeenKey){ { state->unused.pages[0], state->unused.pages[1], state->length } };
  return STICKS_SEEN_STATE;
}

/* Where a stick has more pieces than this on average, there nearly always is a way. */
#define MOST_PIECES_A_STICK 4

G_STATIC_ASSERT (MOST_PIECES_A_STICK *LONGEST_PIECE <= LONGEST_TESTED_STICK);

static inline Verdict
test_last (gconstpointer data, gconstpointer node, int best_score)
{
  const SticksPlan *plan = data;
  const SticksState *state = node;

  if (!USES (plan, PRICE_BOUND) || state->room < state->length || state->length == 0)
    return VERDICT_OPEN;
  if (plan->n_pieces > MOST_PIECES_A_STICK * (plan->total / state->length))
    return VERDICT_OPEN;
  return fractions_rule_out (state->unused, plan->lengths, state->length) ? STICKS_PRICE_BOUND
                                                                          : VERDICT_OPEN;
}

static gboolean
run (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &sticks_rules, steps, observer, data);
}

const DepthRules sticks_rules = {
  .state_size = sizeof (SticksState),
  .later_pages = 1,
  .root = root,
  .legal_moves = legal_moves,
  .later_moves = later_moves,
  .move_in_slot = move_in_slot,
  .test_move = test_move,
  .apply = apply,
  .test = test,
  .seen_key = seen_key,
  .test_last = test_last,
  .run = run,
};

/* With longest-first, an insertion sort. Equal pieces stay in the order of the input. */
static void
list_piece (SticksPlan *plan, Move move, int length)
{
  int place = plan->n_pieces++;

  for (; USES (plan, LONGEST_FIRST) && place > 0 && plan->lengths[place - 1] < length; place--)
    {
      plan->lengths[place] = plan->lengths[place - 1];
      plan->move_of[place] = plan->move_of[place - 1];
    }
  plan->lengths[place] = length;
  plan->move_of[place] = move;
  plan->total += length;
  plan->longest = MAX (plan->longest, length);
}

static void
index_piece (SticksPlan *plan, int piece)
{
  plan->piece_of[plan->move_of[piece]] = piece;
  pieces_flip (&plan->as_long_as[plan->lengths[piece]], piece);
  for (int room = plan->lengths[piece]; room <= LONGEST_PIECE; room++)
    pieces_flip (&plan->fitting[room], piece);
}

gpointer
sticks_prepare (gconstpointer input, TechniqueSet techniques)
{
  const SticksCase *given = &((const SticksInput *) input)->cases[0];
  SticksPlan *plan = g_new0 (SticksPlan, 1);

  plan->techniques = techniques;
  for (Move move = 0; move < given->count; move++)
    if (given->lengths[move] <= LONGEST_PIECE)
      list_piece (plan, move, given->lengths[move]);
  plan->n_left_out = given->count - plan->n_pieces;
  for (int piece = 0; piece < plan->n_pieces; piece++)
    index_piece (plan, piece);
  for (int length = MAX (plan->longest, 1); length <= plan->total; length++)
    if (plan->total % length == 0)
      plan->stick_lengths[plan->n_lengths++] = length;
  return plan;
}

SticksState
sticks_state_at (const SticksPlan *plan, const Path *path, int length)
{
  Path prefix = path_prefix (path, length);
  g_autofree SticksState *state = depth_state_new (&sticks_rules, plan, &prefix);

  return *state;
}
