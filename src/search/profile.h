/* Depth, cuts and solutions over a range of steps: the data of the overview.
 *
 * The checkpoints give it at once. Where they lie too far apart for the range, a replay refines it.
 */
#pragma once

#include "search/seeker.h"

#define MAX_STRETCHES 360

typedef struct
{
  guint64 from;
  guint64 to;
  int n_stretches;
  Stretch stretches[MAX_STRETCHES];
} Profile;

typedef struct Profiler Profiler;

Profiler *profiler_new (Timeline *timeline);
void profiler_free (Profiler *profiler);

/* The timeline must have taken the steps up to @to. */
void profiler_set_range (Profiler *profiler, guint64 from, guint64 to);
const Profile *profiler_get_profile (const Profiler *profiler);

/* Returns FALSE if there is nothing to refine. */
gboolean profiler_work (Profiler *profiler, gint64 deadline);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Profiler, profiler_free)
