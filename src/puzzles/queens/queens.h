/* Queens: place n queens on an n × n board, so that none attacks another. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle queens_puzzle;
