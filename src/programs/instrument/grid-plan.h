/* The grid that a search walks, as far as its source tells: the position, and the arrays. */
#pragma once

#include "programs/instrument/origins.h"

/* An array that is indexed by the position. */
typedef struct
{
  const Variable *variable;
  char *array;               /* code that names it, such as "g" or "board.cells" */
  char *field;               /* the ".wall" of "g[x][y].wall", or "" */
  const Variable *root;      /* the first name in @array, which must be in scope where it is used */
  const DataType *type;      /* of the whole array */
  const DataType *cell_type; /* of one cell, or of its field */
  gboolean is_written;       /* by the search */
  gboolean may_hold_garbage; /* so its contents do not tell how much of it is used */
} LayerPlan;

typedef struct
{
  Origins *origins;
  const Origin *row;
  const Origin *column;
  GArray *layers; /* of LayerPlan */
  /* The function is called for any neighbor, and only then tests it. So a call that goes no further
   * may lie off the board. */
  gboolean tests_on_entry;
} GridPlan;

/* NULL if @subject walks no grid. */
GridPlan *grid_plan_new (const Syntax *syntax, const Subject *subject);
void grid_plan_free (GridPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GridPlan, grid_plan_free)
