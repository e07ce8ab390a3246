/* Fitting a scene to its viewport: what to fold, and how far to shrink or to magnify.
 *
 * How much room a scene takes is known only once it is laid out. So it is built as asked, measured,
 * and built again with other settings. One that is too wide gets fewer leaves, or a straight path.
 * One that is small is magnified. The last step, and every step of a scene of layers, is shrunk if
 * that shows it whole. */
#include "scenes/tree/layout.h"

#define MOST_LABELED_NODES 400
#define NEARLY_FITTING 1.25
#define DEEP_PATH 5
#define MOST_MAGNIFIED_ITEMS 40
#define LEAST_MAGNIFIED_HEIGHT 220

static Scene *
build_labeled_to_fit (const SceneRequest *request)
{
  if (counters_nodes (&cursor_get_search (request->cursor)->progress.counters) > MOST_LABELED_NODES)
    return NULL;

  g_autoptr (Scene) scene = scene_build (request, 1);

  scene->zoom = scene->scale =
    MIN (1, MIN (request->width / scene->bounds.width, request->height / scene->bounds.height));
  return scene->zoom >= LABEL_ZOOM ? g_steal_pointer (&scene) : NULL;
}

/* Headers and the labels of folds do not shrink, so one correction may not be enough. */
static Scene *
build_plain_to_fit (const SceneRequest *request)
{
  Scene *scene = scene_build (request, LABEL_ZOOM * 0.9);

  for (int attempt = 0; attempt < 3; attempt++)
    {
      double overflow = scene->style->direction->measure_overflow (scene, request);
      double zoom = scene->zoom / overflow * (attempt == 0 ? 0.88 : 0.8);

      if (overflow <= 1.001)
        break;
      scene_free (scene);
      scene = scene_build (request, zoom);
    }
  return scene;
}

static int
count_finished_leaves (const Scene *scene)
{
  int count = 0;

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (!item->ghost && item->node.end == item->node.node + 1)
        count++;
    }
  return count;
}

/* The same tree with its oldest leaves folded, or NULL if it stays far too wide, as a deep one can.
 */
static Scene *
build_narrower (const Scene *wide, const SceneRequest *request)
{
  g_autoptr (Scene) scene = NULL;
  SceneRequest fewer = *request;
  double room = request->width / wide->scale;
  double width = wide->bounds.width;

  fewer.leaves = MIN (count_finished_leaves (wide), scene_count_leaves (request));
  for (int attempt = 0; attempt < 4 && fewer.leaves > 1 && width > room; attempt++)
    {
      fewer.leaves = MAX ((int) (fewer.leaves * room / width), 1);
      g_clear_pointer (&scene, scene_free);
      scene = scene_build (&fewer, request->zoom);
      width = scene->bounds.width;
    }
  return width <= NEARLY_FITTING * room ? g_steal_pointer (&scene) : NULL;
}

static gboolean
fits_width (const Scene *scene, const SceneRequest *request)
{
  return scene->bounds.width * scene->scale <= request->width;
}

/* A deep path would drift sideways, since each node stands over the middle of its children. */
static Scene *
narrow_down (const Scene *wide, const SceneRequest *request)
{
  SceneRequest straight = *request;
  g_autoptr (Scene) narrower = NULL;

  if (scene_get_item (wide, wide->current)->node.depth < DEEP_PATH)
    narrower = build_narrower (wide, request);
  if (narrower != NULL && fits_width (narrower, request))
    return g_steal_pointer (&narrower);
  straight.arrangement = ARRANGE_STRAIGHT;

  g_autoptr (Scene) scene = scene_build (&straight, request->zoom);

  if (fits_width (scene, request))
    return g_steal_pointer (&scene);

  Scene *fewer = build_narrower (scene, &straight);

  return fewer != NULL ? fewer : g_steal_pointer (&scene);
}

/* How many leaves fit depends on their labels. What the user has unfolded may scroll. */
Scene *
scene_build_within_width (const SceneRequest *request)
{
  g_autoptr (Scene) scene = scene_build (request, request->zoom);

  if (!scene->style->shows_trail || !scene->labeled || request->leaves > 0
      || tree_model_has_unfolded (request->model) || fits_width (scene, request))
    return g_steal_pointer (&scene);
  return narrow_down (scene, request);
}

Scene *
scene_build_magnified (const SceneRequest *request, double zoom, double factor)
{
  SceneRequest smaller = *request;

  smaller.width /= factor;
  smaller.height /= factor;

  Scene *scene = scene_build (&smaller, zoom);

  scene->scale *= factor;
  return scene;
}

static int
count_pictures (const Scene *scene)
{
  int count = 0;

  for (guint i = 0; i < scene->items->len; i++)
    count += scene_get_item (scene, (int) i)->pictured;
  return count;
}

static gboolean
show_the_same (const Scene *a, const Scene *b)
{
  return a->items->len == b->items->len
         && scene_count_items (a, LOOK_FOLD) == scene_count_items (b, LOOK_FOLD)
         && count_pictures (a) == count_pictures (b);
}

/* A scene that is laid out to fill a length may pass it by a rounding error. */
static gboolean
fills_at_most (const Scene *scene, double length, double room)
{
  return length * scene->scale <= room + 0.01;
}

/* A small scene grows to use its room, by few and coarse steps, so that it seldom changes size.
 * NULL if that would hide anything. */
static Scene *
build_larger (const Scene *small, const SceneRequest *request)
{
  static const double factors[] = { 1.9, 1.55, 1.25 };
  SceneRequest same = *request;

  if (small->style->shows_trail)
    same.leaves = scene_count_leaves (request);
  for (gsize i = 0; i < G_N_ELEMENTS (factors) && small->items->len <= MOST_MAGNIFIED_ITEMS; i++)
    {
      if (request->height / request->zoom / factors[i] < LEAST_MAGNIFIED_HEIGHT)
        continue;

      g_autoptr (Scene) scene = scene_build_magnified (&same, request->zoom, factors[i]);

      if (show_the_same (scene, small) && fills_at_most (scene, scene->bounds.width, request->width)
          && fills_at_most (scene, scene->bounds.height, request->height))
        return g_steal_pointer (&scene);
    }
  return NULL;
}

static Scene *
build_at_zoom (const SceneRequest *request)
{
  g_autoptr (Scene) scene = scene_build_within_width (request);

  if (!request->chooses_zoom || !scene->labeled)
    return g_steal_pointer (&scene);

  gboolean is_last = scene->kind == EVENT_DONE || scene->kind == EVENT_MEET;
  Scene *better = NULL;

  if (fills_at_most (scene, scene->bounds.width, request->width))
    better = build_larger (scene, request);
  if (better == NULL && (is_last || scene->style->direction->sideways))
    better = scene->style->direction->sum_up (scene, request);
  return better != NULL ? better : g_steal_pointer (&scene);
}

Scene *
scene_new (const SceneRequest *request)
{
  if (!request->fit)
    return build_at_zoom (request);

  Scene *scene = build_labeled_to_fit (request);

  return scene != NULL ? scene : build_plain_to_fit (request);
}
