/* The engines on rules that no puzzle has: very deep, very wide, and with states that are no text.
 */
#include "search/depth/depth-loop.h"
#include "search/stored/best-first.h"
#include "search/timeline/cursor.h"
#include "support/support.h"

#include <string.h>

#define WIDTH 150
#define DEEP 100000

/* The plan of every search here: the depth of the one solution. */
typedef int Depth;

static const DepthRules ladder_rules;
static const DepthRules fan_rules;

static void
start_at_zero (gconstpointer plan, gpointer state)
{
  *(int *) state = 0;
}

static Slots
one_move (gconstpointer plan, gconstpointer state)
{
  return 1;
}

static void
add_move (gconstpointer plan, gconstpointer state, Move move, gpointer child)
{
  *(int *) child = *(const int *) state + move + 1;
}

static Verdict
test_sum (gconstpointer plan, gconstpointer state, int best_score)
{
  return *(const int *) state == *(const Depth *) plan ? VERDICT_SOLVED : VERDICT_OPEN;
}

static gboolean
run_ladder (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &ladder_rules, steps, observer, data);
}

static const DepthRules ladder_rules = {
  sizeof (int),      .root = start_at_zero, .legal_moves = one_move,
  .apply = add_move, .test = test_sum,      .run = run_ladder
};

/* The root has the moves below WIDTH, but for those of the middle page. */
static Slots
later_moves (gconstpointer plan, gconstpointer state, int page)
{
  return *(const int *) state == 0 && page == 2 ? SLOT_BIT (WIDTH % PAGE_SLOTS) - 1 : 0;
}

static Slots
first_moves (gconstpointer plan, gconstpointer state)
{
  return *(const int *) state == 0 ? G_MAXUINT64 : 0;
}

static gboolean
run_fan (DepthSearch *search, guint64 steps, Observer observer, gpointer data)
{
  return depth_loop (search, &fan_rules, steps, observer, data);
}

static const DepthRules fan_rules = { sizeof (int),
                                      .later_pages = 2,
                                      .root = start_at_zero,
                                      .legal_moves = first_moves,
                                      .later_moves = later_moves,
                                      .apply = add_move,
                                      .test = test_sum,
                                      .run = run_fan };

static BreadthOrder
any_depth (gconstpointer plan)
{
  return (BreadthOrder){ .max_moves = ANY_MOVES };
}

/* A state is an int, and so mostly zero bytes. */
static Text
zero_state (gconstpointer plan, Side side)
{
  static const int zero = 0;

  return (Text){ (const char *) &zero, sizeof zero };
}

static int
read_state (Text state)
{
  int value = 0;

  memcpy (&value, state.bytes, sizeof value);
  return value;
}

static Move
only_move (gconstpointer plan, Side side, Text state, Move after)
{
  return after == NO_MOVE ? 0 : NO_MOVE;
}

static gsize
count_up (gconstpointer plan, Side side, Text state, Move move, char *result)
{
  int value = read_state (state) + 1;

  memcpy (result, &value, sizeof value);
  return sizeof value;
}

static Verdict
cut_nothing (gconstpointer plan, Side side, Text state, int moves_left)
{
  return VERDICT_OPEN;
}

static gboolean
is_goal (gconstpointer plan, Text state)
{
  return read_state (state) == *(const Depth *) plan;
}

static int
guess_nothing (gconstpointer plan, Text state)
{
  return 0;
}

static const BreadthRules counting_rules = { any_depth, zero_state,  only_move,
                                             count_up,  cut_nothing, is_goal };
static const BestFirstRules guessing_rules = { &counting_rules, guess_nothing };

static void
test_deep (gconstpointer data)
{
  static const Depth deep = DEEP;
  SearchSpec spec = *(const SearchSpec *) data;

  spec.plan = &deep;

  g_autoptr (Timeline) timeline = timeline_new (&spec, NULL, NULL);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  cursor_go_to_step (cursor, ALL_STEPS);
  cursor_settle (cursor);

  Solution solution = search_get_answer (cursor_get_search (cursor));
  Place halfway = { path_prefix (&solution.path, DEEP / 2), EVENT_VISIT };

  g_assert_cmpint (solution.outcome, ==, OUTCOME_SOLVED);
  g_assert_cmpint (solution.path.length, ==, DEEP);
  cursor_go_to_place (cursor, &halfway);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (search_get_node (cursor_get_search (cursor)).node, ==, DEEP / 2);
}

static void
test_endless (gconstpointer data)
{
  static const Depth endless = -1;
  SearchSpec spec = *(const SearchSpec *) data;
  Outcome outcome = spec.engine == &depth_engine ? OUTCOME_TOO_DEEP : OUTCOME_OUT_OF_MEMORY;

  spec.plan = &endless;
  spec.limits.max_memory = 2 * MEBIBYTE;

  g_autoptr (Timeline) timeline = timeline_new (&spec, NULL, NULL);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  timeline_wait (timeline);

  Progress end = timeline_get_status (timeline).progress;

  g_assert_cmpint (end.outcome, ==, outcome);
  g_assert_cmpuint (end.counters.events[EVENT_DONE], ==, 0);
  g_assert_cmpint (end.event.depth, >, 10000);
  cursor_go_to_step (cursor, ALL_STEPS);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_NEAREST);
  g_assert_cmpint (search_get_place (cursor_get_search (cursor)).path.length, ==, end.event.depth);
}

static void
test_many_moves (void)
{
  static const Depth last = WIDTH;
  SearchSpec spec = { &depth_engine, &fan_rules, &last };
  g_autoptr (Timeline) timeline = timeline_new (&spec, NULL, NULL);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  g_assert_cmpint (depth_count_moves (&fan_rules, &last, &(Path){ 0 }), ==, WIDTH - PAGE_SLOTS);
  cursor_go_to_place (cursor, &(Place){ path_child (&(Path){ 0 }, WIDTH - 1), EVENT_SOLUTION });
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (search_get_node (cursor_get_search (cursor)).node, ==, WIDTH - PAGE_SLOTS);
}

int
main (int argc, char **argv)
{
  static const SearchSpec depth = { &depth_engine, &ladder_rules };
  static const SearchSpec breadth = { &breadth_engine, &counting_rules };
  static const SearchSpec best_first = { &best_first_engine, &guessing_rules };

  support_init (&argc, &argv);
  g_test_add_data_func ("/limits/deep/depth", &depth, test_deep);
  g_test_add_data_func ("/limits/deep/breadth", &breadth, test_deep);
  g_test_add_data_func ("/limits/deep/best-first", &best_first, test_deep);
  g_test_add_data_func ("/limits/endless/depth", &depth, test_endless);
  g_test_add_data_func ("/limits/endless/breadth", &breadth, test_endless);
  g_test_add_data_func ("/limits/endless/best-first", &best_first, test_endless);
  g_test_add_func ("/limits/many-moves", test_many_moves);
  return g_test_run ();
}
