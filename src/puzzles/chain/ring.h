/* A small overlap graph, with its words on a ring in the order that crosses the fewest edges. */
#pragma once

#include "puzzles/chain/graph.h"

#define MOST_EDGES 20

typedef struct
{
  int from, to;
  Curve curve;
  gboolean labeled;
} Edge;

typedef struct
{
  const GraphStep *step;
  Rect area;
  GraphOrder order;
  double size;
  Rect boxes[N_VERTICES];
  Edge edges[MOST_EDGES];
  int n_edges;
  Rect labels[MOST_EDGES];
  int n_labels;
} Ring;

/* For a ring with its step and its area. FALSE if the graph is too large for one, or if in any
 * readable size an edge would pass under a word. */
gboolean ring_lay_out (Ring *ring);

/* A word's box, with the dots for its uses. */
Rect ring_get_footprint (const Ring *ring, int vertex);
