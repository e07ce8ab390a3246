/* Paths against plain arrays, at lengths on both sides of the ends of their blocks. */
#include "search/path.h"
#include "search/pile.h"
#include "support/support.h"

#define LONGEST (9 * PATH_BLOCK)

static void
assert_holds (const Path *path, const Move *moves, int length)
{
  g_autofree Move *listed = path_list_moves (path);

  g_assert_cmpint (path->length, ==, length);
  g_assert_cmpmem (listed, length * sizeof (Move), moves, length * sizeof (Move));
  g_assert_cmpint (path_last (path), ==, length > 0 ? moves[length - 1] : NO_MOVE);
  for (int i = 0; i < length; i += 37)
    g_assert_cmpint (path_get (path, i), ==, moves[i]);
}

static Path
make_path (PathPool *pool, const Move *moves, int length)
{
  Path path = { .pool = pool };

  for (int i = 0; i < length; i++)
    path_append (&path, moves[i]);
  return path;
}

static void
test_prefixes (void)
{
  PathPool *pool = path_pool_new ();
  PathPool *other_pool = path_pool_new ();
  Move moves[LONGEST];

  for (int i = 0; i < LONGEST; i++)
    moves[i] = g_test_rand_int_range (0, 4);

  Path whole = make_path (pool, moves, LONGEST);
  Path foreign = make_path (other_pool, moves, LONGEST);

  g_assert_true (path_equal (&whole, &foreign));
  for (int length = 0; length < LONGEST; length++)
    {
      Path prefix = path_prefix (&whole, length);
      Path branch = path_child (&prefix, moves[length] + 1);

      assert_holds (&prefix, moves, length);
      g_assert_cmpint (path_shared_length (&prefix, &whole), ==, length);
      /* It goes on as the whole does, so only one move tells them apart. */
      for (int i = length + 1; i < MIN (length + 3 * PATH_BLOCK, LONGEST); i++)
        path_append (&branch, moves[i]);
      g_assert_cmpint (path_shared_length (&branch, &whole), ==, length);
      g_assert_cmpint (path_shared_length (&foreign, &branch), ==, length);
    }
  assert_holds (&whole, moves, LONGEST);
  g_assert_true (make_path (pool, moves, LONGEST).blocks == whole.blocks);
  path_pool_unref (pool);
  path_pool_unref (other_pool);
}

/* A node of this tree is its depth. */
static Move
climb_and_count (gconstpointer counter, guint64 *node, int depth)
{
  ++**(int *const *) counter;
  g_assert_cmpuint (*node, ==, depth);
  --*node;
  return depth % 7;
}

static void
test_tracer (void)
{
  PathPool *pool = path_pool_new ();
  PathTracer *tracer = path_tracer_new (pool);
  Move moves[LONGEST];
  int climbs = 0;
  int *counter = &climbs;

  for (int i = 0; i < LONGEST; i++)
    moves[i] = (i + 1) % 7;
  path_tracer_trace (tracer, LONGEST, LONGEST, climb_and_count, &counter);
  for (int depth = 0; depth <= LONGEST; depth++)
    {
      climbs = 0;

      Path path = path_tracer_trace (tracer, depth, depth, climb_and_count, &counter);

      assert_holds (&path, moves, depth);
      g_assert_cmpint (climbs, <=, PATH_BLOCK);
    }
  path_tracer_unref (tracer);
  path_pool_unref (pool);
}

static void
test_pile (void)
{
  gsize tally = 0;
  Pile *pile = NULL;

  for (int i = 0; i < 1000; i++)
    pile = pile_push (pile, 10, &tally);
  for (int height = 0; height <= 1000; height++)
    g_assert_cmpint (pile_get_height (pile_get_bottom (pile, height)), ==, height);

  Pile *bottom = pile_ref (pile_get_bottom (pile, 300));

  pile_unref (pile);
  g_assert_cmpuint (tally, ==, 3000);
  pile_unref (bottom);
  g_assert_cmpuint (tally, ==, 0);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/paths/prefixes", test_prefixes);
  g_test_add_func ("/paths/tracer", test_tracer);
  g_test_add_func ("/paths/pile", test_pile);
  return g_test_run ();
}
