/* A grid of square cells with a search on it, from 1 by 1 to 1,000 by 1,000.
 *
 * A picture calls lattice_begin(), paints its layers from the bottom up, and calls lattice_end().
 * The painter keeps no cells of its own. It asks a callback about those that are in view, and
 * leaves out whatever would be too small to see, so a frame costs no more for a larger grid.
 */
#pragma once

#include "draw/canvas.h"

/* A cell, counted from 0. */
typedef struct
{
  int row;
  int column;
} Spot;

#define N_BANDS 12

/* What a cell is filled with. */
typedef enum
{
  TINT_OPEN,
  TINT_WALL,
  TINT_SPARED, /* another search would have come here */
  TINT_MARKED,
  TINT_THREAD,
  TINT_WAY,
  TINT_QUEUED,
  TINT_QUEUED_BACKWARD,
  TINT_BAND, /* plus a layer's number, modulo N_BANDS */
  TINT_BAND_BACKWARD = TINT_BAND + N_BANDS,
  TINT_GROUP = TINT_BAND_BACKWARD + N_BANDS, /* plus a number, modulo N_BLOCK_INKS */
  N_TINTS = TINT_GROUP + N_BLOCK_INKS
} Tint;

typedef struct
{
  int rows;
  int columns;
  gboolean numbered; /* with the numbers of its rows and columns beside it */
  Spot origin;       /* the numbers of the first row and column */
  Spot focus;        /* is kept in view under a zoom */
  double least_cell; /* a grid that needs smaller cells shows only a part; 0 to show all */
} LatticeShape;

typedef struct
{
  Canvas *canvas;
  LatticeShape shape;
  Rect window;  /* what is in view */
  Point corner; /* of the cell (0, 0) */
  double cell;  /* its side */
  Spot first;   /* the cells in view are from this one up to, but without, @end */
  Spot end;
} Lattice;

/* Centers the grid in @area, and clips to it. @lens may be NULL; pass canvas->lens to let the user
 * zoom. */
Lattice lattice_begin (Canvas *canvas, Rect area, LatticeShape shape, Lens *lens);
void lattice_end (const Lattice *lattice);

Point lattice_locate (const Lattice *lattice, Spot spot);
Rect lattice_get_square (const Lattice *lattice, Spot spot);
gboolean lattice_shows (const Lattice *lattice, Spot spot);

/* Whether the cells are large enough for lines between them, and for text in them. */
gboolean lattice_has_room_for_lines (const Lattice *lattice);
gboolean lattice_has_room_for_text (const Lattice *lattice);

/* Gives each cell in view a REGION_CELL, whose id is row × columns + column, unless the cells are
 * too small to point at. */
void lattice_add_regions (const Lattice *lattice);

/* lattice-cells.c */

typedef Tint (*TintOf) (gconstpointer data, Spot spot);

void lattice_paint_cells (const Lattice *lattice, TintOf tint_of, gconstpointer data);

/* A sample for a legend. */
void lattice_paint_swatch (Canvas *canvas, Rect rect, Tint tint);

/* The ink that can be read on @tint. */
Ink tint_get_text_ink (Tint tint);

/* lattice-marks.c */

/* Shrinks @text to fit its cell, and leaves it out if it could not be read. @note, which may be
 * NULL, goes under it in smaller letters where there is room. */
void lattice_paint_text (const Lattice *lattice, Spot spot, const char *text, const char *note,
                         Ink ink);

/* Returns FALSE for a cell that has no parent. */
typedef gboolean (*ParentOf) (gconstpointer data, Spot spot, Spot *parent);

/* Each cell points to its parent. */
void lattice_paint_parents (const Lattice *lattice, ParentOf parent_of, gconstpointer data);

/* One of those arrows, with a rim that lets it lie over a cursor. */
void lattice_paint_arrow (const Lattice *lattice, Spot spot, Spot parent);

/* A thread through @spots, or the same from each cell to its parent, which is quicker for a thread
 * that is mostly out of view. */
void lattice_paint_thread (const Lattice *lattice, const Spot *spots, int count, Ink ink);
void lattice_paint_thread_of (const Lattice *lattice, ParentOf parent_of, gconstpointer data,
                              Ink ink);

/* The first @share of one stretch of a thread. */
void lattice_paint_stretch (const Lattice *lattice, Spot from, Spot to, double share, Ink ink,
                            gboolean dashed);

/* A disc on a thread, with @text in it. It is left out where text has no room. */
void lattice_paint_bead (const Lattice *lattice, Spot spot, const char *text, Ink ink);

/* A start or a goal: a letter in a box that can be seen however small the cells are. */
void lattice_paint_end (const Lattice *lattice, Spot spot, const char *letter, Ink ink);

/* A frame around the current cell, which can also be seen at any size. */
void lattice_paint_cursor (const Lattice *lattice, Spot spot, Ink ink, gboolean dashed);

/* A short stroke from @from that ends in a cross. @to may be off the grid. */
void lattice_paint_refusal (const Lattice *lattice, Spot from, Spot to, Ink ink);

/* The same with a question mark, for a move that has not been judged yet. */
void lattice_paint_query (const Lattice *lattice, Spot from, Spot to);
