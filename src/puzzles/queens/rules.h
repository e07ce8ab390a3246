/* The rules of Queens, and its techniques. A move is a column, from 0, in the next row down. */
#pragma once

#include "search/depth/depth.h"

#define MAX_QUEENS 20

enum
{
  QUEENS_SAME_COLUMN,
  QUEENS_SAME_DIAGONAL,
  QUEENS_ONE_DIAGONAL,
  N_QUEENS_TECHNIQUES
};

typedef struct
{
  int n;
} QueensInput;

typedef struct
{
  int n;
  TechniqueSet techniques;
} QueensPlan;

/* Each set has a bit for each line that holds a queen. */
typedef struct
{
  guint64 rising;  /* the diagonals on which row + column is the same */
  guint64 falling; /* those on which row - column is */
  guint32 columns;
  guint8 rows;  /* that have their queen */
  guint8 clash; /* two queens share a line, and no cut has refused that */
} QueensState;

extern const DepthRules queens_rules;

gpointer queens_prepare (gconstpointer input, TechniqueSet techniques);
