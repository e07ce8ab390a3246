#include "judges/problem/language/values.h"

Values *
values_new (const Description *description)
{
  Values *values = g_new0 (Values, 1);

  values->text = g_string_new (NULL);
  values->n_columns = description->items->len;
  values->columns = g_new0 (Column, values->n_columns);
  for (guint i = 0; i < values->n_columns; i++)
    {
      values->columns[i].values = g_array_new (FALSE, FALSE, sizeof (gint64));
      values->columns[i].rows = g_array_new (FALSE, FALSE, sizeof (guint));
      values->columns[i].cases = g_array_new (FALSE, FALSE, sizeof (guint));
    }
  return values;
}

void
values_free (Values *values)
{
  for (guint i = 0; i < values->n_columns; i++)
    {
      g_array_unref (values->columns[i].values);
      g_array_unref (values->columns[i].rows);
      g_array_unref (values->columns[i].cases);
    }
  g_free (values->columns);
  g_string_free (values->text, TRUE);
  g_free (values);
}

/* @starts cuts @total things into parts, each of which ends where the next begins. */
static ValueRow
get_part (const GArray *starts, guint index, guint total)
{
  if (index >= starts->len)
    return (ValueRow){ total, 0 };

  guint start = g_array_index (starts, guint, index);
  guint end = total;

  if (index + 1 < starts->len)
    end = g_array_index (starts, guint, index + 1);
  return (ValueRow){ start, end - start };
}

static ValueRow
get_rows_of_case (const Values *values, const Item *item, guint case_index)
{
  const Column *column = &values->columns[item->index];

  if (!item->line->is_in_case)
    case_index = 0;
  return get_part (column->cases, case_index, column->rows->len);
}

guint
values_count_rows (const Values *values, const Item *item, guint case_index)
{
  return get_rows_of_case (values, item, case_index).length;
}

ValueRow
values_get_row (const Values *values, const Item *item, guint case_index, guint repetition)
{
  const Column *column = &values->columns[item->index];
  ValueRow rows = get_rows_of_case (values, item, case_index);

  if (repetition >= rows.length)
    return (ValueRow){ 0, 0 };
  return get_part (column->rows, rows.start + repetition, column->values->len);
}
