/* The assignment problem, by the Hungarian method: each row takes a column of its own, for the
 * highest total gain. Gains may be lowered afterward, and solving again then redoes little. */
#pragma once

#include <glib.h>

#define MAX_ASSIGNED 129

/* The gain of a pair that must not be made. It outweighs any total of true gains. */
#define BARRED G_MININT16

/* Each row has a wage and each column a price, which together are never less than their gain. */
typedef struct
{
  int size;
  int total;
  int wages[MAX_ASSIGNED];
  int prices[MAX_ASSIGNED];
  int owners[MAX_ASSIGNED]; /* the row that has each column */
  gint16 gains[];           /* row by row */
} Assignment;

/* All gains are 0. Free it, and a copy, with g_free(). */
Assignment *assignment_new (int size);
Assignment *assignment_copy (const Assignment *assignment);

/* Sets the total, which is negative if a barred pair cannot be avoided. */
void assignment_solve (Assignment *assignment);

void assignment_bar (Assignment *assignment, int row, int column);

static inline gint16 *
assignment_row (Assignment *assignment, int row)
{
  return assignment->gains + (gsize) row * assignment->size;
}
