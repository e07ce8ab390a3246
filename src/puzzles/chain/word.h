/* A word as the pictures show it: on a grid, with the letters that it shares marked. */
#pragma once

#include "draw/label.h"
#include "puzzles/chain/parts.h"

#define FONT_PER_CELL 1.62

/* A word that is too wide loses its middle, since only its ends can overlap. */
typedef struct
{
  Snippet text;
  int cells;
  CellRange head; /* the cells that overlap the word before */
  CellRange tail; /* and the word after */
} ShownWord;

/* @head and @tail count letters. */
ShownWord chain_show_word (const Word *word, int most_cells, int head, int tail);

/* @at is halfway up its left side. */
void chain_paint_word (Canvas *canvas, const ShownWord *word, Point at, Font font);
