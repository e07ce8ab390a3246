/* Outlines, against the whole tree of the same search kept in memory. */
#include "scenes/map/depth-counts.h"
#include "scenes/map/mapper.h"
#include "scenes/walk.h"
#include "search/engine.h"
#include "search/outline/outliner.h"
#include "support/support.h"

#include <math.h>

typedef struct
{
  guint64 parent;
  guint64 size;
  int depth;
  Move move;
  Verdict verdict;
  Side side;
} Node;

static Node *
node_at (GArray *nodes, guint64 number)
{
  return &g_array_index (nodes, Node, number);
}

static gboolean
keep_node (const Search *search, const Event *event, gpointer nodes)
{
  if (!(EVENT_BIT (event->kind) & NODE_EVENTS))
    return FALSE;

  TreeNode found = search_get_node (search);
  Node node = { found.parent, 1, event->depth, found.move, event->verdict, event->side };

  g_array_append_val ((GArray *) nodes, node);
  return FALSE;
}

static GArray *
grow_tree (const Setup *setup, guint64 steps)
{
  g_autoptr (Search) search = setup_start_search (setup);
  GArray *nodes = g_array_new (FALSE, FALSE, sizeof (Node));

  search_run (search, steps, keep_node, nodes);
  for (guint i = nodes->len - 1; i > 0; i--)
    if (node_at (nodes, i)->depth > 0)
      node_at (nodes, node_at (nodes, i)->parent)->size += node_at (nodes, i)->size;
  return nodes;
}

static Outline *
outline_steps (const Setup *setup, guint64 steps)
{
  g_autoptr (Search) search = setup_start_search (setup);
  g_autoptr (Outliner) outliner = outliner_new (search, NULL);

  search_run (search, steps, outliner_observe, outliner);
  return outliner_draw_up (outliner, search);
}

/* For each node, its block or NO_BLOCK. */
static int *
match_blocks (const Outline *outline, GArray *nodes)
{
  g_autoptr (GHashTable) children = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  int *blocks = g_new0 (int, nodes->len);

  for (int i = 0; i < (int) outline->blocks->len; i++)
    {
      const OutlineBlock *block = outline_block_at (outline, i);

      g_hash_table_insert (children,
                           g_strdup_printf ("%d %d", block->parent,
                                            block->depth > 0 ? block->move : (Move) block->side),
                           GINT_TO_POINTER (i + 1));
    }
  for (guint i = 0; i < nodes->len; i++)
    {
      const Node *node = node_at (nodes, i);
      int parent = node->depth > 0 ? blocks[node->parent] : NO_BLOCK;
      g_autofree char *key =
        g_strdup_printf ("%d %d", parent, node->depth > 0 ? node->move : (Move) node->side);

      blocks[i] = node->depth > 0 && parent == NO_BLOCK
                    ? NO_BLOCK
                    : GPOINTER_TO_INT (g_hash_table_lookup (children, key)) - 1;
    }
  return blocks;
}

static void
assert_same_sizes (const Outline *outline, GArray *nodes)
{
  g_autofree int *blocks = match_blocks (outline, nodes);
  double slack = outline->estimated ? 0.02 * nodes->len : 0;

  for (guint i = 0; i < nodes->len; i++)
    {
      double size = (double) node_at (nodes, i)->size;

      if (blocks[i] == NO_BLOCK)
        g_assert_cmpfloat (size, <, (double) outline->grain + slack);
      else
        g_assert_cmpfloat (fabs ((double) outline_block_at (outline, blocks[i])->size - size), <=,
                           slack);
      if (blocks[i] != NO_BLOCK && outline->numbered)
        g_assert_cmpuint (outline_block_at (outline, blocks[i])->offset, ==, i);
    }
}

static void
assert_same_levels (const Outline *outline, GArray *nodes)
{
  int count = outline_count_levels (outline);
  g_autofree OutlineLevel *levels = g_new0 (OutlineLevel, count);

  for (guint i = 0; i < nodes->len; i++)
    {
      const Node *node = node_at (nodes, i);

      g_assert_cmpint (node->depth, <, count);
      if (IS_CUT (node->verdict))
        levels[node->depth].cuts[node->verdict]++;
      else
        levels[node->depth].visited++;
    }
  for (int depth = 0; depth < count; depth++)
    {
      OutlineLevel level = outline_sum_levels (outline, depth, depth + 1);

      g_assert_cmpmem (&level, sizeof level, &levels[depth], sizeof level);
    }
}

static void
assert_shades_are_true (const Outline *outline, GArray *nodes)
{
  guint64 covered = 0;

  for (guint i = 0; i < outline->shades->len && outline->numbered; i++)
    {
      const OutlineShade *shade = &g_array_index (outline->shades, OutlineShade, i);
      guint64 at_depth = 0;
      int deepest = 0;

      for (guint64 node = shade->offset; node < shade->offset + shade->size; node++)
        {
          deepest = MAX (deepest, node_at (nodes, node)->depth);
          at_depth += node_at (nodes, node)->depth == shade->depth;
        }
      /* The first shade of a column only says how deep it is. A column ends a node early. */
      if (shade->nodes == 0)
        g_assert_cmpint (shade->depth, ==, deepest);
      else
        g_assert_cmpfloat (fabs ((double) shade->nodes - (double) at_depth), <=, 1);
      covered += shade->nodes == 0 ? shade->size : 0;
    }
  g_assert_cmpuint (covered, ==, outline->numbered && outline->grain > 1 ? nodes->len : 0);
}

static void
assert_outline_is_true (const Setup *setup, guint64 steps)
{
  g_autoptr (GArray) nodes = grow_tree (setup, steps);
  g_autoptr (Outline) outline = outline_steps (setup, steps);

  g_assert_cmpuint (outline->total, ==, nodes->len);
  assert_same_sizes (outline, nodes);
  assert_same_levels (outline, nodes);
  assert_shades_are_true (outline, nodes);
}

static void
test_every_strategy (void)
{
  for (guint i = 0; i < puzzle_count (); i++)
    for (const Strategy *strategy = puzzle_at (i)->strategies; strategy->name != NULL; strategy++)
      {
        g_autoptr (Setup) first =
          setup_from_text (puzzle_at (i)->id, puzzle_at (i)->examples[0].text, "textbook");
        g_autoptr (Setup) setup = setup_vary_strategy (first, strategy);

        g_test_message ("%s, %s", puzzle_at (i)->id, strategy->name);
        for (guint64 steps = 1; steps < 30; steps++)
          assert_outline_is_true (setup, steps);
        assert_outline_is_true (setup, 20000);
      }
}

static void
test_large (gconstpointer input)
{
  g_autoptr (Setup) setup = setup_from_data (input, "textbook");
  g_autoptr (Outline) outline = outline_steps (setup, 400000);

  g_assert_cmpuint (outline->grain, >, 1);
  g_assert_cmpuint (outline->blocks->len, <, 50000);
  assert_outline_is_true (setup, 400000);
}

static void
get_no_path (const Search *search, Path *path)
{
}

static void
get_no_node (const Search *search, TreeNode *node)
{
  *node = (TreeNode){ .verdict = VERDICT_OPEN };
}

/* One chain of calls, as a student's program may make. */
static void
test_deep (void)
{
  static const Engine engine = { .get_path = get_no_path,
                                 .get_node = get_no_node,
                                 .outlining = &nested_outlining };
  const int calls = 100000;
  Search search = { .engine = &engine };
  g_autoptr (Outliner) outliner = outliner_new (&search, NULL);

  for (int step = 0; step < 2 * calls; step++)
    {
      search_record (&search, step < calls ? (Event){ EVENT_VISIT, step, VERDICT_OPEN }
                                           : (Event){ EVENT_BACKTRACK, 2 * calls - 1 - step });
      outliner_observe (&search, &search.progress.event, outliner);
    }

  g_autoptr (Outline) outline = outliner_draw_up (outliner, &search);
  const OutlineBlock *last = outline_block_at (outline, (int) outline->blocks->len - 1);

  g_assert_cmpuint (outline->total, ==, calls);
  g_assert_cmpuint (outline->blocks->len, <, 1200);
  g_assert_cmpint (outline_count_levels (outline), ==, calls / outline->level_size + 1);
  g_assert_cmpint (last->depth, >, calls - outline->level_size);
  g_assert_cmpuint (last->size, ==, calls - last->depth);
}

/* The largest block that is under a fiftieth of the whole. */
static int
choose_block (const Outline *outline)
{
  int best = NO_BLOCK;

  for (int i = 0; i < (int) outline->blocks->len; i++)
    if (outline_block_at (outline, i)->size < MIN (outline->total / 50, 20000)
        && (best == NO_BLOCK
            || outline_block_at (outline, i)->size > outline_block_at (outline, best)->size))
      best = i;
  return best;
}

static void
test_zoom (gconstpointer input)
{
  g_autoptr (Setup) setup = setup_from_data (input, "textbook");
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  g_autoptr (Mapper) mapper = mapper_new (setup, walk->timeline);

  timeline_set_horizon (walk->timeline, 400000);
  mapper_settle (mapper);

  g_autoptr (Outline) whole = outline_ref (mapper_get_map (mapper).outline);
  g_autoptr (GArray) nodes = grow_tree (setup, whole->steps);
  g_autofree int *blocks = match_blocks (whole, nodes);
  int chosen = choose_block (whole);
  OutlineRoot root = outline_get_root (whole, chosen);
  guint node = 0;

  while (node < nodes->len && blocks[node] != chosen)
    node++;
  g_assert_cmpuint (node, <, nodes->len);
  mapper_zoom (mapper, &root);
  mapper_settle (mapper);
  g_assert_cmpuint (whole->grain, >, 1);
  g_assert_cmpuint (mapper_get_map (mapper).outline->total, ==, node_at (nodes, node)->size);
  g_assert_cmpuint (mapper_get_map (mapper).outline->blocks->len, ==, node_at (nodes, node)->size);
  root = outline_root_climb (&root, 0);
  mapper_zoom (mapper, &root);
  g_assert_true (mapper_get_map (mapper).outline == whole);
}

static void
assert_says (const char *input, const char *expected)
{
  g_autoptr (Setup) setup = setup_from_data (input, "textbook");
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  g_autoptr (Mapper) mapper = mapper_new (setup, walk->timeline);

  mapper_settle (mapper);

  Map map = mapper_get_map (mapper);
  g_autofree char *sentence = map_describe (&map);

  g_assert_cmpstr (sentence, ==, expected);
}

static void
test_sentences (void)
{
  assert_says ("small/mayan/sample.in",
               "Depth 3 holds 91% of the nodes. The cuts leave 1,400 of 2,843.");
  assert_says ("small/chain/sample.in", "Depths 2 to 7 hold 94% of the nodes. Nodes in all: 38.");
}

/* With no cut, an Alphametic of 6 letters that has no solution has 6! nodes at its last depth. */
static void
test_estimate (void)
{
  g_autoptr (Setup) setup =
    setup_from_text ("alphametic", "6\nABCDEF\nABCDEF\nABCDEF\n", "top-carry");
  g_autoptr (Outline) outline = outline_steps (setup, ALL_STEPS);
  g_autoptr (GArray) uncut = depth_counts_without_cuts (outline, NULL, 0);

  g_assert_cmpfloat_with_epsilon (g_array_index (uncut, double, 6), 720, 0.01);
  g_assert_cmpfloat_with_epsilon (depth_counts_get_branching (outline, 0, 1), 3, 0.01);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/outline/every-strategy", test_every_strategy);
  g_test_add_data_func ("/outline/large/cuts", "hard/alphametic/n18-worst.in", test_large);
  g_test_add_data_func ("/outline/large/solutions", "hard/chain/hub-20.in", test_large);
  g_test_add_data_func ("/outline/large/stored", "hard/rewrite/flip-11.in", test_large);
  g_test_add_func ("/outline/deep", test_deep);
  g_test_add_data_func ("/outline/zoom/nested", "hard/alphametic/n18-worst.in", test_zoom);
  g_test_add_data_func ("/outline/zoom/stored", "hard/rewrite/flip-11.in", test_zoom);
  g_test_add_func ("/outline/sentences", test_sentences);
  g_test_add_func ("/outline/estimate", test_estimate);
  return g_test_run ();
}
