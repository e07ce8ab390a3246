/* The largest mazes in the real window. A time is the processor time of the window's thread, from a
 * request until the frame that shows it has been painted. */
#include "app/application.h"
#include "app/window/window.h"
#include "support/support.h"

#include <sys/resource.h>
#include <time.h>

#define SAMPLES 31
#define MOST_MEBIBYTES 200
#define MOST_JUMP_MS 100
#define MOST_FRAME_RATIO 1.5
#define ONE_FRAME_MS (1000.0 / 60)

static StWindow *window;
static int frames;

static double
now_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return 1e3 * (double) time.tv_sec + 1e-6 * (double) time.tv_nsec;
}

static void
count_frame (void)
{
  frames++;
}

static void
wait_for_frame (void)
{
  int before = frames;

  gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (GTK_WIDGET (window)),
                                 GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (frames == before)
    g_main_context_iteration (NULL, TRUE);
}

static double
time_step (guint64 step)
{
  Tutor *tutor = st_window_get_tutor (window);
  double start = now_ms ();

  tutor_go_to_step (tutor, step);
  while (cursor_get_goal (tutor->walk->cursor) != NULL)
    g_main_context_iteration (NULL, TRUE);
  wait_for_frame ();
  return now_ms () - start;
}

/* @signs are those of an open cell and of a wall. The corners are kept clear. */
static void
open_maze (int side, const char *signs, int wall_percent)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int row = 0; row < side; row++)
    {
      for (int column = 0; column < side; column++)
        {
          gboolean is_corner = row + column < 4 || row + column > 2 * side - 6;

          g_string_append_c (text,
                             signs[!is_corner && g_rand_int_range (random, 0, 100) < wall_percent]);
        }
      g_string_append_c (text, '\n');
    }
  st_window_open_text (window, text->str, "maze");
  time_step (G_MAXINT64);
  while (!tutor_is_idle (st_window_get_tutor (window)))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (tutor_is_at_last_step (st_window_get_tutor (window)));
}

/* Sets @jump to the slowest way to a random step. Returns the median time of the step after it. */
static double
time_steps (double *jump)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  int last = (int) walk_get_step (st_window_get_tutor (window)->walk);
  double steps[SAMPLES];

  *jump = 0;
  for (int i = 0; i < SAMPLES; i++)
    {
      guint64 step = g_rand_int_range (random, 0, last);
      double time = time_step (step);

      *jump = MAX (*jump, time);
      steps[i] = time_step (step + 1);
    }
  sort_doubles (steps, SAMPLES);
  return steps[SAMPLES / 2];
}

static void
race_small_maze (const char *signs, int wall_percent)
{
  struct rusage usage;
  double jump = 0;

  open_maze (8, signs, wall_percent);

  double baseline = time_steps (&jump);

  open_maze (1000, signs, wall_percent);

  double frame = time_steps (&jump);

  getrusage (RUSAGE_SELF, &usage);
  g_test_message ("peak %ld MiB; slowest jump %.0f ms; a step %.1f ms, %.2f times an 8 by 8 maze's",
                  usage.ru_maxrss / 1024, jump, frame, frame / baseline);
  if (usage.ru_maxrss / 1024 >= MOST_MEBIBYTES || jump > MOST_JUMP_MS
      || frame > MOST_FRAME_RATIO * baseline)
    g_test_fail ();
}

static void
benchmark_wave (void)
{
  race_small_maze (".#", 20);
}

static void
benchmark_lake (void)
{
  race_small_maze ("W.", 0);
}

/* The edit must leave the tab at the end of the new search, so that the very next frame shows it.
 */
static void
benchmark_drag (void)
{
  double edits[SAMPLES];
  double whole[SAMPLES];
  int late = 0;

  open_maze (50, ".#", 20);
  for (int i = 0; i < SAMPLES; i++)
    {
      Tutor *tutor = st_window_get_tutor (window);
      const Setup *setup = tutor->walk->setup;
      guint64 cell = 25 * 50 + 10 + i;
      double start = now_ms ();
      g_autofree char *text = setup->puzzle->pictures.views[0].drag (setup->input, &cell, 1);

      tutor_redraw_puzzle (tutor, text);
      late += !tutor_is_at_last_step (tutor);
      edits[i] = now_ms () - start;
      wait_for_frame ();
      whole[i] = now_ms () - start;
    }
  sort_doubles (edits, SAMPLES);
  sort_doubles (whole, SAMPLES);
  g_test_message ("an edit %.1f ms, and %.1f ms with its frame; %d of %d missed that frame",
                  edits[SAMPLES / 2], whole[SAMPLES / 2], late, SAMPLES);
  if (edits[SAMPLES / 2] > ONE_FRAME_MS || late > SAMPLES / 2)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  g_auto (Scratch) home = scratch_new ();

  g_setenv ("XDG_STATE_HOME", home.path, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  support_init (&argc, &argv);

  g_autoptr (StApplication) application = st_application_new (G_APPLICATION_NON_UNIQUE);

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_application_activate (G_APPLICATION (application));
  window = ST_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint", count_frame,
                    NULL);
  g_test_add_func ("/maze/wave", benchmark_wave);
  g_test_add_func ("/maze/lake", benchmark_lake);
  g_test_add_func ("/maze/drag", benchmark_drag);

  int status = g_test_run ();

  gtk_window_destroy (GTK_WINDOW (window));
  return status;
}
