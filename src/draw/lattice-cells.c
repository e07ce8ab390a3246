/* The fill of a grid's cells.
 *
 * On screen the cells in view become a small image, with one pixel for each, which cairo then
 * stretches. Where there are more cells than pixels, only the cell under each pixel is asked for.
 * A file gets rectangles if the cells can be told apart, since viewers blur a stretched image.
 */
#include "draw/lattice.h"

#include "draw/shapes.h"

#include <math.h>

#define LEAST_CELL_FOR_RECTANGLES 3.0
#define LEAST_CELL_FOR_GAPS 9.0

static Color
blend (Color from, Color to, double share)
{
  return (Color){ mix (from.red, to.red, share), mix (from.green, to.green, share),
                  mix (from.blue, to.blue, share) };
}

static Color
wash (Palette palette, Color color, double share)
{
  return blend (palette_get_color (palette, INK_PAPER), color, share);
}

/* The hue swings from @ink to @other and back, and every second band is deeper, so that a layer
 * stands out from its neighbors in gray too. */
static Color
get_band_color (Palette palette, Ink ink, Ink other, int band)
{
  double swing = 1 - fabs (2.0 * band / N_BANDS - 1);
  Color hue = blend (palette_get_color (palette, ink), palette_get_color (palette, other), swing);

  return wash (palette, hue, band % 2 == 0 ? 0.36 : 0.22);
}

static Color
get_color (Palette palette, Tint tint)
{
  static const struct
  {
    Ink ink;
    double share;
  } plain[TINT_BAND] = {
    [TINT_OPEN] = { INK_SURFACE, 1 },    [TINT_WALL] = { INK_TEXT, 0.82 },
    [TINT_SPARED] = { INK_MARKER, 0.6 }, [TINT_MARKED] = { INK_BACKTRACK, 0.3 },
    [TINT_THREAD] = { INK_ACCENT, 0.3 }, [TINT_WAY] = { INK_SOLUTION, 0.3 },
    [TINT_QUEUED] = { INK_ACCENT, 1 },   [TINT_QUEUED_BACKWARD] = { INK_BACKWARD, 1 },
  };

  if (tint >= TINT_GROUP)
    return wash (palette, palette_get_color (palette, INK_BLOCK + tint - TINT_GROUP), 0.5);
  if (tint >= TINT_BAND_BACKWARD)
    return get_band_color (palette, INK_BACKWARD, INK_BLOCK + 3, (int) tint - TINT_BAND_BACKWARD);
  if (tint >= TINT_BAND)
    return get_band_color (palette, INK_ACCENT, INK_BLOCK + 2, (int) tint - TINT_BAND);
  /* White walls would outshine the search. */
  if (tint == TINT_WALL && palette.dark)
    return wash (palette, palette_get_color (palette, INK_TEXT), 0.56);
  return wash (palette, palette_get_color (palette, plain[tint].ink), plain[tint].share);
}

Ink
tint_get_text_ink (Tint tint)
{
  if (tint == TINT_WALL || tint == TINT_QUEUED || tint == TINT_QUEUED_BACKWARD)
    return INK_PAPER;
  return INK_TEXT;
}

static void
fill_rectangle (Canvas *canvas, Rect rect, Tint tint)
{
  Color color = get_color (canvas->palette, tint);

  cairo_set_source_rgba (canvas->cr, color.red, color.green, color.blue, canvas->opacity);
  cairo_rectangle (canvas->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (canvas->cr);
}

void
lattice_paint_swatch (Canvas *canvas, Rect rect, Tint tint)
{
  fill_rectangle (canvas, rect, tint);
  draw_outline (canvas, rect, 0, (Pen){ INK_LINE, 0.5, FALSE });
}

/* One rectangle for each run of like cells in a row. */
static void
paint_rectangles (const Lattice *self, TintOf tint_of, gconstpointer data)
{
  for (int row = self->first.row; row < self->end.row; row++)
    for (int column = self->first.column; column < self->end.column;)
      {
        Tint tint = tint_of (data, (Spot){ row, column });
        Rect run = lattice_get_square (self, (Spot){ row, column });

        for (column++; column < self->end.column && tint_of (data, (Spot){ row, column }) == tint;
             column++)
          run.width += self->cell;
        fill_rectangle (self->canvas, run, tint);
      }
}

static guint32
pack_color (Color color)
{
  return (guint32) lround (255 * color.red) << 16 | (guint32) lround (255 * color.green) << 8
         | (guint32) lround (255 * color.blue);
}

static cairo_surface_t *
sample_cells (const Lattice *self, int width, int height, TintOf tint_of, gconstpointer data)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autofree int *columns = g_new (int, width);
  guint32 colors[N_TINTS];

  for (int tint = 0; tint < N_TINTS; tint++)
    colors[tint] = pack_color (get_color (self->canvas->palette, tint));
  /* Walls of less than a pixel are only noise, which must not drown the search. */
  if (width < self->end.column - self->first.column)
    colors[TINT_WALL] =
      pack_color (wash (self->canvas->palette, get_color (self->canvas->palette, TINT_WALL), 0.45));
  for (int x = 0; x < width; x++)
    columns[x] = self->first.column + x * (self->end.column - self->first.column) / width;
  for (int y = 0; y < height; y++)
    {
      int row = self->first.row + y * (self->end.row - self->first.row) / height;
      gsize offset = (gsize) y * cairo_image_surface_get_stride (image);
      guint32 *pixels = (gpointer) (cairo_image_surface_get_data (image) + offset);

      for (int x = 0; x < width; x++)
        pixels[x] = colors[tint_of (data, (Spot){ row, columns[x] })];
    }
  cairo_surface_mark_dirty (image);
  return image;
}

static void
paint_image (const Lattice *self, TintOf tint_of, gconstpointer data)
{
  cairo_t *cr = self->canvas->cr;
  int rows = self->end.row - self->first.row;
  int columns = self->end.column - self->first.column;
  double pixels = 1; /* of the image, for each cell */
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);
  if (self->canvas->pixel_ratio > 0)
    pixels = MIN (self->cell * matrix.xx * self->canvas->pixel_ratio, 1);

  int width = MAX ((int) (columns * pixels), 1);
  int height = MAX ((int) (rows * pixels), 1);
  cairo_surface_t *image = sample_cells (self, width, height, tint_of, data);
  Rect first = lattice_get_square (self, self->first);

  cairo_save (cr);
  cairo_translate (cr, first.x, first.y);
  cairo_scale (cr, self->cell * columns / width, self->cell * rows / height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, self->canvas->opacity);
  cairo_restore (cr);
  cairo_surface_destroy (image);
}

static void
paint_gaps (const Lattice *self)
{
  cairo_t *cr = self->canvas->cr;
  Rect window = self->window;

  canvas_set_ink (self->canvas, INK_LINE, 0.35);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int row = self->first.row + 1; row < self->end.row; row++)
    {
      cairo_rectangle (cr, window.x, self->corner.y + row * self->cell, window.width, 1);
      cairo_fill (cr);
    }
  for (int column = self->first.column + 1; column < self->end.column; column++)
    {
      cairo_rectangle (cr, self->corner.x + column * self->cell, window.y, 1, window.height);
      cairo_fill (cr);
    }
}

void
lattice_paint_cells (const Lattice *self, TintOf tint_of, gconstpointer data)
{
  Canvas *canvas = self->canvas;
  Rect window = self->window;

  cairo_save (canvas->cr);
  cairo_new_path (canvas->cr);
  cairo_rectangle (canvas->cr, window.x, window.y, window.width, window.height);
  cairo_clip (canvas->cr);
  if (canvas->pixel_ratio == 0 && self->cell >= LEAST_CELL_FOR_RECTANGLES)
    paint_rectangles (self, tint_of, data);
  else
    paint_image (self, tint_of, data);
  if (self->cell >= LEAST_CELL_FOR_GAPS)
    paint_gaps (self);
  cairo_restore (canvas->cr);
  draw_outline (canvas, rect_inset (window, -0.5), 0, (Pen){ INK_LINE, 1, FALSE });
}
