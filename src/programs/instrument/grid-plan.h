/* The grid that a search walks, as far as its source tells: the position, and the arrays. */
#pragma once

#include "programs/instrument/layer-plan.h"

typedef struct
{
  Origins *origins;
  const Origin *row;
  const Origin *column;
  GArray *layers; /* of LayerPlan */
  FlatPlan flat;
  /* The function is called for any neighbor, and only then tests it. So a call that goes no further
   * may lie off the board. */
  gboolean tests_on_entry;
} GridPlan;

/* NULL if @subject walks no grid. */
GridPlan *grid_plan_new (const Syntax *syntax, const Subject *subject);
void grid_plan_free (GridPlan *plan);

/* A statement that tells the added code the width of the flat arrays. It is empty if there are
 * none, or if the token @at of @routine cannot name it. */
char *grid_plan_write_width (const GridPlan *plan, const Syntax *syntax, const Routine *routine,
                             int at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GridPlan, grid_plan_free)
