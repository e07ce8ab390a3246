/* The timeline and its checkpoints: seeking in long searches, limits, and holding the worker. */
#include "search/timeline/cursor.h"
#include "support/support.h"

#define KIBIBYTE ((gsize) 1024)
#define SEEKS 60
#define FIRST_SPACING 64

/* No machine comes to the end of this with the preset "none". */
#define ENDLESS "hard/chain/all-overlap-20.in"

typedef struct
{
  const char *name;
  const char *input;
  const char *techniques;
  gsize max_memory;
  Outcome outcome;
} LongSearch;

static const LongSearch long_searches[] = {
  { "seen-boards", "hard/mayan/b35-c5-unsolvable.in", "best", 1024 * KIBIBYTE,
    OUTCOME_NO_SOLUTION },
  { "full-table", "hard/mayan/b35-c3-solvable.in", "best", 64 * KIBIBYTE, OUTCOME_SOLVED },
  { "seen-chains", "hard/chain/all-overlap-7.in", "seen-state", 1024 * KIBIBYTE, OUTCOME_SOLVED },
  { "bounds", "hard/chain/clusters-20.in", "gain-bound seen-state matching-bound", 256 * KIBIBYTE,
    OUTCOME_SOLVED },
  { "changing-order", "hard/alphametic/n26-median.in",
    "textbook forced-digit carry-chain fewest-options", 64 * KIBIBYTE, OUTCOME_SOLVED },
  { "one-way", "small/rewrite/eleven-steps.in", "none", 64 * KIBIBYTE, OUTCOME_NO_SOLUTION },
  { "two-way", "hard/rewrite/flip-10.in", "best", 64 * KIBIBYTE, OUTCOME_SOLVED },
  { "full-store", "hard/rewrite/flip-10.in", "textbook", 2048 * KIBIBYTE, OUTCOME_OUT_OF_MEMORY },
};

static Timeline *
start (const char *input, const char *techniques, Limits limits)
{
  g_autoptr (Setup) setup = setup_from_data (input, techniques);
  SearchSpec spec = setup_get_spec (setup, limits);

  return setup_start_timeline (setup, &spec);
}

static guint64
count_steps (Timeline *timeline)
{
  return timeline_get_status (timeline).progress.counters.steps;
}

static void
seek (Cursor *cursor, guint64 step)
{
  cursor_go_to_step (cursor, step);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (cursor_get_step (cursor), ==, step);
}

/* From anywhere, both by its number and by its place. */
static void
assert_finds (Cursor *cursor, const Search *walker, guint64 elsewhere)
{
  Place place = search_get_place (walker);

  seek (cursor, elsewhere);
  seek (cursor, search_get_step (walker));
  assert_same_step (cursor_get_search (cursor), walker);
  seek (cursor, elsewhere);
  cursor_go_to_place (cursor, &place);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  assert_same_step (cursor_get_search (cursor), walker);
}

static void
test_seek_equals_walk (gconstpointer data)
{
  const LongSearch *wanted = data;
  g_autoptr (Setup) setup = setup_from_data (wanted->input, wanted->techniques);
  SearchSpec spec = setup_get_spec (setup, (Limits){ wanted->max_memory });
  g_autoptr (Search) walker = search_new (&spec);
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);

  timeline_wait (timeline);

  TimelineStatus status = timeline_get_status (timeline);
  int steps = (int) status.progress.counters.steps;

  g_assert_cmpint (status.progress.outcome, ==, wanted->outcome);
  g_assert_cmpuint (status.spacing, >, FIRST_SPACING);
  for (int left = steps; left > 0;)
    {
      int stride = g_rand_int_range (random, 1, 2 * steps / SEEKS);

      search_run (walker, MIN (stride, left), NULL, NULL);
      assert_finds (cursor, walker, g_rand_int_range (random, 0, steps));
      left -= stride;
    }
  g_assert_cmpuint (search_get_step (walker), ==, steps - 1);
}

/* The worker is adding to the tables that the cursor reads. */
static void
test_seek_while_running (gconstpointer data)
{
  const LongSearch *wanted = data;
  g_autoptr (Setup) setup = setup_from_data (wanted->input, wanted->techniques);
  SearchSpec spec = setup_get_spec (setup, (Limits){ wanted->max_memory });
  g_autoptr (Search) walker = search_new (&spec);
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  for (guint64 stride = 1; walker->progress.outcome == OUTCOME_RUNNING; stride += stride / 4 + 1)
    {
      search_run (walker, stride, NULL, NULL);
      seek (cursor, search_get_step (walker));
      assert_same_step (cursor_get_search (cursor), walker);
    }
}

static void
test_survey (void)
{
  g_autoptr (Timeline) timeline =
    start ("hard/chain/clusters-20.in", "gain-bound seen-state matching-bound",
           (Limits){ 256 * KIBIBYTE });
  Stretch stretches[7];
  Stretch whole = { 0 };

  timeline_wait (timeline);

  Counters counters = timeline_get_status (timeline).progress.counters;

  timeline_survey (timeline, 0, counters.steps, stretches, G_N_ELEMENTS (stretches));
  for (gsize i = 0; i < G_N_ELEMENTS (stretches); i++)
    stretch_add (&whole, &stretches[i]);
  g_assert_cmpuint (whole.steps, ==, counters.steps);
  g_assert_cmpuint (whole.solutions, ==, counters.events[EVENT_SOLUTION]);
  g_assert_cmpmem (whole.cuts, sizeof whole.cuts, counters.cuts, sizeof counters.cuts);
  g_assert_cmpint (whole.least_depth, ==, 0);
  g_assert_cmpint (whole.greatest_depth, ==, 27);
}

static void
test_memory_limit (void)
{
  g_autoptr (Setup) setup = setup_from_data ("hard/rewrite/flip-11.in", "textbook");
  Counters counters;
  Solution solution = setup_solve (setup, (Limits){ 4 * MEBIBYTE }, &counters, NULL);
  guint64 bytes_each = 4 * MEBIBYTE / counters.events[EVENT_VISIT];

  g_assert_cmpint (solution.outcome, ==, OUTCOME_OUT_OF_MEMORY);
  g_assert_null (setup_format_answer (setup, &solution));
  g_assert_cmpuint (counters.events[EVENT_DONE], ==, 0);
  g_assert_cmpuint (bytes_each, >, 20);
  g_assert_cmpuint (bytes_each, <, 100);
}

static void
test_full_table_stops_nothing (void)
{
  g_autoptr (Setup) setup =
    setup_from_data ("hard/chain/clusters-20.in", "gain-bound seen-state matching-bound");
  Counters roomy;
  Counters cramped;
  Solution expected = setup_solve (setup, (Limits){ 0 }, &roomy, NULL);
  Solution solution = setup_solve (setup, (Limits){ 64 * KIBIBYTE }, &cramped, NULL);

  g_assert_cmpint (solution.outcome, ==, OUTCOME_SOLVED);
  g_assert_cmpint (solution.score, ==, expected.score);
  g_assert_cmpuint (cramped.steps, >, roomy.steps);
}

static void
test_time_limit (void)
{
  g_autoptr (Timeline) timeline = start (ENDLESS, "none", (Limits){ .seconds = 0.01 });
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  cursor_go_to_step (cursor, ALL_STEPS);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_NEAREST);

  guint64 steps = count_steps (timeline);

  g_assert_cmpint (timeline_get_status (timeline).progress.outcome, ==, OUTCOME_OUT_OF_TIME);
  g_assert_cmpuint (cursor_get_step (cursor), ==, steps - 1);
  cursor_go_to_next (cursor, EVENT_BIT (EVENT_DONE));
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_NEVER);

  timeline_set_paused (timeline, FALSE);
  timeline_wait (timeline);
  g_assert_cmpint (timeline_get_status (timeline).progress.outcome, ==, OUTCOME_OUT_OF_TIME);
  g_assert_cmpuint (count_steps (timeline), >, steps);
}

static void
test_stopped_search_has_no_answer (void)
{
  g_autoptr (Setup) setup = setup_from_data (ENDLESS, "none");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Solution solution = setup_solve (setup, (Limits){ .seconds = 0.01 }, NULL, NULL);

  g_assert_cmpint (solution.outcome, ==, OUTCOME_OUT_OF_TIME);
  g_assert_null (setup_format_answer (setup, &solution));
  g_cancellable_cancel (cancellable);
  solution = setup_solve (setup, (Limits){ 0 }, NULL, cancellable);
  g_assert_cmpint (solution.outcome, ==, OUTCOME_CANCELLED);
  g_assert_null (setup_format_answer (setup, &solution));
}

/* A slice that is under way when the worker is held may still end. */
static guint64
count_steps_at_rest (Timeline *timeline)
{
  TimelineStatus status = timeline_get_status (timeline);

  g_assert_false (status.working);
  g_assert_cmpint (status.progress.outcome, ==, OUTCOME_RUNNING);
  return status.progress.counters.steps;
}

static void
test_horizon (void)
{
  g_autoptr (Timeline) timeline = start (ENDLESS, "none", (Limits){ 0 });
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  timeline_set_horizon (timeline, 0);

  guint64 horizon = count_steps_at_rest (timeline) + 100000;

  timeline_set_horizon (timeline, horizon);
  timeline_wait (timeline);
  g_assert_cmpuint (count_steps_at_rest (timeline), >=, horizon);
  g_assert_cmpuint (count_steps_at_rest (timeline), <,
                    horizon + timeline_get_status (timeline).spacing);

  cursor_go_to_step (cursor, 2 * horizon);
  g_assert_cmpint (cursor_work (cursor, G_MAXINT64), ==, ARRIVAL_PASSING);
  g_assert_true (cursor_is_waiting (cursor));
  g_assert_cmpuint (cursor_get_step (cursor), ==, count_steps (timeline) - 1);
  timeline_set_horizon (timeline, 3 * horizon);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (cursor_get_step (cursor), ==, 2 * horizon);
}

static void
test_pause (void)
{
  g_autoptr (Timeline) timeline = start (ENDLESS, "none", (Limits){ 0 });
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  timeline_set_paused (timeline, TRUE);

  guint64 later = count_steps_at_rest (timeline) + 100000;

  cursor_go_to_step (cursor, later);
  g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_NEAREST);
  g_assert_cmpuint (cursor_get_step (cursor), <, later);
  timeline_set_paused (timeline, FALSE);
  seek (cursor, later);
}

static void
announce (gpointer queue)
{
  g_async_queue_push (queue, queue);
  g_async_queue_unref (queue);
}

/* If the worker went on, this would wait for ever. */
static void
test_cancel (void)
{
  g_autoptr (Setup) setup = setup_from_data (ENDLESS, "none");
  g_autoptr (GAsyncQueue) released = g_async_queue_new ();
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  Timeline *timeline = timeline_new (&spec, g_async_queue_ref (released), announce);

  g_assert_true (timeline_get_status (timeline).working);
  g_assert_null (g_async_queue_try_pop (released));
  timeline_free (timeline);
  g_assert_true (g_async_queue_pop (released) == released);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (long_searches); i++)
    {
      g_autofree char *after = g_strconcat ("/timeline/thinned/", long_searches[i].name, NULL);
      g_autofree char *during = g_strconcat ("/timeline/running/", long_searches[i].name, NULL);

      g_test_add_data_func (after, &long_searches[i], test_seek_equals_walk);
      g_test_add_data_func (during, &long_searches[i], test_seek_while_running);
    }
  g_test_add_func ("/timeline/survey", test_survey);
  g_test_add_func ("/timeline/memory-limit", test_memory_limit);
  g_test_add_func ("/timeline/full-table-stops-nothing", test_full_table_stops_nothing);
  g_test_add_func ("/timeline/time-limit", test_time_limit);
  g_test_add_func ("/timeline/stopped-search-has-no-answer", test_stopped_search_has_no_answer);
  g_test_add_func ("/timeline/horizon", test_horizon);
  g_test_add_func ("/timeline/pause", test_pause);
  g_test_add_func ("/timeline/cancel", test_cancel);
  return g_test_run ();
}
