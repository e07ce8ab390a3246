/* A column as it is shown. With many addends, it has each letter once, with its count. */
#pragma once

#include "puzzles/alphametic/rules.h"

#define MOST_ADDENDS_IN_ROWS 6
#define MAX_TERMS (2 * CLASSIC_BASE)

typedef struct
{
  int letter; /* or a GIVEN digit, or BLANK */
  int count;
} Term;

static inline gboolean
terms_are_counted (const AlphameticPlan *plan)
{
  return plan->input.n_addends > MOST_ADDENDS_IN_ROWS;
}

/* The rows above the rule. */
int terms_count_rows (const AlphameticPlan *plan);

/* What @column shows in one of those rows, or in the next, which is the sum's. */
Term terms_get (const AlphameticPlan *plan, int column, int row);
