/* What lies on a grid's cells: text, the tree of parents, threads, ends and refused moves. */
#include "draw/lattice.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <math.h>

#define LEAST_TEXT_SIZE 7.5
#define LEAST_CELL_FOR_NOTES 30.0
#define LEAST_END 16.0
#define LEAST_CURSOR 12.0

static void
paint_fitted (const Lattice *self, const char *text, Point at, Font font, double width)
{
  font = font_fit (text, font, width);
  if (font.size >= LEAST_TEXT_SIZE)
    draw_label (self->canvas, text, at, font);
}

/* Half a number, in a cell that the window cuts, would be misread. */
static gboolean
can_hold_text (const Lattice *self, Spot spot)
{
  Rect middle = rect_inset (lattice_get_square (self, spot), self->cell / 8);

  return lattice_has_room_for_text (self) && rect_encloses (self->window, middle);
}

void
lattice_paint_text (const Lattice *self, Spot spot, const char *text, const char *note, Ink ink)
{
  Point at = lattice_locate (self, spot);
  double cell = self->cell;

  if (!can_hold_text (self, spot))
    return;
  if (note == NULL || cell < LEAST_CELL_FOR_NOTES)
    {
      paint_fitted (self, text, at, (Font){ .size = MAX (cell * 0.48, 11), .ink = ink },
                    cell * 0.74);
      return;
    }
  paint_fitted (self, text, (Point){ at.x, at.y - cell * 0.17 },
                (Font){ cell * 0.38, ink, .bold = TRUE }, cell * 0.8);
  paint_fitted (self, note, (Point){ at.x, at.y + cell * 0.21 },
                (Font){ .size = cell * 0.33, .ink = ink }, cell * 0.86);
}

/* The way from one cell to another, scaled so that it reaches the rim of a square of side 2. */
static Point
get_heading (Spot from, Spot to)
{
  double across = to.column - from.column;
  double down = to.row - from.row;
  double longer = MAX (MAX (fabs (across), fabs (down)), 1);

  return (Point){ across / longer, down / longer };
}

static Point
go_from (Point point, Point heading, double distance)
{
  return (Point){ point.x + heading.x * distance, point.y + heading.y * distance };
}

/* An arrowhead on the rim of the cell, which leaves its middle to the text. One that points aslant
 * stays inside, since the cells that share a corner may be walls. */
static void
trace_arrowhead (const Lattice *self, Spot spot, Spot parent)
{
  cairo_t *cr = self->canvas->cr;
  Point heading = get_heading (spot, parent);
  gboolean is_aslant = heading.x != 0 && heading.y != 0;
  Point rim = go_from (lattice_locate (self, spot), heading, self->cell * (is_aslant ? 0.38 : 0.5));
  double size = self->cell * 0.095 / hypot (heading.x, heading.y);
  Point tip = go_from (rim, heading, size);
  Point base = go_from (rim, heading, -size);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x - heading.y * size, base.y + heading.x * size);
  cairo_line_to (cr, base.x + heading.y * size, base.y - heading.x * size);
  cairo_close_path (cr);
}

static void
trace_line (const Lattice *self, Spot from, Spot to)
{
  Point start = lattice_locate (self, from);
  Point end = lattice_locate (self, to);

  cairo_move_to (self->canvas->cr, start.x, start.y);
  cairo_line_to (self->canvas->cr, end.x, end.y);
}

/* A line between two cells side by side, as a rectangle on whole pixels. Cairo fills that many
 * times faster than it strokes a line. */
static void
paint_bar (const Lattice *self, Spot from, Spot to, double width)
{
  Rect bar = rect_unite (rect_around (lattice_locate (self, from), width, width),
                         rect_around (lattice_locate (self, to), width, width));

  cairo_rectangle (self->canvas->cr, bar.x, bar.y, bar.width, bar.height);
  cairo_fill (self->canvas->cr);
}

/* Joins each cell in view to its parent, in the ink that is set. */
static void
paint_links (const Lattice *self, ParentOf parent_of, gconstpointer data, double width)
{
  cairo_t *cr = self->canvas->cr;
  Spot parent;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, width);
  for (Spot spot = self->first; spot.row < self->end.row; spot.row++)
    for (spot.column = self->first.column; spot.column < self->end.column; spot.column++)
      {
        if (!parent_of (data, spot, &parent))
          continue;
        if (parent.row == spot.row || parent.column == spot.column)
          {
            cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
            paint_bar (self, spot, parent, width);
          }
        else
          {
            cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
            trace_line (self, spot, parent);
            cairo_stroke (cr);
          }
      }
  cairo_restore (cr);
}

void
lattice_paint_parents (const Lattice *self, ParentOf parent_of, gconstpointer data)
{
  Spot parent;

  if (!lattice_has_room_for_text (self))
    {
      canvas_set_ink (self->canvas, INK_LINE, 1);
      if (self->cell >= 8)
        paint_links (self, parent_of, data, 1);
      return;
    }
  canvas_set_ink (self->canvas, INK_TEXT, 0.7);
  cairo_new_path (self->canvas->cr);
  for (Spot spot = self->first; spot.row < self->end.row; spot.row++)
    for (spot.column = self->first.column; spot.column < self->end.column; spot.column++)
      if (parent_of (data, spot, &parent))
        {
          trace_arrowhead (self, spot, parent);
          cairo_fill (self->canvas->cr);
        }
}

void
lattice_paint_arrow (const Lattice *self, Spot spot, Spot parent)
{
  cairo_t *cr = self->canvas->cr;

  if (!lattice_has_room_for_text (self))
    return;
  cairo_new_path (cr);
  trace_arrowhead (self, spot, parent);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 2.5);
  canvas_set_ink (self->canvas, INK_PAPER, 1);
  cairo_stroke_preserve (cr);
  canvas_set_ink (self->canvas, INK_TEXT, 1);
  cairo_fill (cr);
}

static double
get_thread_width (const Lattice *self)
{
  return MAX (self->cell * 0.16, 2);
}

void
lattice_paint_thread (const Lattice *self, const Spot *spots, int count, Ink ink)
{
  cairo_t *cr = self->canvas->cr;
  /* Where cells are smaller than the thread is wide, a few of them give the same line. */
  int stride = MAX ((int) (2 / self->cell), 1);
  gboolean is_down = FALSE;

  cairo_new_path (cr);
  for (int i = 0; i + 1 < count; i += stride)
    {
      Spot next = spots[MIN (i + stride, count - 1)];
      gboolean is_seen = lattice_shows (self, spots[i]) || lattice_shows (self, next);
      Point to = lattice_locate (self, next);

      if (is_seen && is_down)
        cairo_line_to (cr, to.x, to.y);
      else if (is_seen)
        trace_line (self, spots[i], next);
      is_down = is_seen;
    }
  canvas_set_ink (self->canvas, ink, 1);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, get_thread_width (self));
  cairo_stroke (cr);
}

void
lattice_paint_thread_of (const Lattice *self, ParentOf parent_of, gconstpointer data, Ink ink)
{
  if (!lattice_has_room_for_lines (self))
    return;
  canvas_set_ink (self->canvas, ink, 1);
  paint_links (self, parent_of, data, get_thread_width (self));
}

void
lattice_paint_stretch (const Lattice *self, Spot from, Spot to, double share, Ink ink,
                       gboolean dashed)
{
  Point start = lattice_locate (self, from);
  double width = get_thread_width (self);

  draw_line (self->canvas, start, point_mix (start, lattice_locate (self, to), share),
             (Pen){ ink, dashed ? width / 2 : width, dashed });
}

void
lattice_paint_bead (const Lattice *self, Spot spot, const char *text, Ink ink)
{
  Point at = lattice_locate (self, spot);
  double radius = MAX (self->cell * 0.34, 8);

  if (!can_hold_text (self, spot))
    return;
  draw_disc (self->canvas, at, radius, ink, 1);
  paint_fitted (self, text, at, (Font){ radius * 1.25, INK_PAPER, .bold = TRUE }, radius * 1.7);
}

void
lattice_paint_end (const Lattice *self, Spot spot, const char *letter, Ink ink)
{
  double side = MAX (self->cell * 0.68, LEAST_END);
  Point at = lattice_locate (self, spot);

  if (!rect_contains (self->window, at))
    return;
  draw_chip (self->canvas, rect_around (at, side, side), side / 5,
             (Pen){ ink, MAX (side / 14, 1.5), FALSE }, 0.08);
  draw_label (self->canvas, letter, at,
              font_fit (letter, (Font){ side * 0.68, ink, .bold = TRUE }, side * 0.86));
}

void
lattice_paint_cursor (const Lattice *self, Spot spot, Ink ink, gboolean dashed)
{
  double width = CLAMP (self->cell * 0.06, 2, 4);
  double side = MAX (self->cell - width, LEAST_CURSOR);
  Rect frame = rect_around (lattice_locate (self, spot), side, side);

  /* A cell may be as dark as the text's ink, and small cells as any. */
  if (ink == INK_TEXT || !lattice_has_room_for_text (self))
    draw_outline (self->canvas, frame, side / 8, (Pen){ INK_PAPER, width + 2, FALSE });
  draw_outline (self->canvas, frame, side / 8, (Pen){ ink, width, dashed });
}

static double
get_knob_radius (const Lattice *self)
{
  return CLAMP (self->cell * 0.18, 5.5, 9);
}

/* A stroke toward @to that ends in a knob. Returns the center of that. */
static Point
paint_attempt (const Lattice *self, Spot from, Spot to, Ink ink)
{
  Point heading = get_heading (from, to);
  Point center = lattice_locate (self, from);
  gboolean is_beside = ABS (to.row - from.row) <= 1 && ABS (to.column - from.column) <= 1;
  Point end = go_from (center, heading, self->cell / 2);

  /* A jump ends where it would land, or at the edge if that comes first. */
  if (!is_beside)
    {
      end = go_from (lattice_locate (self, to), heading, -self->cell * 0.3);
      end.x = CLAMP (end.x, self->window.x, self->window.x + self->window.width);
      end.y = CLAMP (end.y, self->window.y, self->window.y + self->window.height);
    }
  draw_line (self->canvas, go_from (center, heading, self->cell * 0.26), end,
             (Pen){ ink, CLAMP (self->cell * 0.07, 2, 5), FALSE });
  draw_disc (self->canvas, end, get_knob_radius (self), ink, 1);
  draw_ring (self->canvas, end, get_knob_radius (self), (Pen){ INK_PAPER, 1, FALSE });
  return end;
}

void
lattice_paint_refusal (const Lattice *self, Spot from, Spot to, Ink ink)
{
  Point knob = paint_attempt (self, from, to, ink);
  double radius = get_knob_radius (self);

  draw_cross (self->canvas, knob, radius * 0.38, (Pen){ INK_PAPER, radius / 4, FALSE });
}

void
lattice_paint_query (const Lattice *self, Spot from, Spot to)
{
  Point knob = paint_attempt (self, from, to, INK_TEXT);

  draw_label (self->canvas, "?", knob,
              (Font){ get_knob_radius (self) * 1.6, INK_PAPER, .bold = TRUE });
}
