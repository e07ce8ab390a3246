/* What each cell of a watched program's grid shows at one step. grid-view.c paints it. */
#pragma once

#include "draw/lattice.h"
#include "watch/view/watched.h"

typedef struct
{
  const Moment *moment;
  Watch *watch;
  const Board *board;
  guint step;          /* of the record */
  guint32 reached;     /* the nodes so far */
  guint32 search;      /* of a queue: the first node of the search that is under way */
  guint32 current;     /* the step's node, or NO_VISIT */
  GArray *path;        /* of Spot: from a root to that node. The last may lie off the board. */
  guint8 *on_path;     /* for each cell; NULL for a queue */
  gboolean has_thread; /* the painter draws the path as a line, so its cells are paler */

  /* The layers as they are now. They are NULL until they have arrived, and on a large board. */
  GPtrArray *variables;
  const Value *layers[STW_LAYERS]; /* by their index in the board */
  const Value *map;
  int numbers; /* the index of the layer whose numbers are written in the cells, or NO_LAYER */
  gboolean has_marks; /* one of the layers that are there is changed by the search */
} GridStep;

GridStep grid_step_new (const Moment *moment);
void grid_step_clear (GridStep *step);

/* A Spot counts from the first cell of the picture, and a CellPlace as the program does. */
Spot board_get_spot (const Board *board, CellPlace place);
CellPlace board_get_place (const Board *board, Spot spot);
LatticeShape board_get_shape (const Board *board);
gboolean board_has_spot (const Board *board, Spot spot);

/* These two are a TintOf and a ParentOf. */
Tint grid_step_get_tint (gconstpointer step, Spot spot);
gboolean grid_step_find_parent (gconstpointer step, Spot spot, Spot *parent);

/* The same tint, found faster, for a board that has summaries. */
Tint grid_step_get_summarized_tint (gconstpointer step, Spot spot);

/* The last node so far that stands there, or NO_VISIT. */
guint32 grid_step_find_visit (const GridStep *step, Spot spot);

/* What the map has there, unless that is plain floor or wall; and the number that the search has
 * written there. Either may be empty. */
Snippet grid_step_get_symbol (const GridStep *step, Spot spot);
Snippet grid_step_get_number (const GridStep *step, Spot spot);

/* Each layer's value there, as "vis[1][2] = 1", on a line each. */
char *grid_step_describe (const GridStep *step, Spot spot);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GridStep, grid_step_clear)
