#include "search/outline/outline.h"

Outline *
outline_new (void)
{
  Outline *self = g_atomic_rc_box_new0 (Outline);

  self->grain = 1;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (OutlineBlock));
  self->shades = g_array_new (FALSE, FALSE, sizeof (OutlineShade));
  self->solutions = g_array_new (FALSE, FALSE, sizeof (OutlineSpot));
  self->levels[SIDE_FORWARD] = g_array_new (FALSE, TRUE, sizeof (OutlineLevel));
  self->levels[SIDE_BACKWARD] = g_array_new (FALSE, TRUE, sizeof (OutlineLevel));
  self->level_size = 1;
  return self;
}

Outline *
outline_ref (const Outline *self)
{
  return g_atomic_rc_box_acquire ((Outline *) self);
}

static void
clear (gpointer data)
{
  Outline *self = data;

  g_array_unref (self->blocks);
  g_array_unref (self->shades);
  g_array_unref (self->solutions);
  g_array_unref (self->levels[SIDE_FORWARD]);
  g_array_unref (self->levels[SIDE_BACKWARD]);
}

void
outline_unref (Outline *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

OutlineLevel *
outline_get_level (Outline *self, int level, Side side)
{
  if (self->levels[side]->len <= (guint) level)
    g_array_set_size (self->levels[side], level + 1);
  return &g_array_index (self->levels[side], OutlineLevel, level);
}

static int
compare_blocks (gconstpointer first, gconstpointer second)
{
  const OutlineBlock *a = first;
  const OutlineBlock *b = second;

  if (a->offset != b->offset)
    return a->offset < b->offset ? -1 : 1;
  return a->depth - b->depth;
}

static gboolean
holds (const OutlineBlock *block, OutlineSpot spot)
{
  return block->depth <= spot.depth && spot.offset >= block->offset
         && spot.offset - block->offset < block->size;
}

/* From @index up, the first block that holds @spot. */
static int
climb (const Outline *self, int index, OutlineSpot spot)
{
  while (index != NO_BLOCK && !holds (outline_block_at (self, index), spot))
    index = outline_block_at (self, index)->parent;
  return index;
}

/* Sorted, a block's parent is the block before it, or an ancestor of that. */
void
outline_seal (Outline *self)
{
  g_array_sort (self->blocks, compare_blocks);
  for (int i = 0; i < (int) self->blocks->len; i++)
    {
      OutlineBlock *block = &g_array_index (self->blocks, OutlineBlock, i);

      block->parent = climb (self, i - 1, (OutlineSpot){ block->offset, block->depth - 1 });
    }
}

/* The blocks from the outline's root down to @index. */
static GPtrArray *
list_way (const Outline *self, int index)
{
  GPtrArray *way = g_ptr_array_new ();

  for (; index != NO_BLOCK; index = outline_block_at (self, index)->parent)
    g_ptr_array_insert (way, 0, (gpointer) outline_block_at (self, index));
  return way;
}

OutlineRoot
outline_get_root (const Outline *self, int index)
{
  const OutlineBlock *last = outline_block_at (self, index);
  g_autoptr (GPtrArray) way = list_way (self, index);
  OutlineRoot root = self->root;

  root.is_part = TRUE;
  root.depth = last->depth;
  root.node = last->offset;
  root.path.side = last->side;
  for (guint i = 0; i < way->len; i++)
    {
      const OutlineBlock *block = g_ptr_array_index (way, i);

      if (block->depth <= OUTLINE_FULL_DEPTHS)
        root.above[block->depth] = block->offset;
      else if (self->numbered)
        break;
      if (i > 0 && block->depth == root.path.length + 1)
        path_append (&root.path, block->move);
    }
  return root;
}

OutlineRoot
outline_root_climb (const OutlineRoot *root, int depth)
{
  OutlineRoot above = *root;

  if (depth <= 0)
    return (OutlineRoot){ 0 };
  above.path = path_prefix (&root->path, depth);
  above.depth = above.path.length;
  above.node = root->above[MIN (above.depth, OUTLINE_FULL_DEPTHS)];
  return above;
}

gboolean
outline_get_path (const Outline *self, int index, Path *path)
{
  int depth = outline_block_at (self, index)->depth;

  if (self->numbered && depth > OUTLINE_FULL_DEPTHS)
    return FALSE;
  *path = outline_get_root (self, index).path;
  return path->length == depth;
}

int
outline_find_spot (const Outline *self, OutlineSpot spot)
{
  int before = -1;
  int past = (int) self->blocks->len;

  while (past - before > 1)
    {
      int middle = before + (past - before) / 2;

      if (outline_block_at (self, middle)->offset <= spot.offset)
        before = middle;
      else
        past = middle;
    }
  return climb (self, before, spot);
}

int
outline_find_path (const Outline *self, const Path *path)
{
  int found = NO_BLOCK;

  if (path_shared_length (path, &self->root.path) < self->root.depth)
    return NO_BLOCK;
  for (int i = 0; i < (int) self->blocks->len; i++)
    {
      const OutlineBlock *block = outline_block_at (self, i);

      if (block->parent != found || block->side != (gint16) path->side
          || block->depth > path->length)
        continue;
      if (block->parent == NO_BLOCK || block->move == path_get (path, block->depth - 1))
        found = i;
    }
  return found;
}

OutlineSpot
outline_locate (const Outline *self, const Search *search)
{
  if (self->numbered)
    return (OutlineSpot){ search_get_node (search).node, search->progress.event.depth };

  Place place = search_get_place (search);
  int block = outline_find_path (self, &place.path);

  return (OutlineSpot){ block != NO_BLOCK ? outline_block_at (self, block)->offset : NO_NODE,
                        place.path.length };
}

int
outline_count_levels (const Outline *self)
{
  return (int) MAX (self->levels[SIDE_FORWARD]->len, self->levels[SIDE_BACKWARD]->len);
}

static void
add_levels (const GArray *levels, int first, int end, OutlineLevel *sum)
{
  for (int i = first; i < MIN (end, (int) levels->len); i++)
    {
      const OutlineLevel *level = &g_array_index (levels, OutlineLevel, i);

      sum->visited += level->visited;
      for (int technique = 0; technique < MAX_TECHNIQUES; technique++)
        sum->cuts[technique] += level->cuts[technique];
    }
}

OutlineLevel
outline_sum_side (const Outline *self, Side side, int first, int end)
{
  OutlineLevel sum = { 0 };

  add_levels (self->levels[side], first, end, &sum);
  return sum;
}

OutlineLevel
outline_sum_levels (const Outline *self, int first, int end)
{
  OutlineLevel sum = outline_sum_side (self, SIDE_FORWARD, first, end);

  add_levels (self->levels[SIDE_BACKWARD], first, end, &sum);
  return sum;
}

guint64
outline_level_count_nodes (const OutlineLevel *level)
{
  guint64 nodes = level->visited;

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    nodes += level->cuts[i];
  return nodes;
}
