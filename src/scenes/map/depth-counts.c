#include "scenes/map/depth-counts.h"

#include "text/format.h"

#include <glib/gi18n.h>
#include <math.h>

#define BULK 0.9
#define MOST_FACTOR 1e200

typedef struct
{
  int first;
  int end;
  guint64 nodes;
} Band;

static guint64
count_nodes (const Outline *outline, int level)
{
  OutlineLevel sum = outline_sum_levels (outline, level, level + 1);

  return outline_level_count_nodes (&sum);
}

static Band
find_fullest (const Outline *outline)
{
  Band best = { 0 };

  for (int level = 0; level < outline_count_levels (outline); level++)
    if (count_nodes (outline, level) > best.nodes)
      best = (Band){ level, level + 1, count_nodes (outline, level) };
  return best;
}

/* The fewest levels in a row that hold the bulk of the nodes, and of those the fullest. To name all
 * levels would say nothing, so then it is the fullest one. */
static Band
find_bulk (const Outline *outline)
{
  double bulk = BULK * (double) outline->total;
  Band best = { 0, outline_count_levels (outline), outline->total };
  Band band = { 0 };

  while (band.end < outline_count_levels (outline))
    {
      band.nodes += count_nodes (outline, band.end);
      band.end++;
      while ((double) (band.nodes - count_nodes (outline, band.first)) >= bulk)
        {
          band.nodes -= count_nodes (outline, band.first);
          band.first++;
        }

      int saved = (best.end - best.first) - (band.end - band.first);

      if ((double) band.nodes >= bulk && (saved > 0 || (saved == 0 && band.nodes > best.nodes)))
        best = band;
    }
  return best.nodes < outline->total ? best : find_fullest (outline);
}

static int
get_depth (const Outline *outline, int level)
{
  return outline->root.depth + level * outline->level_size;
}

char *
depth_counts_summarize (const Outline *outline)
{
  if (outline->total == 0)
    return g_strdup ("");

  Band band = find_bulk (outline);
  int first = get_depth (outline, band.first);
  int last = get_depth (outline, band.end) - 1;
  int percent = (int) (100 * band.nodes / outline->total);

  if (first == last)
    return g_strdup_printf (_ ("Depth %1$s holds %2$d%% of the nodes."), COUNT (first), percent);
  return g_strdup_printf (_ ("Depths %1$s to %2$s hold %3$d%% of the nodes."), COUNT (first),
                          COUNT (last), percent);
}

char *
depth_counts_name_levels (const Outline *outline, int first, int end)
{
  int last = get_depth (outline, end) - 1;

  if (get_depth (outline, first) == last)
    return g_strdup (COUNT (last));
  return g_strdup_printf ("%s–%s", COUNT (get_depth (outline, first)), COUNT (last));
}

/* The last level of a side has not been expanded, so it says nothing. */
double
depth_counts_get_branching (const Outline *outline, int first, int end)
{
  guint64 parents = 0;

  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    parents +=
      outline_sum_side (outline, side, first, MIN (end, (int) outline->levels[side]->len - 1))
        .visited;
  if (parents == 0 || outline->level_size > 1)
    return -1;
  return (double) outline_sum_levels (outline, first + 1, end + 1).visited / (double) parents;
}

static guint64
count_liftable_cuts (const OutlineLevel *level, TechniqueSet fixed)
{
  guint64 cuts = 0;

  for (int i = 0; i < MAX_TECHNIQUES; i++)
    if (!HAS_TECHNIQUE (fixed, i))
      cuts += level->cuts[i];
  return cuts;
}

/* If 3 of 4 nodes at one depth are cut, every depth below would be 4 times as full. Returns the
 * product of all such factors. */
static double
add_estimate (const Outline *outline, Side side, TechniqueSet fixed, GArray *counts)
{
  double factor = 1;

  for (int i = 0; i < (int) outline->levels[side]->len; i++)
    {
      OutlineLevel level = outline_sum_side (outline, side, i, i + 1);
      guint64 parents = level.visited + count_liftable_cuts (&level, fixed);

      g_array_index (counts, double, i) += factor * (double) outline_level_count_nodes (&level);
      factor *= (double) parents / (double) MAX (level.visited, 1);
    }
  return factor;
}

GArray *
depth_counts_without_cuts (const Outline *outline, const Outline *uncut, TechniqueSet fixed)
{
  OutlineLevel all = outline_sum_levels (outline, 0, outline_count_levels (outline));

  if (outline->level_size > 1 || count_liftable_cuts (&all, fixed) == 0)
    return NULL;
  if (uncut != NULL && uncut->level_size > 1)
    return NULL;

  g_autoptr (GArray) counts = g_array_new (FALSE, TRUE, sizeof (double));

  if (uncut != NULL)
    {
      g_array_set_size (counts, outline_count_levels (uncut));
      for (int i = 0; i < (int) counts->len; i++)
        g_array_index (counts, double, i) = (double) count_nodes (uncut, i);
      return g_steal_pointer (&counts);
    }
  g_array_set_size (counts, outline_count_levels (outline));
  for (Side side = SIDE_FORWARD; side <= SIDE_BACKWARD; side++)
    if (add_estimate (outline, side, fixed, counts) > MOST_FACTOR)
      return NULL;
  return g_steal_pointer (&counts);
}

double
round_estimate (double count)
{
  double unit = pow (10, MAX (floor (log10 (MAX (count, 1))) - 1, 0));

  return round (count / unit) * unit;
}
