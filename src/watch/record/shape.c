#include "watch/record/shape.h"

#include "programs/instrument/runtime/layout.h"

/* What a byte of steps does to the depth. */
typedef struct
{
  gint8 change;
  gint8 lowest;        /* on the way forward */
  gint8 most_unclosed; /* on the way back: the most calls that no return answers */
} Effect;

static const Effect *
get_effects (void)
{
  static Effect effects[256];
  static gsize ready;

  if (!g_once_init_enter (&ready))
    return effects;
  for (int byte = 0; byte < 256; byte++)
    {
      Effect *effect = &effects[byte];

      for (int bit = 0; bit < 8; bit++)
        {
          effect->change = (gint8) (effect->change + (byte >> bit & 1 ? 1 : -1));
          effect->lowest = MIN (effect->lowest, effect->change);
        }
      effect->most_unclosed = (gint8) (effect->change - effect->lowest);
    }
  g_once_init_leave (&ready, 1);
  return effects;
}

static guint
count_possible_calls (const Shape *shape)
{
  const Effect *effects = get_effects ();
  int depth = 0;

  for (guint step = 0; step < shape->steps;)
    {
      const Effect *effect = &effects[shape->bytes[step / 8]];
      gboolean whole =
        step % 8 == 0 && depth + effect->lowest >= 0 && depth + 8 < (int) STW_DEEPEST;

      depth += whole ? effect->change : shape_is_call (shape, step) ? 1 : -1;
      if (depth < 0 || depth > (int) STW_DEEPEST)
        return step;
      step += whole ? 8 : 1;
    }
  return shape->steps;
}

static guint
count_possible_words (const Shape *shape)
{
  guint pushes = 0;

  for (guint step = 0; step < shape->steps; step++)
    {
      guint32 word = shape_get_word (shape, step);

      if (word & STW_EXPAND ? word - STW_EXPAND >= pushes : word > pushes++)
        return step;
    }
  return shape->steps;
}

void
shape_validate (Shape *shape)
{
  shape->steps = shape->of_queue ? count_possible_words (shape) : count_possible_calls (shape);
}

guint
shape_count_calls (const Shape *shape, guint from, guint to)
{
  const Effect *effects = get_effects ();
  guint calls = 0;

  while (from < to)
    if (from % 8 == 0 && from + 8 <= to)
      {
        calls += (effects[shape->bytes[from / 8]].change + 8) / 2;
        from += 8;
      }
    else
      calls += shape_is_call (shape, from++);
  return calls;
}

GArray *
shape_list_open_calls (const Shape *shape, guint step, guint most)
{
  const Effect *effects = get_effects ();
  GArray *calls = g_array_new (FALSE, FALSE, sizeof (guint));
  int returns = 0; /* those passed, whose calls have not been */

  while (step > 0 && calls->len < most)
    if (step % 8 == 0 && effects[shape->bytes[step / 8 - 1]].most_unclosed <= returns)
      {
        step -= 8;
        returns -= effects[shape->bytes[step / 8]].change;
      }
    else if (!shape_is_call (shape, --step))
      returns++;
    else if (returns > 0)
      returns--;
    else
      g_array_append_val (calls, step);
  return calls;
}

guint
shape_find_return (const Shape *shape, guint step)
{
  const Effect *effects = get_effects ();
  int open = 1;

  for (step++; step < shape->steps;)
    if (step % 8 == 0 && open + effects[shape->bytes[step / 8]].lowest > 0)
      {
        open += effects[shape->bytes[step / 8]].change;
        step += 8;
      }
    else if ((open += shape_is_call (shape, step) ? 1 : -1) == 0)
      return step;
    else
      step++;
  return shape->steps;
}
