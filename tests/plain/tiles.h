/* A plain solver for each strategy of Tiles. A text is the start and the goal, as numbers. */
#pragma once

#include "plain/plain.h"

/* The answer is the number of moves, or -1. */
char *plain_tiles (Plain *plain, const char *text, const char *strategy);
