/* A scene whose depth runs across, with a column for each layer. */
#include "scenes/tree/columns.h"

#include <math.h>

#define STAIR_ROOM 12
#define STAIR_PITCH (PILL_HEIGHT + 7)
#define LEAST_STAIRS_ZOOM 0.55

/* How far labels may shrink so that all layers fit. A narrow view has little other choice. */
#define LEAST_TIGHT_ZOOM 0.75
#define LEAST_NARROW_ZOOM 0.68
#define NARROW_WIDTH 500

#define DOT_ZOOM 0.45

static Rect
get_extent (const Item *item)
{
  return rect_around (item->at, item->width, item->height);
}

static Point
locate_mark (const Item *item, Rect rect)
{
  return item->starred ? (Point){ rect.x + rect.width - 2, rect.y - 2 }
                       : (Point){ rect.x + rect.width + 17, rect_center (rect).y };
}

Curve
curve_across (Point from, Point to)
{
  return (Curve){ from, { (from.x + to.x) / 2, from.y }, { (from.x + to.x) / 2, to.y }, to };
}

/* From the underside of the upper to the top of the lower. */
static Curve
connect_stairs (Rect a, Rect b)
{
  double way = b.y > a.y ? 1 : -1;
  Point from = { mix (rect_center (a).x, rect_center (b).x, 0.25),
                 rect_center (a).y + way * a.height / 2 };
  Point to = { mix (rect_center (a).x, rect_center (b).x, 0.75),
               rect_center (b).y - way * b.height / 2 };

  return (Curve){ from, { from.x, (from.y + to.y) / 2 }, { to.x, (from.y + to.y) / 2 }, to };
}

static Curve
connect_items (const Painter *painter, int first, int second)
{
  const Item *a = scene_get_item (painter->scene, first);
  const Item *b = scene_get_item (painter->scene, second);
  Point from = painter->at[first];
  Point to = painter->at[second];
  double way = to.x > from.x ? 1 : -1;

  if (painter->scene->arrangement == ARRANGE_JOINED
      && fabs (to.x - from.x) < (a->width + b->width) / 2 + STAIR_ROOM)
    return connect_stairs (rect_around (from, a->width, a->height),
                           rect_around (to, b->width, b->height));
  from.x += way * a->width / 2;
  to.x -= way * b->width / 2;
  return curve_across (from, to);
}

static void
paint_fold (const Item *item, Canvas *canvas, Rect rect)
{
  draw_box (canvas, rect, 4, look_get_ink (LOOK_QUEUED, item->side), 0.2);
  draw_label (canvas, item->label, rect_center (rect), (Font){ 13, INK_TEXT, .bold = TRUE });
}

/* Where the columns have one pitch, the view begins with a whole one. Of two views that are equally
 * near, it takes the one with more of the later layers. */
static Point
frame (const Scene *scene, Point wanted, double width, double height)
{
  if (scene->pitch > 0)
    {
      double shown = round (width / scene->pitch);
      double first = floor (wanted.x / scene->pitch) - floor ((shown - 1) / 2);

      wanted.x = first * scene->pitch + width / 2;
    }
  return keep_view_within (scene->bounds, wanted, width, height);
}

static double
measure_overflow (const Scene *scene, const SceneRequest *request)
{
  return scene->bounds.height / request->height;
}

/* NULL if the path is too long even for that. */
static Scene *
build_joined (const SceneRequest *request)
{
  SceneRequest joined = *request;
  Solution way = search_get_answer (cursor_get_search (request->cursor));
  int stairs = way.path.length + way.other_half.length + 1;
  double needed = COLUMN_HEADER + stairs * STAIR_PITCH;
  double factor = MIN (request->zoom, request->height / needed);

  joined.arrangement = ARRANGE_JOINED;
  return factor >= LEAST_STAIRS_ZOOM ? scene_build_magnified (&joined, DOT_ZOOM, factor) : NULL;
}

/* All the layers, with their labels, in narrow columns; or NULL if they could not be read. Columns
 * are as high as the viewport, so a smaller scene is laid out anew. It may then show more labels,
 * and be wider, so one correction may not be enough. */
static Scene *
build_tight (const Scene *wide, const SceneRequest *request)
{
  SceneRequest tight = *request;
  double zoom = MIN (request->zoom, request->width / (wide->columns->len * LEAST_TIGHT_COLUMN + 1));
  double least_zoom = request->width < NARROW_WIDTH ? LEAST_NARROW_ZOOM : LEAST_TIGHT_ZOOM;

  tight.arrangement = ARRANGE_TIGHT;
  for (int attempt = 0; attempt < 3 && zoom >= least_zoom; attempt++)
    {
      g_autoptr (Scene) scene = scene_build (&tight, zoom);

      if (scene->bounds.width * scene->scale <= request->width + 0.01)
        return g_steal_pointer (&scene);
      zoom = request->width / (scene->bounds.width + 1);
    }
  return NULL;
}

static Scene *
sum_up (const Scene *scene, const SceneRequest *request)
{
  if (scene->bounds.width * scene->scale <= request->width + 0.01)
    return NULL;

  Scene *tight = build_tight (scene, request);

  if (tight != NULL || (scene->kind != EVENT_DONE && scene->kind != EVENT_MEET))
    return tight;
  return scene_count_items (scene, LOOK_SOLUTION) > 0 ? build_joined (request) : NULL;
}

const Direction direction_across = {
  .sideways = TRUE,
  .font = { 14, INK_TEXT, .mono = TRUE },
  .edge_spacing = 8,
  .has_titles = TRUE,
  .get_extent = get_extent,
  .locate_mark = locate_mark,
  .connect = connect_items,
  .paint_fold = paint_fold,
  .frame = frame,
  .measure_overflow = measure_overflow,
  .sum_up = sum_up,
};
