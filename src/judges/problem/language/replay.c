#include "judges/problem/language/replay.h"

/* What a slice does to one item. */
typedef struct
{
  gboolean loses_rows;
  gboolean loses_places;
  gboolean is_renumbered;
  gboolean is_column; /* it is the second of a pair of coordinates */
} Effect;

typedef struct
{
  const Values *old;
  const Edit *edit;
  gboolean loses_cases;
  Effect *effects;
  /* The old row for the one that the walk is on. */
  ValueRow row;
  gboolean is_in_scope;
  gboolean is_edited_row;
} Replay;

/* The old index of what is now at @index, after @count have gone from @from on. */
static guint
skip_gap (guint index, gint64 from, gint64 count)
{
  if (index < from)
    return index;
  return (guint) MIN (index + count, MOST_INPUT_VALUES);
}

/* A size within a case reaches only that case, and one on a repeated line only its repetition. */
static gboolean
is_in_scope (const Walk *walk, const Edit *edit)
{
  const InputLine *line = edit->item->line;

  if (line->is_in_case && walk->case_index != edit->case_index)
    return FALSE;
  return line->count == NULL || (walk->line == line && walk->repetition == edit->repetition);
}

static void
find_old_row (Walk *walk)
{
  Replay *self = walk->data;
  const Edit *edit = self->edit;
  guint case_index = walk->case_index;
  guint repetition = walk->repetition;

  self->is_in_scope = edit->item != NULL && is_in_scope (walk, edit);
  self->is_edited_row = self->is_in_scope && walk->item == edit->item;
  if (self->loses_cases)
    case_index = skip_gap (case_index, edit->from, edit->count);
  if (self->is_in_scope && self->effects[walk->item->index].loses_rows)
    repetition = skip_gap (repetition, edit->from, edit->count);
  self->row = values_get_row (self->old, walk->item, case_index, repetition);
}

static gboolean
give_length (Walk *walk, gint64 least, gint64 most, gint64 *length)
{
  Replay *self = walk->data;

  find_old_row (walk);
  *length = self->row.length;
  if (self->edit->kind == EDIT_SHORTEN && self->is_edited_row)
    *length -= self->edit->count;
  *length = CLAMP (*length, least, most);
  return TRUE;
}

static gint64
renumber (gint64 value, gint64 first_gone, gint64 count)
{
  if (value < first_gone)
    return value;
  return MAX (value - count, first_gone);
}

/* Whether a "one" rule asks for @value, as for the start of a maze. */
static gboolean
is_wanted_once (const Walk *walk, gint64 value)
{
  for (guint i = 0; i < walk->line->rules->len; i++)
    {
      const Rule *rule = walk->line->rules->pdata[i];

      if (rule->kind == RULE_ONE && rule->items->len == 1 && rule->items->pdata[0] == walk->item
          && walk->rules[i].targets[0] == value)
        return TRUE;
    }
  return FALSE;
}

static gint64
get_edited_value (const Walk *walk, gint64 least)
{
  const Replay *self = walk->data;
  const Edit *edit = self->edit;
  Effect effect = { 0 };
  guint place = walk->place;

  if (self->is_in_scope)
    effect = self->effects[walk->item->index];
  if (effect.loses_places)
    place = skip_gap (place, effect.loses_rows ? edit->from_column : edit->from, edit->count);
  if (edit->kind == EDIT_SHORTEN && self->is_edited_row)
    place = skip_gap (place, edit->from, edit->count);
  if (place >= self->row.length)
    return 0;

  guint index = self->row.start + place;
  gint64 value = *values_at (self->old, walk->item, index);

  if (edit->kind == EDIT_SET && walk->item == edit->item && index >= edit->from
      && index < edit->from + edit->count && !is_wanted_once (walk, value))
    return edit->value;
  if (edit->kind == EDIT_SLICE && self->is_edited_row)
    return value - edit->count;
  if (effect.is_renumbered)
    return renumber (value, least + (effect.is_column ? edit->from_column : edit->from),
                     edit->count);
  return value;
}

static gboolean
give_value (Walk *walk, gint64 least, gint64 most, gint64 *value)
{
  if (walk->item->longest == NULL)
    find_old_row (walk);
  *value = get_edited_value (walk, least);
  *value = CLAMP (*value, least, most);
  return TRUE;
}

static gboolean
has_case (Walk *walk)
{
  const Replay *self = walk->data;
  gint64 n_cases = self->old->n_cases;

  if (self->loses_cases)
    n_cases -= self->edit->count;
  return walk->case_index < n_cases;
}

static void
find_effects (const Description *description, const Item *size, Effect *effects)
{
  for (guint i = 0; i < description->lines->len; i++)
    {
      const InputLine *line = description->lines->pdata[i];
      guint n_bounded = 0;

      for (guint j = 0; j < line->items->len; j++)
        {
          const Item *item = line->items->pdata[j];
          Effect *effect = &effects[item->index];

          effect->loses_rows = expr_mentions (line->count, size);
          effect->loses_places =
            !item_has_free_length (item) && expr_mentions (item->longest, size);
          effect->is_renumbered = !item->is_count && expr_mentions (item->most, size);
          effect->is_column = n_bounded % 2 == 1;
          n_bounded += effect->is_renumbered;
        }
    }
}

Values *
replay_edited (const Description *description, const Values *old, const Edit *edit, guint64 *work)
{
  static const Supplier supplier = { 1, has_case, give_length, give_value };
  g_autofree Effect *effects = g_new0 (Effect, description->items->len);
  Replay self = { old, edit, edit->kind == EDIT_DROP_CASES, effects };
  Walk walk = { description, &supplier, &self, MOST_INPUT_VALUES };

  if (edit->kind == EDIT_SLICE)
    {
      find_effects (description, edit->item, effects);
      self.loses_cases = expr_mentions (description->n_cases, edit->item);
    }

  Values *values = walk_run (&walk);

  *work += walk.work;
  return values;
}
