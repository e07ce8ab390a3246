/* Sticks: find the shortest sticks of one length that the pieces can have been cut from. */
#pragma once

#include "puzzles/puzzle.h"

extern const Puzzle sticks_puzzle;
