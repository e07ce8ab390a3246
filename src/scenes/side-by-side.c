#include "scenes/side-by-side.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define HEADER 44
#define FOOTER 20
#define GUTTER 28
#define LEAST_DOT_ROOM 2.5

typedef struct
{
  Canvas *canvas;
  const Outline *own;
  const Outline *other;
  Rect area;
  double unit; /* the width of one node */
  double row;
} Half;

/* Calls each node by a hash of its moves, which means the same in both trees. */
static guint64 *
name_nodes (const Outline *outline)
{
  guint64 *names = g_new0 (guint64, outline->nodes->len + 1);
  guint64 above[MAX_DEPTH + 2] = { 0 };

  for (guint i = 0; i < outline->nodes->len; i++)
    {
      const OutlineNode *node = &g_array_index (outline->nodes, OutlineNode, i);

      names[i] = above[node->depth + 1] =
        (above[node->depth] + node->move + 2) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
    }
  return names;
}

/* How many nodes of each subtree the other search lacks: all, if it lacks the node itself. Below
 * the levels that the other outline kept, a node counts as its parent does. */
static guint64 *
find_excess (const Half *half)
{
  g_autofree guint64 *own = name_nodes (half->own);
  g_autofree guint64 *other = name_nodes (half->other);
  g_autoptr (GHashTable) twins = g_hash_table_new (g_int64_hash, g_int64_equal);
  guint64 *excess = g_new0 (guint64, half->own->nodes->len + 1);
  gboolean lacked[MAX_DEPTH + 2] = { FALSE };

  for (guint i = 0; i < half->other->nodes->len; i++)
    g_hash_table_insert (twins, &other[i], &g_array_index (half->other->nodes, OutlineNode, i));
  for (guint i = 0; i < half->own->nodes->len; i++)
    {
      const OutlineNode *node = &g_array_index (half->own->nodes, OutlineNode, i);
      const OutlineNode *twin = g_hash_table_lookup (twins, &own[i]);

      lacked[node->depth + 1] =
        node->depth > half->other->depth ? lacked[node->depth] : twin == NULL;
      if (lacked[node->depth + 1])
        excess[i] = node->size;
      else if (twin != NULL)
        excess[i] = node->size - MIN (node->size, twin->size);
    }
  return excess;
}

static Ink
choose_ink (const OutlineNode *node, gboolean differs)
{
  if (node->holds_solution)
    return INK_SOLUTION;
  if (differs)
    return INK_BACKTRACK;
  return IS_CUT (node->verdict) ? INK_CUT : INK_LINE;
}

static Rect
get_extent (const Half *half, const OutlineNode *node)
{
  double left = rect_center (half->area).x - half->unit * (double) half->own->total / 2;

  return (Rect){ left + half->unit * (double) node->node, half->area.y + half->row * node->depth,
                 half->unit * (double) node->size, half->row };
}

static void
paint_links (const Half *half, const guint64 *excess)
{
  double radius = MIN (half->unit * 0.8, 5);
  Point above[MAX_DEPTH + 2] = { { 0 } };

  for (guint i = 0; i < half->own->nodes->len; i++)
    {
      const OutlineNode *node = &g_array_index (half->own->nodes, OutlineNode, i);
      Point at = above[node->depth + 1] = rect_center (get_extent (half, node));
      gboolean differs = excess[i] == node->size;
      Pen pen = { choose_ink (node, differs), node->holds_solution ? 2.6 : 1.1,
                  IS_CUT (node->verdict) };

      if (node->depth > 0)
        draw_line (half->canvas, (Point){ above[node->depth].x, above[node->depth].y + radius }, at,
                   pen);
      if (node->holds_solution && node->verdict == VERDICT_SOLVED && node->size == 1)
        draw_star (half->canvas, at, 9, INK_SOLUTION);
      else if (IS_CUT (node->verdict))
        draw_cross (half->canvas, at, radius * 0.8, (Pen){ pen.ink, 1.6, FALSE });
      else
        draw_box (half->canvas, rect_around (at, 2 * radius, 2 * radius), differs ? 0 : radius,
                  pen.ink, 1);
    }
}

/* Each node is a bar as wide as its subtree, of which the part that the other search lacks is
 * marked. */
static void
paint_bars (const Half *half, const guint64 *excess)
{
  for (guint i = 0; i < half->own->nodes->len; i++)
    {
      const OutlineNode *node = &g_array_index (half->own->nodes, OutlineNode, i);
      Rect bar = get_extent (half, node);
      double width = bar.width > 4 ? bar.width - 1 : bar.width;
      double marked = width * (double) excess[i] / (double) node->size;

      bar.height -= 3;
      draw_box (half->canvas, (Rect){ bar.x, bar.y, width - marked, bar.height }, 0,
                IS_CUT (node->verdict) ? INK_CUT : INK_LINE, 0.55);
      draw_box (half->canvas, (Rect){ bar.x + width - marked, bar.y, marked, bar.height }, 0,
                INK_BACKTRACK, 0.9);
    }
  for (guint i = 0; i < half->own->nodes->len; i++)
    {
      const OutlineNode *node = &g_array_index (half->own->nodes, OutlineNode, i);

      if (node->holds_solution)
        draw_star (half->canvas, rect_center (get_extent (half, node)), MIN (8, half->row / 2),
                   INK_SOLUTION);
    }
}

static int
count_levels (const Outline *outline)
{
  int levels = 0;

  for (guint i = 0; i < outline->nodes->len; i++)
    {
      const OutlineNode *node = &g_array_index (outline->nodes, OutlineNode, i);

      levels = MAX (levels, node->depth + 1);
    }
  for (int depth = 0; depth < MAX_LEVELS; depth++)
    if (outline->layers[SIDE_FORWARD][depth] > 0)
      levels = depth + 1;
  for (int depth = 0; depth < MAX_LEVELS; depth++)
    levels += outline->layers[SIDE_BACKWARD][depth] > 0;
  return MAX (levels, 1);
}

static guint32
find_widest_layer (const Outline *outline)
{
  guint32 widest = 1;

  for (int depth = 0; depth < MAX_LEVELS; depth++)
    widest = MAX (
      widest, MAX (outline->layers[SIDE_FORWARD][depth], outline->layers[SIDE_BACKWARD][depth]));
  return widest;
}

/* The start is at the top, and the target at the bottom. */
static void
paint_layer (const Half *half, Side side, int depth, double unit)
{
  guint32 size = half->own->layers[side][depth];
  double shared = unit * MIN (size, half->other->layers[side][depth]);
  int row = side == SIDE_FORWARD ? depth : count_levels (half->own) - 1 - depth;
  Point center = { rect_center (half->area).x, half->area.y + (row + 0.5) * half->row };
  double width = MAX (unit * size, 1.5);

  draw_box (half->canvas, rect_around (center, width, half->row - 3), 2, INK_BACKTRACK, 0.8);
  draw_box (half->canvas, rect_around (center, shared > 0 ? MAX (shared, 1.5) : 0, half->row - 3),
            2, INK_LINE, 1);
  draw_labelf (half->canvas, (Point){ center.x + width / 2 + 5, center.y },
               (Font){ MIN (13, half->row), side == SIDE_FORWARD ? INK_ACCENT : INK_BACKWARD,
                       ALIGN_LEFT, .bold = TRUE },
               "%s %s", side == SIDE_FORWARD ? "↓" : "↑", COUNT (size));
}

static void
paint_half (const Half *half)
{
  if (half->own->nodes->len > 0)
    {
      g_autofree guint64 *excess = find_excess (half);

      if (half->unit >= LEAST_DOT_ROOM)
        paint_links (half, excess);
      else
        paint_bars (half, excess);
      return;
    }

  double unit =
    (half->area.width - 150) / MAX (find_widest_layer (half->own), find_widest_layer (half->other));

  for (int i = 0; i < 2 * MAX_LEVELS; i++)
    if (half->own->layers[i % 2][i / 2] > 0)
      paint_layer (half, i % 2, i / 2, unit);
}

static void
paint_header (const Contender *contender, Canvas *canvas, Rect area)
{
  guint64 total = contender->outline->total;
  Point at = { rect_center (area).x, area.y - HEADER + 10 };

  draw_label (canvas, contender->title, at,
              (Font){ 15, INK_TEXT, .bold = TRUE, .max_width = area.width });
  at.y += 19;
  draw_labelf (canvas, at, (Font){ .size = 14, .ink = INK_DIM },
               contender->finished
                 ? ngettext ("%s node", "%s nodes", PLURAL (total))
                 : ngettext ("at least %s node", "at least %s nodes", PLURAL (total)),
               COUNT (total));
}

void
side_by_side_paint (const Contender contenders[2], Canvas *canvas, Rect area)
{
  double width = (area.width - GUTTER) / 2;
  double height = MAX (area.height - HEADER - FOOTER, 1);
  double most = (double) MAX (MAX (contenders[0].outline->total, contenders[1].outline->total), 1);
  int levels = MAX (count_levels (contenders[0].outline), count_levels (contenders[1].outline));
  Point key = { area.x + 6, area.y + area.height - 8 };

  for (int i = 0; i < 2; i++)
    {
      Half half = { canvas,
                    contenders[i].outline,
                    contenders[1 - i].outline,
                    { area.x + i * (width + GUTTER), area.y + HEADER, width, height },
                    MIN (width / most, 26),
                    MIN (height / levels, 100) };

      paint_header (&contenders[i], canvas, half.area);
      paint_half (&half);
    }
  draw_line (canvas, (Point){ rect_center (area).x, area.y },
             (Point){ rect_center (area).x, key.y - 12 }, (Pen){ INK_SURFACE, 2, FALSE });
  draw_box (canvas, rect_around (key, 10, 10), 0, INK_BACKTRACK, 1);
  draw_label (canvas, _ ("Only in this search. Both are drawn at one scale."),
              (Point){ key.x + 11, key.y },
              (Font){ 13, INK_DIM, ALIGN_LEFT, .max_width = area.width - 20 });
}
