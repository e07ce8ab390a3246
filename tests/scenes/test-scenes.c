/* The tree on screen accounts for every node, and depends on nothing but the step and the folds. */
#include "scenes/walk.h"

#include "scenes/style.h"
#include "support/support.h"

#define MOST_STEPS 120

static Walk *
open_walk (const char *file, const char *techniques)
{
  g_autoptr (Setup) setup = setup_from_data (file, techniques);
  Walk *walk = walk_new_whole (setup, (Limits){ 0 });

  timeline_wait (walk->timeline);
  walk_poll (walk);
  return walk;
}

/* As the window would show it, once all look-ups are done. */
static Scene *
show (Walk *walk, guint64 step, double width)
{
  SceneRequest request = { .width = width, .height = 500, .zoom = 1 };

  walk_prepare_scene (walk, &request);
  cursor_go_to_step (walk->cursor, step);
  cursor_settle (walk->cursor);
  while (TRUE)
    {
      g_autoptr (Scene) scene = scene_new (&request);

      if (!tree_model_work (walk->model, G_MAXINT64))
        return g_steal_pointer (&scene);
    }
}

static guint64
count_item (const Scene *scene, const Item *item)
{
  if (item->look == LOOK_FOLD)
    return item->count;
  /* A layer holds the stored strings, and shows a cut only at its own step. */
  return item->look != LOOK_UNTRIED && !item->ghost
         && (!scene->style->direction->sideways || item->look != LOOK_CUT);
}

static void
assert_all_counted (const Scene *scene, const Walk *walk)
{
  const Counters *counters = &walk_get_search (walk)->progress.counters;
  guint64 total = 0;

  for (guint i = 0; i < scene->items->len; i++)
    total += count_item (scene, scene_get_item (scene, (int) i));
  g_assert_cmpuint (total, ==,
                    scene->style->direction->sideways ? counters->events[EVENT_VISIT]
                                                      : counters_nodes (counters));
}

static Rect
get_rect (const Scene *scene, guint index)
{
  const Item *item = scene_get_item (scene, (int) index);

  return rect_inset (rect_around (item->at, item->width, item->height), 0.01);
}

static void
assert_apart (const Scene *scene)
{
  g_assert_true (scene->labeled);
  for (guint i = 0; i < scene->items->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (rect_overlaps (get_rect (scene, i), get_rect (scene, j)));
}

static char *
write_scene (const Scene *scene)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      g_string_append_printf (text, "%" G_GUINT64_FORMAT " %d %" G_GUINT64_FORMAT " %d %g %g\n",
                              item->key, item->look, item->count, item->current, item->at.x,
                              item->at.y);
    }
  return g_string_free (text, FALSE);
}

/* Walks forward, and then seeks backward to the same steps. */
static void
check_every_step (const char *file, const char *techniques, double width)
{
  g_autoptr (Walk) walk = open_walk (file, techniques);
  g_autoptr (GPtrArray) walked = g_ptr_array_new_with_free_func (g_free);
  guint64 steps = walk->status.progress.counters.steps;
  guint64 first = steps - MIN (steps, (guint64) support_rounds (MOST_STEPS));

  for (guint64 step = first; step < steps; step++)
    {
      g_autoptr (Scene) scene = show (walk, step, width);

      if (g_test_verbose ())
        g_test_message ("%s, %s, step %" G_GUINT64_FORMAT, file, techniques, step);
      assert_all_counted (scene, walk);
      assert_apart (scene);
      g_ptr_array_add (walked, write_scene (scene));
    }
  for (guint i = walked->len; i > 0; i -= MIN (i, 3))
    {
      g_autoptr (Scene) scene = show (walk, first + i - 1, width);
      g_autofree char *sought = write_scene (scene);

      g_assert_cmpstr (sought, ==, g_ptr_array_index (walked, i - 1));
    }
}

static void
test_every_step (gconstpointer id)
{
  g_autofree char *folder = g_build_filename ("small", id, NULL);
  g_auto (GStrv) files = data_list (folder, ".in");

  for (char **file = files; *file != NULL; file++)
    {
      check_every_step (*file, "textbook", 900);
      check_every_step (*file, "best", 400);
    }
}

static const Item *
find_largest_fold (const Scene *scene)
{
  const Item *largest = NULL;

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->look == LOOK_FOLD && (largest == NULL || item->count > largest->count))
        largest = item;
    }
  g_assert_nonnull (largest);
  return largest;
}

/* A depth-first fold that is all of its parent's subtree is measured by searching that subtree. */
static void
assert_fold_exact (const Scene *scene, const Item *fold)
{
  const Item *parent = scene_get_item (scene, fold->parent);
  SearchSpec spec = setup_get_spec (scene->setup, (Limits){ 0 });

  spec.start = scene_get_path (scene, parent);

  g_autoptr (Search) search = search_new (&spec);

  search_finish (search, NULL, NULL, NULL, NULL);
  g_assert_cmpuint (parent->node.end - parent->node.node, ==,
                    counters_nodes (&search->progress.counters));
}

static void
unfold_and_fold (const char *file)
{
  g_autoptr (Walk) walk = open_walk (file, "textbook");
  g_autoptr (Scene) scene = show (walk, ALL_STEPS, 900);

  g_assert_cmpuint (find_largest_fold (scene)->count, >, 10000);
  for (int round = 0; round < 3; round++)
    {
      guint items = scene->items->len;

      walk_unfold (walk, scene, find_largest_fold (scene));
      scene_free (scene);
      scene = show (walk, ALL_STEPS, 900);
      g_assert_cmpuint (scene->items->len, >, items);
      assert_all_counted (scene, walk);
      assert_apart (scene);
    }
  if (!scene->style->direction->sideways)
    assert_fold_exact (scene, find_largest_fold (scene));
  walk_fold (walk, scene, scene_get_item (scene, 0));

  g_autoptr (Scene) folded = show (walk, ALL_STEPS, 900);
  g_autoptr (Scene) earlier = show (walk, walk_get_step (walk) / 3, 900);

  assert_all_counted (earlier, walk);
  g_assert_true (scene->style->direction->sideways || folded->items->len <= 2);
}

static void
test_huge_folds (void)
{
  unfold_and_fold ("hard/chain/all-overlap-6.in");
  unfold_and_fold ("hard/rewrite/flip-10.in");
}

/* Boards are the widest nodes. Below 400, a path with one leaf beside it can be too wide. */
static void
test_fits_width (void)
{
  g_autoptr (Walk) walk = open_walk ("small/mayan/opening.in", "textbook");

  for (guint64 step = 0; step < walk->status.progress.counters.steps; step++)
    {
      g_autoptr (Scene) narrow = show (walk, step, 300);

      g_assert_cmpfloat (narrow->bounds.width * narrow->scale, <=, 375);
      for (int width = 400; width <= 1000; width += 300)
        {
          g_autoptr (Scene) scene = show (walk, step, width);

          g_assert_cmpfloat (scene->bounds.width * scene->scale, <=, width);
        }
    }
}

/* Whether it comes from the checkpoints or from a replay. */
static void
test_overview (void)
{
  g_autoptr (Walk) walk = open_walk ("hard/chain/all-overlap-6.in", "textbook");
  const Survey *survey = surveyor_get_survey (walk->surveyor);

  walk_update_overview (walk);
  for (int round = 0; round < 12; round++)
    {
      Stretch all = { 0 };

      while (surveyor_work (walk->surveyor, G_MAXINT64))
        continue;
      for (int i = 0; i < survey->n_stretches; i++)
        stretch_add (&all, &survey->stretches[i]);
      if (round == 0)
        g_assert_cmpuint (all.solutions, ==, walk->status.progress.counters.events[EVENT_SOLUTION]);
      if (round == 0 || survey->to - survey->from < 1000)
        g_assert_cmpuint (all.steps, ==, survey->to - survey->from);
      g_assert_true (survey->from <= 123456 && 123456 <= survey->to);
      walk_zoom_overview (walk, 123456, 4);
    }
}

/* One way, the string that meets the target has the next layer between itself and it. */
static void
test_passage (void)
{
  g_autoptr (Walk) walk = open_walk ("small/rewrite/opening.in", "none");
  g_autoptr (Scene) scene = show (walk, ALL_STEPS, 900);
  const Column *passed = &g_array_index (scene->columns, Column, scene->columns->len - 2);
  Rect way = { passed->rect.x, passed->passage - 4, passed->rect.width, 8 };

  g_assert_cmpfloat (passed->passage, >, 0);
  for (guint i = 0; i < scene->items->len; i++)
    g_assert_false (rect_overlaps (get_rect (scene, i), way));
}

int
main (int argc, char **argv)
{
  support_init (&argc, &argv);
  for (guint i = 0; i < puzzle_count (); i++)
    {
      g_autofree char *path = g_strconcat ("/scenes/every-step/", puzzle_at (i)->id, NULL);

      g_test_add_data_func (path, puzzle_at (i)->id, test_every_step);
    }
  g_test_add_func ("/scenes/huge-folds", test_huge_folds);
  g_test_add_func ("/scenes/fits-width", test_fits_width);
  g_test_add_func ("/scenes/passage", test_passage);
  g_test_add_func ("/scenes/overview", test_overview);
  return g_test_run ();
}
