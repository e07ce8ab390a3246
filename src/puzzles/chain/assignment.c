#include "puzzles/chain/assignment.h"

#define NOBODY (-1)

/* For each column, an alternating path from the row that is being placed. */
typedef struct
{
  int slack[MAX_ASSIGNED];
  int via[MAX_ASSIGNED];
  gboolean taken[MAX_ASSIGNED];
} Paths;

static gsize
size_in_bytes (int size)
{
  return sizeof (Assignment) + sizeof (gint16) * size * size;
}

Assignment *
assignment_new (int size)
{
  Assignment *self = g_malloc0 (size_in_bytes (size));

  self->size = size;
  for (int column = 0; column < size; column++)
    self->owners[column] = NOBODY;
  return self;
}

Assignment *
assignment_copy (const Assignment *self)
{
  return g_memdup2 (self, size_in_bytes (self->size));
}

void
assignment_bar (Assignment *self, int row, int column)
{
  assignment_row (self, row)[column] = BARRED;
  if (self->owners[column] == row)
    self->owners[column] = NOBODY;
}

/* Offers every column to @row, reached at @distance. Returns the nearest, a free one on a tie. */
static int
relax (Assignment *self, Paths *paths, int row, int via, int distance)
{
  const gint16 *gains = assignment_row (self, row);
  int nearest = 0;
  int least = G_MAXINT;

  for (int i = 0; i < self->size; i++)
    {
      if (paths->taken[i])
        continue;

      int slack = distance + self->wages[row] + self->prices[i] - gains[i];

      if (via == NOBODY || slack < paths->slack[i])
        {
          paths->slack[i] = slack;
          paths->via[i] = via;
        }

      int rank = 2 * paths->slack[i] + (self->owners[i] != NOBODY);

      if (rank < least)
        {
          least = rank;
          nearest = i;
        }
    }
  return nearest;
}

static void
place_row (Assignment *self, int row)
{
  Paths paths;

  for (int i = 0; i < self->size; i++)
    paths.taken[i] = FALSE;

  int end = relax (self, &paths, row, NOBODY, 0);

  while (self->owners[end] != NOBODY)
    {
      paths.taken[end] = TRUE;
      end = relax (self, &paths, self->owners[end], end, paths.slack[end]);
    }
  self->wages[row] -= paths.slack[end];
  for (int i = 0; i < self->size; i++)
    if (paths.taken[i])
      {
        self->prices[i] += paths.slack[end] - paths.slack[i];
        self->wages[self->owners[i]] -= paths.slack[end] - paths.slack[i];
      }
  for (; end != NOBODY; end = paths.via[end])
    self->owners[end] = paths.via[end] != NOBODY ? self->owners[paths.via[end]] : row;
}

void
assignment_solve (Assignment *self)
{
  gboolean placed[MAX_ASSIGNED] = { FALSE };

  for (int column = 0; column < self->size; column++)
    if (self->owners[column] != NOBODY)
      placed[self->owners[column]] = TRUE;
  for (int row = 0; row < self->size; row++)
    if (!placed[row])
      place_row (self, row);
  self->total = 0;
  for (int column = 0; column < self->size; column++)
    self->total += assignment_row (self, self->owners[column])[column];
}
