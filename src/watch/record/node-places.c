#include "watch/record/board.h"

#include <string.h>

static void
find_callers (NodePlaces *self, const Shape *shape)
{
  guint32 open = NO_VISIT;
  guint32 node = 0;

  for (guint step = 0; node < self->count; step++)
    if (shape_is_call (shape, step))
      {
        self->parents[node] = open;
        open = node;
        node++;
      }
    else if (open != NO_VISIT)
      open = self->parents[open];
}

/* A program that tests on entry has accepted a cell if it goes on from there. */
static void
find_accepted (NodePlaces *self, gboolean tests_on_entry)
{
  memset (self->is_accepted, !tests_on_entry, self->count);
  for (guint32 node = 0; tests_on_entry && node < self->count; node++)
    if (self->parents[node] != NO_VISIT)
      self->is_accepted[self->parents[node]] = TRUE;
}

NodePlaces
node_places_new (CellPlace *places, guint32 count, const Shape *shape, const QueueTree *queue,
                 gboolean tests_on_entry)
{
  NodePlaces self = { count, places, g_new (guint32, count + 1), g_new (guint8, count + 1) };

  if (queue == NULL)
    find_callers (&self, shape);
  for (guint32 node = 0; queue != NULL && node < count; node++)
    self.parents[node] = queue->pushes[node].parent;
  find_accepted (&self, tests_on_entry && count > 1);
  return self;
}

void
node_places_clear (NodePlaces *self)
{
  g_clear_pointer (&self->places, g_free);
  g_clear_pointer (&self->parents, g_free);
  g_clear_pointer (&self->is_accepted, g_free);
}

void
box_include (CellBox *box, int row, int column)
{
  box->first_row = MIN (box->first_row, row);
  box->first_column = MIN (box->first_column, column);
  box->last_row = MAX (box->last_row, row);
  box->last_column = MAX (box->last_column, column);
}

CellBox
node_places_measure (const NodePlaces *self)
{
  const CellBox possible = { 0, 0, STW_LONGEST_SIDE - 1, STW_LONGEST_SIDE - 1 };
  CellBox box = EMPTY_BOX;

  for (guint32 node = 0; node < self->count; node++)
    {
      CellPlace place = self->places[node];

      if (self->is_accepted[node] && box_holds (possible, place.row, place.column))
        box_include (&box, place.row, place.column);
    }
  return box;
}
