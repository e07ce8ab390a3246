/* One input as the interpreter holds it: its text, and each value by case, item, repetition and
 * place. */
#pragma once

#include "judges/problem/language/syntax.h"

/* All the values of one item. Each repetition of its line adds a row, even of a single value. */
typedef struct
{
  GArray *values; /* of gint64 */
  GArray *rows;   /* of guint: where each begins in @values */
  GArray *cases;  /* of guint: where each begins in @rows */
} Column;

typedef struct
{
  GString *text;
  guint n_cases;
  guint n_values;
  guint n_columns;
  Column *columns; /* by the item's index */
} Values;

/* A stretch of a column's values. */
typedef struct
{
  guint start;
  guint length;
} ValueRow;

Values *values_new (const Description *description);
void values_free (Values *values);

/* How often the item's line is repeated. For a line above the cases, any @case_index will do. */
guint values_count_rows (const Values *values, const Item *item, guint case_index);

/* The row is empty if there is no such case or repetition. */
ValueRow values_get_row (const Values *values, const Item *item, guint case_index,
                         guint repetition);

/* The value at @index of the item's column. */
static inline gint64 *
values_at (const Values *values, const Item *item, guint index)
{
  return &g_array_index (values->columns[item->index].values, gint64, index);
}

static inline guint
values_count (const Values *values, const Item *item)
{
  return values->columns[item->index].values->len;
}

/* Reads @input. An error is a TEXT_ERROR with its place in @input. */
Values *values_parse (const Description *description, const char *input, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Values, values_free)
