/* The grid that a watched program walks, as its run has shown it: which part is used, where each
 * node stands, and what its arrays held when the search began. Only the user's corrections change
 * it, and only the main thread looks at those. */
#pragma once

#include "watch/record/queue-tree.h"
#include "watch/record/step-log.h"

#define NO_VISIT G_MAXUINT32

/* The cells from the first row and column to the last, in the program's own numbers. It is empty if
 * the last row is before the first. */
typedef struct
{
  int first_row;
  int first_column;
  int last_row;
  int last_column;
} CellBox;

/* Where the nodes of a run stand. Nodes are numbered in the order of their calls or pushes. */
typedef struct
{
  guint32 count; /* at most STW_PLACED_NODES */
  CellPlace *places;
  guint32 *parents; /* NO_VISIT for a root */
  /* Whether the program went on there. That is all nodes, unless it calls first and tests later. */
  guint8 *is_accepted;
} NodePlaces;

typedef struct
{
  Value *start; /* when it was first logged */
  char *array;  /* its name in the program */
  gboolean is_written;
  gboolean may_hold_garbage;
  gint64 blank; /* what most of its cells held then */
} BoardLayer;

/* A cell's first visit, with what the tree knows of it if it is an item of a queue. */
typedef struct
{
  guint32 visit; /* or NO_VISIT */
  guint32 expanded;
  guint32 depth : 30;
  guint32 has_more_visits : 1;
  guint32 is_wall : 1;
} CellSummary;

typedef struct
{
  CellBox box;
  NodePlaces nodes;
  GArray *layers;         /* of BoardLayer */
  gboolean is_transposed; /* the first index runs across */
  const BoardLayer *map;  /* the layer that holds the input, or NULL */
  gboolean has_symbols;   /* the map has a few kinds of cell, and no heights or letters */
  GArray *walls;          /* of gint64: the values of the map that the search keeps off */
  gint64 floor;           /* the commonest of the others */

  /* The accepted nodes of the cell i are visits[starts[i]] up to visits[starts[i + 1]]. */
  guint32 *starts;
  guint32 *visits;
  CellSummary *summaries; /* of each cell, on a board that is not live; otherwise NULL */
} Board;

/* node-places.c. It takes @places, which has @count of them. @queue is NULL for a recursion. */
NodePlaces node_places_new (CellPlace *places, guint32 count, const Shape *shape,
                            const QueueTree *queue, gboolean tests_on_entry);
void node_places_clear (NodePlaces *nodes);

/* The box around the accepted nodes that stand on some cell of an array. */
CellBox node_places_measure (const NodePlaces *nodes);

#define EMPTY_BOX ((CellBox){ G_MAXINT, G_MAXINT, -1, -1 })
void box_include (CellBox *box, int row, int column);

static inline gboolean
box_holds (CellBox box, int row, int column)
{
  return row >= box.first_row && row <= box.last_row && column >= box.first_column
         && column <= box.last_column;
}

static inline int
box_count_rows (CellBox box)
{
  return box.last_row - box.first_row + 1;
}

static inline int
box_count_columns (CellBox box)
{
  return box.last_column - box.first_column + 1;
}

/* used-part.c. Widens @box to the cells of @layer that hold something. */
void box_include_layer (CellBox *box, const BoardLayer *layer, CellBox walked);

/* board.c. It takes what @nodes holds, whose box must not be empty, and the values in @layers. */
Board *board_new (NodePlaces *nodes, GPtrArray *layers, const LogNames *names);
void board_free (Board *board);

/* Corrects the guess. @map is one of its layers, or NULL. */
void board_set_map (Board *board, const BoardLayer *map);

/* Whether it is small enough for its layers to be logged at every step. */
gboolean board_is_live (const Board *board);

gboolean board_is_wall (const Board *board, gint64 value);

/* The last accepted node before the node @end that stands on a cell of the box; or NO_VISIT. */
guint32 board_find_visit (const Board *board, int row, int column, guint32 end);

/* board-summary.c. @queue is NULL for a recursion. */
void board_summarize (Board *board, const QueueTree *queue);
void board_summarize_walls (Board *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NodePlaces, node_places_clear)
