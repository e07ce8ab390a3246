/* The stack of a depth-first search, and its checkpoints.
 *
 * A stack may be a million frames deep, and a window has half a dozen searches and thousands of
 * checkpoints. They cannot each have a copy. So a search keeps only a window on the top of its
 * stack, of at most 256 frames. When the window is full, its lower half is frozen into a block of a
 * pile. When the search backs out of the window, the top block is thawed: copied back in. A frame
 * cannot change while its child is open, so frozen blocks can be shared, and a checkpoint is the
 * window and one pointer.
 */
#include "search/depth/depth-private.h"

#include <string.h>

/* The stack may take one part in so many of the memory limit. */
#define STACK_SHARE 4

/* Where states are copied, those of its frames follow. */
typedef struct
{
  Frame frames[STACK_BLOCK];
  guint8 states[];
} Block;

/* The frames of the window follow, then the closed frames that are not frozen, then the state of
 * the window's first frame. The moves give the other states back. */
typedef struct
{
  Progress progress;
  DepthMarks marks;
  Pile *frozen;
  Pile *frozen_closed;
} Checkpoint;

static gsize
get_stride (const DepthSearch *self)
{
  return rules_of (&self->search)->state_size;
}

static Pile *
push_block (DepthSearch *self, Pile *below, gsize size)
{
  return pile_push (below, size, self->leads ? &self->findings->frozen_bytes : NULL);
}

static gsize
count_pile_bytes (const Pile *pile)
{
  return pile != NULL ? pile->height * pile->size : 0;
}

void
depth_stack_freeze (DepthSearch *self)
{
  gsize states = STACK_BLOCK * get_stride (self);
  gsize staying = STACK_WINDOW - STACK_BLOCK + 1;

  self->frozen = push_block (self, self->frozen, sizeof (Block) + states);

  Block *block = (Block *) self->frozen->bytes;

  memcpy (block->frames, self->frames, sizeof block->frames);
  memcpy (block->states, self->states, states);
  memmove (self->frames, self->frames + STACK_BLOCK, staying * sizeof (Frame));
  memmove (self->states, self->states + states, staying * get_stride (self));
  self->marks.floor += STACK_BLOCK;
  if (self->marks.due == DUE_MOVE
      && count_pile_bytes (self->frozen) > self->search.spec.limits.max_memory / STACK_SHARE)
    self->marks.due = DUE_TOO_DEEP;
}

/* The window holds one frame, which has just been left. */
void
depth_stack_thaw (DepthSearch *self)
{
  Pile *top = self->frozen;
  const Block *block = (const Block *) top->bytes;
  gsize states = STACK_BLOCK * get_stride (self);

  self->frames[STACK_BLOCK] = self->frames[0];
  memmove (self->states + states, self->states, get_stride (self));
  memcpy (self->frames, block->frames, sizeof block->frames);
  memcpy (self->states, block->states, states);
  self->marks.floor -= STACK_BLOCK;
  self->frozen = pile_ref (top->below);
  pile_unref (top);
}

void
depth_stack_freeze_closed (DepthSearch *self)
{
  self->frozen_closed = push_block (self, self->frozen_closed, sizeof self->closed);
  memcpy (self->frozen_closed->bytes, self->closed, sizeof self->closed);
}

/* The bytes of the block of @pile that holds item @index. *@last is the block that was read last.
 */
static gconstpointer
find_block (const Pile *pile, int index, const Pile **last)
{
  int height = index / STACK_BLOCK + 1;

  if (pile_get_height (*last) < height)
    *last = pile;
  *last = pile_get_bottom (*last, height);
  return (*last)->bytes;
}

const Frame *
depth_stack_read (StackReader *reader, int depth)
{
  const DepthSearch *self = reader->search;

  if (depth >= self->marks.floor)
    return &self->frames[depth - self->marks.floor];

  const Block *block = find_block (self->frozen, depth, &reader->block);

  return &block->frames[depth % STACK_BLOCK];
}

ClosedFrame
depth_stack_read_best (StackReader *reader, int depth)
{
  const DepthSearch *self = reader->search;
  int index = self->marks.best_nodes - 1 - depth;
  const ClosedFrame *closed = self->closed;

  if (depth < self->marks.best_open)
    return (ClosedFrame){ *depth_stack_read (reader, depth),
                          counters_nodes (&self->search.progress.counters) };
  if (index / STACK_BLOCK < pile_get_height (self->frozen_closed))
    closed = find_block (self->frozen_closed, index, &reader->closed_block);
  return closed[index % STACK_BLOCK];
}

gconstpointer
depth_stack_get_state (const DepthSearch *self, int depth)
{
  if (depth >= self->marks.floor)
    return self->states + (depth - self->marks.floor) * get_stride (self);

  const Pile *last = NULL;
  const Block *block = find_block (self->frozen, depth, &last);

  return block->states + depth % STACK_BLOCK * get_stride (self);
}

gconstpointer
depth_search_get_state (const Search *search)
{
  return depth_stack_get_state (as_depth (search), MAX (as_depth (search)->marks.top, 0));
}

static int
count_window_frames (const DepthSearch *self)
{
  return self->search.progress.event.depth - self->marks.floor + 1;
}

static gsize
count_closed_bytes (const DepthSearch *self)
{
  return (self->marks.best_nodes - self->marks.best_open) % STACK_BLOCK * sizeof (ClosedFrame);
}

static void
checkpoint_free (gpointer data)
{
  Checkpoint *checkpoint = data;

  pile_unref (checkpoint->frozen);
  pile_unref (checkpoint->frozen_closed);
  g_free (checkpoint);
}

GBytes *
depth_stack_save (const Search *search)
{
  const DepthSearch *self = as_depth (search);
  gsize frames = count_window_frames (self) * sizeof (Frame);
  gsize closed = count_closed_bytes (self);
  gsize size = sizeof (Checkpoint) + frames + closed + self->state_bytes;
  Checkpoint *checkpoint = g_malloc (size);
  guint8 *rest = (guint8 *) (checkpoint + 1);

  *checkpoint = (Checkpoint){ search->progress, self->marks, pile_ref (self->frozen),
                              pile_ref (self->frozen_closed) };
  memcpy (rest, self->frames, frames);
  memcpy (rest + frames, self->closed, closed);
  memcpy (rest + frames + closed, self->states, self->state_bytes);
  return g_bytes_new_with_free_func (checkpoint, size, checkpoint_free, checkpoint);
}

static void
replace_pile (Pile **own, const Pile *other)
{
  Pile *old = *own;

  *own = pile_ref (other);
  pile_unref (old);
}

/* Only open nodes need their states. */
static void
replay_window (DepthSearch *self)
{
  const SearchSpec *spec = &self->search.spec;
  gsize stride = get_stride (self);

  for (int i = 1; stride > 0 && i <= self->marks.top - self->marks.floor; i++)
    rules_of (&self->search)
      ->apply (spec->plan, self->states + (i - 1) * stride, self->frames[i].move,
               self->states + i * stride);
}

void
depth_stack_restore (Search *search, GBytes *bytes)
{
  DepthSearch *self = (DepthSearch *) search;
  const Checkpoint *checkpoint = g_bytes_get_data (bytes, NULL);
  const guint8 *rest = (const guint8 *) (checkpoint + 1);

  search->progress = checkpoint->progress;
  self->marks = checkpoint->marks;
  replace_pile (&self->frozen, checkpoint->frozen);
  replace_pile (&self->frozen_closed, checkpoint->frozen_closed);

  gsize frames = count_window_frames (self) * sizeof (Frame);
  gsize closed = count_closed_bytes (self);

  memcpy (self->frames, rest, frames);
  memcpy (self->closed, rest + frames, closed);
  memcpy (self->states, rest + frames + closed, self->state_bytes);
  replay_window (self);
}

gsize
depth_stack_count_kept (const Search *leader)
{
  const DepthSearch *self = as_depth (leader);
  gsize all = (gsize) g_atomic_pointer_get (&self->findings->frozen_bytes);

  return all - count_pile_bytes (self->frozen) - count_pile_bytes (self->frozen_closed);
}
