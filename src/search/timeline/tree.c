/* A list is made in three steps. First it gathers nodes from the stack, the way to the best
 * solution, the cursor's trail and the user's unfoldings. Then it sorts them by number, which puts
 * every node after its parent. Last it drops the repeats, and whatever has no parent in the list.
 */
#include "search/timeline/tree.h"

#include "search/stack.h"

/* Of a path that is too long, so many nodes are listed at each end. One more stands for the gap. */
#define ABOVE_GAP 2
#define BELOW_GAP 4
/* A tree with a gap is kept this low, so that it costs no more than a small one. */
#define MOST_ROWS_WITH_GAP 24
#define MOST_UNFOLDED 500

/* The children of an unfolded node, as far as they have been looked up. */
typedef struct
{
  guint64 node;
  int depth;
  GArray *children;
  guint64 needed; /* the children before this node are wanted */
} Unfolding;

typedef TreeNode (*FrameGetter) (const Search *search, int depth);

struct TreeModel
{
  GHashTable *folded;     /* of node numbers */
  GHashTable *unfoldings; /* by node number */
  GArray *kept;           /* of Path */
  TechniqueSet loop_enders;
  Seeker seeker;
  Unfolding *seeking;
};

static void
unfolding_free (gpointer data)
{
  Unfolding *unfolding = data;

  g_array_unref (unfolding->children);
  g_free (unfolding);
}

TreeModel *
tree_model_new (Timeline *timeline, TechniqueSet loop_enders)
{
  TreeModel *self = g_new0 (TreeModel, 1);

  self->folded = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->unfoldings = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, unfolding_free);
  self->kept = g_array_new (FALSE, FALSE, sizeof (Path));
  self->loop_enders = loop_enders;
  seeker_init (&self->seeker, timeline);
  return self;
}

void
tree_model_free (TreeModel *self)
{
  seeker_clear (&self->seeker);
  g_array_unref (self->kept);
  g_hash_table_unref (self->folded);
  g_hash_table_unref (self->unfoldings);
  g_free (self);
}

guint64
tree_model_trail_for (int leaves)
{
  return 12 * leaves + 2 * MOST_TREE_DEPTH;
}

void
tree_model_keep (TreeModel *self, const Path *path)
{
  g_array_append_vals (self->kept, path, 1);
}

void
tree_model_fold (TreeModel *self, guint64 node)
{
  self->seeking = NULL;
  g_hash_table_remove (self->unfoldings, &node);
  g_hash_table_add (self->folded, g_memdup2 (&node, sizeof node));
}

void
tree_model_unfold (TreeModel *self, const TreeNode *node)
{
  g_hash_table_remove (self->folded, &node->node);
  if (g_hash_table_contains (self->unfoldings, &node->node))
    return;

  Unfolding *unfolding = g_new (Unfolding, 1);

  *unfolding =
    (Unfolding){ node->node, node->depth, g_array_new (FALSE, FALSE, sizeof (TreeNode)) };
  g_hash_table_insert (self->unfoldings, &unfolding->node, unfolding);
}

gboolean
tree_model_is_folded (const TreeModel *self, guint64 node)
{
  return g_hash_table_contains (self->folded, &node);
}

gboolean
tree_model_has_unfolded (const TreeModel *self)
{
  return g_hash_table_size (self->unfoldings) > 0;
}

/* Adds the nodes of a path from depth @first to depth @last. Returns the one that stands for a gap,
 * or NO_NODE. */
static guint64
add_path (GArray *nodes, const Search *search, FrameGetter get_frame, int first, int last)
{
  gboolean has_gap = last > MOST_TREE_DEPTH && last - first > ABOVE_GAP + BELOW_GAP;
  int last_above = has_gap ? first + ABOVE_GAP : last;

  for (int depth = first; depth <= last_above; depth++)
    {
      TreeNode node = get_frame (search, depth);

      g_array_append_val (nodes, node);
    }
  if (!has_gap)
    return NO_NODE;

  guint64 gap = get_frame (search, last_above).node;

  for (int depth = last - BELOW_GAP + 1; depth <= last; depth++)
    {
      TreeNode node = get_frame (search, depth);

      if (depth == last - BELOW_GAP + 1)
        node.parent = gap;
      g_array_append_val (nodes, node);
    }
  return gap;
}

/* How many nodes on the way to the best solution are on the current path too. */
static int
count_open_best (const Search *search)
{
  int low = 0;
  int high = stack_count_best (search);

  while (low < high)
    {
      int middle = low + (high - low) / 2;
      TreeNode node = stack_get_best_frame (search, middle);

      if (stack_holds (search, &node))
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* A node leaves its footprint after its children, so going backward meets every ancestor first. */
static void
add_trail (const TreeModel *self, GArray *nodes, const GArray *trail, int leaves)
{
  for (guint i = trail->len; i > 0 && leaves > 0; i--)
    {
      const TreeNode *node = &g_array_index (trail, Footprint, i - 1).node;

      if (trail_repeats_cut (trail, i - 1, self->loop_enders))
        continue;
      g_array_append_vals (nodes, node, 1);
      if (node->end == node->node + 1)
        leaves--;
    }
}

/* What is not on the current path has left a footprint, and its ancestors have left theirs later.
 */
static void
add_kept (GArray *nodes, const Path *path, const Cursor *cursor)
{
  const Search *search = cursor_get_search (cursor);
  const GArray *trail = cursor_get_trail (cursor);
  int depth = 0;

  while (depth < MIN (path->length, search->progress.event.depth)
         && stack_get_frame (search, depth + 1).move == path_get (path, depth))
    depth++;

  guint64 parent = stack_get_frame (search, depth).node;

  for (guint i = trail->len; i > 0 && depth < path->length; i--)
    {
      const TreeNode *node = &g_array_index (trail, Footprint, i - 1).node;

      if (node->depth != depth + 1 || node->parent != parent
          || node->move != path_get (path, depth))
        continue;
      g_array_append_vals (nodes, node, 1);
      parent = node->node;
      depth++;
    }
}

/* The first node past the children of @parent that are finished. */
static guint64
find_finished_end (const Search *search, const TreeNode *parent)
{
  if (stack_holds (search, parent) && parent->depth < search->progress.event.depth)
    return stack_get_frame (search, parent->depth + 1).node;
  return parent->end;
}

/* The children that it adds may be unfolded in turn. */
static void
add_unfoldings (TreeModel *self, GArray *nodes, const Search *search)
{
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < nodes->len && tree_model_has_unfolded (self); i++)
    {
      TreeNode parent = g_array_index (nodes, TreeNode, i);
      Unfolding *unfolding = g_hash_table_lookup (self->unfoldings, &parent.node);

      if (unfolding == NULL || g_hash_table_contains (added, unfolding))
        continue;
      g_hash_table_add (added, unfolding);
      unfolding->needed = find_finished_end (search, &parent);
      for (guint j = 0; j < unfolding->children->len; j++)
        {
          const TreeNode *child = &g_array_index (unfolding->children, TreeNode, j);

          if (child->end <= unfolding->needed)
            g_array_append_vals (nodes, child, 1);
        }
    }
}

static int
compare_nodes (gconstpointer first, gconstpointer second)
{
  const TreeNode *a = first;
  const TreeNode *b = second;

  return (a->node > b->node) - (a->node < b->node);
}

/* How many of the @count nodes on a path lead up to @node, and so its row; or 0 if none is its
 * parent. */
static int
find_row (const guint64 *path, int count, const TreeNode *node)
{
  while (count > 0 && path[count - 1] != node->parent)
    count--;
  return count;
}

/* The nodes that stand for a gap, in the current path and in that to the best solution. */
typedef struct
{
  guint64 current;
  guint64 best;
} Gaps;

/* @follows_parent says that @node is just one level below its parent in the list. The current path
 * is never folded away. */
static gboolean
is_hidden (const TreeModel *self, const Search *search, Gaps gaps, const TreeNode *node,
           gboolean follows_parent)
{
  if (node->parent == gaps.current || node->parent == gaps.best)
    return follows_parent;
  return tree_model_is_folded (self, node->parent) && !stack_holds (search, node);
}

/* Drops repeats, all that a fold or a gap hides, and what is too deep for a row. */
static void
keep_visible (const TreeModel *self, GArray *nodes, const Search *search, Gaps gaps)
{
  int most_rows = gaps.current != NO_NODE ? MOST_ROWS_WITH_GAP : MOST_TREE_DEPTH + 1;
  /* The nodes that lead to the last one that was kept, by their rows. */
  guint64 path[MOST_TREE_DEPTH + 1] = { g_array_index (nodes, TreeNode, 0).node };
  int depths[MOST_TREE_DEPTH + 1] = { 0 };
  int rows = 1;
  guint kept = 1;

  for (guint i = 1; i < nodes->len; i++)
    {
      TreeNode node = g_array_index (nodes, TreeNode, i);
      int row = find_row (path, rows, &node);
      gboolean is_repeat = g_array_index (nodes, TreeNode, kept - 1).node == node.node;

      if (is_repeat || row == 0 || row == most_rows)
        continue;
      if (is_hidden (self, search, gaps, &node, node.depth == depths[row - 1] + 1))
        continue;
      path[row] = node.node;
      depths[row] = node.depth;
      rows = row + 1;
      g_array_index (nodes, TreeNode, kept++) = node;
    }
  g_array_set_size (nodes, kept);
}

GArray *
tree_model_list (TreeModel *self, const Cursor *cursor, int leaves)
{
  const Search *search = cursor_get_search (cursor);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (TreeNode));
  Gaps gaps;

  gaps.current = add_path (nodes, search, stack_get_frame, 0, search->progress.event.depth);
  gaps.best = add_path (nodes, search, stack_get_best_frame, count_open_best (search),
                        stack_count_best (search) - 1);
  add_trail (self, nodes, cursor_get_trail (cursor), leaves);
  for (guint i = 0; i < self->kept->len; i++)
    add_kept (nodes, &g_array_index (self->kept, Path, i), cursor);
  add_unfoldings (self, nodes, search);
  g_array_sort (nodes, compare_nodes);
  keep_visible (self, nodes, search, gaps);
  return nodes;
}

/* A child comes right after its parent, or right after the subtree of its elder sibling. */
static guint64
find_next_child (const Unfolding *unfolding)
{
  guint known = unfolding->children->len;

  if (known == 0)
    return unfolding->node + 1;
  return g_array_index (unfolding->children, TreeNode, known - 1).end;
}

static gboolean
lacks_children (gpointer node, gpointer data, gpointer unused)
{
  const Unfolding *unfolding = data;

  return unfolding->children->len < MOST_UNFOLDED
         && find_next_child (unfolding) < unfolding->needed;
}

/* The step that leaves a child tells both where it began and how large it is. */
static void
seek_next_child (TreeModel *self)
{
  self->seeking = g_hash_table_find (self->unfoldings, lacks_children, NULL);
  if (self->seeking == NULL)
    return;
  seeker_aim (&self->seeker, &(Goal){ GOAL_LEAVE, .count = find_next_child (self->seeking),
                                      .depth = self->seeking->depth + 1 });
}

static void
work_on_child (TreeModel *self, gint64 deadline)
{
  SeekResult result = seeker_work (&self->seeker, deadline);

  if (result == SEEK_WORKING)
    return;
  if (result == SEEK_FOUND && self->seeker.search->progress.event.kind != EVENT_DONE)
    {
      TreeNode child = search_get_node (self->seeker.search);

      g_array_append_val (self->seeking->children, child);
    }
  else
    self->seeking->needed = 0;
  seek_next_child (self);
}

gboolean
tree_model_work (TreeModel *self, gint64 deadline)
{
  if (self->seeking == NULL)
    seek_next_child (self);
  if (self->seeking == NULL)
    return FALSE;
  do
    work_on_child (self, deadline);
  while (self->seeking != NULL && g_get_monotonic_time () < deadline);
  return TRUE;
}
