/* Word chain: join words by their overlaps into the longest chain. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle chain_puzzle;
