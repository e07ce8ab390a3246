/* Outlines a search that finishes a subtree before it leaves it.
 *
 * A subtree is then a range of node numbers, and its size is known as it is left. It is kept if it
 * reaches the grain, which doubles whenever too many are.
 */
#include "search/outline/shade-builder.h"

#include "search/stack.h"

#define MOST_BLOCKS 32768
#define MOST_SOLUTIONS 64

typedef struct
{
  Outliner outliner;
  gboolean begun;
  gboolean root_left;
  GArray *blocks;
  GArray *solutions;
  ShadeBuilder *shade_builder;
  guint64 column_end;
} Nested;

static void
init (Outliner *outliner)
{
  Nested *self = (Nested *) outliner;

  outliner->grain = 1;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (OutlineBlock));
  self->solutions = g_array_new (FALSE, FALSE, sizeof (OutlineSpot));
  self->shade_builder = shade_builder_new ();
}

static void
clear (Outliner *outliner)
{
  Nested *self = (Nested *) outliner;

  g_array_unref (self->blocks);
  g_array_unref (self->solutions);
  shade_builder_free (self->shade_builder);
}

static gboolean
is_past_root (const Search *search, gconstpointer root)
{
  return counters_nodes (&search->progress.counters) > ((const OutlineRoot *) root)->node;
}

/* A long chain of calls has a large subtree at every depth, so there only some depths are kept. */
static gboolean
is_kept (const Outliner *outliner, guint64 size, int depth)
{
  int below = depth - outliner->root.depth;

  return size >= outliner->grain
         && (depth <= OUTLINE_FULL_DEPTHS || below % (1 << outliner->shift) == 0);
}

static void
drop_small_blocks (Nested *self)
{
  OutlineBlock *blocks = &g_array_index (self->blocks, OutlineBlock, 0);
  guint kept = 0;

  self->outliner.grain *= 2;
  for (guint i = 0; i < self->blocks->len; i++)
    if (is_kept (&self->outliner, blocks[i].size, blocks[i].depth))
      blocks[kept++] = blocks[i];
  g_array_set_size (self->blocks, kept);
}

static void
leave_node (Nested *self, const Search *search, const Event *event)
{
  Outliner *outliner = &self->outliner;
  guint64 nodes = counters_nodes (&search->progress.counters);
  int below = event->depth - outliner->root.depth;
  guint64 size = event->kind == EVENT_CUT ? 1 : nodes - outliner->reached[below] + 1;

  if (is_kept (outliner, size, event->depth))
    {
      TreeNode node = search_get_node (search);
      OutlineBlock block = { nodes - size, size, event->depth, node.move, (gint16) node.verdict };

      g_array_append_val (self->blocks, block);
    }
  while (self->blocks->len > MOST_BLOCKS)
    drop_small_blocks (self);
  self->root_left = below == 0;
  outliner->finished = self->root_left && outliner->root.is_part;
}

static gboolean
is_above (const Outliner *outliner, OutlineSpot spot, int depth)
{
  return spot.depth < depth
         && outliner->reached[spot.depth - outliner->root.depth] == spot.offset + 1;
}

/* A solution below the last one takes its place. So does any, once the list is full. */
static void
add_solution (Nested *self, const Search *search)
{
  OutlineSpot spot = { search_get_node (search).node, search->progress.event.depth };
  guint count = self->solutions->len;

  if (count == MOST_SOLUTIONS
      || (count > 0
          && is_above (&self->outliner, g_array_index (self->solutions, OutlineSpot, count - 1),
                       spot.depth)))
    g_array_set_size (self->solutions, count - 1);
  g_array_append_val (self->solutions, spot);
}

static gboolean
notice (Outliner *outliner, const Search *search, const Event *event)
{
  Nested *self = (Nested *) outliner;

  if (!is_past_root (search, &outliner->root))
    return FALSE;
  self->begun = TRUE;
  if (counters_nodes (&search->progress.counters) >= self->column_end)
    self->column_end = outliner->root.node
                       + shade_builder_close_column (self->shade_builder, outliner,
                                                     event->depth - outliner->root.depth);
  if (event->kind == EVENT_BACKTRACK || event->kind == EVENT_CUT)
    leave_node (self, search, event);
  else if (event->kind == EVENT_SOLUTION)
    add_solution (self, search);
  /* While every node is a block, every cut matters. */
  outliner->alarm = outliner->grain > 1 ? self->column_end : 0;
  return TRUE;
}

static void
add_open_blocks (const Nested *self, const Search *search, Outline *outline)
{
  const Outliner *outliner = &self->outliner;
  const Event *event = &search->progress.event;
  gboolean is_left = event->kind == EVENT_CUT || event->kind == EVENT_BACKTRACK;
  int top = is_left ? event->depth - 1 : event->depth;

  for (int depth = outliner->root.depth; depth <= top; depth++)
    {
      if (!is_kept (outliner, G_MAXUINT64, depth))
        continue;

      TreeNode node = stack_get_frame (search, depth);
      OutlineBlock block = { node.node, outline->first + outline->total - node.node, depth,
                             node.move, VERDICT_OPEN };

      g_array_append_val (outline->blocks, block);
    }
}

static void
fill (Outliner *outliner, const Search *search, Outline *outline)
{
  const Nested *self = (Nested *) outliner;

  outline->numbered = TRUE;
  outline->first = outliner->root.node;
  outline->grain = outliner->grain;
  g_array_append_vals (outline->blocks, self->blocks->data, self->blocks->len);
  g_array_append_vals (outline->solutions, self->solutions->data, self->solutions->len);
  if (self->begun && !self->root_left)
    add_open_blocks (self, search, outline);
  if (outliner->grain > 1)
    shade_builder_fill (self->shade_builder, outliner,
                        search->progress.event.depth - outliner->root.depth, outline);
  outline_seal (outline);
}

const Outlining nested_outlining = { sizeof (Nested), init, clear, is_past_root, notice, fill };
