/* Finds a step of a timeline by a binary search of its checkpoints and one replay, in slices. */
#pragma once

#include "search/timeline/timeline.h"

typedef enum
{
  GOAL_STEP,  /* step number @count */
  GOAL_COUNT, /* the step that brings the events of @kinds to @count */
  GOAL_PLACE, /* the first step at or after @place */
  /* These two are for a search that backtracks, and its node number @count, which is at @depth. */
  GOAL_LEAVE, /* the step that cuts the node, or backtracks from it */
  GOAL_PAST,  /* the step after that */
} GoalKind;

typedef struct
{
  GoalKind kind;
  guint64 count;
  EventSet kinds;
  int depth;
  Place place;
} Goal;

typedef enum
{
  SEEK_WORKING, /* call again */
  SEEK_WAITING, /* the search has not got there yet */
  SEEK_FOUND,
  SEEK_MISSING, /* the search has ended or been stopped short of it */
} SeekResult;

typedef struct
{
  Timeline *timeline;
  Search *search; /* at the goal once found, and at the newest step when waiting or missing */
  Goal goal;
  RankedPlace position;
  Waypoint reached; /* for that */
  gboolean replaying;
} Seeker;

void seeker_init (Seeker *seeker, Timeline *timeline);
void seeker_clear (Seeker *seeker);
void seeker_aim (Seeker *seeker, const Goal *goal);
SeekResult seeker_work (Seeker *seeker, gint64 deadline);

/* Puts the search before step @step, or short of it at a checkpoint. */
void seeker_rewind (Seeker *seeker, guint64 step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Seeker, seeker_clear)
