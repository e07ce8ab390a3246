/* The rows of a comparison, and the outlines of their trees. */
#include "support/support.h"
#include "tools/comparison.h"

static void
wait_for_rows (const Comparison *comparison)
{
  while (comparison_count_done (comparison) < comparison_count_rows (comparison))
    g_usleep (1000);
}

/* A node's size is itself and its children's, but on the last level that is kept. */
static void
assert_outline_adds_up (const Outline *outline)
{
  const OutlineNode *first = &g_array_index (outline->nodes, OutlineNode, 0);
  const OutlineNode *end = first + outline->nodes->len;

  g_assert_cmpuint (first->size, ==, outline->total);
  for (const OutlineNode *node = first; node < end; node++)
    {
      guint64 size = 1;

      for (const OutlineNode *below = node + 1; below < end && below->depth > node->depth; below++)
        size += below->depth == node->depth + 1 ? below->size : 0;
      if (node->depth < outline->depth)
        g_assert_cmpuint (node->size, ==, size);
    }
}

static void
assert_layers_add_up (const Outline *outline, const Counters *counters)
{
  guint64 stored = 0;

  for (int depth = 0; depth < MAX_LEVELS; depth++)
    stored += outline->layers[SIDE_FORWARD][depth] + outline->layers[SIDE_BACKWARD][depth];
  g_assert_cmpuint (stored, ==, counters->events[EVENT_VISIT]);
}

static void
check_row (const Problem *chosen, const ComparisonRow *row, int index)
{
  g_autoptr (Problem) problem =
    problem_vary (chosen, chosen->techniques ^ (index > 0 ? TECHNIQUE_BIT (index - 1) : 0));
  Counters counters;
  Solution solution = problem_solve (problem, (Limits){ 0 }, &counters, NULL);
  g_autofree char *answer = problem_describe_answer (problem, &solution);
  g_autofree char *result = comparison_row_get_result (row);

  g_assert_cmphex (row->problem->techniques, ==, problem->techniques);
  g_assert_cmpmem (&row->counters, sizeof counters, &counters, sizeof counters);
  g_assert_cmpstr (result, ==, answer);
  if (!problem_stores_states (problem))
    assert_outline_adds_up (row->outline);
  else
    assert_layers_add_up (row->outline, &counters);
}

static void
test_rows (gconstpointer input)
{
  g_autoptr (Problem) problem = problem_from_data (input, "textbook");
  g_autoptr (Comparison) comparison = comparison_new (problem, (Limits){ .seconds = 1000 });

  comparison_start (comparison);
  wait_for_rows (comparison);
  g_assert_cmpint (comparison_count_rows (comparison), ==, problem->puzzle->n_techniques + 1);
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    check_row (problem, comparison_get_row (comparison, i), i);
}

static void
test_stop (void)
{
  g_autoptr (Problem) problem = problem_from_data ("hard/chain/all-overlap-20.in", "none");
  g_autoptr (Comparison) comparison = comparison_new (problem, (Limits){ .seconds = 1000 });

  comparison_start (comparison);
  comparison_stop (comparison);
  wait_for_rows (comparison);
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    {
      g_autofree char *result = comparison_row_get_result (comparison_get_row (comparison, i));

      g_assert_cmpstr (result, ==, "stopped");
    }
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/comparison/first-solution", "small/alphametic/opening.in", test_rows);
  g_test_add_data_func ("/comparison/large-tree", "small/mayan/sample.in", test_rows);
  g_test_add_data_func ("/comparison/whole-tree", "small/chain/cannot-win.in", test_rows);
  g_test_add_data_func ("/comparison/layers", "small/rewrite/opening.in", test_rows);
  g_test_add_func ("/comparison/stop", test_stop);
  return g_test_run ();
}
