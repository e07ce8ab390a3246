/* What can be read from the counts by depth of an outline. */
#pragma once

#include "search/outline/outline.h"

/* "Depths 11 to 14 hold 90% of the nodes." */
char *depth_counts_summarize (const Outline *outline);

/* "7" or "7–9", for the levels from @first up to @end. */
char *depth_counts_name_levels (const Outline *outline, int first, int end);

/* The children that are visited, for each visited node of those levels; or -1 if that is unknown.
 */
double depth_counts_get_branching (const Outline *outline, int first, int end);

/* For each level, its nodes if none were cut: of double. They are those of @uncut or, if that is
 * NULL, an estimate, which supposes that a node that is cut has as many children as one that is
 * not. The @fixed techniques are rules of the puzzle, and cut as before. NULL if nothing else was
 * cut, or if the estimate is beyond all measure. */
GArray *depth_counts_without_cuts (const Outline *outline, const Outline *uncut,
                                   TechniqueSet fixed);

/* To the two digits that mean anything. */
double round_estimate (double count);
