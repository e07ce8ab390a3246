/* What it costs to watch the textbook's Word chain program make 96 million calls, against the same
 * program built plainly. It fails where a target is missed. */
#include "puzzles/listing.h"
#include "scenes/walk.h"
#include "support/watching.h"

#include <sys/resource.h>
#include <time.h>

#define MOST_SLOWDOWN 1.5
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

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);

  g_autoptr (Setup) setup = setup_from_data ("hard/chain/hub-20.in", "textbook");
  g_autoptr (Listing) listing = listing_new (setup);
  g_autofree char *source = listing_format_program (listing, setup->techniques);
  g_autofree char *input = data_read ("hard/chain/hub-20.in");
  g_autoptr (Run) plain = run_plainly ("chain.cpp", source, input);
  gsize before = get_peak_memory ();
  g_autoptr (Watch) watch = watch_text ("chain.cpp", source, (WatchOrder){ .input = input });
  double slowdown = watch->run->seconds / plain->seconds;

  g_assert_cmpstr (watch->run->output, ==, plain->output);
  g_print ("%s calls: %.2f s plainly, %.2f s watched, %.2f times as long\n", COUNT (watch->calls),
           plain->seconds, watch->run->seconds, slowdown);

  gboolean at_once = measure_steps (watch);
  /* The record's file has a bit for each step. */
  gsize bytes = get_peak_memory () - before + watch->shape.steps / 8;

  g_print ("Growth of the peak memory, and the record's file: %.0f MiB\n", (double) bytes / MIB);
  watch_close (watch);
  return !(at_once && slowdown <= MOST_SLOWDOWN && bytes <= MOST_BYTES);
}
