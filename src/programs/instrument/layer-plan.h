/* The arrays of a grid that can be logged, and how each holds its cells. */
#pragma once

#include "programs/instrument/cells.h"

typedef struct
{
  const Variable *variable;
  char *array;               /* code that names it, such as "g" or "board.cells" */
  char *field;               /* the ".wall" of "g[x][y].wall", or "" */
  const Variable *root;      /* the first name in @array, which must be in scope where it is used */
  const DataType *type;      /* of the whole array */
  const DataType *cell_type; /* of one cell, or of its field */
  CellLayout layout;
  gboolean is_written;       /* by the search */
  gboolean may_hold_garbage; /* so not all that it holds is a part of the grid */
} LayerPlan;

/* What the flat arrays of a grid share. */
typedef struct
{
  Flattening flattening;
  int first_column;         /* 0 or 1 */
  char *width;              /* code that gives it in the search; NULL if no layer is flat */
  const Variable *variable; /* that @width names, or NULL */
} FlatPlan;

/* @cells are the uses of one position. Gives an array of LayerPlan, and fills in @flat but for its
 * first column. */
GArray *layer_plans_new (const Syntax *syntax, const Subject *subject, const GArray *cells,
                         FlatPlan *flat);

/* An array parameter is only a pointer. */
static inline gboolean
layer_is_pointer (const LayerPlan *layer)
{
  return layer->variable->kind == VARIABLE_PARAMETER && layer->type->kind == TYPE_ARRAY
         && !layer->variable->reference;
}

/* Whether each cell has several values, of which the grid shows one. */
static inline gboolean
layer_has_states (const LayerPlan *layer)
{
  return layer->layout == CELLS_BEFORE_STATE || layer->layout == CELLS_AFTER_STATE;
}
