/* The time from one frame to the next in the real window, by its frame clock, while it plays or is
 * panned. The baseline is the same window on a search of a few dozen nodes. */
#include "app/application.h"
#include "app/window/window.h"
#include "support/support.h"

#define FRAMES 90
#define SIXTY_A_SECOND 5
#define MIDWAY 1000000

typedef struct
{
  GArray *times; /* of gint64 */
  GtkEventController *scroll;
} Recording;

static StWindow *window;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Recording *recording = data;
  gint64 now = g_get_monotonic_time ();
  gboolean handled = FALSE;

  g_array_append_val (recording->times, now);
  if (recording->scroll != NULL)
    g_signal_emit_by_name (recording->scroll, "scroll", recording->times->len % 2 == 0 ? 0.2 : -0.2,
                           0.0, &handled);
  return recording->times->len <= FRAMES;
}

static GtkEventController *
find_scroll_controller (void)
{
  g_autoptr (GListModel) controllers =
    gtk_widget_observe_controllers (GTK_WIDGET (st_page_get_tree (st_window_get_page (window))));

  for (guint i = 0;; i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      g_assert_nonnull (controller);
      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        return GTK_EVENT_CONTROLLER (controller);
    }
}

/* The median, in milliseconds. */
static double
measure (gboolean panning)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  Recording recording = { times, panning ? find_scroll_controller () : NULL };

  tutor_set_speed (st_window_get_tutor (window), SIXTY_A_SECOND);
  tutor_set_playing (st_window_get_tutor (window), !panning);
  gtk_widget_add_tick_callback (GTK_WIDGET (window), on_tick, &recording, NULL);
  while (times->len <= FRAMES)
    g_main_context_iteration (NULL, TRUE);
  tutor_set_playing (st_window_get_tutor (window), FALSE);
  for (guint i = 0; i < FRAMES; i++)
    g_array_index (times, gint64, i) =
      g_array_index (times, gint64, i + 1) - g_array_index (times, gint64, i);
  g_array_sort (g_array_set_size (times, FRAMES), compare_times);
  gint64 median = g_array_index (times, gint64, FRAMES / 2);

  return (double) median / 1000;
}

static void
open_at (const char *relative, guint64 step, gboolean fit)
{
  g_autofree char *text = data_read (relative);

  st_window_open_text (window, text, relative);
  g_object_set (st_page_get_tree (st_window_get_page (window)), "fit", fit, NULL);
  tutor_go_to_step (st_window_get_tutor (window), step);
  while (cursor_get_goal (st_window_get_tutor (window)->walk->cursor) != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
report (const char *relative, gboolean fit, double baseline)
{
  open_at (relative, MIDWAY, fit);

  double playing = measure (FALSE);
  double panning = measure (TRUE);

  g_test_message ("%s%s: playing %.1f ms (%.2fx), panning %.1f ms (%.2fx)", relative,
                  fit ? ", zoomed out" : "", playing, playing / baseline, panning,
                  panning / baseline);
}

static void
benchmark_frames (void)
{
  static const char *const inputs[] = {
    "hard/mayan/b35-c10-unsolvable.in",
    "hard/alphametic/n18-worst.in",
    "hard/rewrite/flip-11.in",
    "hard/chain/all-overlap-7.in",
    "hard/chain/hub-20.in",
    "hard/chain/two-letters-20.in",
  };

  open_at ("small/alphametic/sample.in", 0, FALSE);

  double baseline = measure (FALSE);

  g_test_message ("baseline, small/alphametic/sample.in: playing %.1f ms", baseline);
  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    report (inputs[i], FALSE, baseline);
  for (gsize i = 0; i < 4; i++)
    report (inputs[i], TRUE, baseline);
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
  g_test_add_func ("/frames", benchmark_frames);

  int status = g_test_run ();

  gtk_window_destroy (GTK_WINDOW (window));
  return status;
}
