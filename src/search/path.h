/* The moves from a root to a node, however many they are.
 *
 * A Path is a plain value: it is copied by assignment, and never freed. It holds its last moves
 * itself, up to 128 of them. Those before lie in blocks of 128, which belong to a pool and are
 * shared by all paths that begin alike. A path of 300 moves is two blocks and a tail of 44.
 *
 * Every Setup has a pool, which it shares with those that are varied from it. A long path from a
 * search is thus good for as long as its puzzle is, just as a Moment is. A zeroed Path is empty,
 * and has no pool. If it grows long, it uses one that lasts as long as the program.
 */
#pragma once

#include <glib.h>

#define PATH_BLOCK 128

/* A puzzle packs each of its moves into a number that is not negative. */
typedef int Move;
#define NO_MOVE (-1)

typedef enum
{
  SIDE_FORWARD,
  SIDE_BACKWARD
} Side;
#define OTHER_SIDE(side) ((side) == SIDE_FORWARD ? SIDE_BACKWARD : SIDE_FORWARD)

typedef struct PathPool PathPool;

typedef struct
{
  Side side;
  int length; /* only to be read */
  PathPool *pool;
  /* The rest is for path.c. The tail is empty only if the path is. */
  const struct Pile *blocks;
  Move tail[PATH_BLOCK];
} Path;

/* Moves are numbered from 0. */
Move path_get (const Path *path, int index);

/* NO_MOVE if it has none. */
Move path_last (const Path *path);

/* All its moves, to be freed with g_free(). It is the quick way to read a long path. */
Move *path_list_moves (const Path *path);

void path_append (Path *path, Move move);

/* The path with one more move, and the one without its last. */
Path path_child (const Path *path, Move move);
Path path_parent (const Path *path);

Path path_prefix (const Path *path, int length);
int path_shared_length (const Path *a, const Path *b);
gboolean path_equal (const Path *a, const Path *b);

PathPool *path_pool_new (void);
PathPool *path_pool_ref (PathPool *pool);
void path_pool_unref (PathPool *pool);

/* Makes the paths of the nodes of one tree, on any thread. It remembers the way to every node at a
 * depth of 128, 256, …, so it seldom has to climb further than to the nearest of those. */
typedef struct PathTracer PathTracer;

/* Returns the move that leads to *@node, which is at @depth, and sets *@node to its parent. */
typedef Move (*PathClimb) (gconstpointer tree, guint64 *node, int depth);

/* @pool may be NULL. */
PathTracer *path_tracer_new (PathPool *pool);
PathTracer *path_tracer_ref (PathTracer *tracer);
void path_tracer_unref (PathTracer *tracer);

/* The path is on the forward side. */
Path path_tracer_trace (PathTracer *tracer, guint64 node, int depth, PathClimb climb,
                        gconstpointer tree);
