#include "draw/palette.h"

#include <math.h>

/* Light, dark, and the same two in high contrast. */
static const guint32 inks[INK_BLOCK][4] = {
  [INK_TEXT] = { 0x241F31, 0xF6F5F4, 0x000000, 0xFFFFFF },
  [INK_DIM] = { 0x5E5C64, 0xB5B4B8, 0x241F31, 0xE8E8E8 },
  [INK_LINE] = { 0x918F96, 0x7D7B83, 0x504E55, 0xB5B4B8 },
  [INK_SURFACE] = { 0xF1F0F3, 0x323136, 0xE4E3E7, 0x3A393E },
  [INK_PAPER] = { 0xFFFFFF, 0x1E1E1E, 0xFFFFFF, 0x1E1E1E },
  [INK_ACCENT] = { 0x1A68CE, 0x78AEED, 0x124A94, 0x99C1F1 },
  [INK_CUT] = { 0xC01C28, 0xFF7B6B, 0x9A1019, 0xFFA096 },
  [INK_BACKTRACK] = { 0xAE5F00, 0xF8B13C, 0x7F4500, 0xFFC966 },
  [INK_SOLUTION] = { 0x167D4B, 0x57D98E, 0x0C5C35, 0x8FF0A4 },
  [INK_BACKWARD] = { 0x813D9C, 0xD49BE6, 0x613583, 0xE3BBF0 },
  [INK_MARKER] = { 0xFCE79A, 0x5F4F12, 0xF9DB5C, 0x5F4F12 },
  [INK_BLACK] = { 0x17141F, 0x17141F, 0x000000, 0x000000 },
  [INK_WHITE] = { 0xFFFFFF, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF },
};

/* The first seven are Okabe and Ito's colors for color-blind eyes. */
static const guint32 blocks[N_BLOCK_INKS] = {
  0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7, 0xF0E442,
  0xD55E00, 0x0072B2, 0x8655C4, 0x8B5E3C, 0x9A9996,
};

Color
palette_get_color (Palette palette, Ink ink)
{
  guint32 rgb = ink >= INK_BLOCK
                  ? blocks[ink - INK_BLOCK]
                  : inks[ink][(palette.dark ? 1 : 0) + (palette.high_contrast ? 2 : 0)];

  return (Color){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0 };
}

static double
linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
luminance (Color color)
{
  return 0.2126 * linear (color.red) + 0.7152 * linear (color.green) + 0.0722 * linear (color.blue);
}

double
color_contrast (Color a, Color b)
{
  double ratio = (luminance (a) + 0.05) / (luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

Ink
palette_get_ink_on (Palette palette, Ink ink)
{
  return color_contrast (palette_get_color (palette, ink), (Color){ 1, 1, 1 }) >= 3.3 ? INK_WHITE
                                                                                      : INK_BLACK;
}
