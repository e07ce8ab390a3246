/* Outlines a search that finishes a subtree before it leaves it.
 *
 * A subtree is then a range of node numbers, and its size is known as it is left. It is kept if it
 * reaches the grain, which doubles whenever too many are. The shades are evenly spaced in the same
 * way.
 */
#include "search/outliner.h"

#define MOST_BLOCKS 32768
#define MOST_COLUMNS 2048
#define MOST_SOLUTIONS 64

/* A shade in the making. */
typedef struct
{
  int deepest;
  guint64 cuts[MAX_TECHNIQUES];
} Column;

typedef struct
{
  Outliner outliner;
  gboolean begun;
  gboolean root_left;
  GArray *blocks;
  GArray *solutions;
  GArray *columns;
  guint64 column_size;
  Counters before; /* the column that is open */
} Nested;

static void
init (Outliner *outliner)
{
  Nested *self = (Nested *) outliner;

  outliner->grain = self->column_size = 1;
  self->blocks = g_array_new (FALSE, FALSE, sizeof (OutlineBlock));
  self->solutions = g_array_new (FALSE, FALSE, sizeof (OutlineSpot));
  self->columns = g_array_new (FALSE, FALSE, sizeof (Column));
}

static void
clear (Outliner *outliner)
{
  Nested *self = (Nested *) outliner;

  g_array_unref (self->blocks);
  g_array_unref (self->solutions);
  g_array_unref (self->columns);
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

  return size >= outliner->grain && (depth <= MAX_DEPTH || below % (1 << outliner->shift) == 0);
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

/* A backtrack before the column's first node leaves no trace in it, since it adds no node. */
static Column
get_open_column (const Nested *self, const Search *search)
{
  const Outliner *outliner = &self->outliner;
  guint64 start = outliner->root.node + self->columns->len * self->column_size;
  int below = MAX (search->progress.event.depth - outliner->root.depth, 0);
  Column column;

  while (below + 1 < (int) outliner->n_depths && outliner->reached[below + 1] > start)
    below++;
  column.deepest = outliner->root.depth + below;
  for (int i = 0; i < MAX_TECHNIQUES; i++)
    column.cuts[i] = search->progress.counters.cuts[i] - self->before.cuts[i];
  return column;
}

static void
merge_columns (Nested *self)
{
  Column *columns = &g_array_index (self->columns, Column, 0);

  for (gsize i = 0; i < MOST_COLUMNS / 2; i++)
    {
      const Column *next = &columns[2 * i + 1];

      columns[i] = columns[2 * i];
      columns[i].deepest = MAX (columns[i].deepest, next->deepest);
      for (int technique = 0; technique < MAX_TECHNIQUES; technique++)
        columns[i].cuts[technique] += next->cuts[technique];
    }
  g_array_set_size (self->columns, MOST_COLUMNS / 2);
  self->column_size *= 2;
}

static void
close_column (Nested *self, const Search *search)
{
  Column column = get_open_column (self, search);

  g_array_append_val (self->columns, column);
  if (self->columns->len == MOST_COLUMNS)
    merge_columns (self);
  self->before = search->progress.counters;
  self->outliner.alarm = self->outliner.root.node + (self->columns->len + 1) * self->column_size;
}

/* Of many, the first ones stay, and the latest. */
static void
add_solution (Nested *self, const Search *search)
{
  OutlineSpot spot = { search_get_node (search).node, search->progress.event.depth };

  g_array_set_size (self->solutions, MIN (self->solutions->len, MOST_SOLUTIONS - 1));
  g_array_append_val (self->solutions, spot);
}

static gboolean
notice (Outliner *outliner, const Search *search, const Event *event)
{
  Nested *self = (Nested *) outliner;

  if (!is_past_root (search, &outliner->root))
    return FALSE;
  if (!self->begun)
    self->before = search->progress.counters;
  self->begun = TRUE;
  if (counters_nodes (&search->progress.counters) >= outliner->alarm)
    close_column (self, search);
  if (event->kind == EVENT_BACKTRACK || event->kind == EVENT_CUT)
    leave_node (self, search, event);
  else if (event->kind == EVENT_SOLUTION)
    add_solution (self, search);
  return TRUE;
}

static void
add_open_blocks (const Nested *self, const Search *search, Outline *outline)
{
  const Outliner *outliner = &self->outliner;
  const Event *event = &search->progress.event;
  Path path = search_get_place (search).path;
  int top = event->depth - (event->kind == EVENT_CUT || event->kind == EVENT_BACKTRACK);

  for (int depth = outliner->root.depth; depth <= top; depth++)
    {
      guint64 offset = outliner->reached[depth - outliner->root.depth] - 1;
      OutlineBlock block = { offset, outline->first + outline->total - offset, depth,
                             depth > 0 && depth <= path.length ? path.moves[depth - 1] : NO_MOVE,
                             VERDICT_OPEN };

      if (is_kept (outliner, G_MAXUINT64, depth))
        g_array_append_val (outline->blocks, block);
    }
}

static void
add_shade (Outline *outline, const Column *column, guint64 offset, guint64 size)
{
  OutlineShade shade = { outline->first + offset, MIN (size, outline->total - offset),
                         column->deepest, VERDICT_OPEN };

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (column->cuts[i] > shade.cuts)
      {
        shade.technique = i;
        shade.cuts = column->cuts[i];
      }
  if (shade.size > 0)
    g_array_append_val (outline->shades, shade);
}

static void
add_shades (const Nested *self, const Search *search, Outline *outline)
{
  Column open = get_open_column (self, search);

  for (guint i = 0; i < self->columns->len; i++)
    add_shade (outline, &g_array_index (self->columns, Column, i), i * self->column_size,
               self->column_size);
  add_shade (outline, &open, self->columns->len * self->column_size, self->column_size);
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
    add_shades (self, search, outline);
  outline_seal (outline);
}

const Outlining nested_outlining = { sizeof (Nested), init, clear, is_past_root, notice, fill };
