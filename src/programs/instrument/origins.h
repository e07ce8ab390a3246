/* Where the values in a search come from: which argument of the call, or which field of the item
 * that was taken from the queue. In "int nx = at.x + dx[i];" the origin of nx is that of at.x. */
#pragma once

#include "programs/instrument/subjects.h"

typedef struct Origin Origin;
typedef struct Origins Origins;

/* How a cell is kept as one number: its row is (number - first_number) / width + first_row, and its
 * column is the same with %. */
typedef struct
{
  const Expression *width; /* or NULL */
  int first_number;
  int first_row;
} Packing;

/* Two origins are the same if their pointers are. */
struct Origin
{
  /* Code that gives its value where a node is recorded: "x", "stw_item.first" or "q[stw_slot].x".
   */
  char *code;
  int part;                /* of the item of a library queue */
  const Variable *root;    /* the parameter or the array that the code names, or NULL */
  const Variable *divisor; /* the m of "item / m", or NULL */
  const Origin *whole;     /* the origin of which it is a field, or NULL */
  gboolean takes_steps;    /* somewhere a small step is added to it */
  gboolean uses_table;     /* such a step comes from a table of directions */
  Packing unpacked_by;     /* the first way in which the program divides it */
};

Origins *origins_new (const Syntax *syntax, const Subject *subject);
void origins_free (Origins *origins);

/* NULL if it has none, or more than one. */
const Origin *origins_find (Origins *origins, const Expression *expression);

/* The row of the cell @number if @sign is "/", and its column if it is "%". */
const Origin *origins_unpack (Origins *origins, const Origin *number, Packing packing,
                              const char *sign);

/* Whether it takes steps, or the whole of which it is a field does. */
gboolean origin_moves (const Origin *origin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Origins, origins_free)
