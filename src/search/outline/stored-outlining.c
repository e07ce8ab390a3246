/* Outlines a search that stores its nodes, and expands them in any order.
 *
 * Its subtrees grow all at once, so they are measured by following the paths of nodes down a tree
 * of branches. At first every node is followed. Later one stands for the many since the last, and
 * the tree grows only with the logarithm of the search. The branches go OUTLINE_FULL_DEPTHS deep.
 * What lies below them is only shaded, until the user zooms in.
 */
#include "search/outline/outliner.h"

#define EXACT_NODES 32768
#define SAMPLES 4096
/* In a sampled outline, a block holds at least this many samples. */
#define LEAST_SAMPLES 4
#define NO_BRANCH (-1)
#define MOST_COLUMNS 2048

typedef struct
{
  guint64 size;
  guint64 unplaced; /* of its size, what lies in none of its children */
  Move move;
  int first_child; /* children ascend by move */
  int next;
  int sample_depth; /* of the latest sample that ended here */
  gint16 verdict;
  gint16 sample_verdict;
} Branch;

typedef struct
{
  Outliner outliner;
  GArray *branches; /* the first two are the roots of the sides */
  guint64 nodes;    /* in the subtree so far */
  guint64 sampled;  /* that count, at the latest sample */
} Stored;

static Branch *
branch_at (const Stored *self, int index)
{
  return &g_array_index (self->branches, Branch, index);
}

static int
add_branch (Stored *self, Move move, int next)
{
  Branch branch = { .move = move, .first_child = NO_BRANCH, .next = next, .verdict = VERDICT_OPEN };

  g_array_append_val (self->branches, branch);
  return (int) self->branches->len - 1;
}

/* The alarm stays at 0, so it hears of every step. */
static void
init (Outliner *outliner)
{
  Stored *self = (Stored *) outliner;

  self->branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  add_branch (self, path_last (&outliner->root.path), NO_BRANCH);
  add_branch (self, path_last (&outliner->root.path), NO_BRANCH);
}

static void
clear (Outliner *outliner)
{
  g_array_unref (((Stored *) outliner)->branches);
}

static gboolean
is_past_root (const Search *search, gconstpointer root)
{
  return search->progress.counters.steps > 0;
}

static int
find_or_add_child (Stored *self, int parent, Move move)
{
  int before = NO_BRANCH;
  int child = branch_at (self, parent)->first_child;

  while (child != NO_BRANCH && branch_at (self, child)->move < move)
    {
      before = child;
      child = branch_at (self, child)->next;
    }
  if (child != NO_BRANCH && branch_at (self, child)->move == move)
    return child;
  child = add_branch (self, move, child);
  if (before == NO_BRANCH)
    branch_at (self, parent)->first_child = child;
  else
    branch_at (self, before)->next = child;
  return child;
}

/* Follows @path down the branches, and adds @weight to each. Where there is no branch yet it adds
 * one and stops, so the tree grows by one branch a sample at most. */
static void
add_sample (Stored *self, const Path *path, Verdict verdict, guint64 weight)
{
  guint n_branches = self->branches->len;
  int depth = self->outliner.root.depth;
  int index = path->side;
  Path start = path_prefix (path, depth + OUTLINE_FULL_DEPTHS);

  for (; depth < start.length && self->branches->len == n_branches; depth++)
    {
      branch_at (self, index)->size += weight;
      index = find_or_add_child (self, index, path_get (&start, depth));
    }

  Branch *last = branch_at (self, index);

  last->size += weight;
  last->sample_depth = path->length;
  last->sample_verdict = (gint16) verdict;
  last->unplaced += weight;
  if (depth == path->length)
    last->verdict = (gint16) verdict;
}

static gboolean
is_under (const Search *search, const OutlineRoot *root)
{
  Place place = search_get_place (search);

  return place.path.side == root->path.side
         && path_shared_length (&place.path, &root->path) == root->depth;
}

static gboolean
notice (Outliner *outliner, const Search *search, const Event *event)
{
  Stored *self = (Stored *) outliner;

  if (!(EVENT_BIT (event->kind) & NODE_EVENTS))
    return FALSE;
  if (outliner->root.is_part && !is_under (search, &outliner->root))
    return FALSE;
  self->nodes++;
  /* The stride is odd. An even one would only ever sample the left children of a binary tree. */
  if (self->nodes <= EXACT_NODES || self->nodes - self->sampled >= (self->nodes / SAMPLES | 1))
    {
      Place place = search_get_place (search);

      add_sample (self, &place.path, event->verdict, self->nodes - self->sampled);
      self->sampled = self->nodes;
    }
  return TRUE;
}

/* The samples under the blocks, in a range of the axis. */
typedef struct
{
  Outline *outline;
  guint64 offset;
  guint64 least_size;
  OutlineLevel *levels;
  /* Only these levels, from the first up to the end, hold any. */
  int first_level;
  int end_level;
} Column;

static void
add_shade (const Column *column, int index, guint64 end)
{
  const OutlineLevel *level = &column->levels[index];
  Outline *outline = column->outline;
  OutlineShade shade = { .offset = column->offset,
                         .size = end - column->offset,
                         .depth = outline->root.depth + index * outline->level_size,
                         .technique = VERDICT_OPEN,
                         .nodes = outline_level_count_nodes (level) };

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (level->cuts[i] > shade.cuts)
      {
        shade.technique = i;
        shade.cuts = level->cuts[i];
      }
  if (shade.nodes > 0)
    g_array_append_val (outline->shades, shade);
}

/* The next one begins at @end. */
static void
close_column (Column *column, guint64 end)
{
  for (int i = column->first_level; i < column->end_level; i++)
    {
      add_shade (column, i, end);
      column->levels[i] = (OutlineLevel){ 0 };
    }
  column->offset = end;
  column->first_level = G_MAXINT;
  column->end_level = 0;
}

static void
add_to_column (Column *column, const Branch *branch, guint64 offset)
{
  const Outline *outline = column->outline;
  int index = MAX (branch->sample_depth - outline->root.depth, 0) / outline->level_size;

  if (offset - column->offset >= column->least_size)
    close_column (column, offset);
  column->first_level = MIN (column->first_level, index);
  column->end_level = MAX (column->end_level, index + 1);
  if (IS_CUT (branch->sample_verdict))
    column->levels[index].cuts[branch->sample_verdict] += branch->unplaced;
  else
    column->levels[index].visited += branch->unplaced;
}

/* Without shades, every node must be a block. */
static gboolean
needs_shades (const Outline *outline)
{
  return outline->estimated
         || outline_count_levels (outline) * outline->level_size > OUTLINE_FULL_DEPTHS + 1;
}

static void
add_blocks (const Stored *self, int index, OutlineBlock block, Column *column)
{
  const Branch *branch = branch_at (self, index);
  Outline *outline = column->outline;

  block.size = branch->size;
  block.move = branch->move;
  block.verdict = branch->verdict;
  if (block.size >= outline->grain || block.depth == outline->root.depth)
    g_array_append_val (outline->blocks, block);
  if (needs_shades (outline))
    add_to_column (column, branch, block.offset);
  block.offset += branch->unplaced;
  block.depth++;
  for (int child = branch->first_child; child != NO_BRANCH; child = branch_at (self, child)->next)
    {
      add_blocks (self, child, block, column);
      block.offset += branch_at (self, child)->size;
    }
}

static void
add_way (Outline *outline, const Path *path)
{
  int block = outline_find_path (outline, path);

  if (block == NO_BLOCK)
    return;

  OutlineSpot spot = { outline_block_at (outline, block)->offset, path->length };

  g_array_append_val (outline->solutions, spot);
}

static void
fill (Outliner *outliner, const Search *search, Outline *outline)
{
  const Stored *self = (Stored *) outliner;
  Solution solution = search_get_answer (search);
  OutlineBlock root = { .depth = outliner->root.depth };
  g_autofree OutlineLevel *levels = g_new0 (OutlineLevel, outline_count_levels (outline) + 1);
  Column column = { outline, .levels = levels };

  outline->estimated = self->nodes > EXACT_NODES;
  outline->grain = outline->estimated ? LEAST_SAMPLES * (self->nodes / SAMPLES) : 1;
  column.least_size = MAX (2 * outline->grain, self->nodes / MOST_COLUMNS);
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    {
      root.side = (gint16) side;
      if (branch_at (self, side)->size > 0)
        add_blocks (self, side, root, &column);
      root.offset += branch_at (self, side)->size;
    }
  close_column (&column, root.offset);
  outline_seal (outline);
  /* A search from roots in turn ends as solved, but has found no way. */
  if (solution.outcome != OUTCOME_SOLVED
      || counters_sum (&search->progress.counters, SOLUTION_EVENTS) == 0)
    return;
  add_way (outline, &solution.path);
  if (outline->levels[SIDE_BACKWARD]->len > 1 || solution.other_half.length > 0)
    add_way (outline, &solution.other_half);
}

const Outlining stored_outlining = { sizeof (Stored), init, clear, is_past_root, notice, fill };
