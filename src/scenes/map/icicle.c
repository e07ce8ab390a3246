/* The shading is painted first, and the blocks that are wide enough over it. Last come the ways to
 * the solutions and to the current step, as lines where their blocks are too narrow to be seen. */
#include "scenes/map/icicle.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/map/depth-counts.h"
#include "scenes/map/overview.h"
#include "scenes/map/shading.h"
#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_LABEL_WIDTH 10
#define LEAST_TEXT 9
#define SQUEEZED_TEXT 10
#define TEXT_SIZE 14

typedef struct
{
  const Icicle *icicle;
  const Outline *outline;
  Canvas *canvas;
  Rect area;
  double unit; /* the width of a node */
  double row;  /* the height of a depth */
} Brush;

static double
get_x (const Brush *brush, guint64 offset)
{
  return brush->area.x + brush->unit * (double) (offset - brush->outline->first);
}

static double
get_y (const Brush *brush, int depth)
{
  return brush->area.y + brush->row * (depth - brush->outline->root.depth);
}

/* In a deep search only some depths have blocks, so each reaches up to its parent. */
static Rect
get_extent (const Brush *brush, const OutlineBlock *block)
{
  int top = block->depth;

  if (block->parent != NO_BLOCK)
    top = outline_block_at (brush->outline, block->parent)->depth + 1;
  return (Rect){ get_x (brush, block->offset), get_y (brush, top),
                 brush->unit * (double) block->size, brush->row * (block->depth + 1 - top) };
}

static Ink
get_ink (const Brush *brush, Verdict verdict)
{
  return IS_CUT (verdict) ? overview_get_cut_ink (brush->icicle->setup->puzzle, verdict) : INK_LINE;
}

static const char *
get_title (const Brush *brush, Verdict technique)
{
  return _ (brush->icicle->setup->puzzle->techniques[technique].title);
}

static char *
label_block (const Brush *brush, int index)
{
  Path path;

  if (!outline_get_path (brush->outline, index, &path))
    return g_strdup_printf (_ ("Depth %s"),
                            COUNT (outline_block_at (brush->outline, index)->depth));
  return setup_label_node (brush->icicle->setup, &path);
}

static char *
format_size (const Outline *outline, guint64 size)
{
  if (!outline->estimated)
    return g_strdup (COUNT (size));
  return g_strconcat ("≈", COUNT ((guint64) round_estimate ((double) size)), NULL);
}

static char *
describe_block (const Brush *brush, int index)
{
  const OutlineBlock *block = outline_block_at (brush->outline, index);
  g_autofree char *label = label_block (brush, index);
  g_autofree char *size = format_size (brush->outline, block->size);

  if (IS_CUT (block->verdict))
    return g_strdup_printf (_ ("%1$s: cut by “%2$s”"), BRIEF (label),
                            get_title (brush, block->verdict));
  return g_strdup_printf (ngettext ("%1$s: %2$s node, %3$.1f%% of the map",
                                    "%1$s: %2$s nodes, %3$.1f%% of the map", PLURAL (block->size)),
                          BRIEF (label), size,
                          100.0 * (double) block->size / (double) brush->outline->total);
}

/* For a block that is too narrow for its label, but high enough for it to run upward. */
static void
paint_turned_label (Canvas *canvas, const char *label, Rect rect)
{
  Font font = { MIN (TEXT_SIZE - 2, rect.width), INK_TEXT, .bold = TRUE };

  font = font_fit (label, font, rect.height - 4);
  if (font.size < LEAST_TEXT || label_width (label, font) > rect.height - 2)
    return;
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, rect_center (rect).x, rect_center (rect).y);
  cairo_rotate (canvas->cr, -G_PI / 2);
  draw_label (canvas, label, (Point){ 0, 0 }, font);
  cairo_restore (canvas->cr);
}

static void
paint_label (const Brush *brush, int index, Rect rect)
{
  const OutlineBlock *block = outline_block_at (brush->outline, index);
  Font font = { MIN (TEXT_SIZE, floor (rect.height * 0.85)), INK_TEXT, .bold = TRUE };
  g_autofree char *whole = label_block (brush, index);
  g_autofree char *size = format_size (brush->outline, block->size);
  Snippet label = format_brief (whole, CLAMP ((int) (rect.width / font.size), 12, BRIEF_LENGTH));

  font.size =
    MAX (font_fit (label.text, font, rect.width - 3).size, MIN (font.size, SQUEEZED_TEXT));

  Font plain = { font.size, INK_TEXT };
  double own_width = label_width (label.text, font);
  double size_width = label_width (size, plain);
  double room = block->size > 1 ? rect.width - 4 : 0;
  Point at = rect_center (rect);

  if (own_width > rect.width - 2)
    {
      paint_turned_label (brush->canvas, label.text, rect);
      return;
    }
  /* The size goes under the label, or else beside it, or else nowhere. */
  if (rect.height >= 2.4 * font.size && size_width <= room)
    {
      draw_label (brush->canvas, size, (Point){ at.x, at.y + 0.6 * font.size }, plain);
      at.y -= 0.6 * font.size;
    }
  else if (own_width + font.size / 2 + size_width <= room)
    {
      draw_label (brush->canvas, size, (Point){ at.x + (own_width + font.size / 2) / 2, at.y },
                  plain);
      at.x -= (size_width + font.size / 2) / 2;
    }
  draw_label (brush->canvas, label.text, at, font);
}

static gboolean
is_on_way (const OutlineBlock *block, const OutlineSpot *spot)
{
  return spot != NULL && block->depth <= spot->depth && spot->offset >= block->offset
         && spot->offset - block->offset < block->size;
}

static gboolean
leads_to_solution (const Outline *outline, const OutlineBlock *block)
{
  for (guint i = 0; i < outline->solutions->len; i++)
    if (is_on_way (block, &g_array_index (outline->solutions, OutlineSpot, i)))
      return TRUE;
  return FALSE;
}

static void
fill_block (const Brush *brush, int index, Rect rect)
{
  const OutlineBlock *block = outline_block_at (brush->outline, index);
  double excess = brush->icicle->excess != NULL ? (double) brush->icicle->excess[index] : 0;
  double marked = rect.width * excess / (double) block->size;

  if (IS_CUT (block->verdict))
    draw_box (brush->canvas, rect, 0, get_ink (brush, block->verdict), 0.6);
  else if (leads_to_solution (brush->outline, block))
    draw_box (brush->canvas, rect, 0, INK_SOLUTION, 0.3);
  else
    draw_box (brush->canvas, rect, 0, block->side == SIDE_BACKWARD ? INK_BACKWARD : INK_LINE, 0.32);
  if (marked <= 0)
    return;
  rect = (Rect){ rect.x + rect.width - marked, rect.y, marked, rect.height };
  if (!IS_CUT (block->verdict))
    draw_box (brush->canvas, rect, 0, INK_PAPER, 1);
  draw_box (brush->canvas, rect, 0, INK_BACKTRACK, 0.5);
}

static void
paint_block (const Brush *brush, int index, Rect extent)
{
  double gap = brush->row >= 4 ? 1 : 0;
  Rect whole = { round (extent.x), round (extent.y),
                 round (extent.x + extent.width) - round (extent.x),
                 round (extent.y + extent.height) - round (extent.y) };
  Rect rect = { whole.x, whole.y, whole.width - 1, whole.height - gap };

  if (whole.height < 1)
    return;
  draw_box (brush->canvas, whole, 0, INK_PAPER, 1);
  fill_block (brush, index, rect);
  if (is_on_way (outline_block_at (brush->outline, index), brush->icicle->current))
    draw_box (brush->canvas, rect, 0, INK_ACCENT, 0.3);
  if (extent.width >= LEAST_LABEL_WIDTH && rect.height * 0.85 >= LEAST_TEXT)
    paint_label (brush, index, rect);
  if (!canvas_add_region (brush->canvas, brush->icicle->is_fixed ? REGION_NOTE : REGION_NODE,
                          brush->icicle->first_id + index, whole))
    return;
  draw_outline (brush->canvas, rect, 0, (Pen){ INK_TEXT, 1.5, FALSE });
  canvas_set_tip (brush->canvas, describe_block (brush, index));
}

/* Below the blocks that are drawn, a way goes on as a line. Returns where it ends. */
static Point
paint_way (const Brush *brush, OutlineSpot spot, Pen pen)
{
  const Outline *outline = brush->outline;
  int index = outline_find_spot (outline, spot);
  Point end = { MIN (get_x (brush, spot.offset) + brush->unit / 2,
                     brush->area.x + brush->area.width),
                MIN (get_y (brush, spot.depth + 1), brush->area.y + brush->area.height) };

  while (index != NO_BLOCK
         && get_extent (brush, outline_block_at (outline, index)).width < LEAST_LABEL_WIDTH)
    index = outline_block_at (outline, index)->parent;

  int from = index != NO_BLOCK ? outline_block_at (outline, index)->depth + 1 : outline->root.depth;

  if (from > spot.depth)
    {
      Rect rect = get_extent (brush, outline_block_at (outline, index));

      draw_outline (brush->canvas, rect, 0, pen);
      return (Point){ rect.x + rect.width, end.y };
    }
  draw_line (brush->canvas, (Point){ end.x, get_y (brush, from) }, end,
             (Pen){ INK_PAPER, pen.width + 2, FALSE });
  draw_line (brush->canvas, (Point){ end.x, get_y (brush, from) }, end, pen);
  return end;
}

static void
paint_ways (const Brush *brush)
{
  const Outline *outline = brush->outline;
  const OutlineSpot *current = brush->icicle->current;

  for (guint i = 0; i < outline->solutions->len; i++)
    {
      Point end = paint_way (brush, g_array_index (outline->solutions, OutlineSpot, i),
                             (Pen){ INK_SOLUTION, 2, FALSE });

      draw_star (brush->canvas, end, 9.5, INK_PAPER);
      draw_star (brush->canvas, end, 7.5, INK_SOLUTION);
    }
  if (current != NULL && outline_find_spot (outline, *current) != NO_BLOCK)
    draw_disc (brush->canvas, paint_way (brush, *current, (Pen){ INK_ACCENT, 2.5, FALSE }), 4,
               INK_ACCENT, 1);
}

void
icicle_paint (const Icicle *icicle, Canvas *canvas, Rect area, double level_height)
{
  const Outline *outline = icicle->outline;

  area.x = round (area.x);
  area.width = floor (area.width);

  Brush brush = { icicle,
                  outline,
                  canvas,
                  area,
                  area.width / (double) MAX (outline->total, 1),
                  level_height / outline->level_size };

  if (area.width < 1)
    return;
  shading_paint (
    icicle->setup->puzzle, outline, canvas,
    (Rect){ area.x, area.y, area.width, level_height * outline_count_levels (outline) },
    !icicle->is_fixed);
  for (int i = 0; i < (int) outline->blocks->len; i++)
    {
      Rect extent = get_extent (&brush, outline_block_at (outline, i));

      if (extent.width >= LEAST_BLOCK_WIDTH)
        paint_block (&brush, i, extent);
    }
  paint_ways (&brush);
}
