/* What may be added to a position, to move it on a board. */
#pragma once

#include "programs/source/syntax.h"

/* A step is a constant, an entry of a table that is written in the source, or what a loop runs
 * through. A weight that was read from the input, as in "room - weight[i]", is none. */
gboolean is_small_step (const Syntax *syntax, const Expression *expression);

/* Whether it names an array whose entries are written in the source, as "dx[i]" does. */
gboolean reads_table (const Syntax *syntax, const Expression *expression);

/* Whether it can be the width of a board: a literal or a variable, or such as "m + 2". */
gboolean is_width (const Expression *expression);

/* The variable that such a width names, or NULL. */
const Variable *width_get_variable (const Expression *width);

/* A parameter that every recursive call passes on as it is, such as the dx of "go (x + dx, dx)".
 * @routine may be NULL. */
gboolean is_fixed_direction (const Routine *routine, const Expression *expression);
