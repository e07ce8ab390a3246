/* The pushes of a watched queue, as a tree. Nodes are numbered in the order pushed. */
#pragma once

#include "search/event.h"
#include "watch/record/shape.h"

#define NO_PUSH G_MAXUINT32
#define ANCHOR_DEPTH (PATH_BLOCK - 2)

typedef struct
{
  guint32 parent; /* or NO_PUSH */
  guint32 depth;
  guint32 step;
  guint32 expanded; /* the first step that does, or NO_PUSH */
  guint32 anchor;   /* itself, or if it is too deep for a path, its ancestor at ANCHOR_DEPTH */
} Push;

typedef struct
{
  guint32 count;
  Push *pushes;
  guint32 n_layers;
  guint32 *by_layer; /* the nodes, a layer after another */
  guint32 *starts;   /* of each layer in that, and of one more */
} QueueTree;

QueueTree *queue_tree_new (const Shape *shape);
void queue_tree_free (QueueTree *tree);

static inline gboolean
queue_tree_has_many_roots (const QueueTree *tree)
{
  return tree->starts[1] > 1;
}

/* Its moves are the steps of the pushes. Of many roots, it begins with that of its own. One that is
 * too long skips to its last move. */
Path queue_tree_get_path (const QueueTree *tree, guint32 node);

/* How many of the nodes before @end lie at @depth. */
guint32 queue_tree_count_layer (const QueueTree *tree, guint32 depth, guint32 end);

/* The node that @step pushes. */
guint32 queue_tree_find_step (const QueueTree *tree, guint32 step);
