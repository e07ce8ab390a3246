/* Where a search spent its time: the map, the depth chart beside it, and what they say. */
#pragma once

#include "puzzles/setup.h"
#include "search/outline/outline.h"

typedef struct
{
  const Setup *setup;
  const Outline *outline;
  const Outline *uncut;  /* may be NULL: the same search with no cut */
  const Search *current; /* may be NULL */
  gboolean unfinished;   /* more may come */
  gboolean is_fixed;     /* it cannot be clicked */
} Map;

/* Besides the regions of icicle.h, each move of the trail is a REGION_PICK, whose id is its depth.
 */
void map_paint (const Map *map, Canvas *canvas, Rect area);

/* The sentences under it. */
char *map_describe (const Map *map);
