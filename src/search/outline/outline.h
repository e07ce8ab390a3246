/* A whole search in bounded space: its large subtrees, and its counts by depth.
 *
 * The nodes lie on one axis, on which a subtree is a range that begins with its root. An outline is
 * filled in once, sealed, and from then on only read, by any thread.
 */
#pragma once

#include "search/search.h"

#define NO_BLOCK (-1)

/* A node can be a block at each of so many depths. Below them only some depths have blocks. */
#define OUTLINE_FULL_DEPTHS 128

typedef struct
{
  guint64 offset;
  guint64 size; /* its root included */
  int depth;
  Move move;
  gint16 verdict;
  gint16 side;
  int parent; /* the nearest ancestor that is a block; the seal finds it */
} OutlineBlock;

/* The nodes at one depth in a range of the axis, where the blocks may leave them out. */
typedef struct
{
  guint64 offset;
  guint64 size;
  int depth;
  Verdict technique; /* the one that cut most there, or VERDICT_OPEN */
  guint64 cuts;      /* that it made */
  guint64 nodes;
} OutlineShade;

/* A place on the map. */
typedef struct
{
  guint64 offset;
  int depth;
} OutlineSpot;

typedef struct
{
  guint64 visited;
  guint64 cuts[MAX_TECHNIQUES];
} OutlineLevel;

/* The node whose subtree is outlined. Zeroed, it stands for the whole search. */
typedef struct
{
  gboolean is_part;
  int depth;
  Path path;                              /* as far as the blocks on the way tell it */
  guint64 node;                           /* where offsets are numbers of nodes */
  guint64 above[OUTLINE_FULL_DEPTHS + 1]; /* the same, at the first depths of the path */
} OutlineRoot;

typedef struct
{
  OutlineRoot root;
  guint64 steps;      /* that the search had taken */
  guint64 first;      /* the offset at which the axis begins */
  guint64 total;      /* the nodes on the axis */
  guint64 grain;      /* smaller subtrees may be no blocks */
  gboolean numbered;  /* an offset is the number of a node */
  gboolean estimated; /* the sizes of the blocks come from a sample */
  GArray *blocks;     /* once sealed, parents first, from the left */
  GArray *shades;
  GArray *solutions; /* of OutlineSpot */
  GArray *levels[2]; /* for each side, from the depth of the root */
  int level_size;    /* the depths in each: 1, unless the search is very deep */
} Outline;

Outline *outline_new (void);
Outline *outline_ref (const Outline *outline);
void outline_unref (Outline *outline);

/* For the one who fills it in. */
OutlineLevel *outline_get_level (Outline *outline, int level, Side side);
void outline_seal (Outline *outline);

static inline const OutlineBlock *
outline_block_at (const Outline *outline, int index)
{
  return &g_array_index (outline->blocks, OutlineBlock, index);
}

/* The moves to a block. FALSE if some node on the way to it is no block. */
gboolean outline_get_path (const Outline *outline, int block, Path *path);

/* The deepest block on the way to a spot, or to the end of a path; or NO_BLOCK. */
int outline_find_spot (const Outline *outline, OutlineSpot spot);
int outline_find_path (const Outline *outline, const Path *path);

/* Where the latest step of @search lies. */
OutlineSpot outline_locate (const Outline *outline, const Search *search);

/* For looking closer at a block, and for the way back to its ancestor at @depth. */
OutlineRoot outline_get_root (const Outline *outline, int block);
OutlineRoot outline_root_climb (const OutlineRoot *root, int depth);

int outline_count_levels (const Outline *outline);

/* The sum of the levels from @first up to @end, on one side or on both. */
OutlineLevel outline_sum_side (const Outline *outline, Side side, int first, int end);
OutlineLevel outline_sum_levels (const Outline *outline, int first, int end);
guint64 outline_level_count_nodes (const OutlineLevel *level);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outline, outline_unref)
