/* The whole search at a glance: time runs across, and depth down. */
#pragma once

#include "puzzles/setup.h"
#include "search/timeline/survey.h"

typedef struct
{
  const Setup *setup;
  const Survey *survey;
  guint64 step;
  guint64 total;           /* the steps taken so far */
  gboolean unfinished;     /* more may come */
  gboolean hide_future;    /* all after the step is a secret */
  const GArray *bookmarks; /* of guint64: their steps */
} Overview;

void overview_paint (const Overview *overview, Canvas *canvas, Rect area);

/* The step at @x, in an overview that is painted in @area. */
guint64 overview_get_step (const Survey *survey, Rect area, double x);

/* The color of a technique's share of the cuts. */
Ink overview_get_cut_ink (const Puzzle *puzzle, int technique);
