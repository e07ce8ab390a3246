/* What the rest of the program does with a description. Each job is one or more walks. */
#include "judges/problem/language/draw.h"
#include "judges/problem/language/shapes.h"

#include <glib/gi18n.h>

#define MOST_DRAWS 400
#define MOST_MUTATIONS 10
#define MUTATION_SCALE 30
/* Counts bound the work, and not the clock, so that a seed always gives the same input. */
#define MOST_WORK_TO_DRAW 20000000
#define MOST_WORK_TO_CHECK 3000000

/* Draws until an input is legal. If none is, @walk tells why the last was not.
 *
 * A rule may need larger sizes than the scale gives, and the limits may allow more values than an
 * input may have, so the scale moves up or down with the fault. */
static Values *
draw_until_legal (Walk *walk, GRand *random, int scale, guint64 most_work)
{
  guint64 work = 0;

  for (int i = 0; i < MOST_DRAWS && work < most_work; i++)
    {
      *walk = (Walk){ walk->description, .most_values = walk->most_values };

      Values *values = draw_values (walk, random, scale, NULL);

      if (values != NULL)
        return values;
      work += walk->work;
      if (walk->fault == FAULT_TOO_LARGE || walk->work > most_work / 20)
        scale = MAX (scale - 5, 0);
      else if (i % 8 == 7)
        scale = scale < 100 ? MIN (scale + 5, 100) : 0;
    }
  return NULL;
}

static gboolean
check_allows_input (const Description *description, GError **error)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Walk walk = { description, .most_values = MOST_VALUES_OF_SMALLEST_INPUT };
  g_autoptr (Values) values = draw_until_legal (&walk, random, 0, MOST_WORK_TO_CHECK);

  if (values != NULL)
    return TRUE;

  g_autofree char *fault = walk_describe_fault (&walk);

  if (walk.fault == FAULT_TOO_LARGE)
    /* Translators: %s is a sentence on the cause. */
    return text_fail (error, walk.fault_span,
                      _ ("No input with at most 100,000 values could be drawn. %s"), fault);
  /* Translators: %s is a sentence on the cause. */
  return text_fail (error, walk.fault_span, _ ("No legal input could be drawn. %s"), fault);
}

Description *
description_parse (const char *text, GError **error)
{
  g_autoptr (Description) description = description_read (text, error);

  if (description == NULL || !check_allows_input (description, error))
    return NULL;
  return g_steal_pointer (&description);
}

gboolean
description_is_draft (const Description *description)
{
  return description->is_draft;
}

/* Takes @values, which may be NULL. */
static char *
take_text (Values *values)
{
  if (values == NULL)
    return NULL;

  char *text = g_strdup (values->text->str);

  values_free (values);
  return text;
}

char *
description_validate (const Description *description, const char *input, GError **error)
{
  return take_text (values_parse (description, input, error));
}

char *
description_draw (const Description *description, GRand *random, int scale)
{
  Walk walk = { description, .most_values = MOST_INPUT_VALUES };

  return take_text (draw_until_legal (&walk, random, scale, MOST_WORK_TO_DRAW));
}

static void
change_a_value (const Description *description, Values *values, GRand *random)
{
  const Item *item = description->items->pdata[random_between (random, 0, values->n_columns - 1)];
  guint count = values_count (values, item);

  if (count == 0)
    return;

  gint64 *value = values_at (values, item, (guint) random_between (random, 0, count - 1));
  gint64 *other = values_at (values, item, (guint) random_between (random, 0, count - 1));
  gint64 old = *value;

  if (old == VALUE_TO_DRAW)
    return;
  if (item_is_size (item) || random_chance (random, 25))
    *value += g_rand_boolean (random) ? 1 : -1;
  else if (value == other || random_chance (random, 40))
    *value = VALUE_TO_DRAW;
  else
    {
      *value = *other;
      if (g_rand_boolean (random))
        *other = old;
    }
}

char *
description_mutate (const Description *description, const char *input, GRand *random)
{
  for (int i = 0; i < MOST_MUTATIONS; i++)
    {
      g_autoptr (Values) old = values_parse (description, input, NULL);
      Walk walk = { description, .most_values = MOST_INPUT_VALUES };

      if (old == NULL)
        return NULL;
      for (gint64 n_left = random_between (random, 1, 4); n_left > 0; n_left--)
        change_a_value (description, old, random);

      g_autofree char *text = take_text (draw_values (&walk, random, MUTATION_SCALE, old));

      if (text != NULL && !g_str_equal (text, old->text->str))
        return g_steal_pointer (&text);
    }
  return NULL;
}

/* How many lines of the input @line takes up in one case. */
static guint
count_text_lines (const Values *values, const InputLine *line, guint case_index)
{
  guint n_rows = values_count_rows (values, line->items->pdata[0], case_index);
  guint count = 0;

  for (guint row = 0; row < n_rows; row++)
    {
      gboolean has_value = FALSE;

      for (guint i = 0; i < line->items->len; i++)
        has_value |= values_get_row (values, line->items->pdata[i], case_index, row).length > 0;
      count += has_value;
    }
  return count;
}

GArray *
description_find_grids (const Description *description, const char *input)
{
  GArray *grids = g_array_new (FALSE, FALSE, sizeof (InputGrid));
  g_autoptr (Values) values = values_parse (description, input, NULL);
  guint first_line = 0;

  for (guint case_index = 0; values != NULL && case_index < MAX (values->n_cases, 1); case_index++)
    for (guint i = 0; i < description->lines->len; i++)
      {
        const InputLine *line = description->lines->pdata[i];
        const Item *item = line->items->pdata[0];

        if (!line->is_in_case && case_index > 0)
          continue;

        InputGrid grid = { first_line, count_text_lines (values, line, case_index),
                           values_get_row (values, item, case_index, 0).length,
                           item->kind != ITEM_CHARACTERS };

        if (item_is_grid (item) && grid.n_rows > 0)
          g_array_append_val (grids, grid);
        first_line += grid.n_rows;
      }
  return grids;
}
