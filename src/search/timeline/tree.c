#include "search/timeline/tree.h"

#include "search/stack.h"

/* Of a path that is too long, so many nodes are listed at each end. One more stands for the gap. */
#define ABOVE_GAP 2
#define BELOW_GAP 4

/* The children of an unfolded node, as far as they have been looked up. */
typedef struct
{
  guint64 node;
  Path path;
  GArray *moves;
  GArray *children;
  guint64 needed; /* the children before this node are wanted */
} Unfolding;

struct TreeModel
{
  GHashTable *folded;     /* of node numbers */
  GHashTable *unfoldings; /* by node number */
  GArray *kept;           /* of Path */
  Seeker seeker;
  Unfolding *seeking;
};

static void
unfolding_free (gpointer data)
{
  Unfolding *unfolding = data;

  g_array_unref (unfolding->moves);
  g_array_unref (unfolding->children);
  g_free (unfolding);
}

TreeModel *
tree_model_new (Timeline *timeline)
{
  TreeModel *self = g_new0 (TreeModel, 1);

  self->folded = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->unfoldings = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, unfolding_free);
  self->kept = g_array_new (FALSE, FALSE, sizeof (Path));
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
tree_model_unfold (TreeModel *self, guint64 node, const Path *path, const GArray *moves)
{
  g_hash_table_remove (self->folded, &node);
  if (g_hash_table_contains (self->unfoldings, &node))
    return;

  Unfolding *unfolding = g_new (Unfolding, 1);

  *unfolding = (Unfolding){ node, *path, g_array_copy ((GArray *) moves),
                            g_array_new (FALSE, FALSE, sizeof (TreeNode)), 0 };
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

static gboolean
has_gap (const Search *search)
{
  return search->progress.event.depth > MOST_TREE_DEPTH;
}

static void
add_paths (GArray *nodes, const Search *search)
{
  int n_best = 0;
  const TreeNode *best = stack_get_best (search, &n_best);
  int last = search->progress.event.depth;

  for (int depth = 0; depth <= last; depth++)
    {
      gboolean skips = depth == ABOVE_GAP + 1 && has_gap (search);
      TreeNode node = stack_get_frame (search, skips ? last - BELOW_GAP + 1 : depth);

      if (skips)
        node.parent = stack_get_frame (search, ABOVE_GAP).node;
      depth = node.depth;
      g_array_append_val (nodes, node);
    }
  for (int depth = 0; depth < n_best; depth++)
    if (!stack_holds (search, &best[depth]))
      g_array_append_val (nodes, best[depth]);
}

/* A node leaves its footprint after its children, so going backward meets every ancestor first. */
static void
add_trail (GArray *nodes, const GArray *trail, int leaves)
{
  for (guint i = trail->len; i > 0 && leaves > 0; i--)
    {
      const TreeNode *node = &g_array_index (trail, Footprint, i - 1).node;

      g_array_append_vals (nodes, node, 1);
      leaves -= node->end == node->node + 1;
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

static void
add_unfoldings (TreeModel *self, GArray *nodes, const Search *search)
{
  g_autoptr (GHashTable) added = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < nodes->len && g_hash_table_size (self->unfoldings) > 0; i++)
    {
      TreeNode parent = g_array_index (nodes, TreeNode, i);
      Unfolding *unfolding = g_hash_table_lookup (self->unfoldings, &parent.node);

      if (unfolding == NULL || !g_hash_table_add (added, unfolding))
        continue;
      unfolding->needed =
        stack_holds (search, &parent) && parent.depth < search->progress.event.depth
          ? stack_get_frame (search, parent.depth + 1).node
          : parent.end;
      for (guint child = 0;
           child < unfolding->children->len
           && g_array_index (unfolding->children, TreeNode, child).end <= unfolding->needed;
           child++)
        g_array_append_val (nodes, g_array_index (unfolding->children, TreeNode, child));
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

/* Drops repeats, all that a fold or a gap hides, and what is too deep for a row. The current path
 * is never hidden. */
static void
keep_visible (const TreeModel *self, GArray *nodes, const Search *search)
{
  guint64 path[MOST_TREE_DEPTH + 1] = { g_array_index (nodes, TreeNode, 0).node };
  guint64 gap = has_gap (search) ? stack_get_frame (search, ABOVE_GAP).node : NO_NODE;
  int rows = 1;
  guint kept = 1;

  for (guint i = 1; i < nodes->len; i++)
    {
      TreeNode node = g_array_index (nodes, TreeNode, i);
      int row = find_row (path, rows, &node);
      gboolean hidden = node.parent == gap ? node.depth == ABOVE_GAP + 1
                                           : tree_model_is_folded (self, node.parent)
                                               && !stack_holds (search, &node);

      if (g_array_index (nodes, TreeNode, kept - 1).node == node.node || row == 0
          || row == MOST_TREE_DEPTH + 1 || hidden)
        continue;
      path[row] = node.node;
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

  add_paths (nodes, search);
  add_trail (nodes, cursor_get_trail (cursor), leaves);
  for (guint i = 0; i < self->kept->len; i++)
    add_kept (nodes, &g_array_index (self->kept, Path, i), cursor);
  add_unfoldings (self, nodes, search);
  g_array_sort (nodes, compare_nodes);
  keep_visible (self, nodes, search);
  return nodes;
}

static gboolean
lacks_children (gpointer node, gpointer data, gpointer unused)
{
  const Unfolding *unfolding = data;
  guint known = unfolding->children->len;
  guint64 next =
    known > 0 ? g_array_index (unfolding->children, TreeNode, known - 1).end : unfolding->node + 1;

  return known < unfolding->moves->len && next < unfolding->needed;
}

/* The step that leaves a child tells both where it began and how large it is. */
static gboolean
seek_next_child (TreeModel *self)
{
  self->seeking = g_hash_table_find (self->unfoldings, lacks_children, NULL);
  if (self->seeking == NULL)
    return FALSE;

  Goal goal = { GOAL_PLACE, .place = { self->seeking->path, EVENT_BACKTRACK } };

  path_append (&goal.place.path,
               g_array_index (self->seeking->moves, Move, self->seeking->children->len));
  seeker_aim (&self->seeker, &goal);
  return TRUE;
}

gboolean
tree_model_work (TreeModel *self, gint64 deadline)
{
  gboolean worked = FALSE;

  while ((self->seeking != NULL || seek_next_child (self))
         && (!worked || g_get_monotonic_time () < deadline))
    {
      SeekResult result = seeker_work (&self->seeker, deadline);

      worked = TRUE;
      if (result == SEEK_WORKING)
        continue;
      if (result == SEEK_FOUND)
        {
          TreeNode child = search_get_node (self->seeker.search);

          g_array_append_val (self->seeking->children, child);
        }
      else
        self->seeking->needed = 0;
      self->seeking = NULL;
    }
  return worked;
}
