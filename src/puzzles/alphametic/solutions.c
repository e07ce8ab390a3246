#include "puzzles/alphametic/solutions.h"

#include "puzzles/alphametic/alphametic.h"

static int
count_below (const AlphameticPlan *plan, const AlphameticState *state, int most)
{
  int count = 0;

  if (state->verdict != VERDICT_OPEN || state->unassigned == 0)
    return state->verdict == VERDICT_SOLVED;
  for (guint32 digits = legal_digits (plan, state, state->next) & ~state->misfits;
       digits != 0 && count < most; digits &= digits - 1)
    {
      AlphameticState child;

      alphametic_rules.apply (plan, state, ASSIGNMENT (state->next, LOWEST (digits)), &child);
      count += count_below (plan, &child, most - count);
    }
  return count;
}

int
alphametic_count_solutions (const AlphameticInput *input, int most)
{
  g_autofree AlphameticPlan *plan =
    alphametic_prepare (input, puzzle_get_preset (&alphametic_puzzle, PRESET_BEST));
  AlphameticState root = alphametic_state_at (plan, &(Path){ 0 }, 0);

  return count_below (plan, &root, most);
}
