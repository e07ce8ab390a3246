/* The numbers in a lesson's notes, taken from the solver.
 *
 * A bookmark's key "Facts" has one entry for each number in its note, in order, which says where
 * the number comes from:
 *
 *     MEASURE[:N] [at=STEP|at=end] [in=STRATEGY] [+TECHNIQUE]... [-TECHNIQUE]...
 *
 * That is the Nth number, by default the first, of one of the measures of facts.c. It is taken at
 * the bookmark's own step and with its techniques, unless the entry says otherwise. So "nodes
 * at=end -color-count" is the size of the whole search without that cut.
 */
#pragma once

#include "document/document.h"

/* The number that @fact comes to, or "(none)". */
char *compute_fact (const Document *lesson, int bookmark, const char *fact);

/* The numbers in @text, in order, without the commas between thousands. */
GPtrArray *list_numbers (const char *text);
