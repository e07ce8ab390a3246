/* The shape of a recursion is a string of bits, 1 for a call and 0 for a return, like opening and
 * closing brackets. It may be half a billion bits long, so each walk along it takes a whole byte at
 * a time where it can. A table says what each of the 256 bytes does to the depth. A byte is looked
 * at bit by bit only if what is sought may lie in it. */
#include "watch/record/shape.h"

#include "programs/instrument/runtime/layout.h"

typedef struct
{
  int change; /* of the depth, over all 8 steps */
  int lowest; /* the lowest depth on the way, as a change from the start; 0 or less */
} ByteEffect;

static ByteEffect
measure_byte (int byte)
{
  ByteEffect effect = { 0, 0 };

  for (int bit = 0; bit < 8; bit++)
    {
      effect.change += (byte >> bit) & 1 ? 1 : -1;
      effect.lowest = MIN (effect.lowest, effect.change);
    }
  return effect;
}

static const ByteEffect *
get_effects (void)
{
  static ByteEffect effects[256];
  static gsize ready;

  if (g_once_init_enter (&ready))
    {
      for (int byte = 0; byte < 256; byte++)
        effects[byte] = measure_byte (byte);
      g_once_init_leave (&ready, 1);
    }
  return effects;
}

static int
get_change (const Shape *shape, guint step)
{
  return shape_is_call (shape, step) ? 1 : -1;
}

/* The steps before the first at which the depth would be below 0, or above the limit. */
static guint
count_possible_calls (const Shape *shape)
{
  const ByteEffect *effects = get_effects ();
  int depth = 0;
  guint step = 0;

  while (step < shape->steps)
    {
      ByteEffect effect = effects[shape->bytes[step / 8]];

      if (step % 8 == 0 && depth + effect.lowest >= 0 && depth + 8 < (int) STW_DEEPEST)
        {
          depth += effect.change;
          step += 8;
          continue;
        }
      depth += get_change (shape, step);
      if (depth < 0 || depth > (int) STW_DEEPEST)
        return step;
      step++;
    }
  return shape->steps;
}

/* The steps before the first that names a node which has not been pushed yet. */
static guint
count_possible_words (const Shape *shape)
{
  guint pushes = 0;

  for (guint step = 0; step < shape->steps; step++)
    {
      guint32 word = shape_get_word (shape, step);

      if (word & STW_EXPAND)
        {
          if (word - STW_EXPAND >= pushes)
            return step;
          continue;
        }
      if (word > pushes)
        return step;
      pushes++;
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
  const ByteEffect *effects = get_effects ();
  guint calls = 0;

  while (from < to)
    if (from % 8 == 0 && from + 8 <= to)
      {
        /* calls - returns = change, and calls + returns = 8. */
        calls += (effects[shape->bytes[from / 8]].change + 8) / 2;
        from += 8;
      }
    else
      {
        calls += shape_is_call (shape, from);
        from++;
      }
  return calls;
}

/* It walks backward. A call is open if no return that has been passed is still waiting for one. */
GArray *
shape_list_open_calls (const Shape *shape, guint step, guint most)
{
  const ByteEffect *effects = get_effects ();
  GArray *calls = g_array_new (FALSE, FALSE, sizeof (guint));
  int waiting = 0;

  while (step > 0 && calls->len < most)
    {
      ByteEffect effect = effects[shape->bytes[(step - 1) / 8]];

      /* The byte leaves change - lowest of its calls open. */
      if (step % 8 == 0 && effect.change - effect.lowest <= waiting)
        {
          waiting -= effect.change;
          step -= 8;
          continue;
        }
      step--;
      if (!shape_is_call (shape, step))
        waiting++;
      else if (waiting > 0)
        waiting--;
      else
        g_array_append_val (calls, step);
    }
  return calls;
}

guint
shape_find_return (const Shape *shape, guint step)
{
  const ByteEffect *effects = get_effects ();
  int open = 1;

  step++;
  while (step < shape->steps)
    {
      ByteEffect effect = effects[shape->bytes[step / 8]];

      if (step % 8 == 0 && open + effect.lowest > 0)
        {
          open += effect.change;
          step += 8;
          continue;
        }
      open += get_change (shape, step);
      if (open == 0)
        return step;
      step++;
    }
  return shape->steps;
}
