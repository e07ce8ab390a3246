#include "puzzles/sticks/layout.h"

#include <math.h>

#define GAP 4
#define LEAST_WIDTH 21
#define LEAST_PITCH 22
#define MOST_PITCH 52
#define MOST_UNIT 46
#define CAPTION_HEIGHT 22

/* Returns the height of the list. Too short a piece is widened, to hold its number. */
static double
flow_pieces (Layout *layout, const SticksPlan *plan, Rect area, double unit, double pitch)
{
  Point at = { area.x, 0 };

  for (int piece = 0; piece < plan->n_pieces; piece++)
    {
      double width = MAX (plan->lengths[piece] * unit, LEAST_WIDTH);

      if (at.x > area.x && at.x + width > area.x + area.width)
        at = (Point){ area.x, at.y + pitch };
      layout->homes[piece] = (Rect){ at.x, at.y, width, pitch - GAP };
      at.x += width + GAP - 1;
    }
  return at.y + pitch;
}

/* The list stays the same for every length, so that a piece keeps its home. */
static void
place_list (Layout *layout, const SticksPlan *plan, Rect area)
{
  double unit = MIN (MOST_UNIT, area.width / 2.2 / MAX (plan->longest, 1));
  double pitch = CLAMP (area.height / 9, LEAST_PITCH, MOST_PITCH);
  double height = 0;

  while ((height = flow_pieces (layout, plan, area, unit, pitch)) > area.height * 0.3 && unit > 0.3)
    {
      unit *= 0.9;
      pitch = MAX (LEAST_PITCH, pitch * 0.97);
    }
  layout->list_top = area.y + area.height - height;
  for (int piece = 0; piece < plan->n_pieces; piece++)
    layout->homes[piece].y += layout->list_top + GAP / 2.0;
}

static double
find_unit (const Layout *layout, int across)
{
  return MIN (MOST_UNIT, (layout->rack.width / across - NUMBER_WIDTH - GAP) / layout->length);
}

/* Sticks stand side by side only while a piece of average length still holds its number. */
static void
place_sticks (Layout *layout, const SticksPlan *plan, int open)
{
  int count = plan->total / layout->length;
  int most_rows = MAX (1, (int) (layout->rack.height / LEAST_PITCH));

  layout->across = 1;
  while (layout->across * most_rows < count
         && find_unit (layout, layout->across + 1) * plan->total / plan->n_pieces
              >= 1.6 * LEAST_WIDTH)
    layout->across++;

  int rows = (count + layout->across - 1) / layout->across;
  int shown = MIN (rows, most_rows);

  layout->first_shown =
    CLAMP (open / layout->across + MIN (2, shown) - shown, 0, rows - shown) * layout->across;
  layout->n_shown = MIN (shown * layout->across, count - layout->first_shown);
  layout->pitch = MIN (MOST_PITCH, layout->rack.height / shown);
  layout->unit = find_unit (layout, layout->across);
}

Layout
layout_new (const SticksPlan *plan, int length, int open, Rect area)
{
  Layout layout = { .length = length };

  place_list (&layout, plan, area);
  layout.rack = (Rect){ area.x, area.y, area.width,
                        MAX (layout.list_top - CAPTION_HEIGHT - area.y, LEAST_PITCH) };
  if (length > 0)
    place_sticks (&layout, plan, open);
  return layout;
}

gboolean
layout_has_room (const SticksPlan *plan, double width, double height)
{
  return layout_new (plan, 0, 0, (Rect){ 0, 0, width, height }).rack.height >= 2 * LEAST_PITCH;
}

Rect
layout_get_part (const Layout *layout, int stick, int offset, int length)
{
  int row = (stick - layout->first_shown) / layout->across;
  double left = layout->rack.x + stick % layout->across * layout->rack.width / layout->across;

  return (Rect){ left + NUMBER_WIDTH + offset * layout->unit,
                 layout->rack.y + row * layout->pitch + GAP / 2.0, length * layout->unit,
                 layout->pitch - GAP };
}

gboolean
layout_shows (const Layout *layout, int stick)
{
  return stick >= layout->first_shown && stick < layout->first_shown + layout->n_shown;
}
