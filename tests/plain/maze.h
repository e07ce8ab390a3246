/* The plain solver of Maze, which has a strategy to choose, and random mazes for it. */
#pragma once

#include "plain/plain.h"

/* @text has a line such as "ask=way moves=4", then "R C", rows of "." and "#", and the ends. */
char *plain_maze (Plain *plain, const char *text, const char *strategy);

/* Such a text, with sides of at most @most_side. The ends may be equal, or walls. */
char *random_maze (GRand *random, const char *ask, const char *moves, int most_side);
