/* A scene whose depth runs down, as a tree's usually does. */
#include "scenes/tree/layout.h"

#define UNDER_A_NODE 20

static Rect
get_extent (const Item *item)
{
  Rect rect = rect_around (item->at, item->width, item->height);

  if (item->edge_label != NULL)
    rect =
      rect_unite (rect, rect_around (item->at, label_width (item->edge_label, EDGE_LABEL_FONT), 0));
  rect.height += UNDER_A_NODE;
  return rect_inset (rect, -SCENE_MARGIN / 2.0);
}

static Point
locate_mark (const Item *item, Rect rect)
{
  return (Point){ rect_center (rect).x, rect.y + rect.height + 11 };
}

static Curve
connect_items (const Painter *painter, int first, int second)
{
  const Item *a = scene_get_item (painter->scene, first);
  const Item *b = scene_get_item (painter->scene, second);
  Point from = painter->at[first];
  Point to = painter->at[second];

  from.y += a->height / 2;
  to.y -= b->height / 2;
  if (b->look == LOOK_UNTRIED)
    to.x += MIN (b->count, MOST_DOTS) * DOT_PITCH / 2.0 - b->width / 2;
  return (
    Curve){ from, { from.x, mix (from.y, to.y, 0.75) }, { to.x, mix (from.y, to.y, 0.35) }, to };
}

static void
paint_fold (const Item *item, Canvas *canvas, Rect rect)
{
  Point center = rect_center (rect);
  Point below = { center.x, rect.y + rect.height + 9 };

  if (item->label == NULL)
    {
      paint_fold_mark (canvas, (Rect){ center.x - 2, center.y, 4, 8 });
      return;
    }
  paint_fold_mark (canvas, rect_around (center, item->height, item->height));
  draw_box (canvas, rect_around (below, rect.width + 4, 14), 7, INK_PAPER, 0.9);
  draw_label (canvas, item->label, below, (Font){ .size = 13, .ink = INK_DIM });
}

/* The middle of the part of the path that lies below @top, as far as that keeps its end in view. */
static double
center_path (const Scene *scene, double top, double width)
{
  const Item *current = scene_get_item (scene, scene->current);
  double leeway = MAX ((width - current->width) / 2 - SCENE_MARGIN, 0);
  Rect path = rect_around (current->at, current->width, 0);

  for (const Item *item = current; item->parent != NO_ITEM && item->at.y > top;)
    {
      item = scene_get_item (scene, item->parent);
      path = rect_unite (path, rect_around (item->at, item->width, 0));
    }
  return CLAMP (rect_center (path).x, current->at.x - leeway, current->at.x + leeway);
}

/* The dots of untried moves are left out. */
static Rect
measure_below (const Scene *scene, double top)
{
  Rect bounds = get_extent (scene_get_item (scene, scene->current));

  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      if (item->at.y > top && item->look != LOOK_UNTRIED)
        bounds = rect_unite (bounds, get_extent (item));
    }
  return bounds;
}

/* It looks up the path, or down at a ghost. At the end, rows out of sight push nothing aside.
 * Before that, the view moves over if that shows all the nodes of its rows whole. */
static Point
frame (const Scene *scene, Point wanted, double width, double height)
{
  double room = height / 2 - scene_get_item (scene, scene->current)->height / 2 - 2 * UNDER_A_NODE;
  gboolean has_ghost = FALSE;

  for (guint i = scene->current; i < scene->items->len; i++)
    has_ghost |= scene_get_item (scene, (int) i)->ghost;
  wanted.y += has_ghost ? CLAMP (room, 0, height * 0.35) : -CLAMP (room, 0, height * 0.2);
  if (scene->twin == NO_ITEM)
    wanted.x = center_path (scene, wanted.y - height / 2, width);

  Point center = keep_view_within (scene->bounds, wanted, width, height);
  Rect nodes = measure_below (scene, center.y - height / 2);

  if (scene->kind == EVENT_DONE)
    center.x = keep_view_within (nodes, wanted, width, height).x;
  else if (nodes.width <= width)
    center.x = CLAMP (center.x, nodes.x + nodes.width - width / 2, nodes.x + width / 2);
  return center;
}

static double
measure_overflow (const Scene *scene, const SceneRequest *request)
{
  return scene->bounds.width / (request->width - 2 * SCENE_MARGIN);
}

static double
find_fitting_zoom (const Scene *scene, const SceneRequest *request)
{
  return MIN (request->width / scene->bounds.width, request->height / scene->bounds.height);
}

/* The way to the answer gives up its pictures, if that is what brings its start into view. */
static Scene *
sum_up (const Scene *scene, const SceneRequest *request)
{
  SceneRequest whole = *request;
  double zoom = find_fitting_zoom (scene, request);

  whole.hide_pictures = zoom < LEAST_READABLE_ZOOM;
  if (zoom >= scene->zoom
      || (whole.hide_pictures
          && !(scene->pictured && scene_count_items (scene, LOOK_SOLUTION) > 0)))
    return NULL;

  g_autoptr (Scene) smaller = scene_build_within_width (&whole);

  smaller->scale = MIN (find_fitting_zoom (smaller, request), smaller->scale);
  return smaller->scale >= LEAST_READABLE_ZOOM ? g_steal_pointer (&smaller) : NULL;
}

const Direction direction_down = {
  .font = { 14, INK_TEXT, .bold = TRUE },
  .edge_spacing = 2.2,
  .get_extent = get_extent,
  .locate_mark = locate_mark,
  .connect = connect_items,
  .paint_fold = paint_fold,
  .frame = frame,
  .measure_overflow = measure_overflow,
  .sum_up = sum_up,
};
