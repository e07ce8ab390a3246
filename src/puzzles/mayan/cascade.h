/* One move in slow motion: the swap, and then each fall and each vanishing. */
#pragma once

#include "draw/canvas.h"
#include "puzzles/mayan/rules.h"

#define MAX_BLOCKS (BOARD_WIDTH * BOARD_HEIGHT)

/* A block on its way, in cells. It has vanished at a size of 0. */
typedef struct
{
  int color;
  Point at;
  double size;
} Sprite;

typedef struct
{
  int count;
  Sprite sprites[MAX_BLOCKS];
} Pose;

/* The start, the swap, a fall, and two more for each three blocks. */
#define MAX_POSES (3 + 2 * (MAX_BLOCKS / 3))

typedef struct
{
  int count;
  Pose poses[MAX_POSES];
} Cascade;

Pose pose_of_board (const Board *board);

/* With @once, the lines that a fall makes after the first vanishing stay. */
Cascade *cascade_new (const Board *board, Push push, gboolean once);

/* @time runs from 0 to 1. */
Pose cascade_get_pose (const Cascade *cascade, double time);
