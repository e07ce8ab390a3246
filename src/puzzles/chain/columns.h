/* A large overlap graph: two columns of words, with a panel for each group. Every edge runs in the
 * strip between them, where no label ever stands. */
#pragma once

#include "puzzles/chain/graph.h"

/* The parts of a row beside its word, in font sizes. */
#define USE_WIDTH 1.3
#define TAG_WIDTH 1.35

typedef struct
{
  Words members;
  int facing; /* 1 in the left column, -1 in the right */
  Rect rect;
} Panel;

typedef struct
{
  const GraphStep *step;
  GraphOrder order;
  double size;
  double pitch;
  double strip;      /* the width between the columns */
  double word_width; /* of the widest */
  Panel panels[N_VERTICES];
  int n_panels;
  int panel_of[N_VERTICES];
  Point ports[N_VERTICES]; /* where a word's edges meet its panel */
} Columns;

/* For columns with their step and their order. */
void columns_lay_out (Columns *columns, Rect area);
