/* What may be added to a position, to move it on a board. */
#pragma once

#include "programs/source/syntax.h"

/* A step is a constant, an entry of a table that is written in the source, or what a loop runs
 * through. A weight that was read from the input, as in "room - weight[i]", is none. */
gboolean is_small_step (const Syntax *syntax, const Expression *expression);

/* Whether it names an array whose entries are written in the source, as "dx[i]" does. */
gboolean reads_table (const Syntax *syntax, const Expression *expression);

/* A parameter that every recursive call passes on as it is, such as the dx of "go (x + dx, dx)".
 * @routine may be NULL. */
gboolean is_fixed_direction (const Routine *routine, const Expression *expression);
