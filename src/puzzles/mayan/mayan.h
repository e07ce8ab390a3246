/* Mayan: clear a board of colored blocks in exactly n moves. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle mayan_puzzle;
