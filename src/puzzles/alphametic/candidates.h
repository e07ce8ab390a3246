/* Looking ahead: the carries and digits that are still possible in an unfinished sum.
 *
 * Each column is an equation: addends + carry in = result + base × carry out. What one column says
 * of a carry is passed on to its neighbor.
 */
#pragma once

#include "puzzles/alphametic/rules.h"

/* Empty if @least is above @most. */
typedef struct
{
  int least;
  int most;
} Range;

typedef struct
{
  Range carries[MAX_COLUMNS + 1]; /* into each column, and out of the last */
  guint32 digits[MAX_LETTERS];
  /* The first fault that a technique in use may cut for, and where. */
  Verdict verdict;
  int column;
} Candidates;

void candidates_find (const AlphameticPlan *plan, const AlphameticState *state,
                      Candidates *candidates);

/* The letter with the fewest digits left. On a tie, the one that brings most columns near an end.
 */
int candidates_choose_letter (const AlphameticPlan *plan, const AlphameticState *state,
                              const Candidates *candidates);

/* The digits, taken or not, that would complete a column with one letter left. */
guint32 candidates_get_needed (const AlphameticPlan *plan, const AlphameticState *state,
                               const Candidates *candidates, int column);
