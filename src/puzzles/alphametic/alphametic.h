/* Alphametic: give each letter its own digit, so that a sum comes out right. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle alphametic_puzzle;
