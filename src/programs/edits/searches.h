/* The parts of a student's search that several kinds of edit look for. */
#pragma once

#include "programs/source/syntax.h"

/* Where a search goes, as the x and y of "dfs (x, y)". The second may be NULL. */
typedef struct
{
  const Expression *x;
  const Expression *y;
} Spot;

/* @routine may be NULL. */
gboolean is_recursive (const Routine *routine);

/* Whether it is in a loop or in a recursive function. */
gboolean is_repeated (const Statement *statement);

/* The spot to which @statement sends a search, by a call or through a queue. */
Spot find_spot (const Statement *statement);

/* Whether it is like "seen[x][y] = true". */
gboolean is_mark (const Expression *expression);

/* Whether it is an outermost loop of main() with several statements. */
gboolean may_loop_over_cases (const Statement *loop);

/* "return;" or "return 0;", for a routine that can end with one of them. */
gboolean can_spell_return (const Routine *routine);
const char *spell_return (const Routine *routine);
