#include "watch/record/queue-tree.h"

#include "programs/instrument/runtime/layout.h"

#define QUEUE_BLOCK 1024

static void
add_push (QueueTree *self, guint32 parent, guint32 step, guint32 search)
{
  guint32 depth = parent != NO_PUSH ? self->pushes[parent].depth + 1 : 0;

  self->pushes[self->count] = (Push){ parent, depth, step, NO_PUSH, search };
  self->count++;
  self->n_layers = MAX (self->n_layers, depth + 1);
}

static void
read_steps (QueueTree *self, const Shape *shape)
{
  guint32 search = 0;
  gboolean has_expanded = FALSE;

  for (guint32 step = 0; step < shape->steps; step++)
    {
      guint32 word = shape_get_word (shape, step);

      if (word & STW_EXPAND)
        {
          Push *push = &self->pushes[word - STW_EXPAND];

          push->expanded = MIN (push->expanded, step);
          has_expanded = TRUE;
          continue;
        }
      if (word == 0 && has_expanded)
        {
          search = self->count;
          has_expanded = FALSE;
        }
      add_push (self, word > 0 ? word - 1 : NO_PUSH, step, search);
    }
}

/* A counting sort. */
static void
sort_by_layer (QueueTree *self)
{
  g_autofree guint32 *filled = g_new0 (guint32, self->n_layers + 1);

  self->starts = g_new0 (guint32, self->n_layers + 1);
  self->by_layer = g_new (guint32, self->count + 1);
  for (guint32 node = 0; node < self->count; node++)
    self->starts[self->pushes[node].depth + 1]++;
  for (guint32 depth = 0; depth < self->n_layers; depth++)
    self->starts[depth + 1] += self->starts[depth];
  for (guint32 node = 0; node < self->count; node++)
    {
      guint32 depth = self->pushes[node].depth;

      self->by_layer[self->starts[depth] + filled[depth]] = node;
      filled[depth]++;
    }
}

/* For each block of nodes, the step from which none of them waits any more. */
static void
find_block_ends (QueueTree *self)
{
  guint32 next_search = NO_PUSH;

  self->block_ends = g_new0 (guint32, self->count / QUEUE_BLOCK + 1);
  for (guint32 node = self->count; node-- > 0;)
    {
      const Push *push = &self->pushes[node];
      guint32 *end = &self->block_ends[node / QUEUE_BLOCK];

      *end = MAX (*end, push->expanded != NO_PUSH ? push->expanded : next_search);
      if (push->search == node)
        next_search = push->step;
    }
}

QueueTree *
queue_tree_new (const Shape *shape)
{
  QueueTree *self = g_new0 (QueueTree, 1);

  self->pushes = g_new0 (Push, shape->steps + 1);
  read_steps (self, shape);
  sort_by_layer (self);
  find_block_ends (self);
  return self;
}

void
queue_tree_free (QueueTree *self)
{
  g_free (self->pushes);
  g_free (self->by_layer);
  g_free (self->starts);
  g_free (self->block_ends);
  g_free (self);
}

guint32
queue_tree_count_layer (const QueueTree *self, guint32 depth, guint32 end)
{
  if (depth >= self->n_layers)
    return 0;

  guint32 low = self->starts[depth];
  guint32 high = self->starts[depth + 1];

  while (low < high)
    {
      guint32 middle = (low + high) / 2;

      if (self->by_layer[middle] < end)
        low = middle + 1;
      else
        high = middle;
    }
  return low - self->starts[depth];
}

guint32
queue_tree_find_step (const QueueTree *self, guint32 step)
{
  guint32 low = 0;
  guint32 high = self->count;

  while (high - low > 1)
    {
      guint32 middle = (low + high) / 2;

      if (self->pushes[middle].step <= step)
        low = middle;
      else
        high = middle;
    }
  return low;
}

/* Those that never leave come last, in the order pushed. */
static int
compare_leaving (gconstpointer first, gconstpointer second, gpointer tree)
{
  const Push *a = &((const QueueTree *) tree)->pushes[*(const guint32 *) first];
  const Push *b = &((const QueueTree *) tree)->pushes[*(const guint32 *) second];

  if (a->expanded != b->expanded)
    return a->expanded < b->expanded ? -1 : 1;
  return a->step < b->step ? -1 : 1;
}

/* No node before the result waits after @step. */
static guint32
find_oldest_waiting (const QueueTree *self, guint32 step, guint32 last)
{
  guint32 block = 0;

  while (block < last / QUEUE_BLOCK && self->block_ends[block] <= step)
    block++;
  return block * QUEUE_BLOCK;
}

/* The record does not say when a queue is emptied or dropped. So an item that is never expanded
 * counts as waiting only until the next search begins. */
GArray *
queue_tree_list_waiting (const QueueTree *self, guint32 step)
{
  GArray *waiting = g_array_new (FALSE, FALSE, sizeof (guint32));
  guint32 last = queue_tree_find_step (self, step);

  for (guint32 node = find_oldest_waiting (self, step, last); node <= last; node++)
    {
      const Push *push = &self->pushes[node];

      if (push->expanded > step
          && (push->expanded != NO_PUSH || push->search == self->pushes[last].search))
        g_array_append_val (waiting, node);
    }
  g_array_sort_with_data (waiting, compare_leaving, (gpointer) self);
  return waiting;
}
