/* The overlap graph at one step, as its two layouts and the table share it.
 *
 * A small graph lies on a ring, with a label beside each edge. A large one stands in two columns,
 * grouped by first letter, and only the edges that matter at this step stand out.
 */
#pragma once

#include "draw/shapes.h"
#include "puzzles/chain/word.h"

#define N_VERTICES (MAX_WORDS + 1)
#define NO_VERTEX (-1)

typedef struct
{
  const Moment *moment;
  const ChainPlan *plan;
  ChainState state; /* without the word that this step cuts or takes off */
  int dropped;      /* that word, or NO_VERTEX */
  Words next;       /* those that may follow the chain's last word */
  Words evidence;   /* those that a cut counted */
} GraphStep;

/* The vertices in the order of the graph's structure. Words that begin with one letter stand
 * together, since whatever ends with that letter leads to them all. */
typedef struct
{
  int count;
  int vertices[N_VERTICES];
  int groups[N_VERTICES]; /* by vertex; equal for those that stand together */
} GraphOrder;

/* graph.c */
GraphStep graph_describe (const Moment *moment);
int graph_count_edges (const ChainPlan *plan);
gboolean graph_has_edge (const ChainPlan *plan, int from, int to);
gboolean graph_is_next (const GraphStep *step, int vertex);

/* For the edge into word @index of the moment's path. */
Pen graph_get_link_pen (const GraphStep *step, int index);

/* The chain's last word is filled and those that may follow are outlined, with the overlap marked.
 * The others recede, to no outline at all unless @outlined. */
void graph_paint_vertex (const GraphStep *step, Canvas *canvas, int vertex, Rect box, double size,
                         gboolean outlined);

/* The cells of a word that fit in a vertex of this width. */
int graph_count_cells (double width, double size);
double graph_measure_vertex (const ChainPlan *plan, int vertex, int most_cells, double size);

/* One of a word's two uses, as a dot: filled while it is left. */
void graph_paint_use (Canvas *canvas, gboolean left, Point at, double size);

/* graph-order.c */
GraphOrder graph_find_order (const ChainPlan *plan);

/* graph-ring.c. Paints nothing and returns FALSE where an edge would pass under a word. */
gboolean graph_paint_ring (const GraphStep *step, Canvas *canvas, Rect area);

/* graph-columns.c */
void graph_paint_columns (const GraphStep *step, Canvas *canvas, Rect area);
