/* The column bound: blocks change column only by moves, so a color that is spread badly over the
 * columns needs some least number of moves. */
#pragma once

#include "puzzles/mayan/rules.h"

/* More than any number of moves: the color has 1 or 2 blocks. */
#define NEVER_CLEARS 100

typedef struct
{
  int color;  /* or 0 for all together */
  int needed; /* shifts, or 0 if the moves left may do */
} Shortage;

/* The fewest one-column shifts after which @blocks could split into lines of three or more. */
int mayan_shifts_needed (const MayanPlan *plan, Cells blocks);

Shortage mayan_find_shortage (const MayanPlan *plan, const MayanState *state);
