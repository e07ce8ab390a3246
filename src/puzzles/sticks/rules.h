/* The rules of Sticks, and its techniques.
 *
 * The first move chooses the length of the sticks. Each later one lays a piece in the stick that is
 * open, and a full stick opens the next.
 */
#pragma once

#include "puzzles/sticks/pieces.h"

/* No total that the pieces can have has more divisors: 2520 has 48. */
#define MAX_LENGTHS 48

/* A move names its piece by its place in the input, which no technique changes. */
#define LENGTH_MOVE(length) (MAX_PIECES + (length))
#define IS_LENGTH_MOVE(move) ((move) > MAX_PIECES)
#define MOVE_LENGTH(move) ((move) -MAX_PIECES)

enum
{
  STICKS_LONGEST_FIRST,
  STICKS_LIST_ORDER,
  STICKS_SAME_LENGTH,
  STICKS_FIRST_PIECE,
  STICKS_LAST_PIECE,
  STICKS_CANNOT_FILL,
  STICKS_SEEN_STATE,
  STICKS_FEW_SHORT,
  STICKS_PRICE_BOUND,
  STICKS_NEVER_REOPEN,
  N_STICKS_TECHNIQUES
};

/* As written, with any pieces that are too long. */
typedef struct
{
  int count;
  int lengths[MAX_PIECES];
} SticksCase;

/* The first case is the one that is searched. */
typedef struct
{
  int n_cases;
  gboolean ends_in_zero;
  SticksCase cases[];
} SticksInput;

/* Here a piece is its place in the list that the search goes through. */
typedef struct
{
  TechniqueSet techniques;
  int n_pieces;
  int n_left_out; /* for being too long */
  int total;
  int longest;
  guint8 lengths[MAX_PIECES];
  guint8 move_of[MAX_PIECES];
  guint8 piece_of[MAX_PIECES];
  Pieces as_long_as[LONGEST_PIECE + 1];
  Pieces fitting[LONGEST_PIECE + 1]; /* by the room that is left */
  int n_lengths;
  int stick_lengths[MAX_LENGTHS]; /* those worth trying, from the shortest */
} SticksPlan;

typedef struct
{
  Pieces unused;
  gint16 length; /* of a stick, or 0 before it is chosen */
  gint16 room;   /* in the open stick */
  guint8 n_unused;
  guint8 from;     /* list-order refuses the pieces before this one */
  guint8 decisive; /* if this piece fails, those after it are cut */
  gint8 decisive_verdict;
} SticksState;

/* The gaps of at most @size beside the long pieces, against the pieces that could go into them. */
typedef struct
{
  int size; /* 0 if no size is short of pieces */
  int gaps;
  int pieces;
} Shortage;

extern const DepthRules sticks_rules;

gpointer sticks_prepare (gconstpointer input, TechniqueSet techniques);
SticksState sticks_state_at (const SticksPlan *plan, const Path *path, int length);
Shortage sticks_find_shortage (const SticksPlan *plan, const SticksState *state);

/* The first piece as long as @piece that may go into the open stick. */
static inline int
sticks_first_twin (const SticksPlan *plan, const SticksState *state, int piece)
{
  return pieces_first (pieces_in_both (state->unused, plan->as_long_as[plan->lengths[piece]]),
                       state->from);
}
