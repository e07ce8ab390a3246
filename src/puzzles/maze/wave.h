/* What a search that stores its cells has done to each of them, up to one step. */
#pragma once

#include "puzzles/maze/parts.h"

typedef struct
{
  guint serial; /* of the plan */
  gconstpointer rules;
  guint64 steps;
  guint32 counts[2]; /* the records of each side that have been read */
  guint32 reached;   /* cells */
  int regions;
  int band;        /* how many layers have one color */
  StateId *ids;    /* for each cell: its record, or NO_STATE */
  guint8 *tints;   /* for each cell, once it is no longer waiting */
  guint8 *waiting; /* for each cell: its copies in the queue, up to 255 */
  GArray *open;    /* the StateId of those copies */
} Wave;

/* The wave of the moment's search. It is good until the next call. For the main thread only. */
const Wave *maze_get_wave (const Moment *moment);

/* The same for a plain breadth-first search of this maze, at its end. It has no records to read. */
const Wave *maze_get_plain_wave (const MazePlan *plan);
