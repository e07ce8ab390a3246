#include "scenes/tree/painter.h"

#include "scenes/tree/layout.h"
#include "scenes/tree/marks.h"

#include <math.h>

#define GHOST_OPACITY 0.62
#define FADE 26

typedef struct
{
  guint64 key;
  Point at;
} Spot;

/* Spots are measured from the middle of the viewport, so that a moving camera glides too. */
struct Glide
{
  GArray *spots; /* by key */
  double scale;
};

static int
compare_spots (gconstpointer first, gconstpointer second)
{
  const Spot *a = first;
  const Spot *b = second;

  return (a->key > b->key) - (a->key < b->key);
}

static gboolean
find_spot (const Glide *glide, guint64 key, Point *at)
{
  guint index = 0;

  if (!g_array_binary_search (glide->spots, &(Spot){ key }, compare_spots, &index))
    return FALSE;
  *at = g_array_index (glide->spots, Spot, index).at;
  return TRUE;
}

/* A new item grows out of its parent. Returns how far it has faded in. */
static double
locate (const Scene *scene, const Item *item, const Shot *shot, Point *at)
{
  Point end = { item->at.x - shot->center.x, item->at.y - shot->center.y };
  Point start = end;

  *at = end;
  if (shot->from == NULL || shot->time >= 1)
    return 1;

  gboolean known = find_spot (shot->from, item->key, &start);

  if (!known && item->parent != NO_ITEM && item->current)
    find_spot (shot->from, scene_get_item (scene, item->parent)->key, &start);
  *at = point_mix (start, end, shot->time);
  return known ? 1 : 0.3 + 0.7 * shot->time;
}

static double
get_scale (const Scene *scene, const Shot *shot)
{
  return shot->from != NULL ? mix (shot->from->scale, scene->scale, MIN (shot->time, 1))
                            : scene->scale;
}

Glide *
glide_new (const Scene *scene, const Shot *shot)
{
  Glide *glide = g_new (Glide, 1);

  glide->scale = get_scale (scene, shot);
  glide->spots = g_array_sized_new (FALSE, FALSE, sizeof (Spot), scene->items->len);
  for (guint i = 0; i < scene->items->len; i++)
    {
      Spot spot = { scene_get_item (scene, (int) i)->key };

      locate (scene, scene_get_item (scene, (int) i), shot, &spot.at);
      g_array_append_val (glide->spots, spot);
    }
  g_array_sort (glide->spots, compare_spots);
  return glide;
}

void
glide_free (Glide *glide)
{
  g_array_unref (glide->spots);
  g_free (glide);
}

static gboolean
is_in_view (const Painter *painter, Point a, Point b)
{
  return rect_overlaps (painter->view, (Rect){ MIN (a.x, b.x), MIN (a.y, b.y), fabs (a.x - b.x) + 1,
                                               fabs (a.y - b.y) + 1 });
}

static gboolean
has_strong_edge (const Item *item)
{
  return item->look == LOOK_PATH || item->look == LOOK_SOLUTION || item->current;
}

static void
paint_edge (const Painter *painter, int index)
{
  const Item *item = scene_get_item (painter->scene, index);
  Pen pen = { look_get_ink (item->look == LOOK_QUEUED ? LOOK_FINISHED : item->look, item->side),
              has_strong_edge (item) ? 3.2 : 1.2, item->look == LOOK_CUT || item->ghost };

  painter->canvas->opacity = painter->opacity[index] * (item->look == LOOK_UNTRIED ? 0.45 : 1);
  if (item->ghost || item->look == LOOK_CUT)
    pen.width = MIN (pen.width, 2.2);
  draw_curve (painter->canvas,
              painter->scene->style->direction->connect (painter, item->parent, index), pen);
}

/* Thousands of edges are straight, and those that would fall on the same pixels are drawn once. */
static void
paint_plain_edges (const Painter *painter)
{
  Point last[MOST_TREE_DEPTH + 2] = { { 0 } };

  painter->canvas->opacity =
    painter->scene->dot < 1.5 || painter->scene->arrangement == ARRANGE_JOINED ? 0.55 : 0.9;
  cairo_save (painter->canvas->cr);
  cairo_set_line_cap (painter->canvas->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_antialias (painter->canvas->cr, CAIRO_ANTIALIAS_FAST);
  for (guint i = 0; i < painter->scene->items->len; i++)
    {
      const Item *item = scene_get_item (painter->scene, (int) i);
      Point *previous = &last[item->node.depth % G_N_ELEMENTS (last)];
      Point at = painter->at[i];

      if (item->parent == NO_ITEM || has_strong_edge (item)
          || !is_in_view (painter, at, painter->at[item->parent]))
        continue;
      if (fabs (at.x - previous->x) + fabs (at.y - previous->y)
          < painter->scene->style->direction->edge_spacing)
        continue;
      *previous = at;
      draw_line (painter->canvas, painter->at[item->parent], at,
                 (Pen){ item->look == LOOK_CUT ? INK_CUT : INK_LINE, 0.8, FALSE });
    }
  cairo_restore (painter->canvas->cr);
}

static void
paint_edges (const Painter *painter, gboolean strong)
{
  for (guint i = 0; i < painter->scene->items->len; i++)
    {
      const Item *item = scene_get_item (painter->scene, (int) i);

      if (item->current && painter->scene->kind == EVENT_BACKTRACK)
        continue;
      if (item->parent != NO_ITEM && has_strong_edge (item) == strong
          && is_in_view (painter, painter->at[i], painter->at[item->parent]))
        paint_edge (painter, (int) i);
    }
  painter->canvas->opacity = 1;
}

/* Each stands at the end of its edge, just above the node. */
static void
paint_edge_labels (const Painter *painter)
{
  for (guint i = 0; i < painter->scene->items->len; i++)
    {
      const Item *item = scene_get_item (painter->scene, (int) i);
      Point at = painter->at[i];
      Font font = EDGE_LABEL_FONT;

      if (item->edge_label == NULL || !is_in_view (painter, at, at))
        continue;

      double width = label_width (item->edge_label, font) + 4;

      at.y -= (item->height + EDGE_LABEL_HEIGHT) / 2 + 3;
      if (has_strong_edge (item))
        font.ink = INK_TEXT;
      painter->canvas->opacity = painter->opacity[i];
      draw_box (painter->canvas, rect_around (at, width, EDGE_LABEL_HEIGHT), 4, INK_PAPER, 0.92);
      draw_label (painter->canvas, item->edge_label, at, font);
    }
  painter->canvas->opacity = 1;
}

static void
paint_backtrack (const Painter *painter)
{
  int current = painter->scene->current;
  int parent = scene_get_item (painter->scene, current)->parent;

  if (parent == NO_ITEM)
    return;

  Curve down = painter->scene->style->direction->connect (painter, parent, current);

  draw_arrow (painter->canvas, (Curve){ down.to, down.in, down.out, down.from },
              (Pen){ INK_BACKTRACK, 4.4, FALSE });
}

void
painter_mark_duplicate (const Painter *painter, Curve way)
{
  const Item *twin = scene_get_item (painter->scene, painter->scene->twin);

  draw_box (
    painter->canvas,
    rect_inset (rect_around (painter->at[painter->scene->twin], twin->width, twin->height), -4),
    twin->pictured ? 11 : PILL_HEIGHT, INK_BACKTRACK, 0.35);
  draw_arrow (painter->canvas, way, (Pen){ INK_BACKTRACK, 2.4, TRUE });
}

static void
paint_items (const Painter *painter)
{
  for (guint i = 0; i < painter->scene->items->len; i++)
    {
      const Item *item = scene_get_item (painter->scene, (int) i);
      Rect rect = rect_around (painter->at[i], MAX (item->width, 6), MAX (item->height, 10));
      RegionKind kind = item->look == LOOK_FOLD ? REGION_FOLD : REGION_NODE;

      if (!rect_overlaps (painter->view, rect))
        continue;
      painter->canvas->opacity = painter->opacity[i];
      if (canvas_add_region (painter->canvas,
                             item->ghost || item->look == LOOK_UNTRIED ? REGION_NOTE : kind,
                             item->key, rect))
        {
          draw_box (painter->canvas, rect_inset (rect, -5), 10, INK_TEXT, 0.16);
          canvas_set_tip (painter->canvas, scene_describe_item (painter->scene, item));
        }
      paint_item (painter->scene, item, painter->canvas, painter->at[i]);
    }
  painter->canvas->opacity = 1;
}

/* Where the tree goes on past an edge, it fades out rather than being cut off. Columns that
 * end at the edge need no fade, which would only dim their labels. */
static void
fade_edge (Canvas *canvas, Rect strip, Point outer, Point inner)
{
  Color paper = palette_get_color (canvas->palette, INK_PAPER);
  cairo_pattern_t *fade = cairo_pattern_create_linear (outer.x, outer.y, inner.x, inner.y);

  cairo_pattern_add_color_stop_rgba (fade, 0, paper.red, paper.green, paper.blue, 1);
  cairo_pattern_add_color_stop_rgba (fade, 1, paper.red, paper.green, paper.blue, 0);
  cairo_set_source (canvas->cr, fade);
  cairo_rectangle (canvas->cr, strip.x, strip.y, strip.width, strip.height);
  cairo_fill (canvas->cr);
  cairo_pattern_destroy (fade);
}

static void
fade_edges (const Scene *scene, Canvas *canvas, Rect room, Point center)
{
  Rect all = rect_inset (scene->bounds, SCENE_MARGIN / 2.0);
  double x = room.width / 2;
  double y = room.height / 2;

  if (all.x < center.x - x && scene->pitch == 0)
    fade_edge (canvas, (Rect){ -x, -y, FADE, 2 * y }, (Point){ -x, 0 }, (Point){ FADE - x, 0 });
  if (all.x + all.width > center.x + x && scene->pitch == 0)
    fade_edge (canvas, (Rect){ x - FADE, -y, FADE, 2 * y }, (Point){ x, 0 },
               (Point){ x - FADE, 0 });
  if (all.y < center.y - y && !scene->style->direction->has_titles)
    fade_edge (canvas, (Rect){ -x, -y, 2 * x, FADE }, (Point){ 0, -y }, (Point){ 0, FADE - y });
  if (all.y + all.height > center.y + y)
    fade_edge (canvas, (Rect){ -x, y - FADE, 2 * x, FADE }, (Point){ 0, y },
               (Point){ 0, y - FADE });
}

void
scene_paint (const Scene *scene, Canvas *canvas, Rect area, const Shot *shot)
{
  g_autofree Point *at = g_new0 (Point, scene->items->len);
  g_autofree double *opacity = g_new0 (double, scene->items->len);
  Rect room = canvas_enter (canvas, area, get_scale (scene, shot));
  Painter painter = {
    scene,
    canvas,
    rect_inset (rect_around ((Point){ 0, 0 }, room.width, room.height), -VIEW_MARGIN),
    at,
    opacity,
    shot->center
  };

  cairo_translate (canvas->cr, room.width / 2, room.height / 2);
  for (guint i = 0; i < scene->items->len; i++)
    {
      const Item *item = scene_get_item (scene, (int) i);

      opacity[i] = locate (scene, item, shot, &at[i])
                   * (item->ghost && item->look != LOOK_SOLUTION ? GHOST_OPACITY : 1);
    }
  if (scene->style->paint_ground != NULL)
    scene->style->paint_ground (&painter);
  if (scene->labeled)
    paint_edges (&painter, FALSE);
  else
    paint_plain_edges (&painter);
  paint_edges (&painter, TRUE);
  if (scene->style->paint_links != NULL)
    scene->style->paint_links (&painter);
  paint_items (&painter);
  if (scene->kind == EVENT_BACKTRACK)
    paint_backtrack (&painter);
  paint_edge_labels (&painter);
  fade_edges (scene, canvas, room, shot->center);
  canvas_leave (canvas);
}
