/* Where a grid lies: the size of its cells, the part in view, and the numbers beside it. */
#include "draw/lattice.h"

#include "draw/label.h"
#include "draw/shapes.h"

#include <math.h>

#define LARGEST_CELL 96.0
#define LEAST_CELL_FOR_LINES 5.0
#define LEAST_CELL_FOR_TEXT 17.0
#define LEAST_CELL_TO_POINT_AT 4.0
#define NUMBER_SIZE 13.0
/* The room around the grid, for a stroke into its edge and for the box of an end. */
#define RIM 9.0

static Font
get_number_font (void)
{
  return (Font){ .size = NUMBER_SIZE, .ink = INK_DIM };
}

/* The width of the longest of @count numbers from @first. */
static double
measure_numbers (int first, int count)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", MAX (first + count - 1, first < 0 ? 10 : 0));
  return label_width (text, get_number_font ());
}

static Rect
leave_margins (Rect area, const LatticeShape *shape)
{
  Rect room = rect_inset (area, RIM);

  if (shape->numbered)
    {
      double left = measure_numbers (shape->origin.row, shape->rows) + 2;

      room =
        (Rect){ room.x + left, room.y + NUMBER_SIZE, room.width - left, room.height - NUMBER_SIZE };
    }
  room.width = MAX (room.width, 1);
  room.height = MAX (room.height, 1);
  return room;
}

/* How many pixels one of the painter's units takes. */
static double
get_density (const Canvas *canvas)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (canvas->cr, &matrix);
  return matrix.xx * MAX (canvas->pixel_ratio, 1);
}

/* Cells of a whole number of pixels are all alike, and their edges are sharp. */
static double
snap_size (const Canvas *canvas, double size)
{
  double pixels = size * get_density (canvas);

  if (pixels < 9)
    return size;
  return floor (pixels) / get_density (canvas);
}

static Point
snap_point (const Canvas *canvas, Point point)
{
  cairo_user_to_device (canvas->cr, &point.x, &point.y);
  point = (Point){ round (point.x), round (point.y) };
  cairo_device_to_user (canvas->cr, &point.x, &point.y);
  return point;
}

/* Where a grid of @length begins along one side, so that the share @center of it is as near to the
 * middle of the room as it can be. */
static double
place_side (double room_start, double room_length, double length, double center)
{
  if (length <= room_length)
    return room_start + (room_length - length) / 2;
  return CLAMP (room_start + room_length / 2 - center * length, room_start + room_length - length,
                room_start);
}

/* The view follows the focus in strides of a third of the room, so that it does not shake at every
 * step. Returns a share of @count. */
static double
follow_focus (int focus, int count, double cells_in_view)
{
  double stride = MAX (floor (cells_in_view / 3), 1);

  return (round (focus / stride) * stride + 0.5) / count;
}

static Rect
get_whole (const Lattice *self)
{
  return (Rect){ self->corner.x, self->corner.y, self->shape.columns * self->cell,
                 self->shape.rows * self->cell };
}

static void
find_view (Lattice *self, Rect room)
{
  Rect whole = get_whole (self);
  Rect *window = &self->window;

  window->x = whole.width <= room.width ? whole.x : room.x;
  window->y = whole.height <= room.height ? whole.y : room.y;
  window->width = MIN (whole.width, room.width);
  window->height = MIN (whole.height, room.height);
  self->first.row = MAX ((int) ((window->y - whole.y) / self->cell), 0);
  self->first.column = MAX ((int) ((window->x - whole.x) / self->cell), 0);
  self->end.row = (int) ceil ((window->y + window->height - whole.y) / self->cell);
  self->end.column = (int) ceil ((window->x + window->width - whole.x) / self->cell);
  self->end.row = MIN (self->end.row, self->shape.rows);
  self->end.column = MIN (self->end.column, self->shape.columns);
}

/* The least of 1, 2, 5, 10, 20, … that is at least @cells. */
static int
choose_stride (double cells)
{
  for (int power = 1;; power *= 10)
    {
      if (cells <= power)
        return power;
      if (cells <= 2 * power)
        return 2 * power;
      if (cells <= 5 * power)
        return 5 * power;
    }
}

static void
paint_numbers (const Lattice *self)
{
  const LatticeShape *shape = &self->shape;
  double width = measure_numbers (shape->origin.column, shape->columns);
  int row_stride = choose_stride (1.15 * NUMBER_SIZE / self->cell);
  int column_stride = choose_stride ((1.15 * width + 3) / self->cell);
  Rect window = self->window;
  Font font = get_number_font ();

  for (int column = self->first.column; column < self->end.column; column++)
    {
      double x = lattice_locate (self, (Spot){ 0, column }).x;
      int number = shape->origin.column + column;

      if (number % column_stride == 0 && x >= window.x
          && x + width / 2 <= window.x + window.width + RIM)
        draw_labelf (self->canvas, (Point){ x, window.y - RIM - NUMBER_SIZE / 2 + 2 }, font, "%d",
                     number);
    }
  font.align = ALIGN_RIGHT;
  for (int row = self->first.row; row < self->end.row; row++)
    {
      double y = lattice_locate (self, (Spot){ row, 0 }).y;
      int number = shape->origin.row + row;

      if (number % row_stride == 0 && y >= window.y && y <= window.y + window.height)
        draw_labelf (self->canvas, (Point){ window.x - RIM, y }, font, "%d", number);
    }
}

Lattice
lattice_begin (Canvas *canvas, Rect area, LatticeShape shape, Lens *lens)
{
  Rect room = leave_margins (area, &shape);
  double fitted = MIN (room.width / shape.columns, room.height / shape.rows);
  double most_zoom = MAX (LARGEST_CELL / fitted, 1);
  double zoom = lens != NULL ? CLAMP (lens->zoom, 1, most_zoom) : 1;
  Lattice self = { .canvas = canvas, .shape = shape };

  self.cell = snap_size (canvas, CLAMP (fitted * zoom, shape.least_cell, LARGEST_CELL));

  Point center = { follow_focus (shape.focus.column, shape.columns, room.width / self.cell),
                   follow_focus (shape.focus.row, shape.rows, room.height / self.cell) };

  if (lens != NULL && lens->is_moved)
    center = lens->center;
  self.corner.x = place_side (room.x, room.width, shape.columns * self.cell, center.x);
  self.corner.y = place_side (room.y, room.height, shape.rows * self.cell, center.y);
  self.corner = snap_point (canvas, self.corner);
  find_view (&self, room);
  if (lens != NULL)
    {
      lens->whole = canvas_locate (canvas, get_whole (&self));
      lens->window = canvas_locate (canvas, room);
      lens->most_zoom = most_zoom;
    }
  if (shape.numbered)
    paint_numbers (&self);

  Rect clip = rect_inset (self.window, -RIM);

  cairo_save (canvas->cr);
  cairo_rectangle (canvas->cr, floor (clip.x), floor (clip.y), ceil (clip.width),
                   ceil (clip.height));
  cairo_clip (canvas->cr);
  return self;
}

void
lattice_end (const Lattice *self)
{
  cairo_restore (self->canvas->cr);
}

Point
lattice_locate (const Lattice *self, Spot spot)
{
  return (Point){ self->corner.x + (spot.column + 0.5) * self->cell,
                  self->corner.y + (spot.row + 0.5) * self->cell };
}

Rect
lattice_get_square (const Lattice *self, Spot spot)
{
  return rect_around (lattice_locate (self, spot), self->cell, self->cell);
}

gboolean
lattice_shows (const Lattice *self, Spot spot)
{
  return spot.row >= self->first.row && spot.row < self->end.row
         && spot.column >= self->first.column && spot.column < self->end.column;
}

gboolean
lattice_has_room_for_lines (const Lattice *self)
{
  return self->cell >= LEAST_CELL_FOR_LINES;
}

gboolean
lattice_has_room_for_text (const Lattice *self)
{
  return self->cell >= LEAST_CELL_FOR_TEXT;
}

void
lattice_add_regions (const Lattice *self)
{
  if (self->cell < LEAST_CELL_TO_POINT_AT || self->canvas->regions == NULL)
    return;
  for (int row = self->first.row; row < self->end.row; row++)
    for (int column = self->first.column; column < self->end.column; column++)
      canvas_add_region (self->canvas, REGION_CELL, (guint64) row * self->shape.columns + column,
                         lattice_get_square (self, (Spot){ row, column }));
}
