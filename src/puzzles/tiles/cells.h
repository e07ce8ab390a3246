/* The cells of all the boards in a text, apart from what is written around them. */
#pragma once

#include "text/reader.h"

#define SMALL_CELLS 9
#define NO_TILE (-1)
#define MOST_CASES 1000

typedef struct
{
  GArray *tokens;       /* one for each cell */
  const Line *head;     /* a line above them with their size or their number, or NULL */
  int head_value;       /* that size or number */
  gboolean is_numbered; /* each board has a line, which begins with its number */
  gboolean is_divided;  /* a caption or an arrow stands between two boards */
} Cells;

/* Also sets the likeness of @reader. */
Cells cells_read (Reader *reader);
void cells_clear (Cells *cells);

/* Whether the head can be the size or the number of boards that have @side rows. */
gboolean cells_head_fits (const Cells *cells, int side);

/* The tile's number, BLANK for any way to write the blank, or NO_TILE. */
int cell_get_tile (const Token *cell);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cells, cells_clear)
