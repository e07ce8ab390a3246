/* A search that runs ahead on a thread of its own, and leaves checkpoints to replay from.
 *
 * Checkpoints are evenly spaced. When they fill their share of memory, every other one is dropped,
 * so a search of any length takes constant space. No function here waits for the search, but for
 * timeline_wait().
 */
#pragma once

#include "search/outline/outline.h"

typedef struct Timeline Timeline;

typedef struct
{
  Progress progress;
  gboolean working; /* it has not ended, and nothing holds it back */
  gboolean paused;
  double seconds; /* spent searching */
  double share;   /* an estimate */
  guint64 spacing;
  gsize memory; /* in the tables of the search */
} TimelineStatus;

/* What happened in a run of steps. */
typedef struct
{
  guint64 steps;
  int least_depth;
  int greatest_depth;
  guint64 solutions;
  guint64 cuts[MAX_TECHNIQUES];
} Stretch;

/* A test that, once true for a step, stays true for all later ones. */
typedef gboolean (*Milestone) (const Search *search, gconstpointer data);

/* The timeline holds @owner, which keeps the plan alive, until its thread has let go. */
Timeline *timeline_new (const SearchSpec *spec, gpointer owner, GDestroyNotify release);

/* Cancels the search. Free its followers first. */
void timeline_free (Timeline *timeline);

/* The search rests once it has taken @steps steps, until the horizon is moved. */
void timeline_set_horizon (Timeline *timeline, guint64 steps);

/* Going on after the time limit allows that much time again. */
void timeline_set_paused (Timeline *timeline, gboolean paused);

TimelineStatus timeline_get_status (Timeline *timeline);

/* Returns the outline that was asked for. If there is none yet, asks for one and returns NULL. */
Outline *timeline_take_outline (Timeline *timeline);

/* Blocks until the search rests, and any outline is drawn up. */
void timeline_wait (Timeline *timeline);

Search *timeline_follow (Timeline *timeline);

/* Puts @follower at the last checkpoint before @milestone. Returns FALSE if the search has not
 * reached the milestone, in which case the follower is at the newest step. */
gboolean timeline_rewind (Timeline *timeline, Search *follower, Milestone milestone,
                          gconstpointer data);

/* Divides the steps from @from up to @to into @n_stretches, as well as the checkpoints allow. */
void timeline_survey (Timeline *timeline, guint64 from, guint64 to, Stretch *stretches,
                      int n_stretches);

void stretch_add (Stretch *stretch, const Stretch *more);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Timeline, timeline_free)
