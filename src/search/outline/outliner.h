/* Watches the steps of a search, and draws up its outline whenever it is asked.
 *
 * An ordinary step only adds to a count. The engine's way of outlining hears of the few that may
 * matter: one that leaves a large subtree, one that an alarm was set for, and a rare kind.
 */
#pragma once

#include "search/outline/outline.h"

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

/* The nodes visited, and then those cut by each technique. */
typedef guint64 OutlinerTally[1 + MAX_TECHNIQUES];

struct Outliner
{
  guint64 alarm; /* a count of nodes */
  guint64 grain; /* a subtree of so many nodes is large */
  int least_depth;
  int greatest_depth;
  guint n_depths;         /* from the root's on */
  int shift;              /* from a depth to its level */
  guint64 *reached;       /* for each depth, the count of nodes at its latest node */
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

/* Begins anew to find the least and the greatest depth. */
void outliner_forget_depths (Outliner *outliner);

/* The rest is outliner_observe() for a loop that is too fast for a call at every step. It is for
 * the whole of a search that backtracks. There only a new node
 * can be deeper than all before it, and only a backtrack less deep. */
gboolean outliner_take_notable_step (Outliner *outliner, const Search *search);

static inline void
outliner_take_node (Outliner *self, const Search *search, int depth, Verdict verdict)
{
  guint64 nodes = counters_nodes (&search->progress.counters);

  if (G_UNLIKELY (depth > self->greatest_depth || nodes >= self->alarm))
    {
      outliner_take_notable_step (self, search);
      return;
    }
  self->reached[depth] = nodes;
  self->tallies[2 * (gsize) (depth >> self->shift)][IS_CUT (verdict) ? 1 + verdict : 0]++;
}

static inline void
outliner_take_backtrack (Outliner *self, const Search *search, int depth, guint64 node)
{
  if (G_UNLIKELY (depth < self->least_depth
                  || counters_nodes (&search->progress.counters) - node >= self->grain))
    outliner_take_notable_step (self, search);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outliner, outliner_free)
