/* Speed and size, each against a baseline from the same run: meson test --benchmark --verbose
 *
 * Times are processor time, so that a busy machine changes the ratios little.
 */
#include "plain/ordinary.h"
#include "plain/tiles.h"
#include "scenes/map/mapper.h"
#include "search/timeline/cursor.h"
#include "support/support.h"

#include <string.h>
#include <time.h>

#define SEEKS 200
#define POLL_TIME (20 * G_TIME_SPAN_MILLISECOND)
#define MOST_BYTES_A_STRING 64
#define MOST_BYTES_FOR_IDA_STAR (1024 * 1024)
#define MOST_COST_OF_MAP 1.3
#define MAP_RUNS 11
#define JUDGED_CASES 258

typedef struct
{
  const char *input;
  PlainSolver solve;
} Race;

static const Race races[] = {
  { "hard/mayan/b28-c7-unsolvable.in", plain_mayan },
  { "hard/alphametic/n22-median.in", plain_alphametic },
  { "hard/rewrite/flip-10.in", plain_rewrite },
  { "hard/chain/all-overlap-6.in", plain_chain },
};

static const char *const mapped[] = {
  "hard/mayan/b35-c10-unsolvable.in",
  "hard/alphametic/n18-worst.in",
  "hard/rewrite/flip-11.in",
  "hard/chain/hub-20.in",
};

static double
now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static gboolean
count_step (const Search *search, const Event *event, gpointer steps)
{
  ++*(guint64 *) steps;
  return FALSE;
}

/* With an observer, as the window and the command have. */
static double
time_engine (const Setup *setup, Counters *counters)
{
  double start = now ();
  g_autoptr (Search) search = setup_start_search (setup);
  guint64 steps = 0;

  g_assert_true (outcome_is_finished (search_finish (search, count_step, &steps, NULL, NULL)));
  *counters = search->progress.counters;
  return MAX (now () - start, 1e-6);
}

static void
race_plain_solver (gconstpointer data)
{
  const Race *race = data;
  g_autofree char *text = data_read (race->input);
  g_autoptr (Setup) textbook = setup_from_data (race->input, "textbook");
  g_autoptr (Setup) best = setup_vary_preset (textbook, PRESET_BEST);
  Plain plain = { textbook->puzzle, textbook->techniques };
  Counters counters;
  double start = now ();

  g_free (race->solve (&plain, text));

  double baseline = now () - start;
  double with_best = time_engine (best, &counters);
  double same_tree = time_engine (textbook, &counters);

  g_assert_cmpuint (counters_nodes (&counters), ==, plain.nodes);
  g_test_message (
    "plain solver %.2f s; same tree %.1f times as fast (%.0f million steps a second); "
    "best %.0f times",
    baseline, baseline / same_tree, (double) counters.steps / same_tree / 1e6,
    baseline / with_best);
}

static void
seek_against_walk (gconstpointer data)
{
  g_autoptr (Setup) setup = setup_from_data (((const Race *) data)->input, "textbook");
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  Counters counters;
  double walk = time_engine (setup, &counters);
  double start = now ();
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Cursor) cursor = cursor_new (timeline);

  timeline_wait (timeline);

  double checkpointed = now () - start;

  start = now ();
  for (int i = 0; i < SEEKS; i++)
    {
      cursor_go_to_step (cursor, g_rand_int (random) % counters.steps);
      g_assert_cmpint (cursor_settle (cursor), ==, ARRIVAL_EXACT);
    }

  double seek = (now () - start) / SEEKS;

  g_test_message ("a seek takes %.3f ms, 1/%.0f of a walk to the middle; "
                  "with checkpoints the search takes %.2f times as long",
                  1000 * seek, walk / 2 / seek, checkpointed / walk);
}

/* The mapper is polled as a tab polls it. */
static double
time_with_map (const Setup *setup)
{
  double start = now ();
  SearchSpec spec = setup_get_spec (setup, (Limits){ 0 });
  g_autoptr (Timeline) timeline = setup_start_timeline (setup, &spec);
  g_autoptr (Mapper) mapper = mapper_new (setup, timeline);

  for (; !mapper_is_settled (mapper); g_usleep (POLL_TIME))
    mapper_work (mapper, g_get_monotonic_time () + POLL_TIME);
  return now () - start;
}

static double
time_solve (const Setup *setup)
{
  double start = now ();

  g_assert_true (outcome_is_finished (setup_solve (setup, (Limits){ 0 }, NULL, NULL).outcome));
  return now () - start;
}

static void
map_against_solve (gconstpointer input)
{
  g_autoptr (Setup) setup = setup_from_data (input, "textbook");
  double ratios[MAP_RUNS];

  for (int i = 0; i < MAP_RUNS; i++)
    ratios[i] = time_with_map (setup) / time_solve (setup);
  sort_doubles (ratios, MAP_RUNS);
  g_test_message ("with checkpoints and the map %.2f times as long as solve", ratios[MAP_RUNS / 2]);
  if (ratios[MAP_RUNS / 2] > MOST_COST_OF_MAP)
    g_test_fail ();
}

/* Not getrusage(), whose peak starts at that of the process that ran this one. */
static double
peak_bytes (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return 1024 * g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL);
}

/* It must run first, since the peak never falls. */
static void
measure_strings (void)
{
  g_autoptr (Setup) setup = setup_from_data ("hard/rewrite/flip-11.in", "textbook");
  double before = peak_bytes ();
  Counters counters;

  time_engine (setup, &counters);

  double each = (peak_bytes () - before) / (double) counters.events[EVENT_VISIT];

  g_test_message ("%.1f bytes at the peak for each of %" G_GUINT64_FORMAT " strings of 20 letters",
                  each, counters.events[EVENT_VISIT]);
  g_assert_cmpfloat (each, <=, MOST_BYTES_A_STRING);
}

/* Korf's first board. The peak of memory is that of the whole process, which ran nothing before. */
static void
race_ida_star (void)
{
  static const char text[] =
    "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n";
  g_autoptr (Setup) setup = setup_from_text ("tiles", text, "textbook");
  Plain plain = { setup->puzzle, setup->techniques };
  double before = peak_bytes ();
  double start = now ();
  g_autofree char *answer = plain_tiles (&plain, text, "ida-star");
  double baseline = now () - start;
  Counters counters;
  double own = time_engine (setup, &counters);

  g_assert_cmpstr (answer, ==, "57");
  g_assert_cmpuint (counters_nodes (&counters), ==, plain.nodes);
  g_test_message ("plain solver %.2f s; IDA* %.2f times as fast over %" G_GUINT64_FORMAT
                  " steps, in %.0f KiB more",
                  baseline, baseline / own, counters.steps, (peak_bytes () - before) / 1024);
  if (own > baseline || peak_bytes () - before > MOST_BYTES_FOR_IDA_STAR)
    g_test_fail ();
}

static double
time_strategy (const char *text, const char *techniques, const char *strategy)
{
  g_autoptr (Setup) usual = setup_from_text ("tiles", text, techniques);
  g_autoptr (Setup) setup =
    setup_vary_strategy (usual, puzzle_find_strategy (usual->puzzle, strategy));

  return time_solve (setup);
}

/* No 3×3 board costs more than one that cannot be solved, where the parity goes untested: every
 * board within reach is then expanded. */
static void
race_a_star (void)
{
  double baseline = time_strategy ("213804765\n", "textbook -parity", "breadth");
  double own = time_strategy ("213804765\n", "textbook -parity", "a-star");

  g_test_message ("all 181,440 boards: A* %.3f s, %.2f times as long as breadth first", own,
                  own / baseline);
  if (own > 1)
    g_test_fail ();
}

/* As many cases as a judge's file has. */
static void
race_sticks (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double own = 0;

  for (int i = 0; i < JUDGED_CASES; i++)
    {
      g_autofree char *text = ordinary_sticks (random);
      g_autoptr (Setup) setup = setup_from_text ("sticks", text, "best");

      own += time_solve (setup);
    }
  g_test_message ("%d cases in %.3f s", JUDGED_CASES, own);
  if (own > 1)
    g_test_fail ();
}

static guint64
count_with_masks (guint all, guint columns, guint rising, guint falling)
{
  guint64 count = columns == all;

  for (guint free = all & ~(columns | rising | falling); free != 0; free &= free - 1)
    {
      guint queen = free & -free;

      count +=
        count_with_masks (all, columns | queen, (rising | queen) >> 1, (falling | queen) << 1);
    }
  return count;
}

static void
race_queens (void)
{
  g_autoptr (Setup) setup = setup_from_text ("queens", "15\n0\n", "best");
  double start = now ();
  g_autofree char *answer = setup_find_answer (setup);
  double own = now () - start;
  guint64 count = count_with_masks ((1U << 15) - 1, 0, 0, 0);
  double baseline = now () - start - own;

  g_assert_cmpuint (g_ascii_strtoull (answer, NULL, 10), ==, count);
  g_test_message ("15 queens: %.2f s, %.2f times as long as a count with bit masks", own,
                  own / baseline);
  if (own > baseline)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/ida-star", race_ida_star);
  g_test_add_func ("/bytes-a-string", measure_strings);
  g_test_add_func ("/a-star", race_a_star);
  g_test_add_func ("/queens", race_queens);
  g_test_add_func ("/sticks", race_sticks);
  for (const Race *race = races; race < races + G_N_ELEMENTS (races); race++)
    {
      g_autofree char *speed = g_strconcat ("/speed/", race->input, NULL);
      g_autofree char *seek = g_strconcat ("/seek/", race->input, NULL);

      g_test_add_data_func (speed, race, race_plain_solver);
      g_test_add_data_func (seek, race, seek_against_walk);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (mapped); i++)
    {
      g_autofree char *name = g_strconcat ("/map/", mapped[i], NULL);

      g_test_add_data_func (name, mapped[i], map_against_solve);
    }
  return g_test_run ();
}
