/* The places where a search indexes an array by what may be a row and a column. */
#pragma once

#include "programs/instrument/origins.h"

typedef enum
{
  CELLS_IN_ROWS,      /* a[x][y] */
  CELLS_FLAT,         /* a[x * m + y], or a[p] */
  CELLS_BEFORE_STATE, /* a[x][y][d] */
  CELLS_AFTER_STATE   /* a[d][x][y] */
} CellLayout;

/* In a flat array, a cell has the index (row + row_shift) * width + column + column_shift. */
typedef struct
{
  const Expression *width;
  int row_shift;
  int column_shift;
} Flattening;

typedef struct
{
  const Expression *cell;  /* with all its indices */
  const Expression *array; /* with none */
  const Expression *state; /* the third index, or NULL */
  CellLayout layout;
  Flattening flattening;
  const Origin *row;
  const Origin *column;
  gboolean suggests_board; /* FALSE if it shows nothing alone, as a[p] does not */
} CellUse;

/* An array of CellUse, for those in @reached whose row and column both move. */
GArray *cells_find (const Syntax *syntax, Origins *origins, const GPtrArray *reached);

gboolean cell_may_be_written (const Expression *cell);

/* As in "int &known = f[i][j];". */
gboolean cell_is_bound_to_reference (const Expression *cell);

static inline const CellUse *
cells_get (const GArray *cells, guint index)
{
  return &g_array_index (cells, CellUse, index);
}
