/* The engines and the scenes on a million cells, each against a baseline from the same run. Times
 * are processor time. */
#include "scenes/tree/painter.h"
#include "scenes/walk.h"
#include "support/pond.h"
#include "support/support.h"

#include <time.h>

#define SIDE 1000
#define RUNS 7
#define SEEKS 40
#define MOST_SEEK_SECONDS 0.1
#define MOST_FRAME_RATIO 1.5
#define WIDTH 900
#define HEIGHT 500

typedef struct
{
  const char *strategy;
  int rows;
  int columns;
} Shape;

static double
now (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* The quickest of a few runs. With no @engine, it is the plain search that runs. */
static double
time_search (const Setup *setup, gboolean engine)
{
  double least = G_MAXDOUBLE;

  for (int i = 0; i < RUNS; i++)
    {
      double start = now ();
      int moves = engine ? setup_solve (setup, (Limits){ 0 }, NULL, NULL).score
                         : pond_solve_plainly (setup->plan, NULL);

      g_assert_cmpint (moves, ==, 2 * (SIDE - 1));
      least = MIN (least, now () - start);
    }
  return least;
}

/* The baseline is the search alone, with a plain array for its queue, and none of the reading that
 * a whole program does. A* guesses 0 here, so that it too stores every cell. */
static void
race_plain_search (gconstpointer strategy)
{
  g_autoptr (Setup) setup = pond_new (SIDE, SIDE, 0, strategy, TECHNIQUE_BIT (POND_BLIND));
  double baseline = time_search (setup, FALSE);
  double own = time_search (setup, TRUE);

  g_test_message ("plain search %.1f ms; engine %.1f ms, %.1f times as long", 1000 * baseline,
                  1000 * own, own / baseline);
}

static Walk *
walk_to_end (Shape shape)
{
  g_autoptr (Setup) setup =
    pond_new (shape.rows, shape.columns, 0, shape.strategy, TECHNIQUE_BIT (POND_BLIND));
  Walk *walk = walk_new_whole (setup, (Limits){ 0 });

  timeline_wait (walk->timeline);
  walk_poll (walk);
  return walk;
}

static void
draw_tree (Walk *walk)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_auto (Canvas) canvas = { 0 };
  SceneRequest request = { .width = WIDTH, .height = HEIGHT, .zoom = 1, .chooses_zoom = TRUE };

  canvas_init (&canvas, cr, (Palette){ 0 });
  walk_prepare_scene (walk, &request);
  cursor_settle (walk->cursor);

  g_autoptr (Scene) scene = scene_new (&request);

  scene_paint (scene, &canvas, (Rect){ 0, 0, WIDTH, HEIGHT },
               &(Shot){ scene_get_focus (scene, WIDTH, HEIGHT), NULL, 1 });
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static double
time_step (Walk *walk, guint64 step)
{
  double start = now ();

  cursor_go_to_step (walk->cursor, step);
  cursor_settle (walk->cursor);
  draw_tree (walk);
  return now () - start;
}

/* Sets @jump to the slowest way to a random step. Returns the median time of the step after it. */
static double
time_steps (Walk *walk, double *jump)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  double frames[SEEKS];

  *jump = 0;
  for (int i = 0; i < SEEKS; i++)
    {
      guint64 step = g_rand_int_range (random, 0, (int) walk->status.progress.counters.steps - 1);
      double seconds = time_step (walk, step);

      *jump = MAX (*jump, seconds);
      frames[i] = time_step (walk, step + 1);
    }
  sort_doubles (frames, SEEKS);
  return frames[SEEKS / 2];
}

static void
walk_against_small (gconstpointer data)
{
  const Shape *shape = data;
  g_autoptr (Walk) small = walk_to_end ((Shape){ shape->strategy, MIN (shape->rows, 10), 10 });
  double jump = 0;
  double baseline = time_steps (small, &jump);
  double start = now ();
  g_autoptr (Walk) large = walk_to_end (*shape);
  double searched = now () - start;

  walk_update_overview (large);
  while (surveyor_work (large->surveyor, G_MAXINT64))
    continue;

  double frame = time_steps (large, &jump);

  g_test_message (
    "searched in %.2f s; slowest jump %.0f ms; a step %.1f ms, %.2f times a small one's", searched,
    1000 * jump, 1000 * frame, frame / baseline);
  if (jump > MOST_SEEK_SECONDS || frame > MOST_FRAME_RATIO * baseline)
    g_test_fail ();
}

int
main (int argc, char **argv)
{
  static const Shape shapes[] = {
    { "flood", SIDE, SIDE },          { "wave", SIDE, SIDE },
    { "waves", SIDE, SIDE },          { "a-star", SIDE, SIDE },
    { "wave", 1, SIDE * SIDE / 2 },   { "two-way", 1, SIDE * SIDE / 2 },
    { "a-star", 1, SIDE * SIDE / 2 }, { "paths", 1, SIDE * SIDE / 2 },
  };

  support_init (&argc, &argv);
  g_test_add_data_func ("/solve/wave", "wave", race_plain_search);
  g_test_add_data_func ("/solve/a-star", "a-star", race_plain_search);
  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++)
    {
      g_autofree char *name =
        g_strdup_printf ("/walk/%s/%dx%d", shape->strategy, shape->rows, shape->columns);

      g_test_add_data_func (name, shape, walk_against_small);
    }
  return g_test_run ();
}
