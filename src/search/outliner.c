#include "search/outliner.h"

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
  self->root = root != NULL ? *root : (OutlineRoot){ 0 };
  self->n_depths = FIRST_DEPTHS;
  self->reached = g_new0 (guint64, self->n_depths);
  self->tallies = g_new0 (OutlinerTally, count_tallies (self));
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

/* Past the most levels, each takes the place of two. */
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
    for (gsize column = 0; column < G_N_ELEMENTS (old[i]); column++)
      self->tallies[(i / 2 >> merge) * 2 + i % 2][column] += old[i][column];
}

void
outliner_take_notable_step (Outliner *self, const Search *search, const Event *event)
{
  int depth = event->depth - self->root.depth;

  while (depth >= (int) self->n_depths)
    double_depths (self);
  if (self->finished || depth < 0 || !self->outlining->notice (self, search, event)
      || !(EVENT_BIT (event->kind) & (NODE_EVENTS | EVENT_BIT (EVENT_BACKTRACK))))
    return;
  self->reached[depth] = counters_nodes (&search->progress.counters);
  outliner_count (self, depth, event);
}

gboolean
outliner_observe (const Search *search, const Event *event, gpointer data)
{
  Outliner *self = data;

  outliner_take_step (self, search, event);
  return self->finished;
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
      OutlineLevel level = { self->tallies[i][EVENT_VISIT] };

      memcpy (level.cuts, &self->tallies[i][N_EVENT_KINDS], sizeof level.cuts);
      outline->total += outline_level_count_nodes (&level);
      if (outline_level_count_nodes (&level) > 0)
        *outline_get_level (outline, (int) i / 2, i % 2) = level;
    }
  self->outlining->fill (self, search, outline);
  return outline;
}
