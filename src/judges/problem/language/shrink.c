/* Shrinking a failing input, by delta debugging on its structure.
 *
 * Each pass tries to take out one half of something, then a quarter, and so on down to one: cases,
 * the rows and columns that a size counts, the places of a free row. Then values are moved toward
 * 0, many at once and then singly. The passes go round until none of them gains. An input is
 * simpler if it has fewer values, and then if they are smaller.
 */
#include "judges/problem/language/replay.h"

/* Bounds the walks, most of which are never offered since they break a rule. */
#define MOST_WORK 150000000
#define LEAST_WORK_OF_EDIT 5000
/* Of a long stretch, only so many pieces of each size are tried. */
#define MOST_PIECES_TO_CUT 10
#define MOST_PIECES_TO_CLEAR 40

typedef struct
{
  const Description *description;
  OfferFunc offer;
  gpointer data;
  Values *best;
  double weight; /* of the best */
  guint n_kept;
  guint64 work;
  gboolean is_stopped;
} Shrinking;

static double
weigh (const Values *values)
{
  double weight = 0;

  for (guint i = 0; i < values->n_columns; i++)
    {
      const GArray *column = values->columns[i].values;

      for (guint j = 0; j < column->len; j++)
        weight += (double) ABS (g_array_index (column, gint64, j));
    }
  return weight;
}

/* Whether the edited input is the new best. */
static gboolean
try_edit (Shrinking *self, const Edit *edit)
{
  if (self->is_stopped)
    return FALSE;

  g_autoptr (Values) values = replay_edited (self->description, self->best, edit, &self->work);

  self->work += LEAST_WORK_OF_EDIT;
  self->is_stopped = self->work > MOST_WORK;
  if (values == NULL || values->n_values > self->best->n_values)
    return FALSE;

  double weight = weigh (values);

  if (values->n_values == self->best->n_values && weight >= self->weight)
    return FALSE;

  OfferResult result = self->offer (values->text->str, self->data);

  self->is_stopped |= result == OFFER_STOP;
  if (result != OFFER_KEPT)
    return FALSE;
  values_free (self->best);
  self->best = g_steal_pointer (&values);
  self->weight = weight;
  self->n_kept++;
  return TRUE;
}

/* How many things @edit could take out of the best input. */
static gint64
get_extent (const Shrinking *self, const Edit *edit)
{
  if (edit->kind == EDIT_DROP_CASES)
    return self->best->n_cases;

  ValueRow row = values_get_row (self->best, edit->item, edit->case_index, edit->repetition);

  if (edit->kind == EDIT_SHORTEN || row.length == 0)
    return row.length;
  return *values_at (self->best, edit->item, row.start);
}

/* Tries pieces of the edit's count, from the last to the first, until one can go. */
static gboolean
cut_one_piece (Shrinking *self, Edit edit, gint64 extent)
{
  gint64 last = extent - edit.count;
  gint64 step = MAX (edit.count, extent / MOST_PIECES_TO_CUT);

  for (gint64 from = last; from > -step && !self->is_stopped; from -= step)
    {
      edit.from = MAX (from, 0);
      edit.from_column = edit.from;
      if (try_edit (self, &edit))
        return TRUE;

      /* What matters in a square grid may lie off its diagonal. */
      edit.from_column = last - edit.from;
      if (edit.kind == EDIT_SLICE && try_edit (self, &edit))
        return TRUE;
    }
  return FALSE;
}

static void
cut_pieces (Shrinking *self, Edit edit)
{
  edit.count = (get_extent (self, &edit) + 1) / 2;
  while (edit.count > 0 && !self->is_stopped)
    {
      gboolean is_cut = cut_one_piece (self, edit, get_extent (self, &edit));

      if (is_cut)
        edit.count = MIN (edit.count, (get_extent (self, &edit) + 1) / 2);
      else
        edit.count /= 2;
    }
}

/* Does so for each of the item's rows. */
static void
cut_each_row (Shrinking *self, const Item *item, EditKind kind)
{
  for (guint case_index = 0; case_index < self->best->columns[item->index].cases->len; case_index++)
    for (guint row = 0; row < values_count_rows (self->best, item, case_index); row++)
      cut_pieces (self, (Edit){ kind, item, case_index, row });
}

static gboolean
is_clear (const Shrinking *self, const Edit *edit)
{
  gint64 end = MIN (edit->from + edit->count, values_count (self->best, edit->item));

  for (gint64 i = edit->from; i < end; i++)
    if (*values_at (self->best, edit->item, (guint) i) != 0)
      return FALSE;
  return TRUE;
}

/* Makes stretches of the item's values as simple as they may be. */
static void
clear_values (Shrinking *self, const Item *item)
{
  Edit edit = { EDIT_SET, item, .count = values_count (self->best, item) };

  while (edit.count > 0)
    {
      int n_tried = 0;

      for (edit.from = 0; edit.from < values_count (self->best, item); edit.from += edit.count)
        {
          if (is_clear (self, &edit))
            continue;
          if (n_tried == MOST_PIECES_TO_CLEAR)
            return;
          n_tried += !try_edit (self, &edit);
        }
      edit.count /= 2;
    }
}

/* Moves one value toward 0 in steps that halve, as a binary search does. */
static void
lower_value (Shrinking *self, const Item *item, guint index)
{
  gint64 value = *values_at (self->best, item, index);
  gint64 unit = power_of_ten (item->decimals);
  Edit edit = { EDIT_SET, item, .from = index, .count = 1, .value = value - value % unit };

  if (value % unit != 0 && try_edit (self, &edit))
    value = *values_at (self->best, item, index);
  /* A whole number stays one. */
  if (value % unit != 0)
    unit = 1;

  /* Where only parity or the like matters, a small value does at once. */
  for (gint64 small = unit; small <= 3 * unit && 2 * small < ABS (value); small += unit)
    {
      edit.value = value < 0 ? -small : small;
      if (try_edit (self, &edit))
        return;
    }
  for (gint64 step = value / unit / 2; step != 0; step /= 2)
    {
      edit.value = value - step * unit;
      if (try_edit (self, &edit))
        value = edit.value;
    }
}

static void
lower_values (Shrinking *self, const Item *item)
{
  clear_values (self, item);
  if (values_count (self->best, item) > MOST_PIECES_TO_CLEAR)
    return;
  for (guint i = 0; i < values_count (self->best, item); i++)
    lower_value (self, item, i);
}

static void
shrink_once (Shrinking *self)
{
  const Description *description = self->description;
  guint n_kept = self->n_kept;

  if (description->cases == CASES_UNTIL_LINE || description->cases == CASES_UNTIL_END)
    cut_pieces (self, (Edit){ EDIT_DROP_CASES });
  for (guint i = 0; i < description->items->len; i++)
    {
      const Item *item = description->items->pdata[i];

      if (item_is_size (item) && item->longest == NULL)
        cut_each_row (self, item, EDIT_SLICE);
      if (item_has_free_length (item))
        cut_each_row (self, item, EDIT_SHORTEN);
    }

  /* One size may free another, and cutting gains more for each run than lowering does. */
  if (self->n_kept > n_kept)
    return;
  for (guint i = 0; i < description->items->len; i++)
    lower_values (self, description->items->pdata[i]);
}

void
description_shrink (const Description *description, const char *input, OfferFunc offer,
                    gpointer data)
{
  Shrinking self = { description, offer, data, values_parse (description, input, NULL) };
  guint n_kept = 0;

  if (self.best == NULL)
    return;
  self.weight = weigh (self.best);
  do
    {
      n_kept = self.n_kept;
      shrink_once (&self);
    }
  while (self.n_kept > n_kept && !self.is_stopped);
  values_free (self.best);
}
