/* The lengths to try, as a row of chips: those that have failed, the chosen one, and the rest. */
#include "puzzles/sticks/parts.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <glib/gi18n.h>

#define CHIP_HEIGHT 24
#define ROW (CHIP_HEIGHT + 4)
#define HIGHEST_ROW 40

static void
paint_length (const Moment *moment, Canvas *canvas, int length, Rect chip)
{
  gboolean offered = moment->by_hand && sticks_length_on (&moment->path) == 0;
  gboolean failed = !moment->by_hand && length < sticks_length_on (&moment->path);
  gboolean chosen = length == sticks_length_on (&moment->path);
  Ink ink =
    moment->path.length == 1 || moment_is_solved (moment) ? moment_get_ink (moment) : INK_ACCENT;

  if (chosen || offered)
    draw_chip (canvas, chip, 6, (Pen){ ink, 1.6, FALSE },
               chosen || canvas_add_region (canvas, REGION_MOVE, LENGTH_MOVE (length), chip) ? 0.18
                                                                                             : 0);
  else
    draw_box (canvas, chip, 6, INK_SURFACE, 1);
  draw_labelf (canvas, rect_center (chip),
               (Font){ 14, failed ? INK_DIM : INK_TEXT, .bold = chosen || offered }, "%d", length);
  if (failed)
    draw_line (canvas, (Point){ chip.x + 3, chip.y + chip.height - 4 },
               (Point){ chip.x + chip.width - 3, chip.y + 4 }, (Pen){ INK_BACKTRACK, 1.4, FALSE });
}

/* The total, divided into empty sticks of @length. */
static void
paint_division (const SticksPlan *plan, Canvas *canvas, int length, Rect bar)
{
  int count = plan->total / length;
  double width = bar.width / count;

  for (int i = 0; i < count; i++)
    draw_box (canvas, (Rect){ bar.x + i * width, bar.y, width - MIN (3, width / 3), bar.height },
              MIN (4, width / 4), INK_LINE, 0.3);
}

/* Before a length is chosen, each has a row that shows the sticks that it would make. */
static void
paint_choices (const Moment *moment, Canvas *canvas, Rect area, double chip_width)
{
  const SticksPlan *plan = moment->plan;
  double pitch = MIN (area.height / plan->n_lengths, HIGHEST_ROW);

  for (int i = 0; i < plan->n_lengths; i++)
    {
      Rect chip = { area.x, area.y + i * pitch, chip_width - 4, pitch - 4 };

      paint_length (moment, canvas, plan->stick_lengths[i], chip);
      paint_division (plan, canvas, plan->stick_lengths[i],
                      (Rect){ area.x + chip_width + 2, chip.y + 4, area.width - chip_width - 2,
                              chip.height - 8 });
    }
}

/* Where they do not all fit, the chosen one stays in view. */
void
sticks_paint_lengths (const Moment *moment, Canvas *canvas, Rect area)
{
  const SticksPlan *plan = moment->plan;
  double left =
    area.x + 8
    + draw_label (canvas, _ ("Length"), (Point){ area.x, area.y + CHIP_HEIGHT / 2.0 + 1 },
                  (Font){ 14, INK_DIM, ALIGN_LEFT });
  double pitch = label_width (COUNT (plan->total), (Font){ 14, .bold = TRUE }) + 16;
  int across = MAX (1, (int) ((area.x + area.width - left - 12) / pitch));
  int most = across * MAX (1, (int) (area.height / ROW));
  int first = 0;

  if (plan->n_lengths > 0 && area.height >= (plan->n_lengths + 1) * ROW)
    {
      paint_choices (moment, canvas,
                     (Rect){ area.x + 1, area.y + ROW, area.width - 1, area.height - ROW }, pitch);
      return;
    }
  while (first + most < plan->n_lengths
         && plan->stick_lengths[first + most - 1] <= sticks_length_on (&moment->path) - (most == 1))
    first++;
  for (int i = 0; i < MIN (most, plan->n_lengths - first); i++)
    {
      int row = i / across;

      paint_length (
        moment, canvas, plan->stick_lengths[first + i],
        (Rect){ left + i % across * pitch, area.y + 1 + row * ROW, pitch - 4, CHIP_HEIGHT });
    }
  if (first + most < plan->n_lengths)
    draw_label (canvas, "…", (Point){ left + across * pitch + 5, area.y + CHIP_HEIGHT / 2.0 },
                (Font){ .size = 14, .ink = INK_DIM });
}
