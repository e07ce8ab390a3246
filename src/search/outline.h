/* A sketch of a whole search in bounded space: as many of its top levels as fit, with exact sizes.
 */
#pragma once

#include "search/search.h"

typedef struct
{
  guint64 node;
  guint64 size; /* of its subtree, itself included */
  Move move;
  int depth;
  Verdict verdict;
  gboolean holds_solution;
} OutlineNode;

typedef struct
{
  guint64 total;
  /* Depth first. */
  GArray *nodes; /* in the order reached */
  int depth;     /* the deepest level that is kept */
  guint open[MAX_DEPTH + 1];
  /* Breadth first. */
  guint32 layers[2][MAX_LEVELS];
} Outline;

Outline *outline_new (void);
void outline_free (Outline *outline);

/* The observer of a search from its first step. */
gboolean outline_observe (const Search *search, const Event *event, gpointer outline);
void outline_finish (Outline *outline, const Search *search);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outline, outline_free)
