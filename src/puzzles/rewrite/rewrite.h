/* Rewrite: turn one string into another by the fewest uses of some rules. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle rewrite_puzzle;
