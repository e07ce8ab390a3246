/* Searches that are 100,000 moves deep, and the kinds of search that a grid needs. */
#include "draw/shapes.h"
#include "scenes/map/overview.h"
#include "scenes/style.h"
#include "scenes/tree/painter.h"
#include "support/pond.h"
#include "support/support.h"

#define DEEP 100000
#define WIDTH 800
#define HEIGHT 500
#define MOST_ITEMS 600
#define STOPS 7

typedef struct
{
  const char *name;
  const char *strategy;
  int rows;
  int columns;
  double rocks;
  int least_depth; /* that the search gets to */
} Case;

static const Case cases[] = {
  { "/deep/paths", "paths", 1, DEEP + 1, 0, DEEP },
  { "/deep/flood", "flood", 250, 400, 0, DEEP },
  { "/deep/wave", "wave", 1, DEEP + 1, 0, DEEP },
  { "/deep/two-way", "two-way", 1, DEEP + 1, 0, DEEP / 2 },
  { "/deep/a-star", "a-star", 1, DEEP + 1, 0, DEEP },
  { "/rocks/flood", "flood", 60, 70, 0.3, 300 },
  { "/rocks/waves", "waves", 60, 70, 0.4, 20 },
  { "/rocks/a-star", "a-star", 100, 120, 0.25, 200 },
};

static Solution
solve (const Setup *setup, Counters *counters)
{
  return setup_solve (setup, (Limits){ 0 }, counters, NULL);
}

/* Each move begins where the one before it ends. */
static void
assert_is_walkable (const Pond *pond, const Path *path)
{
  g_autofree Move *moves = path_list_moves (path);

  for (int i = 1; i < path->length; i++)
    if (moves[i] / 4 != pond_get_target (pond, moves[i - 1]))
      g_assert_not_reached ();
}

static gboolean
labels_overlap (const Item *a, const Item *b)
{
  return b->label != NULL
         && rect_overlaps (rect_around (a->at, a->width - 1, a->height - 1),
                           rect_around (b->at, b->width - 1, b->height - 1));
}

static void
assert_tree_is_true (const Scene *scene, const Moment *moment)
{
  g_assert_cmpuint (scene->items->len, <, MOST_ITEMS);
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->look == LOOK_FOLD || item->look == LOOK_UNTRIED)
        continue;

      Path path = scene_get_path (scene, item);

      g_assert_cmpint (path.length, ==, item->node.depth);
      for (guint j = 0; j < i && item->label != NULL; j++)
        g_assert_false (labels_overlap (item, scene_get_item (scene, (int) j)));
      if (path.length > 0)
        g_assert_cmpint (path_last (&path), ==, item->node.move);
      if (item->current && (NODE_EVENTS & EVENT_BIT (moment->kind)))
        g_assert_true (path_equal (&path, &moment->path));
    }
}

/* With POND_PICTURES set to a folder, the pictures are kept there. */
static void
keep_picture (cairo_surface_t *surface, const char *name, guint64 step)
{
  const char *folder = g_getenv ("POND_PICTURES");

  if (folder == NULL)
    return;

  g_autofree char *flat = g_strdelimit (g_strdup (name + 1), "/", '-');
  g_autofree char *file = g_strdup_printf ("%s/%s-%d.png", folder, flat, (int) step);

  cairo_surface_write_to_png (surface, file);
}

static void
draw (Walk *walk, const char *name)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_auto (Canvas) canvas = { 0 };
  SceneRequest request = { .width = WIDTH, .height = HEIGHT, .zoom = 1, .chooses_zoom = TRUE };

  canvas_init (&canvas, cr, (Palette){ 0 });
  walk_prepare_scene (walk, &request);
  cursor_settle (walk->cursor);

  const Search *search = walk_get_search (walk);
  Moment moment = moment_of_search (walk->setup, search);
  g_autoptr (Scene) scene = scene_new (&request);
  g_autoptr (GArray) frontier = style_list_frontier (&moment, search);
  Overview overview = { walk->setup, surveyor_get_survey (walk->surveyor), walk_get_step (walk),
                        walk->status.progress.counters.steps };
  Map map = mapper_get_map (walk->mapper);

  assert_tree_is_true (scene, &moment);
  g_assert_cmpuint (frontier->len, <, MOST_ITEMS);
  map.current = search;
  draw_box (&canvas, (Rect){ 0, 0, 2 * WIDTH, HEIGHT }, 0, INK_PAPER, 1);
  scene_paint (scene, &canvas, (Rect){ 0, 0, WIDTH, HEIGHT },
               &(Shot){ scene_get_focus (scene, WIDTH, HEIGHT), NULL, 1 });
  overview_paint (&overview, &canvas, (Rect){ WIDTH, 0, WIDTH, 60 });
  map_paint (&map, &canvas, (Rect){ WIDTH, 70, WIDTH, HEIGHT - 70 });
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  keep_picture (surface, name, walk_get_step (walk));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* The cursor replays from a checkpoint, and must agree with a search that never stopped. */
static void
assert_seeks (Walk *walk, const Search *expected)
{
  guint64 step = search_get_step (expected);
  Place place = search_get_place (expected);

  assert_is_walkable (walk->setup->plan, &place.path);
  cursor_go_to_step (walk->cursor, 0);
  cursor_settle (walk->cursor);
  cursor_go_to_place (walk->cursor, &place);
  g_assert_cmpint (cursor_settle (walk->cursor), ==, ARRIVAL_EXACT);
  g_assert_cmpuint (walk_get_step (walk), ==, step);
  cursor_go_to_step (walk->cursor, step - 1);
  cursor_settle (walk->cursor);
  cursor_go_to_step (walk->cursor, step);
  cursor_settle (walk->cursor);
  assert_same_step (walk_get_search (walk), expected);
  if (!setup_stores_states (walk->setup))
    {
      gsize size = pond_count_bytes (walk->setup->plan);

      g_assert_cmpmem (depth_search_get_state (walk_get_search (walk)), size,
                       depth_search_get_state (expected), size);
    }
}

static void
test_walk (gconstpointer data)
{
  const Case *each = data;
  g_autoptr (Setup) setup = pond_new (each->rows, each->columns, each->rocks, each->strategy, 0);
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  g_autoptr (Search) expected = setup_start_search (setup);

  mapper_settle (walk_need_mapper (walk));
  walk_poll (walk);
  walk_update_overview (walk);
  while (surveyor_work (walk->surveyor, G_MAXINT64))
    continue;

  const Counters *counters = &walk->status.progress.counters;
  const Outline *outline = mapper_get_map (walk->mapper).outline;

  g_assert_true (outcome_is_finished (walk->status.progress.outcome));
  g_assert_cmpuint (outline->total, ==, counters_nodes (counters));
  g_assert_cmpint (outline_count_levels (outline) * outline->level_size, >=, each->least_depth);
  for (int stop = 1; stop <= STOPS; stop++)
    {
      search_run (expected, counters->steps * stop / STOPS - expected->progress.counters.steps,
                  NULL, NULL);
      assert_seeks (walk, expected);
      draw (walk, each->name);
    }
}

/* Far down, stepping out and unfolding find their nodes by number. */
static void
test_step_out (void)
{
  g_autoptr (Setup) setup = pond_new (250, 400, 0, "flood", 0);
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });

  cursor_go_to_node (walk->cursor, DEEP);
  cursor_settle (walk->cursor);

  TreeNode node = search_get_node (walk_get_search (walk));

  g_assert_cmpint (node.depth, >, DEEP / 4);
  cursor_step_out (walk->cursor);
  cursor_settle (walk->cursor);
  cursor_go_to_step (walk->cursor, walk_get_step (walk) - 1);
  cursor_settle (walk->cursor);

  TreeNode parent = search_get_node (walk_get_search (walk));
  int children = 0;

  g_assert_cmpint (walk_get_search (walk)->progress.event.kind, ==, EVENT_BACKTRACK);
  g_assert_cmpuint (parent.node, ==, node.parent);
  tree_model_unfold (walk->model, &parent);
  g_array_unref (tree_model_list (walk->model, walk->cursor, 1));
  g_assert_true (tree_model_work (walk->model, G_MAXINT64));

  g_autoptr (GArray) nodes = tree_model_list (walk->model, walk->cursor, 1);

  for (guint i = 0; i < nodes->len; i++)
    children += g_array_index (nodes, TreeNode, i).parent == parent.node;
  g_assert_cmpint (children, ==, 4);
}

static void
test_answers (void)
{
  static const char *const ways[] = { "wave", "two-way", "a-star" };
  static const char *const counts[] = { "flood", "waves" };

  for (int size = 1; size < 60; size++)
    {
      g_autoptr (Setup) setup = pond_new (size, 1 + size * 7 % 23, size % 5 / 10.0, "wave", 0);
      int regions = 0;
      int moves = pond_solve_plainly (setup->plan, &regions);

      for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
        {
          g_autoptr (Setup) own =
            setup_vary_strategy (setup, puzzle_find_strategy (&pond_puzzle, ways[i]));
          Solution found = solve (own, NULL);
          int length = found.path.length + found.other_half.length;

          g_assert_cmpint (found.outcome == OUTCOME_SOLVED ? length : -1, ==, moves);
        }
      for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
        {
          g_autoptr (Setup) own =
            setup_vary_strategy (setup, puzzle_find_strategy (&pond_puzzle, counts[i]));

          g_assert_cmpint (solve (own, NULL).score, ==, regions);
        }
    }
}

static gboolean
ignore_step (const Search *search, const Event *event, gpointer data)
{
  return FALSE;
}

/* With no observer the engine takes a shortcut, which must come to the same steps. */
static void
test_unobserved (gconstpointer strategy)
{
  g_autoptr (Setup) setup = pond_new (150, 160, 0.2, strategy, 0);
  g_autoptr (Search) observed = setup_start_search (setup);
  g_autoptr (Search) alone = setup_start_search (setup);
  g_autoptr (Search) follower = search_follow (observed);

  while (observed->progress.outcome == OUTCOME_RUNNING)
    {
      guint64 steps = g_test_rand_int_range (1, 300);

      search_run (observed, steps, ignore_step, NULL);
      search_run (alone, steps, NULL, NULL);
      assert_same_step (alone, observed);
      if (observed->progress.counters.steps > follower->progress.counters.steps + 1000)
        search_run (follower, steps, NULL, NULL);
    }
  search_run (follower, ALL_STEPS, NULL, NULL);
  assert_same_step (follower, observed);
  g_assert_cmpuint (stored_count (alone, SIDE_FORWARD), >, 5000);
  for (guint32 i = 0; i < stored_count (alone, SIDE_FORWARD); i++)
    g_assert_cmpmem (
      store_get (stored_get_store (alone), STATE_ID (SIDE_FORWARD, i)), sizeof (StoredState),
      store_get (stored_get_store (observed), STATE_ID (SIDE_FORWARD, i)), sizeof (StoredState));
}

/* OEIS A007764. */
static void
test_count_paths (void)
{
  static const guint64 paths[] = { 1, 2, 12, 184, 8512 };

  for (int side = 1; side <= (int) G_N_ELEMENTS (paths); side++)
    {
      g_autoptr (Setup) setup = pond_new (side, side, 0, "paths", 0);

      g_assert_cmpuint (solve (setup, NULL).count, ==, paths[side - 1]);
    }
}

/* Each cell is stored once for each shortest way to it. On 4 by 4 cells those add up to 69, of
 * which the goal's last 19 are never made. */
static void
test_late_marks (void)
{
  g_autoptr (Setup) setup = pond_new (4, 4, 0, "wave", TECHNIQUE_BIT (POND_LATE_MARKS));
  Counters counters;

  g_assert_cmpint (solve (setup, &counters).score, ==, 6);
  g_assert_cmpuint (counters.events[EVENT_VISIT], ==, 50);
}

/* A follower's answers are of its own step, though its leader has finished. */
static void
test_stored_states (void)
{
  g_autoptr (Setup) setup = pond_new (1, 9, 0, "wave", 0);
  g_autoptr (Walk) walk = walk_new_whole (setup, (Limits){ 0 });
  int start = ((const Pond *) setup->plan)->start;
  StateId ids[3];

  timeline_wait (walk->timeline);
  cursor_go_to_node (walk->cursor, 2);
  cursor_settle (walk->cursor);

  const Search *search = moment_of_search (setup, walk_get_search (walk)).search;

  for (int i = 0; i < 3; i++)
    ids[i] = stored_find (search, (Text){ (const char *) &(int){ start + i }, sizeof (int) });
  g_assert_cmpuint (stored_count (search, SIDE_FORWARD), ==, 2);
  g_assert_cmpint (stored_get_standing (search, ids[0]), ==, STANDING_EXPANDED);
  g_assert_cmpint (stored_get_standing (search, ids[1]), ==, STANDING_OPEN);
  g_assert_cmpuint (ids[2], ==, NO_STATE);
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  g_test_add_func ("/grid/answers", test_answers);
  g_test_add_func ("/grid/count-paths", test_count_paths);
  g_test_add_func ("/grid/late-marks", test_late_marks);
  g_test_add_func ("/grid/stored-states", test_stored_states);
  g_test_add_data_func ("/grid/unobserved/wave", "wave", test_unobserved);
  g_test_add_data_func ("/grid/unobserved/waves", "waves", test_unobserved);
  g_test_add_data_func ("/grid/unobserved/two-way", "two-way", test_unobserved);
  g_test_add_func ("/deep/step-out", test_step_out);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].name, &cases[i], test_walk);
  return g_test_run ();
}
