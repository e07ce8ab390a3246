/* The key to the colors of a map and its depth chart. */
#pragma once

#include "puzzles/puzzle.h"
#include "search/outline/outline.h"

typedef struct
{
  const Puzzle *puzzle;
  TechniqueSet cuts;
  gboolean has_backward;
  gboolean has_uncut;
  gboolean has_excess;
} ChartKey;

void chart_key_add (ChartKey *key, const Outline *outline);

/* At the bottom of @area. Returns the height that it takes. */
double chart_key_paint (const ChartKey *key, Canvas *canvas, Rect area);
