/* The pushes of a watched queue, as a tree. Nodes are numbered in the order pushed. */
#pragma once

#include "watch/record/shape.h"

#define NO_PUSH G_MAXUINT32

typedef struct
{
  guint32 parent; /* or NO_PUSH */
  guint32 depth;
  guint32 step;
  guint32 expanded; /* the first step that does, or NO_PUSH */
  /* The first root of its search. A root begins a new search if an item has been expanded since the
   * last root. */
  guint32 search;
} Push;

typedef struct
{
  guint32 count;
  Push *pushes;
  guint32 n_layers;
  guint32 *by_layer;   /* the nodes, a layer after another */
  guint32 *starts;     /* of each layer in that, and of one more */
  guint32 *block_ends; /* lets the list of waiting nodes skip those that are long gone */
} QueueTree;

QueueTree *queue_tree_new (const Shape *shape);
void queue_tree_free (QueueTree *tree);

static inline gboolean
queue_tree_has_many_roots (const QueueTree *tree)
{
  return tree->starts[1] > 1;
}

/* How many of the nodes before @end lie at @depth. */
guint32 queue_tree_count_layer (const QueueTree *tree, guint32 depth, guint32 end);

/* The last node that is pushed by @step or before it. */
guint32 queue_tree_find_step (const QueueTree *tree, guint32 step);

/* The nodes that wait in the queue after @step, in the order in which they will leave it. An array
 * of guint32. */
GArray *queue_tree_list_waiting (const QueueTree *tree, guint32 step);
