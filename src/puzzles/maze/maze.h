/* Maze: the shortest way through a grid, the number of paths, or the number of regions. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle maze_puzzle;
