/* What the files that paint a maze share. */
#pragma once

#include "puzzles/maze/wave.h"

#define NO_CELL (-1)
#define MOST_KEYS 4

/* One entry of the legend. */
typedef struct
{
  Tint tint;
  const char *text;
} Key;

/* All that one picture is painted from. */
typedef struct
{
  const Moment *moment;
  const MazePlan *plan;
  double time;
  int cell;   /* at the end of the path */
  int source; /* that the last move left, or the same */
  int lit;    /* under the pointer, or NO_CELL */
  /* The last move is the next one of the search, and a question is about to ask what it leads to.
   */
  gboolean is_asked;
  gboolean is_solved;

  /* At most one of these two is set. With neither, there is only the path. */
  const MazeState *state;
  const Wave *wave;
  const Wave *plain_wave; /* at the end of a search that is meant to save on it, or NULL */
} Picture;

static inline Spot
picture_locate (const Picture *picture, int cell)
{
  return maze_spot_of (picture->plan, cell);
}

/* The tint of a cell that no search has touched. */
static inline Tint
picture_get_ground (const Picture *picture, Spot spot)
{
  return maze_is_wall (picture->plan->input, spot) ? TINT_WALL : TINT_OPEN;
}

/* The ends have a letter in place of their text. */
static inline gboolean
picture_is_end (const Picture *picture, int cell)
{
  const MazePlan *plan = picture->plan;

  return plan->input->ask != ASK_REGIONS && (cell == plan->start || cell == plan->goal);
}

/* picture-thread.c, for a search by depth first and for a path alone */
void maze_paint_marks (const Picture *picture, const Lattice *lattice);
void maze_paint_fill (const Picture *picture, const Lattice *lattice);
void maze_paint_stack (const Picture *picture, Canvas *canvas, Rect area);
int maze_list_thread_keys (const Picture *picture, Key *keys);

/* The first @length moves of @path as a thread, with the depth on each bead if it is @numbered. */
void maze_paint_path (const Picture *picture, const Lattice *lattice, const Path *path, int length,
                      Ink ink, gboolean numbered);

/* The right answer that a mistake has lost, dashed. */
void maze_paint_lost (const Picture *picture, const Lattice *lattice, const Solution *lost);

/* picture-wave.c */
void maze_paint_wave (const Picture *picture, const Lattice *lattice);
void maze_paint_plain_wave (const Picture *picture, const Lattice *lattice);
void maze_paint_queues (const Picture *picture, Canvas *canvas, Rect area);
int maze_list_wave_keys (const Picture *picture, Key *keys);
