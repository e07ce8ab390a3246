/* To mark what only one search does, each block gets a name that is a hash of the moves to it. The
 * same name in the other outline is the same node, and the difference in size is what is marked. */
#include "scenes/map/side-by-side.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/map/chart-key.h"
#include "scenes/map/depth-chart.h"
#include "scenes/map/depth-counts.h"
#include "scenes/map/icicle.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define HEADER 56
#define GAP 8
#define CHART_SHARE 0.22
#define SMALL_CHART_SHARE 0.1
#define LEAST_MAP_SHARE 0.3
#define LEAST_DOT_ROOM 2.5
#define MOST_DOT_ROOM 26

static guint64 *
name_blocks (const Outline *outline)
{
  guint64 *names = g_new0 (guint64, outline->blocks->len + 1);

  for (int i = 0; i < (int) outline->blocks->len; i++)
    {
      const OutlineBlock *block = outline_block_at (outline, i);
      guint64 above = block->parent != NO_BLOCK ? names[block->parent] : (guint64) block->side;

      names[i] =
        ((above ^ above >> 32) + block->move + 2) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
    }
  return names;
}

/* A node that is no block of the other outline may still be in that search, with a subtree too
 * small to be kept. So it is given the largest such size, and too little is marked rather than too
 * much. */
guint64 *
side_by_side_find_excess (const Outline *own, const Outline *other)
{
  g_autofree guint64 *own_names = name_blocks (own);
  g_autofree guint64 *other_names = name_blocks (other);
  g_autoptr (GHashTable) twins = g_hash_table_new (g_int64_hash, g_int64_equal);
  guint64 *excess = g_new0 (guint64, own->blocks->len + 1);

  for (int i = 0; i < (int) other->blocks->len; i++)
    g_hash_table_insert (twins, &other_names[i], (gpointer) outline_block_at (other, i));
  for (int i = 0; i < (int) own->blocks->len; i++)
    {
      const OutlineBlock *twin = g_hash_table_lookup (twins, &own_names[i]);
      guint64 size = outline_block_at (own, i)->size;
      guint64 other_size = twin != NULL ? twin->size : other->grain - 1;

      excess[i] = size - MIN (size, other_size);
    }
  return excess;
}

static Point
place_dot (const Outline *outline, int index, Rect area, double level_height)
{
  const OutlineBlock *block = outline_block_at (outline, index);
  double middle = (double) block->offset + (double) block->size / 2;

  return (Point){ area.x + area.width * middle / (double) outline->total,
                  area.y + level_height * (block->depth + 0.5) };
}

static gboolean
leads_to_solution (const Outline *outline, int index)
{
  for (guint i = 0; i < outline->solutions->len; i++)
    {
      OutlineSpot spot = g_array_index (outline->solutions, OutlineSpot, i);

      spot.depth = MIN (spot.depth, outline_block_at (outline, index)->depth);
      if (outline_find_spot (outline, spot) == index)
        return TRUE;
    }
  return FALSE;
}

/* A small search is drawn as the tree that it is. */
static void
paint_dots (const Icicle *icicle, Canvas *canvas, Rect area, double level_height)
{
  const Outline *outline = icicle->outline;
  double radius = MIN (0.8 * area.width / (double) outline->total, 5);

  for (int i = 0; i < (int) outline->blocks->len; i++)
    {
      const OutlineBlock *block = outline_block_at (outline, i);
      Point at = place_dot (outline, i, area, level_height);
      gboolean differs = icicle->excess != NULL && icicle->excess[i] == block->size;
      Pen pen = { IS_CUT (block->verdict) ? INK_CUT : INK_LINE, 1.1, IS_CUT (block->verdict) };

      if (leads_to_solution (outline, i))
        pen = (Pen){ INK_SOLUTION, 2.6, FALSE };
      else if (differs)
        pen.ink = INK_BACKTRACK;
      if (block->parent != NO_BLOCK)
        draw_line (canvas, place_dot (outline, block->parent, area, level_height), at, pen);
      if (IS_CUT (block->verdict))
        draw_cross (canvas, at, radius * 0.8, (Pen){ pen.ink, 1.6, FALSE });
      else if (pen.ink == INK_SOLUTION && block->size == 1)
        draw_star (canvas, at, 9, INK_SOLUTION);
      else
        draw_box (canvas, rect_around (at, 2 * radius, 2 * radius), differs ? 0 : radius, pen.ink,
                  1);
    }
}

typedef struct
{
  const Contender *contenders;
  DepthAxis axis;
  double chart_width;
  double widths[2]; /* of the maps */
  double units[2];  /* the width of a node in each */
  gboolean as_dots;
} Layout;

static double
count_nodes (const Contender *contender)
{
  return (double) MAX (contender->outline->total, 1);
}

/* Both maps are at one scale, unless one would then be too narrow to read. */
static void
divide_width (Layout *layout, double width)
{
  double totals[] = { count_nodes (&layout->contenders[0]), count_nodes (&layout->contenders[1]) };
  double room = width - depth_axis_get_width (&layout->axis) - 4 * GAP;
  double unit = room * (1 - 2 * SMALL_CHART_SHARE) / (totals[0] + totals[1]);
  double share = totals[0] / (totals[0] + totals[1]);

  layout->as_dots = unit >= LEAST_DOT_ROOM;
  layout->chart_width = room * (layout->as_dots ? SMALL_CHART_SHARE : CHART_SHARE);
  room -= 2 * layout->chart_width;
  if (!layout->as_dots)
    share = CLAMP (share, LEAST_MAP_SHARE, 1 - LEAST_MAP_SHARE);
  layout->widths[0] = room * share;
  layout->widths[1] = room - layout->widths[0];
  for (int i = 0; i < 2; i++)
    layout->units[i] = layout->as_dots ? MIN (unit, MOST_DOT_ROOM) : layout->widths[i] / totals[i];
}

static char *
describe_size (const Layout *layout, int index)
{
  const Contender *contender = &layout->contenders[index];
  guint64 total = contender->outline->total;
  double magnified = layout->units[index] / layout->units[1 - index];
  g_autofree char *nodes = g_strdup_printf (
    contender->finished ? ngettext ("%s node", "%s nodes", PLURAL (total))
                        : ngettext ("at least %s node", "at least %s nodes", PLURAL (total)),
    COUNT (total));

  if (magnified < 1.05)
    return g_steal_pointer (&nodes);
  return g_strdup_printf (_ ("%1$s, magnified %2$s"), nodes, format_ratio (magnified).text);
}

static void
paint_header (const Layout *layout, int index, Canvas *canvas, Rect area)
{
  g_autofree char *size = describe_size (layout, index);
  g_autofree char *bulk = depth_counts_summarize (layout->contenders[index].outline);
  Font font = { CHART_TEXT_SIZE, INK_DIM, index == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                .max_width = area.width / 2 - GAP };
  double x = index == 0 ? area.x : area.x + area.width;

  draw_label (canvas, size, (Point){ x, area.y + 27 }, font);
  draw_label (canvas, bulk, (Point){ x, area.y + 43 }, font);
  draw_label (canvas, layout->contenders[index].title, (Point){ x, area.y + 9 },
              (Font){ 15, INK_TEXT, font.align, TRUE, .max_width = font.max_width });
}

static void
paint_map (const Layout *layout, int index, Canvas *canvas, Rect area)
{
  const Contender *contender = &layout->contenders[index];
  Icicle icicle = { contender->setup,     contender->outline, NULL, contender->excess, TRUE,
                    (guint64) index << 32 };

  area =
    rect_around (rect_center (area), layout->units[index] * count_nodes (contender), area.height);
  if (layout->as_dots)
    paint_dots (&icicle, canvas, area, layout->axis.level_height);
  else
    icicle_paint (&icicle, canvas, area, layout->axis.level_height);
}

/* The charts stand back to back, at one scale, between the maps. */
static void
paint_halves (const Layout *layout, Canvas *canvas, Rect area)
{
  const Contender *contenders = layout->contenders;
  const DepthAxis *axis = &layout->axis;
  double most = MAX (depth_axis_find_most (axis, contenders[0].outline),
                     depth_axis_find_most (axis, contenders[1].outline));
  double maps[] = { area.x + GAP, area.x + area.width - GAP - layout->widths[1] };
  double charts[] = { maps[0] + layout->widths[0] + GAP, maps[1] - GAP - layout->chart_width };

  depth_axis_paint (axis, canvas, (charts[0] + layout->chart_width + charts[1]) / 2);
  for (int i = 0; i < 2; i++)
    {
      DepthChart chart = { contenders[i].setup->puzzle, contenders[i].outline, .most = most,
                           .is_brief = TRUE, .leftward = i == 0 };

      depth_chart_paint (&chart, axis, canvas,
                         (Rect){ charts[i], area.y, layout->chart_width, area.height });
      paint_map (layout, i, canvas, (Rect){ maps[i], area.y, layout->widths[i], area.height });
    }
}

/* Returns its height. */
static double
paint_key (const Contender contenders[2], Canvas *canvas, Rect area)
{
  ChartKey key = { contenders[0].setup->puzzle,
                   .has_excess = contenders[0].excess != NULL || contenders[1].excess != NULL };

  chart_key_add (&key, contenders[0].outline);
  chart_key_add (&key, contenders[1].outline);
  return chart_key_paint (&key, canvas, area) + GAP;
}

void
side_by_side_paint (const Contender contenders[2], Canvas *canvas, Rect area)
{
  Rect body = { area.x, area.y + HEADER, area.width,
                area.height - HEADER - paint_key (contenders, canvas, area) };
  int n_levels = MAX (outline_count_levels (contenders[0].outline),
                      outline_count_levels (contenders[1].outline));
  Layout layout = { contenders,
                    depth_axis_new (contenders[0].outline, n_levels, body.y, body.height) };

  divide_width (&layout, area.width);
  for (int i = 0; i < 2; i++)
    paint_header (&layout, i, canvas, area);
  paint_halves (&layout, canvas, body);
}
