#include "judges/problem/language/walk.h"

#include <glib/gi18n.h>
#include <string.h>

/* However a description is written, a walk ends after so much work for each value it may have. */
#define WORK_FOR_A_VALUE 20

gboolean
walk_fail (Walk *walk, Fault fault, Span span)
{
  walk->fault = fault;
  walk->fault_span = span;
  return FALSE;
}

static gboolean
has_room_for (const Walk *walk, gint64 n_values)
{
  return n_values <= (gint64) walk->most_values - walk->values->n_values
         && walk->work <= (guint64) WORK_FOR_A_VALUE * walk->most_values;
}

static gboolean
evaluate_count (Walk *walk, const Expr *expr, guint *count)
{
  gint64 number = 0;

  if (!walk_evaluate (walk, expr, &number))
    return FALSE;
  if (number < 0)
    return walk_fail (walk, FAULT_NEGATIVE_COUNT, expr->span);
  if (!has_room_for (walk, number))
    return walk_fail (walk, FAULT_TOO_LARGE, expr->span);
  *count = (guint) number;
  return TRUE;
}

/* Sets the walk's length, for a row. */
static gboolean
walk_length (Walk *walk)
{
  const Item *item = walk->item;
  guint shortest = 0;
  gint64 longest = 0;
  gint64 length = 0;

  if (!evaluate_count (walk, item->shortest, &shortest)
      || !walk_evaluate (walk, item->longest, &longest))
    return FALSE;
  if (longest < shortest)
    return walk_fail (walk, FAULT_EMPTY_RANGE, item->span);
  if (!walk->supplier->give_length (walk, shortest, longest, &length))
    return walk_fail (walk, FAULT_SUPPLIER, item->span);

  /* A grid that will be too large is refused at its first row. */
  gint64 n_rows_left = 1;

  if (item_is_grid (item))
    n_rows_left = walk->n_repetitions - walk->repetition;
  if (!has_room_for (walk, length) || !has_room_for (walk, length * n_rows_left))
    return walk_fail (walk, FAULT_TOO_LARGE, item->span);
  walk->length = (guint) length;
  return TRUE;
}

static gboolean
walk_item (Walk *walk, const Item *item, gsize line_start)
{
  Column *column = &walk->values->columns[item->index];
  GString *text = walk->values->text;
  gint64 least = 0;
  gint64 most = 0;

  walk->item = item;
  walk->length = 1;
  if (item->longest != NULL && !walk_length (walk))
    return FALSE;
  if (walk->length == 0)
    return TRUE;
  if (!walk_evaluate (walk, item->least, &least) || !walk_evaluate (walk, item->most, &most))
    return FALSE;
  if (most < least)
    return walk_fail (walk, FAULT_EMPTY_RANGE, item->span);
  if (!has_room_for (walk, walk->length))
    return walk_fail (walk, FAULT_TOO_LARGE, item->span);

  guint start = column->values->len;

  g_array_set_size (column->values, start + walk->length);
  walk->values->n_values += walk->length;
  walk->work += walk->length;
  for (walk->place = 0; walk->place < walk->length; walk->place++)
    {
      gint64 *value = values_at (walk->values, item, start + walk->place);

      *value = least;
      if (!walk->supplier->give_value (walk, least, most, value))
        return walk_fail (walk, FAULT_SUPPLIER, item->span);
      if (text->len > line_start && (walk->place == 0 || item->kind != ITEM_CHARACTERS))
        g_string_append_c (text, ' ');
      item_append_value (item, *value, text);
    }
  return TRUE;
}

static gboolean
try_repetition (Walk *walk)
{
  const GPtrArray *items = walk->line->items;
  GString *text = walk->values->text;
  gsize line_start = text->len;

  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = items->pdata[i];
      Column *column = &walk->values->columns[item->index];

      g_array_append_val (column->rows, column->values->len);
    }
  for (guint i = 0; i < items->len; i++)
    if (!walk_item (walk, items->pdata[i], line_start))
      return FALSE;
  if (text->len > line_start)
    g_string_append_c (text, '\n');
  if (walk->supplier->end_repetition != NULL && !walk->supplier->end_repetition (walk))
    return walk_fail (walk, FAULT_SUPPLIER, walk->item->span);
  return rules_check_repetition (walk);
}

static void
take_back_repetition (Walk *walk, gsize line_start)
{
  for (guint i = 0; i < walk->line->items->len; i++)
    {
      const Item *item = walk->line->items->pdata[i];
      Column *column = &walk->values->columns[item->index];
      guint start = g_array_index (column->rows, guint, column->rows->len - 1);

      walk->values->n_values -= column->values->len - start;
      g_array_set_size (column->values, start);
      g_array_set_size (column->rows, column->rows->len - 1);
    }
  g_string_truncate (walk->values->text, line_start);
}

static gboolean
walk_repetition (Walk *walk)
{
  gsize line_start = walk->values->text->len;

  for (walk->attempt = 0; walk->attempt < walk->supplier->attempts; walk->attempt++)
    {
      if (try_repetition (walk))
        return TRUE;
      if (!has_room_for (walk, 0))
        return FALSE;
      take_back_repetition (walk, line_start);
    }
  return FALSE;
}

static gboolean
walk_repetitions (Walk *walk)
{
  if (walk->supplier->begin_line != NULL)
    walk->supplier->begin_line (walk);
  for (walk->repetition = 0; walk->repetition < walk->n_repetitions; walk->repetition++)
    if (!walk_repetition (walk))
      return FALSE;
  return rules_check_line (walk);
}

static gboolean
walk_line (Walk *walk, const InputLine *line)
{
  walk->line = line;
  walk->n_repetitions = 1;
  if (line->count != NULL && !evaluate_count (walk, line->count, &walk->n_repetitions))
    return FALSE;
  for (guint i = 0; i < line->items->len; i++)
    {
      const Item *item = line->items->pdata[i];
      Column *column = &walk->values->columns[item->index];

      g_array_append_val (column->cases, column->rows->len);
    }
  walk->work += line->items->len + line->rules->len;

  gboolean is_legal = rules_begin (walk) && walk_repetitions (walk);

  rules_end (walk);
  return is_legal;
}

/* Walks the lines of one case, or else those above the cases. */
static gboolean
walk_lines (Walk *walk, gboolean in_case)
{
  for (guint i = 0; i < walk->description->lines->len; i++)
    {
      const InputLine *line = walk->description->lines->pdata[i];

      if (line->is_in_case == in_case && !walk_line (walk, line))
        return FALSE;
    }
  return TRUE;
}

static gboolean
walk_case (Walk *walk)
{
  const char *closing = walk->description->closing_line;
  gsize start = walk->values->text->len;

  if (!walk_lines (walk, TRUE))
    return FALSE;
  if (closing != NULL && strncmp (walk->values->text->str + start, closing, strlen (closing)) == 0)
    return walk_fail (walk, FAULT_CLOSING_LINE, walk->description->cases_span);
  walk->values->n_cases++;
  walk->case_index++;
  return TRUE;
}

static gboolean
walk_cases (Walk *walk)
{
  const Description *description = walk->description;
  guint n_cases = 0;

  if (description->cases == CASES_NONE)
    return TRUE;
  if (description->cases == CASES_COUNTED)
    {
      walk->line = NULL;
      if (!evaluate_count (walk, description->n_cases, &n_cases))
        return FALSE;
      while (walk->case_index < n_cases)
        if (!walk_case (walk))
          return FALSE;
      return TRUE;
    }
  do
    {
      if (!walk_case (walk))
        return FALSE;
    }
  while (walk->supplier->has_case (walk));
  if (description->closing_line != NULL)
    g_string_append (walk->values->text, description->closing_line);
  return TRUE;
}

Values *
walk_run (Walk *walk)
{
  walk->values = values_new (walk->description);

  gboolean is_legal = walk_lines (walk, FALSE) && walk_cases (walk);

  if (!is_legal)
    g_clear_pointer (&walk->values, values_free);
  return g_steal_pointer (&walk->values);
}

char *
walk_describe_fault (const Walk *walk)
{
  Span span = walk->fault_span;
  const char *line = walk->description->source[span.line - 1];
  g_autofree char *part = g_strndup (line + span.column - 1, span.length);

  switch (walk->fault)
    {
    case FAULT_TOO_LARGE:
      return g_strdup_printf (_ ("“%s” makes the input too large."), part);
    case FAULT_EMPTY_RANGE:
      return g_strdup_printf (_ ("The range of “%s” is empty."), part);
    case FAULT_NEGATIVE_COUNT:
      return g_strdup_printf (_ ("The count “%s” is negative."), part);
    case FAULT_INDEX:
      return g_strdup_printf (_ ("An index of “%s” is out of range; indexes start at 1."), part);
    case FAULT_ARITHMETIC:
      return g_strdup_printf (_ ("“%s” divides by 0, or is larger than 1e18."), part);
    case FAULT_CLOSING_LINE:
      return g_strdup (_ ("A case begins with the line that ends the input."));
    case FAULT_NONE:
    case FAULT_SUPPLIER:
    case FAULT_RULE:
    default:
      return g_strdup_printf (_ ("“%s” does not hold."), part);
    }
}
