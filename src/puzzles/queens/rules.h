/* The rules of Queens, and its techniques. A move is a column, from 0, in the next row down. */
#pragma once

#include "search/depth/depth.h"

#define MAX_QUEENS 20

enum
{
  QUEENS_SAME_COLUMN,
  QUEENS_SAME_DIAGONAL,
  QUEENS_FREE_COLUMNS,
  QUEENS_MIRROR,
  QUEENS_ONE_DIAGONAL,
  QUEENS_NO_UNDO,
  N_QUEENS_TECHNIQUES
};

/* One case. The box of an input holds one or more of these, and the first is searched. */
typedef struct
{
  int n;
  gboolean is_listed; /* in a list that ends in 0, which is answered by the counts alone */
} QueensInput;

typedef struct
{
  int row;
  int column;
  guint32 above; /* the columns of the queens in the rows above, which tell the node */
} Placement;

typedef struct
{
  int n;
  TechniqueSet techniques;
  gboolean is_listed;
  /* For no-undo: all the queens that the search ever places, in order. No column is ever freed, so
   * there are at most n. */
  int n_placed;
  Placement placed[MAX_QUEENS];
} QueensPlan;

/* Each set has a bit for each line that holds a queen. */
typedef struct
{
  guint64 rising;  /* the diagonals on which row + column is the same */
  guint64 falling; /* those on which column - row is */
  guint32 columns;
  guint8 rows;  /* that have their queen */
  guint8 clash; /* two queens share a line, and no cut has refused that */
} QueensState;

extern const DepthRules queens_rules;

gpointer queens_prepare (gconstpointer input, TechniqueSet techniques);

/* What the search has @found, with the mirror images that it has left out. */
Solution queens_add_mirror_images (const QueensPlan *plan, const Solution *found);

/* The first of the plan's placed queens that has a line through the square, or NULL. */
const Placement *queens_find_mark (const QueensPlan *plan, int row, int column);
