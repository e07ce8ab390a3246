/* The map of a search: depth runs down, and a node is as wide as its subtree.
 *
 * A block is a REGION_NODE, whose id is its index in the outline. What is too narrow for a block is
 * shaded, in strips that are each a REGION_FOLD, whose id is an offset.
 */
#pragma once

#include "puzzles/setup.h"
#include "search/outline/outline.h"

typedef struct
{
  const Setup *setup;
  const Outline *outline;
  const OutlineSpot *current; /* may be NULL */
  /* May be NULL: for each block, how many of its nodes another search lacks. */
  const guint64 *excess;
  gboolean is_fixed; /* it can only be pointed at */
  guint64 first_id;  /* is added to the ids of its blocks, where two maps share a canvas */
} Icicle;

/* Each level of the outline is @level_height high. */
void icicle_paint (const Icicle *icicle, Canvas *canvas, Rect area, double level_height);
