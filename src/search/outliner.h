/* Watches the steps of a search, and draws up its outline whenever it is asked.
 *
 * An ordinary step only adds to a count. The engine's way of outlining hears of the few that may
 * matter: one that ends a long stay below its depth, one that an alarm was set for, and a rare
 * kind.
 */
#pragma once

#include "search/outline.h"

typedef struct Outliner Outliner;
typedef struct Outlining Outlining;

struct Outlining
{
  gsize size; /* of its own struct, which begins with an Outliner */
  void (*init) (Outliner *outliner);
  void (*clear) (Outliner *outliner);
  /* A milestone: the outliner must watch from a checkpoint before it. */
  gboolean (*is_past_root) (const Search *follower, gconstpointer root);
  /* Returns whether the step lies in the subtree that is outlined. */
  gboolean (*notice) (Outliner *outliner, const Search *search, const Event *event);
  /* Adds all but the levels, and seals. */
  void (*fill) (Outliner *outliner, const Search *search, Outline *outline);
};

/* For searches that finish a subtree before they leave it. Sizes are exact. */
extern const Outlining nested_outlining;

/* For searches that store their nodes, and expand them in any order. Past some tens of thousands of
 * nodes, sizes come from a sample. */
extern const Outlining stored_outlining;

/* Events by kind, and then cuts by technique. */
typedef guint64 OutlinerTally[N_EVENT_KINDS + MAX_TECHNIQUES];

/* Depths here count from the root's. */
struct Outliner
{
  guint64 alarm; /* a count of nodes */
  guint64 grain; /* a stay of so many nodes is long */
  guint n_depths;
  int shift;              /* from a depth to its level */
  guint64 *reached;       /* for each depth, the count of nodes at its latest step */
  OutlinerTally *tallies; /* for each level, one for each side */
  gboolean finished;
  const Outlining *outlining;
  OutlineRoot root;
};

/* It must see every step from the first of @root, which is NULL for the whole search. */
Outliner *outliner_new (const Search *search, const OutlineRoot *root);
void outliner_free (Outliner *outliner);

/* Of the steps up to the latest of @search. */
Outline *outliner_draw_up (Outliner *outliner, const Search *search);

/* An Observer. It pauses the search once the root's subtree is finished. */
gboolean outliner_observe (const Search *search, const Event *event, gpointer outliner);

void outliner_take_notable_step (Outliner *outliner, const Search *search, const Event *event);

static inline void
outliner_count (Outliner *self, guint depth, const Event *event)
{
  int column = event->kind == EVENT_CUT ? N_EVENT_KINDS + event->verdict : (int) event->kind;

  self->tallies[(depth >> self->shift) * 2 + event->side][column]++;
}

static inline void
outliner_take_step (Outliner *self, const Search *search, const Event *event)
{
  guint64 nodes = counters_nodes (&search->progress.counters);
  guint depth = event->depth - self->root.depth;

  if (G_UNLIKELY (depth >= self->n_depths || nodes >= self->alarm
                  || nodes - self->reached[depth] + 1 >= self->grain
                  || !(EVENT_BIT (event->kind) & (NODE_EVENTS | EVENT_BIT (EVENT_BACKTRACK)))))
    {
      outliner_take_notable_step (self, search, event);
      return;
    }
  self->reached[depth] = nodes;
  outliner_count (self, depth, event);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outliner, outliner_free)
