/* Counting the solutions of a sum, since the contest promises exactly one. */
#pragma once

#include "puzzles/alphametic/rules.h"

/* Stops counting at @most. */
int alphametic_count_solutions (const AlphameticInput *input, int most);
