/* What every picture is painted on, for the screen and for files alike.
 *
 * Painting also records regions: the parts that can be pointed at, clicked or given the focus.
 */
#pragma once

#include "draw/palette.h"

#include <cairo.h>

typedef struct
{
  double x, y;
} Point;

typedef struct
{
  double x, y, width, height;
} Rect;

typedef enum
{
  REGION_NONE,
  REGION_NOTE, /* can only be pointed at */
  REGION_NODE,
  REGION_FOLD,
  REGION_PICK, /* the first half of a move or an edit: a block, a letter, a color */
  REGION_MOVE,
  REGION_EDIT,
  REGION_CELL, /* of a grid, which can be pointed at and dragged */
} RegionKind;

typedef struct
{
  RegionKind kind;
  guint64 id;
  Rect rect;
} Region;

/* How a picture that can be zoomed is looked at. All zeros shows the whole of it. */
typedef struct
{
  double zoom;       /* 1 fits the whole picture */
  gboolean is_moved; /* the user chose @center; otherwise it follows the current step */
  Point center;      /* from 0 to 1 each way */

  /* The painter sets these, as they lie on the canvas. */
  Rect whole;
  Rect window;
  double most_zoom;
} Lens;

typedef struct CanvasLog CanvasLog;

typedef struct
{
  cairo_t *cr;
  Palette palette;
  double opacity;
  int pixel_ratio; /* of the screen, or 0 for a file */
  GArray *regions; /* may be NULL */
  CanvasLog *log;  /* may be NULL */
  Lens *lens;      /* may be NULL */
  Region pointed;  /* under the pointer, or with the focus */
  char *tip;       /* what the picture has to say about it */
  cairo_matrix_t from_device;
} Canvas;

void canvas_init (Canvas *canvas, cairo_t *cr, Palette palette);
void canvas_clear (Canvas *canvas);

void canvas_set_ink (Canvas *canvas, Ink ink, double alpha);

/* Clips to @area, and magnifies by @scale. Returns the area as the magnified painter sees it. */
Rect canvas_enter (Canvas *canvas, Rect area, double scale);
void canvas_leave (Canvas *canvas);

/* The part that is not clipped away, as the painter sees it. */
Rect canvas_get_visible (const Canvas *canvas);

/* Where the painter's @rect lies on the canvas as a whole. */
Rect canvas_locate (const Canvas *canvas, Rect rect);

/* Returns whether the region is the one pointed at. */
gboolean canvas_add_region (Canvas *canvas, RegionKind kind, guint64 id, Rect rect);
gboolean canvas_is_pointed (const Canvas *canvas, RegionKind kind, guint64 id);

/* Takes @tip. */
void canvas_set_tip (Canvas *canvas, char *tip);

Rect rect_around (Point center, double width, double height);
Rect rect_inset (Rect rect, double by);
Rect rect_unite (Rect a, Rect b);
Point rect_center (Rect rect);
gboolean rect_contains (Rect rect, Point point);
gboolean rect_overlaps (Rect a, Rect b);
gboolean rect_encloses (Rect outer, Rect inner);

static inline double
mix (double from, double to, double share)
{
  return from + (to - from) * share;
}

static inline Point
point_mix (Point from, Point to, double share)
{
  return (Point){ mix (from.x, to.x, share), mix (from.y, to.y, share) };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Canvas, canvas_clear)
