/* The rules of Alphametic, and its techniques. Columns are numbered from the right, from 0. */
#pragma once

#include "search/depth/depth.h"

#define MAX_LETTERS 26
#define MAX_COLUMNS 26
#define MAX_ADDENDS 256
#define CLASSIC_BASE 10

/* Stands where a short word has no letter. Its digit is always 0. */
#define BLANK MAX_LETTERS
#define NO_LETTER (-1)

/* A given digit stands in its cell like a letter that is always assigned. The classic form has
 * only ten letters, which leaves the room. */
#define GIVEN(digit) (CLASSIC_BASE + (digit))

#define MAX_COLUMN_SUM ((MAX_ADDENDS + 1) * CLASSIC_BASE)

#define ASSIGNMENT(letter, digit) ((letter) *32 + (digit))
#define MOVE_LETTER(move) ((move) / 32)
#define MOVE_DIGIT(move) ((move) % 32)

/* Sets of letters, digits, columns and carries are all bit masks. */
#define BIT(number) ((guint32) 1 << (number))
#define LOWEST(set) __builtin_ctz (set)

enum
{
  ALPHAMETIC_RIGHT_TO_LEFT,
  ALPHAMETIC_KNOWN_CARRY,
  ALPHAMETIC_EITHER_CARRY,
  ALPHAMETIC_TOP_CARRY,
  ALPHAMETIC_HIGH_DIGITS_FIRST,
  ALPHAMETIC_FORCED_DIGIT,
  ALPHAMETIC_CARRY_CHAIN,
  ALPHAMETIC_FEWEST_OPTIONS,
  ALPHAMETIC_ELIMINATION,
  ALPHAMETIC_NO_CARRY,
  ALPHAMETIC_TOP_OVERFLOW,
  N_ALPHAMETIC_TECHNIQUES
};

typedef struct
{
  gboolean classic;
  gboolean is_difference; /* how it is written; the cells always hold a sum */
  gboolean result_first;
  int base;
  int n_letters;
  gunichar letters[MAX_LETTERS];
  guint32 nonzero; /* the letters that lead a word, in the classic form */
  int n_addends;
  int width;
  guint8 cells[MAX_COLUMNS][MAX_ADDENDS + 1]; /* the addends' letters, then the sum's */
} AlphameticInput;

typedef struct
{
  AlphameticInput input;
  TechniqueSet techniques;
  guint8 order[MAX_LETTERS];
  guint32 letters_in[MAX_COLUMNS];
  guint32 columns_of[MAX_LETTERS];
  /* How often a letter is added in a column, less one if it is the column's result. */
  gint16 weights[MAX_COLUMNS][MAX_LETTERS];
  /* By a column's total, since looking up is faster than dividing. */
  guint8 last_digit[MAX_COLUMN_SUM];
  guint8 carry_out[MAX_COLUMN_SUM];
  /* By the last digit of a letter's weight, and that of the rest of its column plus that of a
   * carry: the digits that complete the column. */
  guint32 fitting[MAX_LETTERS][2 * MAX_LETTERS];
  gint16 given_sums[MAX_COLUMNS]; /* of the given digits, with the same weights */
  guint32 possible[MAX_LETTERS];  /* the digits that elimination leaves each letter */
} AlphameticPlan;

typedef struct
{
  guint32 unassigned;
  guint32 free_digits;
  guint32 misfits;                /* digits that the next letter is sure to be cut for */
  guint8 digits[MAX_LETTERS + 1]; /* 0 while unassigned */
  guint8 known;                   /* the complete columns at the right */
  guint8 carry;                   /* out of those */
  guint8 wrong;                   /* one of those does not add up */
  gint8 next;                     /* the letter to assign */
  gint8 verdict;
  gint8 misfit_verdict;
  guint8 column;   /* where a cut found its fault */
  guint8 in_order; /* the letters at the front of the order that are assigned */
} AlphameticState;

extern const DepthRules alphametic_rules;

gpointer alphametic_prepare (gconstpointer input, TechniqueSet techniques);
AlphameticState alphametic_state_at (const AlphameticPlan *plan, const Path *path, int length);

/* The digits that @letter may legally take. */
static inline guint32
legal_digits (const AlphameticPlan *plan, const AlphameticState *state, int letter)
{
  return state->free_digits & ~(plan->input.nonzero >> letter & 1);
}

static inline gboolean
column_is_complete (const AlphameticPlan *plan, const AlphameticState *state, int column)
{
  return (plan->letters_in[column] & state->unassigned) == 0;
}

static inline int
column_result (const AlphameticPlan *plan, const AlphameticState *state, int column)
{
  return state->digits[plan->input.cells[column][plan->input.n_addends]];
}

static inline int
column_sum (const AlphameticPlan *plan, const AlphameticState *state, int column)
{
  const guint8 *cells = plan->input.cells[column];

  if (plan->input.n_addends == 2)
    return state->digits[cells[0]] + state->digits[cells[1]];

  int sum = plan->given_sums[column] + column_result (plan, state, column);

  for (guint32 letters = plan->letters_in[column]; letters != 0; letters &= letters - 1)
    sum += plan->weights[column][LOWEST (letters)] * state->digits[LOWEST (letters)];
  return sum;
}

/* A letter that can no longer have a digit that elimination leaves it, or NO_LETTER. */
int alphametic_find_impossible (const AlphameticPlan *plan, const AlphameticState *state);

/* The carry into a column that is at most the first incomplete one. */
int carry_into (const AlphameticPlan *plan, const AlphameticState *state, int column);
