/* Depth, cuts and solutions over a range of steps: the data of the overview.
 *
 * The checkpoints give it at once. Where they lie too far apart for the range, a replay refines it.
 */
#pragma once

#include "search/timeline/seeker.h"

#define MAX_STRETCHES 360

typedef struct
{
  guint64 from;
  guint64 to;
  int n_stretches;
  Stretch stretches[MAX_STRETCHES];
} Survey;

typedef struct Surveyor Surveyor;

Surveyor *surveyor_new (Timeline *timeline);
void surveyor_free (Surveyor *surveyor);

/* The timeline must have taken the steps up to @to. */
void surveyor_set_range (Surveyor *surveyor, guint64 from, guint64 to);
const Survey *surveyor_get_survey (const Surveyor *surveyor);

/* Returns FALSE if there is nothing to refine. */
gboolean surveyor_work (Surveyor *surveyor, gint64 deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Surveyor, surveyor_free)
