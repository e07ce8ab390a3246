/* What only a breadth-first scene has to paint: the link to a stored copy. */
#include "scenes/tree/breadth/breadth.h"

#define PASSAGE_INSET 16

/* From left to right, through the free row of each layer on the way. */
static void
paint_meeting (const Painter *painter, Curve link, Pen pen)
{
  Point at = link.from.x < link.to.x ? link.from : link.to;

  for (guint i = 0; i < painter->scene->columns->len; i++)
    {
      const Column *column = &g_array_index (painter->scene->columns, Column, i);
      Point entry = { column->rect.x - painter->center.x + PASSAGE_INSET,
                      column->passage - painter->center.y };

      if (column->passage == 0)
        continue;
      draw_curve (painter->canvas, curve_across (at, entry), pen);
      at = (Point){ entry.x + column->rect.width - 2 * PASSAGE_INSET, entry.y };
      draw_line (painter->canvas, entry, at, pen);
    }
  draw_curve (painter->canvas, curve_across (at, link.from.x < link.to.x ? link.to : link.from),
              pen);
}

/* The move that found a state that was stored already, on this side or the other. */
static void
paint_twin_link (const Painter *painter)
{
  const Scene *scene = painter->scene;
  const Item *source = scene_get_item (scene, scene->current);
  const Item *twin = scene_get_item (scene, scene->twin);
  Curve curve = direction_across.connect (painter, scene->current, scene->twin);

  if (scene->arrangement == ARRANGE_JOINED)
    {
      draw_curve (painter->canvas, curve, (Pen){ INK_SOLUTION, 3.2, FALSE });
      return;
    }
  if (twin->side != source->side)
    {
      paint_meeting (painter, curve, (Pen){ twin->starred ? INK_SOLUTION : INK_CUT, 3.2, FALSE });
      return;
    }
  if (twin->node.depth == source->node.depth)
    {
      double way = source->side == SIDE_FORWARD ? 1 : -1;
      Point from = { painter->at[scene->current].x + way * source->width / 2,
                     painter->at[scene->current].y + 5 };
      Point to = { painter->at[scene->twin].x + way * twin->width / 2,
                   painter->at[scene->twin].y - 5 };

      curve =
        (Curve){ from, { from.x + way * 36, from.y + 14 }, { to.x + way * 36, to.y - 14 }, to };
    }
  painter_mark_duplicate (painter, curve);
}

void
breadth_paint_twin (const Painter *painter)
{
  if (painter->scene->twin != NO_ITEM)
    paint_twin_link (painter);
}
