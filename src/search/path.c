/* A pool holds each block once: a block with the same moves on top of the same blocks is looked up,
 * and not made again. So asking for the same path a thousand times takes no more memory than asking
 * once. */
#include "search/path.h"

#include "search/pile.h"

#include <string.h>

#define BLOCK_BYTES (PATH_BLOCK * sizeof (Move))

struct PathPool
{
  GMutex lock;
  GHashTable *blocks; /* a set of Pile, or NULL until a path grows long */
};

struct PathTracer
{
  PathPool *pool;
  GMutex lock;
  GHashTable *ways; /* from the number of a node to the blocks of all its moves */
};

static PathPool lasting_pool;

static const Move *
get_moves (const Pile *block)
{
  return (const Move *) block->bytes;
}

static guint
hash_block (gconstpointer data)
{
  const Pile *block = data;
  guint hash = g_direct_hash (block->below);

  for (int i = 0; i < PATH_BLOCK; i++)
    hash = hash * 31 + (guint) get_moves (block)[i];
  return hash;
}

static gboolean
blocks_are_equal (gconstpointer first, gconstpointer second)
{
  const Pile *a = first;
  const Pile *b = second;

  return a->below == b->below && memcmp (get_moves (a), get_moves (b), BLOCK_BYTES) == 0;
}

/* The pool's own block of these @moves on top of @below. */
static const Pile *
add_block (PathPool *pool, const Pile *below, const Move *moves)
{
  if (pool == NULL)
    pool = &lasting_pool;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&pool->lock);
  Pile *block = pile_push (pile_ref (below), BLOCK_BYTES, NULL);

  memcpy (block->bytes, moves, BLOCK_BYTES);
  if (pool->blocks == NULL)
    pool->blocks =
      g_hash_table_new_full (hash_block, blocks_are_equal, (GDestroyNotify) pile_unref, NULL);

  const Pile *known = g_hash_table_lookup (pool->blocks, block);

  if (known != NULL)
    {
      pile_unref (block);
      return known;
    }
  g_hash_table_add (pool->blocks, block);
  return block;
}

PathPool *
path_pool_new (void)
{
  PathPool *pool = g_atomic_rc_box_new0 (PathPool);

  g_mutex_init (&pool->lock);
  return pool;
}

PathPool *
path_pool_ref (PathPool *pool)
{
  return g_atomic_rc_box_acquire (pool);
}

static void
clear_pool (gpointer data)
{
  PathPool *pool = data;

  g_clear_pointer (&pool->blocks, g_hash_table_unref);
  g_mutex_clear (&pool->lock);
}

void
path_pool_unref (PathPool *pool)
{
  g_atomic_rc_box_release_full (pool, clear_pool);
}

/* How many moves of a path of @length lie before its tail. */
static int
find_tail (int length)
{
  return MAX (length - 1, 0) / PATH_BLOCK * PATH_BLOCK;
}

/* The moves of the block, or of the tail, that holds move @index. */
static const Move *
find_part (const Path *path, int index)
{
  if (index >= find_tail (path->length))
    return path->tail;
  return get_moves (pile_get_bottom (path->blocks, index / PATH_BLOCK + 1));
}

Move
path_get (const Path *path, int index)
{
  g_return_val_if_fail (index >= 0 && index < path->length, NO_MOVE);

  return find_part (path, index)[index % PATH_BLOCK];
}

Move
path_last (const Path *path)
{
  if (path->length == 0)
    return NO_MOVE;
  return path->tail[(path->length - 1) % PATH_BLOCK];
}

Move *
path_list_moves (const Path *path)
{
  Move *moves = g_new (Move, path->length + 1);
  int start = find_tail (path->length);

  memcpy (moves + start, path->tail, (path->length - start) * sizeof (Move));
  for (const Pile *block = path->blocks; block != NULL; block = block->below)
    {
      start -= PATH_BLOCK;
      memcpy (moves + start, block->bytes, BLOCK_BYTES);
    }
  return moves;
}

void
path_append (Path *path, Move move)
{
  if (path->length > 0 && path->length % PATH_BLOCK == 0)
    path->blocks = add_block (path->pool, path->blocks, path->tail);
  path->tail[path->length % PATH_BLOCK] = move;
  path->length++;
}

Path
path_child (const Path *path, Move move)
{
  Path child = *path;

  path_append (&child, move);
  return child;
}

Path
path_parent (const Path *path)
{
  return path_prefix (path, path->length - 1);
}

Path
path_prefix (const Path *path, int length)
{
  Path prefix = *path;

  prefix.length = CLAMP (length, 0, path->length);

  int start = find_tail (prefix.length);

  if (start < find_tail (path->length))
    {
      const Pile *last = pile_get_bottom (path->blocks, start / PATH_BLOCK + 1);

      memcpy (prefix.tail, last->bytes, BLOCK_BYTES);
      prefix.blocks = last->below;
    }
  return prefix;
}

static int
count_equal_moves (const Move *a, const Move *b, int most)
{
  int count = 0;

  while (count < most && a[count] == b[count])
    count++;
  return count;
}

/* It compares from the end, since all is equal from the first block that both paths share. */
int
path_shared_length (const Path *a, const Path *b)
{
  int most = MIN (a->length, b->length);
  int start = find_tail (most);
  int shared = start + count_equal_moves (find_part (a, start), find_part (b, start), most - start);
  const Pile *own = pile_get_bottom (a->blocks, start / PATH_BLOCK);
  const Pile *other = pile_get_bottom (b->blocks, start / PATH_BLOCK);

  while (own != other)
    {
      int equal = count_equal_moves (get_moves (own), get_moves (other), PATH_BLOCK);

      start -= PATH_BLOCK;
      if (equal < PATH_BLOCK)
        shared = start + equal;
      own = own->below;
      other = other->below;
    }
  return shared;
}

gboolean
path_equal (const Path *a, const Path *b)
{
  return a->side == b->side && a->length == b->length && path_shared_length (a, b) == a->length;
}

PathTracer *
path_tracer_new (PathPool *pool)
{
  PathTracer *tracer = g_atomic_rc_box_new0 (PathTracer);

  if (pool != NULL)
    tracer->pool = path_pool_ref (pool);
  g_mutex_init (&tracer->lock);
  tracer->ways = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  return tracer;
}

PathTracer *
path_tracer_ref (PathTracer *tracer)
{
  return g_atomic_rc_box_acquire (tracer);
}

static void
clear_tracer (gpointer data)
{
  PathTracer *tracer = data;

  g_hash_table_unref (tracer->ways);
  g_mutex_clear (&tracer->lock);
  g_clear_pointer (&tracer->pool, path_pool_unref);
}

void
path_tracer_unref (PathTracer *tracer)
{
  g_atomic_rc_box_release_full (tracer, clear_tracer);
}

/* A block's worth of moves, and the node that they lead to. */
typedef struct
{
  guint64 node;
  Move moves[PATH_BLOCK];
} Leg;

/* Climbs from @node, whose @depth is a whole number of blocks, until it meets a node that is known.
 * Then it comes down again, and remembers each node at the end of a block. */
static const Pile *
trace_blocks (PathTracer *tracer, guint64 node, int depth, PathClimb climb, gconstpointer tree)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&tracer->lock);
  g_autoptr (GArray) legs = g_array_new (FALSE, FALSE, sizeof (Leg));
  const Pile *blocks = g_hash_table_lookup (tracer->ways, &node);

  while (blocks == NULL && depth > 0)
    {
      Leg leg = { node };

      for (int i = PATH_BLOCK - 1; i >= 0; i--, depth--)
        leg.moves[i] = climb (tree, &node, depth);
      g_array_append_val (legs, leg);
      if (depth > 0)
        blocks = g_hash_table_lookup (tracer->ways, &node);
    }
  for (guint i = legs->len; i > 0; i--)
    {
      const Leg *leg = &g_array_index (legs, Leg, i - 1);

      blocks = add_block (tracer->pool, blocks, leg->moves);
      g_hash_table_insert (tracer->ways, g_memdup2 (&leg->node, sizeof leg->node),
                           (gpointer) blocks);
    }
  return blocks;
}

Path
path_tracer_trace (PathTracer *tracer, guint64 node, int depth, PathClimb climb, gconstpointer tree)
{
  Path path = { SIDE_FORWARD, depth, tracer->pool };
  int start = find_tail (depth);

  for (; depth > start; depth--)
    path.tail[depth - 1 - start] = climb (tree, &node, depth);
  if (start > 0)
    path.blocks = trace_blocks (tracer, node, start, climb, tree);
  return path;
}
