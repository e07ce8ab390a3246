#include "puzzles/alphametic/terms.h"

static int
count_in_addends (const AlphameticPlan *plan, int column, int letter)
{
  return plan->weights[column][letter]
         + (plan->input.cells[column][plan->input.n_addends] == letter);
}

static int
list_counted (const AlphameticPlan *plan, int column, Term terms[MAX_TERMS])
{
  int count = 0;

  for (int letter = 0; letter < MAX_TERMS; letter++)
    if (count_in_addends (plan, column, letter) > 0)
      terms[count++] = (Term){ letter, count_in_addends (plan, column, letter) };
  return count;
}

int
terms_count_rows (const AlphameticPlan *plan)
{
  Term terms[MAX_TERMS];
  int most = 0;

  if (!terms_are_counted (plan))
    return plan->input.n_addends;
  for (int column = 0; column < plan->input.width; column++)
    {
      int count = list_counted (plan, column, terms);

      most = MAX (most, count);
    }
  return most;
}

/* Counted terms stand on the rule, as a pile would. */
Term
terms_get (const AlphameticPlan *plan, int column, int row)
{
  int rows = terms_count_rows (plan);
  Term terms[MAX_TERMS];

  if (!terms_are_counted (plan) || row == rows)
    return (Term){ plan->input.cells[column][row == rows ? plan->input.n_addends : row], 1 };

  int index = row - (rows - list_counted (plan, column, terms));

  return index >= 0 ? terms[index] : (Term){ BLANK, 1 };
}
