/* One array of a watched program, drawn as a table of cells with their indices. */
#pragma once

#include "draw/label.h"
#include "watch/record/unrestored.h"

#define TABLE_CELL 21
#define NAME_FONT ((Font){ 13, INK_TEXT, ALIGN_LEFT, .bold = TRUE, .mono = TRUE })
#define CELL_FONT ((Font){ 13, INK_TEXT, .mono = TRUE })

typedef struct
{
  const Value *value;
  const Value *previous;    /* at the step before, or NULL. A cell that differs is filled. */
  const Leftover *leftover; /* or NULL. Its cells are framed. */
  guint skipped_rows;       /* at its start, which are not in use */
  guint skipped_columns;

  /* table_plan() sets the rest. */
  Snippet name;
  gboolean has_mark; /* a filled or a framed cell, which is then among those shown */
  guint mark_row;
  guint mark_column;
  guint first_row; /* the part that is shown */
  guint first_column;
  guint rows;
  guint columns;
  guint per_line; /* a list is wrapped after so many cells */
  gboolean is_partial;
  double cell_width;
  double margin; /* for the indices of the rows */
} Table;

/* Chooses the part to show within @width. */
void table_plan (Table *table, double width);

/* Its size, at the origin. */
Rect table_measure (const Table *table);

/* The line of the marked cell with the indices above it, if the table fills @rect. */
Rect table_locate_mark (const Table *table, Rect rect);

void table_paint (const Table *table, Canvas *canvas, Rect rect);

void table_paint_cell (Canvas *canvas, Rect rect, const char *text, gboolean is_filled,
                       gboolean is_framed);

/* The name of @value, shortened to @width. */
Snippet table_fit_name (const Value *value, double width);
