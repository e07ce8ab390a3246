#include "scenes/tree/marks.h"

#include "puzzles/strategies/queues.h"
#include "scenes/tree/layout.h"

#include <glib/gi18n.h>
#include <string.h>

#define LEGEND_MARK 22
#define LEGEND_GAP 18

Ink
look_get_ink (Look look, Side side)
{
  if (look == LOOK_PATH || look == LOOK_QUEUED)
    return side == SIDE_FORWARD ? INK_ACCENT : INK_BACKWARD;
  if (look == LOOK_CUT)
    return INK_CUT;
  return look == LOOK_SOLUTION ? INK_SOLUTION : INK_LINE;
}

void
paint_cut_mark (Canvas *canvas, Point center, int badge)
{
  if (badge > 0)
    draw_box (canvas, rect_around (center, 30, 18), 9, INK_PAPER, 0.9);
  draw_cross (canvas, (Point){ center.x - (badge > 0 ? 9 : 0), center.y }, 3.6,
              (Pen){ INK_CUT, 2, FALSE });
  if (badge > 0)
    draw_badge (canvas, badge, (Point){ center.x + 6, center.y }, 8, INK_CUT);
}

void
paint_fold_mark (Canvas *canvas, Rect rect)
{
  draw_triangle (canvas, rect, INK_LINE, 0.75);
}

void
paint_untried_dot (Canvas *canvas, Point center)
{
  draw_ring (canvas, center, 3.2, (Pen){ INK_DIM, 1.2, FALSE });
}

static void
paint_untried (const Scene *scene, const Item *item, Canvas *canvas, Rect rect)
{
  Font font = { 13, INK_DIM, ALIGN_LEFT };
  int dots = (int) MIN (item->count, MOST_DOTS);
  double y = rect_center (rect).y;

  for (int i = 0; i < dots; i++)
    paint_untried_dot (canvas, (Point){ rect.x + (i + 0.5) * DOT_PITCH, y });
  if (item->count <= MOST_DOTS)
    return;

  Point after = { rect.x + dots * DOT_PITCH + 2, y };

  /* Rounds go on for as long as they must. Their count is only the engine's limit. */
  if (item->node.depth <= scene->setup->strategy->lead_in)
    draw_label (canvas, "…", after, font);
  else
    draw_labelf (canvas, after, font, "+%d", (int) item->count - dots);
}

static void
paint_card (const Scene *scene, const Item *item, Canvas *canvas, Rect rect, Pen pen)
{
  Path path = scene_get_path (scene, item);
  Rect inner = rect_inset (rect, CARD_PADDING);

  draw_chip (canvas, rect, 7, pen, item->look == LOOK_SOLUTION ? 0.08 : 0);
  if (item->label != NULL)
    {
      draw_label (canvas, item->label, (Point){ rect_center (rect).x, inner.y + 7 },
                  (Font){ 13, pen.ink == INK_LINE ? INK_DIM : pen.ink, .bold = TRUE });
      inner = (Rect){ inner.x, inner.y + CARD_CAPTION, inner.width, inner.height - CARD_CAPTION };
    }
  scene->setup->puzzle->pictures.paint_node (scene->setup->plan, &path, canvas, inner);
}

/* A number in a circle is the badge of a cut, so a node that is a number is square. */
static double
get_corner (const Item *item)
{
  gboolean is_number =
    item->label != NULL && item->label[strspn (item->label, "0123456789")] == '\0';

  return is_number ? 4 : PILL_HEIGHT;
}

static void
paint_pill (const Scene *scene, const Item *item, Canvas *canvas, Rect rect, Pen pen)
{
  gboolean solid = !item->ghost && (item->look == LOOK_PATH || item->starred);
  Font font = scene->style->direction->font;
  double fill = 0;

  pen.width = MIN (pen.width, 1.6);
  font.ink = pen.ink == INK_LINE ? INK_DIM : pen.ink;
  if (solid)
    {
      fill = 1;
      font.ink = INK_PAPER;
    }
  else if (item->look == LOOK_FINISHED || item->look == LOOK_SOLUTION)
    fill = 0.1;
  draw_chip (canvas, rect, get_corner (item), pen, fill);
  draw_label (canvas, item->label, rect_center (rect), font);
}

static void
paint_node (const Scene *scene, const Item *item, Canvas *canvas, Rect rect)
{
  gboolean strong = item->look == LOOK_PATH || item->look == LOOK_SOLUTION || item->current;
  Pen pen = { look_get_ink (item->look, item->side), strong ? 2.2 : 1.2,
              item->look == LOOK_CUT || item->ghost };
  Point beside = scene->style->direction->locate_mark (item, rect);

  if (item->current)
    draw_box (canvas, rect_inset (rect, -5), item->pictured ? 11 : get_corner (item) + 5,
              scene->ink, 0.25);
  if (item->pictured)
    paint_card (scene, item, canvas, rect, pen);
  else
    paint_pill (scene, item, canvas, rect, pen);
  if (item->look == LOOK_CUT)
    paint_cut_mark (canvas, beside, puzzle_get_badge (scene->setup->puzzle, item->node.verdict));
  if (item->starred)
    {
      draw_star (canvas, beside, 12, INK_PAPER);
      draw_star (canvas, beside, 9.5, INK_SOLUTION);
    }
}

/* Draws nothing that would be smaller than a pixel or two, unless it matters. */
static void
paint_dot (const Scene *scene, const Item *item, Canvas *canvas, Point at)
{
  gboolean matters = item->look == LOOK_PATH || item->look == LOOK_SOLUTION || item->current;
  double radius = matters ? MAX (scene->dot / 2, 3) : scene->dot / 2;
  Ink ink = look_get_ink (item->look, item->side);

  if (item->current)
    draw_disc (canvas, at, radius + 6, scene->ink, 0.3);
  if (item->starred)
    draw_star (canvas, at, radius + 6, INK_SOLUTION);
  else if (radius < 1.5)
    return;
  else if (item->look == LOOK_CUT)
    draw_cross (canvas, at, radius * 0.75, (Pen){ ink, MAX (radius / 3, 1), FALSE });
  else
    draw_disc (canvas, at, radius, ink, 1);
}

void
paint_item (const Scene *scene, const Item *item, Canvas *canvas, Point at)
{
  Rect rect = rect_around (at, item->width, item->height);

  if (item->look == LOOK_UNTRIED)
    paint_untried (scene, item, canvas, rect);
  else if (item->look == LOOK_FOLD)
    scene->style->direction->paint_fold (item, canvas, rect);
  else if (scene->labeled || item->label != NULL)
    paint_node (scene, item, canvas, rect);
  else
    paint_dot (scene, item, canvas, at);
}

static void
paint_sign (Canvas *canvas, Sign sign, Point at)
{
  switch (sign)
    {
    case SIGN_CURRENT:
      draw_disc (canvas, at, 6.5, INK_ACCENT, 1);
      break;
    case SIGN_FINISHED:
      draw_chip (canvas, rect_around (at, 12, 12), 6, (Pen){ INK_LINE, 1.2, FALSE }, 0.3);
      break;
    case SIGN_WAITING:
      draw_ring (canvas, at, 6, (Pen){ INK_ACCENT, 1.4, FALSE });
      break;
    case SIGN_CUT:
      paint_cut_mark (canvas, at, 0);
      break;
    case SIGN_ARROW:
      draw_arrow (canvas, curve_between ((Point){ at.x, at.y + 7 }, (Point){ at.x, at.y - 8 }, 0),
                  (Pen){ INK_BACKTRACK, 2, FALSE });
      break;
    case SIGN_STAR:
      draw_star (canvas, at, 8.5, INK_SOLUTION);
      break;
    case SIGN_TRIANGLE:
      paint_fold_mark (canvas, rect_around (at, 14, 13));
      break;
    case SIGN_BAND:
      draw_box (canvas, rect_around (at, 15, 11), 2, INK_ACCENT, 0.3);
      break;
    default:
      paint_untried_dot (canvas, at);
      break;
    }
}

void
paint_legend (const Setup *setup, Canvas *canvas, Rect area)
{
  const SceneStyle *style = style_of (setup);
  const LegendEntry *entries = setup_is_two_way (setup) ? style->two_way_legend : style->legend;
  Font font = { 13, INK_DIM, ALIGN_LEFT };
  double width = -LEGEND_GAP;

  for (gsize i = 0; entries[i].text != NULL; i++)
    width += LEGEND_MARK + label_width (_ (entries[i].text), font) + LEGEND_GAP;

  Rect room = canvas_enter (canvas, area, MIN (1, area.width / (width + 2)));
  Point at = { 0, room.height / 2 };

  for (gsize i = 0; entries[i].text != NULL; i++)
    {
      paint_sign (canvas, entries[i].sign, (Point){ at.x + 9, at.y });
      at.x += LEGEND_MARK;
      at.x += draw_label (canvas, _ (entries[i].text), at, font) + LEGEND_GAP;
    }
  canvas_leave (canvas);
}
