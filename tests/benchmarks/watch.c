/* What it costs to watch a program, against the same program built plainly: the textbook's Word
 * chain with its 96 million calls, and breadth first on a grid of a million cells. The grid's
 * frames are set beside those of Maze on the same input. It fails where a target is missed.
 *
 * Each case measures the peak of memory, so run one at a time: -p /watch/calls or -p /watch/grid.
 */
#include "puzzles/listing.h"
#include "scenes/walk.h"
#include "support/watching.h"

#include <sys/resource.h>
#include <time.h>

#define MOST_SLOWDOWN 1.3
#define MOST_QUEUE_SLOWDOWN 2.0
#define MOST_GRID_BYTES (200 * MIB)
#define MOST_FRAME_RATIO 1.5
#define SIDE 1000
#define RUNS 7
#define FRAMES 21
#define WIDTH 760
#define HEIGHT 500
#define MOST_BYTES (100 * MIB)
#define NEAR_STEPS 1000

static double
now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static gsize
get_peak_memory (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (gsize) usage.ru_maxrss * 1024;
}

static void
go (Walk *walk, Watch *watch, guint64 step)
{
  cursor_go_to_step (walk->cursor, step);
  cursor_settle (walk->cursor);

  Moment moment = moment_of_search (walk->setup, walk_get_search (walk));

  step_cache_set_focus (watch->cache, watched_get_step (&moment));
  g_free (moment_explain (&moment));
}

/* The steps near a far one must have come with it. */
static gboolean
measure_steps (Watch *watch)
{
  g_autoptr (Setup) setup = watched_setup_new (watch, TRUE);
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  guint far = watch->shape.steps / 10 * 9;
  int lacking = 0;

  timeline_wait (walk->timeline);

  double start = now ();
  gint64 asked = g_get_monotonic_time ();

  go (walk, watch, far);
  g_print ("A far step: its tree in %.1f ms, ", 1000 * (now () - start));
  step_cache_settle (watch->cache);
  g_print ("its labels and variables after %.1f s by the clock\n",
           (double) (g_get_monotonic_time () - asked) / G_USEC_PER_SEC);
  start = now ();
  for (guint step = far + NEAR_STEPS; step > far - NEAR_STEPS; step--)
    {
      go (walk, watch, step);
      lacking += step_cache_get_caption (watch->cache, step) == NULL;
    }
  g_print ("A step back near it: %.2f ms; steps that needed another run: %d\n",
           1000 * (now () - start) / (2 * NEAR_STEPS), lacking);
  return lacking == 0;
}

typedef struct
{
  double plain;
  double watched;
} Seconds;

/* The quickest of several runs of each. They take turns, so that a busy spell slows both. Each
 * watched run is asked for what a first run is. */
static Seconds
time_runs (const char *source, const Watch *watch)
{
  g_autoptr (Program) program = program_from_text ("plain.cpp", source);
  g_autoptr (Build) build = build_new (program, NULL, NULL, NULL);
  g_autofree RecordHeader *request = g_new0 (RecordHeader, 1);
  Seconds best = { G_MAXDOUBLE, G_MAXDOUBLE };

  request->kept = watch->shape.steps;
  record_header_add_range (request, 0, FIRST_WINDOW);
  for (int i = 0; i < RUNS; i++)
    {
      g_autoptr (Run) plain = run_new (build, watch->input, &watch->limits, NULL, NULL);
      g_autoptr (RecordedRun) recorded = watch_run_again (watch, request, NULL);

      g_assert_cmpstr (watch->run->output, ==, plain->output);
      g_assert_cmpuint (recorded->file->header.steps, ==, watch->steps);
      best.plain = MIN (best.plain, plain->seconds);
      best.watched = MIN (best.watched, recorded->run->seconds);
    }
  return best;
}

static void
measure_calls (void)
{
  g_autoptr (Setup) setup = setup_from_data ("hard/chain/hub-20.in", "textbook");
  g_autoptr (Listing) listing = listing_new (setup);
  g_autofree char *source = listing_format_program (listing, setup->techniques);
  g_autofree char *input = data_read ("hard/chain/hub-20.in");
  gsize before = get_peak_memory ();
  g_autoptr (Watch) watch = watch_text ("chain.cpp", source, (WatchOrder){ .input = input });
  Seconds seconds = time_runs (source, watch);
  double slowdown = seconds.watched / seconds.plain;

  g_print ("%s calls: %.2f s plainly, %.2f s watched, %.2f times as long\n", COUNT (watch->calls),
           seconds.plain, seconds.watched, slowdown);

  gboolean at_once = measure_steps (watch);
  /* The record's file has a bit for each step. */
  gsize bytes = get_peak_memory () - before + watch->shape.steps / 8;

  g_print ("Growth of the peak memory, and the record's file: %.0f MiB\n", (double) bytes / MIB);
  watch_close (watch);
  if (!at_once || slowdown > MOST_SLOWDOWN || bytes > MOST_BYTES)
    g_test_fail ();
}

/* One cell in five is a wall. */
static char *
make_maze (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %d\n", SIDE, SIDE);
  for (int row = 0; row < SIDE; row++)
    {
      for (int column = 0; column < SIDE; column++)
        {
          gboolean is_near_corner = row + column < 4 || row + column > 2 * SIDE - 6;

          g_string_append_c (text,
                             !is_near_corner && g_rand_int_range (random, 0, 5) == 0 ? '#' : '.');
        }
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

/* The median time to take a step in the middle of the search, and paint its picture. */
static double
time_frames (const Setup *setup)
{
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  double frames[FRAMES];

  timeline_wait (walk->timeline);
  walk_poll (walk);
  for (int i = 0; i < FRAMES; i++)
    {
      g_auto (Canvas) canvas = { 0 };
      cairo_t *cr = cairo_create (surface);
      double start = now ();

      cursor_go_to_step (walk->cursor, walk->status.progress.counters.steps / 2 + i);
      cursor_settle (walk->cursor);

      Moment moment = moment_of_search (walk->setup, walk_get_search (walk));

      canvas_init (&canvas, cr, (Palette){ 0 });
      setup->puzzle->pictures.views[0].paint (&moment, &canvas, (Rect){ 0, 0, WIDTH, HEIGHT }, 1);
      frames[i] = now () - start;
      cairo_destroy (cr);
    }
  cairo_surface_destroy (surface);
  sort_doubles (frames, FRAMES);
  return frames[FRAMES / 2];
}

static void
measure_grid (void)
{
  g_autofree char *source = data_read ("watch/wave.cpp");
  g_autofree char *input = make_maze ();
  g_autoptr (Watch) watch = watch_text ("wave.cpp", source, (WatchOrder){ .input = input });
  Seconds seconds = time_runs (source, watch);
  g_autoptr (Setup) setup = watched_setup_new (watch, TRUE);
  double frame = time_frames (setup);
  gsize bytes = get_peak_memory ();
  g_autoptr (Setup) maze = setup_from_text ("maze", input, "textbook");
  g_autoptr (Setup) wave =
    setup_vary_strategy (maze, puzzle_find_strategy (maze->puzzle, "breadth"));
  double maze_frame = time_frames (wave);

  g_assert_cmpint (box_count_rows (watch->board->box), ==, SIDE);
  g_print ("%s items: %.1f ms plainly, %.1f ms watched, %.2f times as long\n", COUNT (watch->calls),
           1000 * seconds.plain, 1000 * seconds.watched, seconds.watched / seconds.plain);
  g_print ("A frame: %.1f ms, against %.1f ms in Maze\n", 1000 * frame, 1000 * maze_frame);
  g_print ("The peak of memory: %.0f MiB\n", (double) bytes / MIB);
  watch_close (watch);
  if (seconds.watched > MOST_QUEUE_SLOWDOWN * seconds.plain || frame > MOST_FRAME_RATIO * maze_frame
      || bytes > MOST_GRID_BYTES)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/watch/calls", measure_calls);
  g_test_add_func ("/watch/grid", measure_grid);
  return g_test_run ();
}
