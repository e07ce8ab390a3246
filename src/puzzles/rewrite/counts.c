#include "puzzles/rewrite/counts.h"

#define MOST_CHANGES (1 << 15)
#define WEIGHT_SEED 2002

/* The counts of a string, as one number: the sum of a random weight for each byte. Two different
 * counts may have one tally, which can only spare a string that might have been cut. */
typedef guint64 Tally;

typedef struct
{
  Tally change;
  int moves_plus_one; /* 0 in an empty slot */
} Slot;

struct LetterCounts
{
  Tally weights[256];
  Tally ends[2];
  int complete; /* every change of up to this many moves is in the table */
  guint n_slots;
  Slot slots[];
};

/* Room for every choice of rules, in any order, with repeats; but many rules have too many. */
static guint
count_slots (const RewriteInput *input)
{
  guint64 choices = 1;

  for (int moves = 1; moves < REWRITE_MAX_MOVES && choices < MOST_CHANGES; moves++)
    choices = choices * (input->n_rules + moves) / moves;
  return 2U << g_bit_storage (MIN (choices, MOST_CHANGES - 1));
}

gsize
letter_counts_size (const RewriteInput *input)
{
  return sizeof (LetterCounts) + count_slots (input) * sizeof (Slot);
}

static Tally
tally (const LetterCounts *counts, const char *bytes, gsize length)
{
  Tally sum = 0;

  for (gsize i = 0; i < length; i++)
    sum += counts->weights[(guchar) bytes[i]];
  return sum;
}

static Tally
tally_string (const LetterCounts *counts, const String *string)
{
  return tally (counts, string->text, string->length);
}

static guint
find_slot (const LetterCounts *counts, Tally change)
{
  guint at = (change >> 32) & (counts->n_slots - 1);

  while (counts->slots[at].moves_plus_one != 0 && counts->slots[at].change != change)
    at = (at + 1) & (counts->n_slots - 1);
  return at;
}

/* Returns FALSE if the table is full. */
static gboolean
add_change (LetterCounts *counts, GArray *found, Tally change, int moves)
{
  Slot *slot = &counts->slots[find_slot (counts, change)];

  if (slot->moves_plus_one != 0)
    return TRUE;
  if (found->len >= counts->n_slots / 2)
    return FALSE;
  *slot = (Slot){ change, moves + 1 };
  g_array_append_val (found, change);
  return TRUE;
}

/* A breadth-first search of its own, over changes. */
static void
list_changes (LetterCounts *counts, const Tally *steps, int n_steps)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Tally));
  guint next = 0;

  add_change (counts, found, 0, 0);
  for (; counts->complete < REWRITE_MAX_MOVES - 1; counts->complete++)
    for (guint layer_end = found->len; next < layer_end; next++)
      for (int i = 0; i < n_steps; i++)
        if (!add_change (counts, found, g_array_index (found, Tally, next) + steps[i],
                         counts->complete + 1))
          return;
}

void
letter_counts_init (LetterCounts *counts, const RewriteInput *input)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (WEIGHT_SEED);
  Tally steps[MAX_RULES];

  for (gsize i = 0; i < G_N_ELEMENTS (counts->weights); i++)
    {
      counts->weights[i] = (Tally) g_rand_int (random) << 32;
      counts->weights[i] |= g_rand_int (random);
    }
  for (int rule = 0; rule < input->n_rules; rule++)
    steps[rule] = tally_string (counts, &input->rules[rule].sides[SIDE_BACKWARD])
                  - tally_string (counts, &input->rules[rule].sides[SIDE_FORWARD]);
  counts->ends[SIDE_FORWARD] = tally_string (counts, &input->ends.sides[SIDE_FORWARD]);
  counts->ends[SIDE_BACKWARD] = tally_string (counts, &input->ends.sides[SIDE_BACKWARD]);
  counts->n_slots = count_slots (input);
  list_changes (counts, steps, input->n_rules);
}

gboolean
letter_counts_allow (const LetterCounts *counts, Side side, Text text, int moves)
{
  if (moves > counts->complete)
    return TRUE;

  Tally gap = counts->ends[OTHER_SIDE (side)] - tally (counts, text.bytes, text.length);
  const Slot *slot = &counts->slots[find_slot (counts, side == SIDE_FORWARD ? gap : -gap)];

  return slot->moves_plus_one != 0 && slot->moves_plus_one <= moves + 1;
}
