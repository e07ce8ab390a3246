/* What a map shows under its blocks, where the subtrees are narrower than a pixel.
 *
 * A cell has the color of the technique that cut most in it, and is the darker the more of its
 * column's nodes it holds.
 */
#pragma once

#include "puzzles/puzzle.h"
#include "search/outline/outline.h"

/* Narrower blocks are left to the shading. */
#define LEAST_BLOCK_WIDTH 3

/* @area is just that of the outline's levels. With @has_regions, each strip is a REGION_FOLD, whose
 * id is an offset. */
void shading_paint (const Puzzle *puzzle, const Outline *outline, Canvas *canvas, Rect area,
                    gboolean has_regions);
