/* The columns of a sum as simultaneous equations.
 *
 * The contest's form has as many columns as letters. Gaussian elimination then writes each letter
 * in terms of the carries, and few patterns of carries make every letter a digit.
 */
#pragma once

#include "puzzles/alphametic/rules.h"

/* Leaves each letter only the digits that it has in some solution. If there are too many patterns
 * to try, it changes nothing. */
void elimination_narrow (const AlphameticPlan *plan, guint32 digits[MAX_LETTERS]);
