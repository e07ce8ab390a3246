/* Text on a canvas. It is always plain text, never markup. For the main thread only. */
#pragma once

#include "draw/canvas.h"

typedef enum
{
  ALIGN_CENTER,
  ALIGN_LEFT,
  ALIGN_RIGHT
} Align;

typedef struct
{
  double size;
  Ink ink;
  Align align;
  gboolean bold;
  gboolean mono;
  double max_width; /* longer text loses its middle; 0 for no limit */
} Font;

double label_width (const char *text, Font font);

/* @font, made smaller if that is what it takes for @text to fit in @width. */
Font font_fit (const char *text, Font font, double width);

/* @at is halfway up the line. Returns the width. */
double draw_label (Canvas *canvas, const char *text, Point at, Font font);
double draw_labelf (Canvas *canvas, Point at, Font font, const char *format, ...)
  G_GNUC_PRINTF (4, 5);

/* Text wrapped at the font's max_width, from its top left corner. */
Rect paragraph_extent (const char *text, Font font);
void draw_paragraph (Canvas *canvas, const char *text, Point corner, Font font);

/* A number in a circle, as cuts are marked. */
void draw_badge (Canvas *canvas, int number, Point center, double radius, Ink ink);

/* Paints @text in a bubble beside @anchor, inside @area. */
void draw_bubble (Canvas *canvas, const char *text, Rect anchor, Rect area, double size);

typedef struct
{
  int first;
  int count;
} CellRange;

/* Text on a grid, as in a terminal: a wide character takes two cells. Text in a script such as
 * Hebrew fills its cells from the right. */
gboolean text_runs_leftward (const char *text);
int cells_in (const char *text, int n_characters);

/* The cells of @count characters of @text, counted from the left. */
CellRange cells_locate (const char *text, int first, int count);
void draw_cells (Canvas *canvas, const char *text, Point at, double cell, Font font);
