/* Making an Alphametic out of its words, in the contest's form or the classic one. */
#pragma once

#include "puzzles/alphametic/equation.h"
#include "puzzles/alphametic/rules.h"
#include "text/reader.h"

gboolean rows_read_contest (AlphameticInput *input, const Reader *reader, const Equation *equation,
                            int base, GError **error);
gboolean rows_read_classic (AlphameticInput *input, const Reader *reader, const Equation *equation,
                            GError **error);

/* The row of the word that is written in the @place-th place. A - B = C has the rows of B + C = A.
 */
int rows_get_written (const AlphameticInput *input, int place);
