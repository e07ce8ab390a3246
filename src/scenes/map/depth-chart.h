/* A bar for each depth of a search: the nodes visited, and those cut by each technique. */
#pragma once

#include "puzzles/setup.h"
#include "search/outline/outline.h"

#define CHART_TEXT_SIZE 13

/* The depths down a picture, which a map and its chart share. */
typedef struct
{
  const Outline *outline; /* names them */
  int n_levels;
  int levels_per_row; /* more than 1 where a level is too low for its figures */
  double y;
  double level_height;
} DepthAxis;

DepthAxis depth_axis_new (const Outline *outline, int n_levels, double y, double height);
double depth_axis_get_width (const DepthAxis *axis);
void depth_axis_paint (const DepthAxis *axis, Canvas *canvas, double center);

/* The nodes of the fullest row of @outline. */
double depth_axis_find_most (const DepthAxis *axis, const Outline *outline);

typedef struct
{
  const Puzzle *puzzle;
  const Outline *outline;
  const GArray *uncut; /* may be NULL: from depth_counts_without_cuts() */
  gboolean is_estimate;
  double most;       /* the nodes of a bar that takes the whole width */
  gboolean is_brief; /* it has only the bars and their counts, and no headings */
  gboolean leftward; /* for a brief one */
} DepthChart;

/* The headings go above @area. */
void depth_chart_paint (const DepthChart *chart, const DepthAxis *axis, Canvas *canvas, Rect area);
