/* Where the picture of Sticks puts things: the sticks above, and the list of pieces below. */
#pragma once

#include "draw/canvas.h"
#include "puzzles/sticks/rules.h"

#define NUMBER_WIDTH 24

typedef struct
{
  Rect homes[MAX_PIECES]; /* in the list */
  double list_top;
  /* The sticks stand in rows of @across. Where they do not all fit, the first ones are hidden. */
  Rect rack;
  int across;
  int first_shown;
  int n_shown;
  double pitch;
  double unit; /* the width of a length of 1 */
  int length;
} Layout;

/* @length is that of a stick, or 0. The stick @open, from 0, is kept in view. */
Layout layout_new (const SticksPlan *plan, int length, int open, Rect area);

/* Whether the list leaves room for two rows of sticks. */
gboolean layout_has_room (const SticksPlan *plan, double width, double height);

/* The part of @stick that begins at @offset and has @length. */
Rect layout_get_part (const Layout *layout, int stick, int offset, int length);
gboolean layout_shows (const Layout *layout, int stick);
