/* The whole tree of a run, with no labels: a bit for each call and return, or a word for each push
 * and expansion. runtime/layout.h gives the coding. */
#pragma once

#include <glib.h>

typedef struct
{
  gboolean of_queue;
  guint steps;
  guint8 *bytes;
} Shape;

static inline gboolean
shape_is_call (const Shape *shape, guint step)
{
  return (shape->bytes[step / 8] >> step % 8) & 1;
}

static inline guint32
shape_get_word (const Shape *shape, guint step)
{
  return ((const guint32 *) (gconstpointer) shape->bytes)[step];
}

/* Ends the shape before any step that cannot be, since the program may have written over it. */
void shape_validate (Shape *shape);

/* The calls among the steps from @from up to @to. */
guint shape_count_calls (const Shape *shape, guint from, guint to);

/* The steps that made the calls that are open before @step, the innermost first, and at most @most.
 * An array of guint. */
GArray *shape_list_open_calls (const Shape *shape, guint step, guint most);

/* The step at which the call of @step returns, or else the number of steps. */
guint shape_find_return (const Shape *shape, guint step);
