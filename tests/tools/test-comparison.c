/* The rows of a comparison, and how they share the cores and the memory. */
#include "scenes/map/side-by-side.h"
#include "support/support.h"
#include "text/format.h"
#include "tools/comparison.h"

static void
check_row (const ComparisonRow *row, Limits limits)
{
  Counters counters;
  Solution solution = setup_solve (row->setup, limits, &counters, NULL);

  g_assert_cmpint (row->solution.outcome, ==, solution.outcome);
  g_assert_cmpint (row->solution.score, ==, solution.score);
  g_assert_true (path_equal (&row->solution.path, &solution.path));
  g_assert_cmpmem (&row->counters, sizeof counters, &counters, sizeof counters);
  g_assert_cmpuint (row->outline->total, ==, counters_nodes (&counters));
}

static void
test_rows (gconstpointer input)
{
  g_autoptr (Setup) setup = setup_from_data (input, "textbook");
  g_autoptr (Comparison) comparison = comparison_new (setup, (Limits){ .seconds = 1000 });

  comparison_wait (comparison, G_MAXINT);
  g_assert_cmpint (comparison_count_rows (comparison), ==, setup->puzzle->n_techniques + 2);
  g_assert_true (comparison_get_row (comparison, 0)->setup == setup);
  g_assert_cmphex (comparison_get_row (comparison, 1)->setup->techniques, ==, 0);
  for (int i = 0; i < setup->puzzle->n_techniques; i++)
    g_assert_cmphex (comparison_get_row (comparison, i + 2)->setup->techniques, ==,
                     setup->techniques ^ TECHNIQUE_BIT (i));
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    check_row (comparison_get_row (comparison, i), (Limits){ 0 });
}

static void
test_strategies (void)
{
  for (guint i = 0; i < puzzle_count (); i++)
    {
      const Puzzle *puzzle = puzzle_at (i);
      g_autoptr (Setup) setup = setup_from_text (puzzle->id, puzzle->examples[0].text, "textbook");
      g_autoptr (Comparison) comparison = comparison_new (setup, (Limits){ 0 });
      int row = 1;

      for (const Strategy *strategy = puzzle->strategies; strategy->name != NULL; strategy++)
        if (strategy != setup->strategy)
          g_assert_true (comparison_get_row (comparison, row++)->setup->strategy == strategy);
      g_assert_cmpint (comparison_get_row (comparison, row)->kind, ==, ROW_PLAIN);
      comparison_stop (comparison);
      comparison_wait (comparison, G_MAXINT);
    }
}

/* The first rows would take years, and the greedy one still ends. */
static void
test_quick_rows_and_stop (void)
{
  g_autoptr (Setup) setup = setup_from_data ("hard/chain/all-overlap-20.in", "none");
  g_autoptr (Comparison) comparison = comparison_new (setup, (Limits){ .seconds = 1000 });
  int greedy = puzzle_find_technique (setup->puzzle, "greedy") + 2;

  while (!comparison_is_done (comparison, greedy))
    g_usleep (1000);
  g_assert_false (comparison_is_done (comparison, 0));
  comparison_stop (comparison);
  comparison_wait (comparison, G_MAXINT);

  const ComparisonRow *first = comparison_get_row (comparison, 0);
  g_autofree char *result = comparison_row_get_result (first);
  g_autofree char *ratio =
    comparison_row_format_ratio (comparison_get_row (comparison, greedy), first);

  g_assert_cmpstr (result, ==, "stopped");
  g_assert_true (g_str_has_prefix (ratio, "≤"));
}

/* Each row ends as it would alone. A slice may claim some memory before it is counted. */
static void
test_memory (void)
{
  Limits limits = { 12 * MEBIBYTE, 1000 };
  g_autoptr (Setup) setup = setup_from_data ("hard/rewrite/flip-11.in", "textbook");
  g_autoptr (Comparison) comparison = comparison_new (setup, limits);

  comparison_wait (comparison, G_MAXINT);
  g_assert_cmpint (comparison_get_row (comparison, 0)->solution.outcome, ==, OUTCOME_OUT_OF_MEMORY);
  g_assert_cmpuint (comparison_get_peak_memory (comparison), <, 3 * limits.max_memory / 2);
  for (int i = 0; i < comparison_count_rows (comparison); i++)
    check_row (comparison_get_row (comparison, i), limits);
}

static void
test_excess (void)
{
  g_autoptr (Setup) setup = setup_from_data ("small/mayan/color-cut.in", "color-count");
  g_autoptr (Comparison) comparison = comparison_new (setup, (Limits){ 0 });
  const ComparisonRow *plain = comparison_get_row (comparison, 1);

  comparison_wait (comparison, G_MAXINT);

  const Outline *cut = comparison_get_row (comparison, 0)->outline;
  g_autofree guint64 *saved = side_by_side_find_excess (plain->outline, cut);
  g_autofree guint64 *added = side_by_side_find_excess (cut, plain->outline);
  g_autofree char *ratio = comparison_row_format_ratio (plain, comparison_get_row (comparison, 0));

  g_assert_cmpuint (saved[0], ==, 48 - 22);
  g_assert_cmpuint (added[0], ==, 0);
  g_assert_cmpstr (ratio, ==, "×2.18");
}

static void
test_ratios (void)
{
  g_assert_cmpstr (format_ratio (1).text, ==, "×1.00");
  g_assert_cmpstr (format_ratio (109.0 / 9).text, ==, "×12.1");
  g_assert_cmpstr (format_ratio (9.0 / 109).text, ==, "×0.083");
  g_assert_cmpstr (format_ratio (1234.4).text, ==, "×1,234");
  g_assert_cmpstr (format_ratio (1 / 1234.4).text, ==, "1/1,234");
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_data_func ("/comparison/first-solution", "small/alphametic/opening.in", test_rows);
  g_test_add_data_func ("/comparison/large-tree", "small/mayan/sample.in", test_rows);
  g_test_add_data_func ("/comparison/whole-tree", "small/chain/cannot-win.in", test_rows);
  g_test_add_data_func ("/comparison/layers", "small/rewrite/opening.in", test_rows);
  g_test_add_func ("/comparison/strategies", test_strategies);
  g_test_add_func ("/comparison/quick-rows-and-stop", test_quick_rows_and_stop);
  g_test_add_func ("/comparison/memory", test_memory);
  g_test_add_func ("/comparison/excess", test_excess);
  g_test_add_func ("/comparison/ratios", test_ratios);
  return g_test_run ();
}
