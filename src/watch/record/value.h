/* What a variable of a watched program held, as a table of short texts. */
#pragma once

#include "programs/instrument/rewriting.h"
#include "text/format.h"

typedef struct
{
  char *name;
  int dimensions; /* 0, 1 or 2; further ones lie in the rows */
  guint rows;
  guint columns;
  guint plane; /* with three dimensions, the rows for each first index; otherwise 0 */
  /* The corner that holds all the cells that change at the steps nearby. */
  guint changing_rows;
  guint changing_columns;
  Suspicion suspicion;
  int layer; /* of the grid, or NO_LAYER */
  struct stw_form form;
  GBytes *bytes;
  GPtrArray *texts; /* for text, a GStrv for each row */
} Value;

/* NULL if @form makes no sense. It takes a reference to @bytes. */
Value *value_new (const char *name, struct stw_form form, GBytes *bytes);
void value_free (Value *value);

/* Empty where there is no such cell. */
Snippet value_get_cell (const Value *value, guint row, guint column);

/* The number or the character in a table of those. It is 0 where there is no such cell. */
gint64 value_get_number (const Value *value, guint row, guint column);

gboolean value_cells_differ (const Value *a, const Value *b, guint row, guint column);
gboolean value_equal (const Value *a, const Value *b);

/* Contest arrays are far larger than they need be. This gives the rows and columns up to the last
 * cell that changes, or differs from what fills the rest. */
void value_measure_used (const Value *value, guint *rows, guint *columns);

/* As "used[2]" or "g[1][3]". */
char *value_name_cell (const Value *value, guint row, guint column);

/* On one line. */
char *value_describe (const Value *value);

/* In an array of Value. NULL if there is none, or no array. */
const Value *values_find (const GPtrArray *values, const char *name);

/* The layer with that index, or NULL. */
const Value *values_find_layer (const GPtrArray *values, int layer);

/* An empty array of Value. */
GPtrArray *value_array_new (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Value, value_free)
