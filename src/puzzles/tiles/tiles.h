/* Tiles: the sliding puzzle on 3×3 or 4×4 cells (Luogu P1379, POJ 1077). */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle tiles_puzzle;
