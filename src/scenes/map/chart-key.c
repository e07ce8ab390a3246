#include "scenes/map/chart-key.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "scenes/map/depth-chart.h"
#include "scenes/map/overview.h"
#include "text/format.h"

#include <glib/gi18n.h>

#define KEY_LINE 18

void
chart_key_add (ChartKey *key, const Outline *outline)
{
  OutlineLevel sum = outline_sum_levels (outline, 0, outline_count_levels (outline));

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (sum.cuts[i] > 0)
      key->cuts |= TECHNIQUE_BIT (i);
  key->has_backward |= outline->levels[SIDE_BACKWARD]->len > 0;
}

static void
paint_entry (Canvas *canvas, Rect area, Point *at, const char *text, Ink ink, double alpha)
{
  Font font = { CHART_TEXT_SIZE, INK_DIM, ALIGN_LEFT, .max_width = area.width - 15 };
  double width = 15 + label_width (text, font);

  if (at->x > area.x && at->x + width > area.x + area.width)
    *at = (Point){ area.x, at->y + KEY_LINE };
  if (canvas != NULL)
    {
      draw_box (canvas, (Rect){ at->x, at->y - 5.5, 11, 11 }, 2, ink, alpha);
      draw_label (canvas, text, (Point){ at->x + 15, at->y }, font);
    }
  at->x += width + 12;
}

/* With no @canvas, it only measures. */
static double
paint_entries (const ChartKey *key, Canvas *canvas, Rect area)
{
  const Puzzle *puzzle = key->puzzle;
  Point at = { area.x, area.y + KEY_LINE / 2.0 };

  paint_entry (canvas, area, &at, _ ("Visited"), INK_DIM, 1);
  if (key->has_backward)
    paint_entry (canvas, area, &at, _ ("Visited from the target"), INK_BACKWARD, 1);
  for (int i = 0; i < puzzle->n_techniques; i++)
    if (HAS_TECHNIQUE (key->cuts, i))
      {
        g_autofree char *text = g_strdup_printf ("%s %s", CIRCLED (puzzle_get_badge (puzzle, i)),
                                                 _ (puzzle->techniques[i].title));

        paint_entry (canvas, area, &at, text, overview_get_cut_ink (puzzle, i), 1);
      }
  if (key->has_uncut)
    paint_entry (canvas, area, &at, _ ("Without cuts"), INK_LINE, 0.2);
  if (key->has_excess)
    paint_entry (canvas, area, &at, _ ("Only in this search"), INK_BACKTRACK, 0.5);
  return at.y + KEY_LINE / 2.0 - area.y;
}

double
chart_key_paint (const ChartKey *key, Canvas *canvas, Rect area)
{
  area.y += area.height - paint_entries (key, NULL, area);
  return paint_entries (key, canvas, area);
}
