#include "puzzles/alphametic/candidates.h"

#define HIGHEST(set) (31 - __builtin_clz (set))

#define NO_CARRIES ((Range){ G_MAXINT, -1 })

/* Up to here, trying each carry in with each carry out is faster than dividing. */
#define FEW_PAIRS 4

/* The carries and digits with which a column can add up. */
typedef struct
{
  Range carries_in;
  Range carries_out;
  guint32 digits; /* of its last letter, if it has just one left */
} Support;

static gboolean
is_single (guint32 set)
{
  return set != 0 && (set & (set - 1)) == 0;
}

/* The digits among @digits whose @weight-fold is @rest. */
static guint32
solve_for_digit (int weight, int rest, guint32 digits)
{
  if (weight == 0)
    return rest == 0 ? digits : 0;

  int digit = ABS (weight) == 1 ? rest * weight : rest / weight;

  return digit >= 0 && digit < MAX_LETTERS && digit * weight == rest ? digits & BIT (digit) : 0;
}

/* The least and the most that the unassigned letters can add to a column. */
static Range
find_range (const AlphameticPlan *plan, const AlphameticState *state, int column)
{
  Range range = { 0, 0 };

  for (guint32 open = plan->letters_in[column] & state->unassigned; open != 0; open &= open - 1)
    {
      int weight = plan->weights[column][LOWEST (open)];

      range.least +=
        weight * (weight > 0 ? LOWEST (state->free_digits) : HIGHEST (state->free_digits));
      range.most +=
        weight * (weight > 0 ? HIGHEST (state->free_digits) : LOWEST (state->free_digits));
    }
  return range;
}

static inline void
support_add (Support *support, Range in, Range out, guint32 digits)
{
  *support = (Support){
    { MIN (support->carries_in.least, in.least), MAX (support->carries_in.most, in.most) },
    { MIN (support->carries_out.least, out.least), MAX (support->carries_out.most, out.most) },
    support->digits | digits
  };
}

/* Adds the carries that suit a column whose addends, less its result, come to some of @net. */
static void
support_net (Support *support, int base, const Range carries[2], Range net, guint32 digits)
{
  int most = net.most + carries[0].most;
  Range out = { MAX (carries[1].least, (MAX (net.least + carries[0].least, 0) + base - 1) / base),
                MIN (carries[1].most, most / base) };
  Range in = { MAX (carries[0].least, base * out.least - net.most),
               MIN (carries[0].most, base * out.most - net.least) };

  if (most >= 0 && out.least <= out.most)
    support_add (support, in, out, digits);
}

/* @digits are those that a last letter may take. */
static Support
find_support (const AlphameticPlan *plan, const AlphameticState *state,
              const Candidates *candidates, int column, guint32 digits)
{
  const Range *carries = &candidates->carries[column];
  guint32 open = plan->letters_in[column] & state->unassigned;
  int base = plan->input.base;
  int net = column_sum (plan, state, column) - column_result (plan, state, column);
  int weight = is_single (open) ? plan->weights[column][LOWEST (open)] : 0;
  Range more = is_single (open) ? (Range){ 0, 0 } : find_range (plan, state, column);
  Support support = { NO_CARRIES, NO_CARRIES, 0 };

  if ((carries[0].most - carries[0].least + 1) * (carries[1].most - carries[1].least + 1)
      <= FEW_PAIRS)
    for (int in = carries[0].least; in <= carries[0].most; in++)
      for (int out = carries[1].least; out <= carries[1].most; out++)
        {
          int rest = base * out - in - net;
          guint32 found = is_single (open) ? solve_for_digit (weight, rest, digits)
                                           : rest >= more.least && rest <= more.most;

          if (found != 0)
            support_add (&support, (Range){ in, in }, (Range){ out, out }, found);
        }
  else if (is_single (open))
    for (; digits != 0; digits &= digits - 1)
      support_net (&support, base, carries,
                   (Range){ net + weight * LOWEST (digits), net + weight * LOWEST (digits) },
                   BIT (LOWEST (digits)));
  else
    support_net (&support, base, carries, (Range){ net + more.least, net + more.most }, 0);
  return support;
}

guint32
candidates_get_needed (const AlphameticPlan *plan, const AlphameticState *state,
                       const Candidates *candidates, int column)
{
  return find_support (plan, state, candidates, column, BIT (plan->input.base) - 1).digits;
}

/* A column with one letter left that no free digit completes is forced-digit's. Any other that
 * cannot add up is carry-chain's. */
static Verdict
blame (const AlphameticPlan *plan, const AlphameticState *state, const Candidates *candidates,
       int column)
{
  guint32 open = plan->letters_in[column] & state->unassigned;

  if (HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_FORCED_DIGIT) && is_single (open)
      && find_support (plan, state, candidates, column, legal_digits (plan, state, LOWEST (open)))
             .digits
           == 0)
    return ALPHAMETIC_FORCED_DIGIT;
  return HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_CARRY_CHAIN) ? ALPHAMETIC_CARRY_CHAIN
                                                                  : VERDICT_OPEN;
}

static void
narrow (const AlphameticPlan *plan, const AlphameticState *state, Candidates *candidates,
        int column)
{
  guint32 open = plan->letters_in[column] & state->unassigned;
  guint32 *digits = is_single (open) ? &candidates->digits[LOWEST (open)] : NULL;
  Support support = find_support (plan, state, candidates, column, digits != NULL ? *digits : 0);

  if (support.carries_in.most < 0)
    {
      candidates->verdict = blame (plan, state, candidates, column);
      candidates->column = column;
      return;
    }
  candidates->carries[column] = support.carries_in;
  candidates->carries[column + 1] = support.carries_out;
  if (digits != NULL)
    *digits = support.digits;
}

void
candidates_find (const AlphameticPlan *plan, const AlphameticState *state, Candidates *candidates)
{
  int width = plan->input.width;

  candidates->verdict = VERDICT_OPEN;
  candidates->column = 0;
  for (int letter = 0; letter < plan->input.n_letters; letter++)
    candidates->digits[letter] = legal_digits (plan, state, letter);
  for (int column = 0; column < width; column++)
    candidates->carries[column] = (Range){ 0, plan->input.n_addends - 1 };
  candidates->carries[width] = HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_TOP_OVERFLOW)
                                 ? candidates->carries[0]
                                 : (Range){ 0, 0 };
  candidates->carries[state->known] = (Range){ state->carry, state->carry };

  for (int column = state->known; column < width && !IS_CUT (candidates->verdict); column++)
    narrow (plan, state, candidates, column);
  for (int column = width - 2; column >= state->known && !IS_CUT (candidates->verdict); column--)
    narrow (plan, state, candidates, column);
}

static int
count_links (const AlphameticPlan *plan, const AlphameticState *state, int letter)
{
  int links = 0;

  for (guint32 columns = plan->columns_of[letter]; columns != 0; columns &= columns - 1)
    {
      guint32 others = plan->letters_in[LOWEST (columns)] & state->unassigned & ~BIT (letter);

      links += (others & (others - 1)) == 0 ? 4 : 1;
    }
  return links;
}

int
candidates_choose_letter (const AlphameticPlan *plan, const AlphameticState *state,
                          const Candidates *candidates)
{
  int best = NO_LETTER;
  int fewest = G_MAXINT;
  int most_links = 0;

  for (int i = 0; i < plan->input.n_letters; i++)
    {
      int letter = plan->order[i];
      int count = state->unassigned & BIT (letter) ? __builtin_popcount (candidates->digits[letter])
                                                   : G_MAXINT;
      int links = count <= fewest && count != G_MAXINT ? count_links (plan, state, letter) : 0;

      if (count < fewest || (count == fewest && links > most_links))
        {
          best = letter;
          fewest = count;
          most_links = links;
        }
    }
  return best;
}
