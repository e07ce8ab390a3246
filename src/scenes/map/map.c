#include "scenes/map/map.h"

#include "draw/label.h"
#include "scenes/map/chart-key.h"
#include "scenes/map/depth-chart.h"
#include "scenes/map/depth-counts.h"
#include "scenes/map/icicle.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define HEADER 22
#define FOOT_GAP 10
#define MARGIN 8
#define CHART_SHARE 0.47
#define WIDEST_CHART 400
#define LEAST_WIDTH 380
#define LEAST_HEIGHT 250
#define LEAST_SCALE 0.75
#define TRAIL_LABEL 14
/* The bars with no cut set the scale, unless they would dwarf the real ones. */
#define MOST_UNCUT_RATIO 5

static char *
label_ancestor (const Map *map, int depth)
{
  const OutlineRoot *root = &map->outline->root;

  if (depth == 0)
    return g_strdup (_ ("Whole search"));

  Path path = path_prefix (&root->path, depth);
  g_autofree char *label = setup_label_node (map->setup, &path);

  return g_strdup (format_brief (label, TRAIL_LABEL).text);
}

/* Returns its width. With no @canvas, it only measures. */
static double
paint_crumb (const Map *map, int depth, Canvas *canvas, Point at)
{
  g_autofree char *label = label_ancestor (map, depth);
  gboolean is_link = depth < map->outline->root.depth || depth == 0;
  Font font = { CHART_TEXT_SIZE, is_link ? INK_ACCENT : INK_TEXT, ALIGN_LEFT, .bold = TRUE };
  double width = label_width (label, font);

  if (canvas != NULL)
    draw_label (canvas, label, at, font);
  if (canvas != NULL && is_link)
    canvas_add_region (canvas, REGION_PICK, depth,
                       (Rect){ at.x - 2, at.y - HEADER / 2.0, width + 4, HEADER });
  return width;
}

/* The last moves that fit, after the way to the whole search. */
static void
paint_trail (const Map *map, Canvas *canvas, Point at, double width)
{
  Font font = { CHART_TEXT_SIZE, INK_DIM, ALIGN_LEFT };
  int last = map->outline->root.path.length;
  double gap = label_width (" › ", font);
  double room = width - paint_crumb (map, 0, NULL, at) - label_width (" › …", font);
  int first = last + 1;

  for (; first > 1; first--)
    {
      room -= gap + paint_crumb (map, first - 1, NULL, at);
      if (room < 0)
        break;
    }
  at.x += paint_crumb (map, 0, canvas, at);
  if (first > 1)
    at.x += draw_label (canvas, " › …", at, font);
  for (int depth = first; depth <= last; depth++)
    {
      at.x += draw_label (canvas, " › ", at, font);
      at.x += paint_crumb (map, depth, canvas, at);
    }
}

static void
paint_header (const Map *map, Canvas *canvas, Point at, double width)
{
  if (map->outline->root.is_part)
    paint_trail (map, canvas, at, width);
  else
    draw_label (canvas,
                map->is_fixed ? _ ("A node is as wide as its subtree")
                              : _ ("Click to go there, double-click to zoom in"),
                at, (Font){ CHART_TEXT_SIZE - 1, INK_DIM, ALIGN_LEFT, .max_width = width });
}

static GArray *
count_without_cuts (const Map *map)
{
  return depth_counts_without_cuts (map->outline, map->uncut,
                                    puzzle_get_fixed (map->setup->puzzle));
}

static char *
describe_gain (const Map *map)
{
  g_autoptr (GArray) uncut = count_without_cuts (map);
  double total = 0;

  for (guint i = 0; uncut != NULL && i < uncut->len; i++)
    total += g_array_index (uncut, double, i);
  if (map->unfinished)
    return g_strdup_printf (_ ("Nodes so far: %s."), COUNT (map->outline->total));
  if (total <= (double) map->outline->total)
    return g_strdup_printf (_ ("Nodes in all: %s."), COUNT (map->outline->total));
  if (map->uncut != NULL)
    return g_strdup_printf (_ ("The cuts leave %1$s of %2$s."), COUNT (map->outline->total),
                            format_magnitude (total).text);
  return g_strdup_printf (_ ("The cuts leave %1$s of about %2$s."), COUNT (map->outline->total),
                          format_magnitude (round_estimate (total)).text);
}

char *
map_describe (const Map *map)
{
  g_autofree char *bulk = depth_counts_summarize (map->outline);
  g_autofree char *gain = describe_gain (map);

  return g_strdup_printf (C_ ("two sentences", "%1$s %2$s"), bulk, gain);
}

/* Returns its height. */
static double
paint_foot (const Map *map, const GArray *uncut, Canvas *canvas, Rect area)
{
  g_autofree char *sentence = map_describe (map);
  Font font = { 15, INK_TEXT, .bold = TRUE, .max_width = area.width };
  ChartKey key = { map->setup->puzzle, .has_uncut = uncut != NULL };
  double height = paragraph_extent (sentence, font).height;

  chart_key_add (&key, map->outline);
  height += chart_key_paint (&key, canvas, area);
  draw_paragraph (canvas, sentence, (Point){ area.x, area.y + area.height - height }, font);
  return height + FOOT_GAP;
}

static double
choose_scale (const DepthAxis *axis, const GArray *uncut)
{
  double most = depth_axis_find_most (axis, axis->outline);
  double most_uncut = most;

  for (guint i = 0; uncut != NULL && i < uncut->len; i++)
    most_uncut = MAX (most_uncut, g_array_index (uncut, double, i));
  return most_uncut <= MOST_UNCUT_RATIO * most ? most_uncut : most;
}

static void
paint_icicle (const Map *map, Canvas *canvas, Rect area, const DepthAxis *axis)
{
  gboolean has_node = map->current != NULL && map->current->progress.event.kind != EVENT_DONE;
  OutlineSpot spot =
    has_node ? outline_locate (map->outline, map->current) : (OutlineSpot){ NO_NODE };

  icicle_paint (&(Icicle){ map->setup, map->outline, &spot, .is_fixed = map->is_fixed }, canvas,
                area, axis->level_height);
}

static void
paint_with_chart (const Map *map, Canvas *canvas, Rect area)
{
  const Outline *outline = map->outline;
  g_autoptr (GArray) uncut = count_without_cuts (map);
  double height = area.height - HEADER - paint_foot (map, uncut, canvas, area);
  int n_levels = MAX (outline_count_levels (outline), uncut != NULL ? (int) uncut->len : 0);
  DepthAxis axis = depth_axis_new (outline, n_levels, area.y + HEADER, height);
  double gutter = depth_axis_get_width (&axis) + MARGIN;
  double width = MIN (area.width * CHART_SHARE, WIDEST_CHART) * (uncut != NULL ? 1 : 0.8);
  Rect left = { area.x + MARGIN, axis.y, area.width - MARGIN - gutter - width, height };
  DepthChart chart = { map->setup->puzzle, outline, uncut, map->uncut == NULL,
                       choose_scale (&axis, uncut) };

  paint_header (map, canvas, (Point){ left.x, area.y + HEADER / 2.0 }, left.width + gutter + 50);
  depth_axis_paint (&axis, canvas, left.x + left.width + gutter / 2);
  depth_chart_paint (&chart, &axis, canvas,
                     (Rect){ area.x + area.width - width, axis.y, width, height });
  paint_icicle (map, canvas, left, &axis);
}

static void
paint_alone (const Map *map, Canvas *canvas, Rect area)
{
  double header = map->outline->root.is_part ? HEADER : 0;
  Rect rect = { area.x + MARGIN, area.y + header, area.width - 2 * MARGIN,
                area.height - header - MARGIN };
  DepthAxis axis =
    depth_axis_new (map->outline, outline_count_levels (map->outline), rect.y, rect.height);

  if (map->outline->root.is_part)
    paint_trail (map, canvas, (Point){ rect.x, area.y + HEADER / 2.0 }, rect.width);
  paint_icicle (map, canvas, rect, &axis);
}

/* With too little room it shrinks somewhat, and then does without the chart. */
void
map_paint (const Map *map, Canvas *canvas, Rect area)
{
  double scale = MIN (MIN (area.width / LEAST_WIDTH, area.height / LEAST_HEIGHT), 1);

  if (scale < LEAST_SCALE)
    {
      paint_alone (map, canvas, area);
      return;
    }
  paint_with_chart (map, canvas, canvas_enter (canvas, area, scale));
  canvas_leave (canvas);
}
