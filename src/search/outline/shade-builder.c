/* A column is a range of nodes, with a band for each depth. The outliner counts all nodes by depth
 * and technique, so a band is the difference between its counts now and when the column began. */
#include "search/outline/shade-builder.h"

#include <string.h>

#define MOST_COLUMNS 1024
/* Of what is deeper, a column knows only how deep it goes. */
#define N_BANDS 64

typedef struct
{
  float nodes;
  float lead; /* the cuts by that technique, which made the most */
  Verdict technique;
} Band;

typedef struct
{
  int deepest; /* from the root's depth */
  Band bands[N_BANDS];
} Column;

struct ShadeBuilder
{
  GArray *columns;
  guint64 column_size;
  OutlinerTally before[N_BANDS]; /* the counts when the open column began */
};

ShadeBuilder *
shade_builder_new (void)
{
  ShadeBuilder *self = g_new0 (ShadeBuilder, 1);

  self->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  self->column_size = 1;
  return self;
}

void
shade_builder_free (ShadeBuilder *self)
{
  g_array_unref (self->columns);
  g_free (self);
}

static Band
measure_band (const guint64 *now, const guint64 *before)
{
  Band band = { (float) (now[0] - before[0]), 0, VERDICT_OPEN };

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    {
      float cuts = (float) (now[1 + i] - before[1 + i]);

      band.nodes += cuts;
      if (cuts > band.lead)
        {
          band.technique = i;
          band.lead = cuts;
        }
    }
  return band;
}

static int
count_bands (const Outliner *outliner, int deepest)
{
  return outliner->shift == 0 ? MIN (deepest + 1, N_BANDS) : 0;
}

/* The greatest depth that has had a node since the open column began. The latest step is at @depth.
 *
 * The search may have been as deep as the column before, and so all depths down to there are looked
 * at. To get any deeper it must pass every depth, so the first without a new node is the end. */
static int
find_deepest (const ShadeBuilder *self, const Outliner *outliner, int depth)
{
  guint64 start = outliner->root.node + self->columns->len * self->column_size;
  int before = 0;
  int deepest = depth;

  if (self->columns->len > 0)
    before = g_array_index (self->columns, Column, self->columns->len - 1).deepest;
  for (int i = depth + 1; i < (int) outliner->n_depths; i++)
    {
      if (outliner->reached[i] > start)
        deepest = i;
      else if (i > before)
        break;
    }
  return deepest;
}

static Column
get_open_column (const ShadeBuilder *self, const Outliner *outliner, int depth)
{
  Column column = { find_deepest (self, outliner, depth) };

  for (gsize i = 0; i < (gsize) count_bands (outliner, column.deepest); i++)
    column.bands[i] = measure_band (outliner->tallies[2 * i], self->before[i]);
  return column;
}

static void
merge_bands (Band *band, const Band *other)
{
  band->nodes += other->nodes;
  if (band->technique == other->technique)
    band->lead += other->lead;
  else if (band->lead < other->lead)
    *band = (Band){ band->nodes, other->lead, other->technique };
}

static void
merge_columns (ShadeBuilder *self)
{
  Column *columns = &g_array_index (self->columns, Column, 0);

  for (gsize i = 0; i < MOST_COLUMNS / 2; i++)
    {
      const Column *next = &columns[2 * i + 1];

      columns[i] = columns[2 * i];
      columns[i].deepest = MAX (columns[i].deepest, next->deepest);
      for (int band = 0; band < MIN (next->deepest + 1, N_BANDS); band++)
        merge_bands (&columns[i].bands[band], &next->bands[band]);
    }
  g_array_set_size (self->columns, MOST_COLUMNS / 2);
  self->column_size *= 2;
}

guint64
shade_builder_close_column (ShadeBuilder *self, const Outliner *outliner, int depth)
{
  Column column = get_open_column (self, outliner, depth);

  for (gsize i = 0; i < (gsize) count_bands (outliner, column.deepest); i++)
    memcpy (self->before[i], outliner->tallies[2 * i], sizeof (OutlinerTally));
  g_array_append_val (self->columns, column);
  if (self->columns->len == MOST_COLUMNS)
    merge_columns (self);
  return (self->columns->len + 1) * self->column_size;
}

static void
add_shades (Outline *outline, const Column *column, guint64 offset, guint64 size)
{
  OutlineShade shade = { outline->first + offset, MIN (size, outline->total - offset),
                         outline->root.depth + column->deepest, VERDICT_OPEN };

  if (offset >= outline->total)
    return;
  g_array_append_val (outline->shades, shade);
  for (int i = 0; i < MIN (column->deepest + 1, N_BANDS) && outline->level_size == 1; i++)
    {
      const Band *band = &column->bands[i];

      shade.depth = outline->root.depth + i;
      shade.technique = band->lead > 0 ? band->technique : VERDICT_OPEN;
      shade.nodes = (guint64) band->nodes;
      shade.cuts = (guint64) band->lead;
      if (shade.nodes > 0)
        g_array_append_val (outline->shades, shade);
    }
}

void
shade_builder_fill (const ShadeBuilder *self, const Outliner *outliner, int depth, Outline *outline)
{
  Column open = get_open_column (self, outliner, depth);

  for (guint i = 0; i < self->columns->len; i++)
    add_shades (outline, &g_array_index (self->columns, Column, i), i * self->column_size,
                self->column_size);
  add_shades (outline, &open, self->columns->len * self->column_size, self->column_size);
}
