#include "search/outline/outliner.h"

#include "search/engine.h"

#include <string.h>

#define FIRST_DEPTHS 32
#define MOST_LEVELS 1024

static guint
count_tallies (const Outliner *self)
{
  return 2 * MIN (self->n_depths, MOST_LEVELS);
}

Outliner *
outliner_new (const Search *search, const OutlineRoot *root)
{
  const Outlining *outlining = search->engine->outlining;
  Outliner *self = g_malloc0 (outlining->size);

  self->outlining = outlining;
  self->root = root != NULL ? *root : (OutlineRoot){ .path.pool = search->spec.paths };
  self->n_depths = FIRST_DEPTHS;
  self->reached = g_new0 (guint64, self->n_depths);
  self->tallies = g_new0 (OutlinerTally, count_tallies (self));
  outliner_forget_depths (self);
  outlining->init (self);
  return self;
}

void
outliner_free (Outliner *self)
{
  self->outlining->clear (self);
  g_free (self->reached);
  g_free (self->tallies);
  g_free (self);
}

/* Makes room for twice as many depths. There are never more than MOST_LEVELS tallies for a side, so
 * from then on each two are merged into one. */
static void
double_depths (Outliner *self)
{
  g_autofree OutlinerTally *old = self->tallies;
  guint n_old = count_tallies (self);
  int merge = self->n_depths >= MOST_LEVELS;

  self->reached = g_renew (guint64, self->reached, 2 * (gsize) self->n_depths);
  memset (self->reached + self->n_depths, 0, self->n_depths * sizeof (guint64));
  self->n_depths *= 2;
  self->shift += merge;
  self->tallies = g_new0 (OutlinerTally, count_tallies (self));
  for (guint i = 0; i < n_old; i++)
    {
      guint level = i / 2 >> merge;
      Side side = i % 2;

      for (gsize column = 0; column < G_N_ELEMENTS (old[i]); column++)
        self->tallies[2 * level + side][column] += old[i][column];
    }
}

void
outliner_forget_depths (Outliner *self)
{
  self->least_depth = G_MAXINT;
  self->greatest_depth = -1;
}

static void
count_node (Outliner *self, const Search *search)
{
  const Event *event = &search->progress.event;
  guint below = event->depth - self->root.depth;

  self->reached[below] = counters_nodes (&search->progress.counters);
  self->tallies[(below >> self->shift) * 2 + event->side]
               [IS_CUT (event->verdict) ? 1 + event->verdict : 0]++;
}

gboolean
outliner_take_notable_step (Outliner *self, const Search *search)
{
  const Event *event = &search->progress.event;
  int below = event->depth - self->root.depth;

  if (self->finished || below < 0)
    return self->finished;
  while (below >= (int) self->n_depths)
    double_depths (self);
  self->least_depth = MIN (self->least_depth, event->depth);
  self->greatest_depth = MAX (self->greatest_depth, event->depth);
  if (self->outlining->notice (self, search, event) && (EVENT_BIT (event->kind) & NODE_EVENTS))
    count_node (self, search);
  return self->finished;
}

static gboolean
is_notable (const Outliner *self, const Search *search, const Event *event)
{
  guint64 nodes = counters_nodes (&search->progress.counters);

  if (event->depth < self->least_depth || event->depth > self->greatest_depth)
    return TRUE;
  if (event->kind == EVENT_BACKTRACK)
    return nodes - self->reached[event->depth - self->root.depth] + 1 >= self->grain;
  return nodes >= self->alarm || !(EVENT_BIT (event->kind) & NODE_EVENTS);
}

gboolean
outliner_observe (const Search *search, const Event *event, gpointer self)
{
  if (G_UNLIKELY (is_notable (self, search, event)))
    return outliner_take_notable_step (self, search);
  if (event->kind != EVENT_BACKTRACK)
    count_node (self, search);
  return FALSE;
}

Outline *
outliner_draw_up (Outliner *self, const Search *search)
{
  Outline *outline = outline_new ();

  outline->root = self->root;
  outline->steps = search->progress.counters.steps;
  outline->level_size = 1 << self->shift;
  for (guint i = 0; i < count_tallies (self); i++)
    {
      OutlineLevel level = { self->tallies[i][0] };

      memcpy (level.cuts, &self->tallies[i][1], sizeof level.cuts);
      outline->total += outline_level_count_nodes (&level);
      if (outline_level_count_nodes (&level) > 0)
        *outline_get_level (outline, (int) i / 2, i % 2) = level;
    }
  self->outlining->fill (self, search, outline);
  return outline;
}
