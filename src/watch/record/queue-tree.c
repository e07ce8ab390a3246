#include "watch/record/queue-tree.h"

#include "programs/instrument/runtime/layout.h"

static void
add_step (QueueTree *self, guint32 word, guint32 step)
{
  if (word & STW_EXPAND)
    {
      Push *push = &self->pushes[word - STW_EXPAND];

      push->expanded = MIN (push->expanded, step);
      return;
    }

  guint32 depth = word > 0 ? self->pushes[word - 1].depth + 1 : 0;

  self->pushes[self->count] =
    (Push){ word > 0 ? word - 1 : NO_PUSH, depth, step, NO_PUSH,
            depth > ANCHOR_DEPTH ? self->pushes[word - 1].anchor : self->count };
  self->count++;
  self->n_layers = MAX (self->n_layers, depth + 1);
}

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

      self->by_layer[self->starts[depth] + filled[depth]++] = node;
    }
}

QueueTree *
queue_tree_new (const Shape *shape)
{
  QueueTree *self = g_new0 (QueueTree, 1);

  self->pushes = g_new0 (Push, shape->steps + 1);
  for (guint32 step = 0; step < shape->steps; step++)
    add_step (self, shape_get_word (shape, step), step);
  sort_by_layer (self);
  return self;
}

void
queue_tree_free (QueueTree *self)
{
  g_free (self->pushes);
  g_free (self->by_layer);
  g_free (self->starts);
  g_free (self);
}

guint32
queue_tree_count_layer (const QueueTree *self, guint32 depth, guint32 end)
{
  if (depth >= self->n_layers)
    return 0;

  guint32 low = self->starts[depth];

  for (guint32 high = self->starts[depth + 1]; low < high;)
    if (self->by_layer[(low + high) / 2] < end)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low - self->starts[depth];
}

guint32
queue_tree_find_step (const QueueTree *self, guint32 step)
{
  guint32 low = 0;

  for (guint32 high = self->count; high - low > 1;)
    if (self->pushes[(low + high) / 2].step <= step)
      low = (low + high) / 2;
    else
      high = (low + high) / 2;
  return low;
}

Path
queue_tree_get_path (const QueueTree *self, guint32 node)
{
  guint32 above = self->pushes[node].anchor;
  Path path = { .length = (int) self->pushes[above].depth + queue_tree_has_many_roots (self) };

  for (int i = path.length - 1; i >= 0; i--, above = self->pushes[above].parent)
    path.tail[i] = (Move) self->pushes[above].step;
  if (self->pushes[node].anchor != node)
    path_append (&path, (Move) self->pushes[node].step);
  return path;
}
