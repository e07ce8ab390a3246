/* The colors of every picture, by what they mean. */
#pragma once

#include <glib.h>

#define N_BLOCK_INKS 10

typedef enum
{
  INK_TEXT,
  INK_DIM,     /* text that matters less */
  INK_LINE,    /* finished nodes and edges */
  INK_SURFACE, /* empty cells and chips */
  INK_PAPER,
  INK_ACCENT,
  INK_CUT,
  INK_BACKTRACK,
  INK_SOLUTION,
  INK_BACKWARD, /* the side that starts from the target */
  INK_MARKER,   /* behind matched letters */
  INK_BLACK,
  INK_WHITE,
  INK_BLOCK, /* the first of N_BLOCK_INKS */
  N_INKS = INK_BLOCK + N_BLOCK_INKS
} Ink;

typedef struct
{
  gboolean dark;
  gboolean high_contrast;
} Palette;

typedef struct
{
  double red, green, blue;
} Color;

Color palette_get_color (Palette palette, Ink ink);

/* Black or white, whichever reads better on @ink. */
Ink palette_get_ink_on (Palette palette, Ink ink);

/* The ratio that WCAG defines, from 1 to 21. */
double color_contrast (Color a, Color b);
