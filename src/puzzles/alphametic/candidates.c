#include "puzzles/alphametic/candidates.h"

#define HIGHEST(set) (31 - __builtin_clz (set))

/* The carries and digits with which a column can add up. */
typedef struct
{
  guint32 carries_in;
  guint32 carries_out;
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
static void
find_range (const AlphameticPlan *plan, const AlphameticState *state, int column, int *least,
            int *most)
{
  for (guint32 open = plan->letters_in[column] & state->unassigned; open != 0; open &= open - 1)
    {
      int weight = (int) plan->weights[column][LOWEST (open)];

      *least += weight * (weight > 0 ? LOWEST (state->free_digits) : HIGHEST (state->free_digits));
      *most += weight * (weight > 0 ? HIGHEST (state->free_digits) : LOWEST (state->free_digits));
    }
}

/* @digits are those that a last letter may take. */
static Support
find_support (const AlphameticPlan *plan, const AlphameticState *state,
              const Candidates *candidates, int column, guint32 digits)
{
  guint32 open = plan->letters_in[column] & state->unassigned;
  int assigned = column_sum (plan, state, column) - column_result (plan, state, column);
  Support support = { 0 };
  int least = 0;
  int most = 0;

  if (!is_single (open))
    find_range (plan, state, column, &least, &most);
  for (guint32 ins = candidates->carries[column]; ins != 0; ins &= ins - 1)
    for (guint32 outs = candidates->carries[column + 1]; outs != 0; outs &= outs - 1)
      {
        int rest = plan->input.base * LOWEST (outs) - LOWEST (ins) - assigned;
        guint32 found = is_single (open)
                          ? solve_for_digit (plan->weights[column][LOWEST (open)], rest, digits)
                          : rest >= least && rest <= most;

        if (found != 0)
          support = (Support){ support.carries_in | (ins & -ins),
                               support.carries_out | (outs & -outs), support.digits | found };
      }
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

  if (support.carries_in == 0)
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
    candidates->carries[column] = BIT (plan->input.n_addends) - 1;
  candidates->carries[width] =
    HAS_TECHNIQUE (plan->techniques, ALPHAMETIC_TOP_OVERFLOW) ? candidates->carries[0] : BIT (0);
  candidates->carries[state->known] = BIT (state->carry);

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
