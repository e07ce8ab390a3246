/* A grid of a problem's input, drawn as a grid. */
#pragma once

#include "draw/canvas.h"
#include "judges/problem/language/description.h"

typedef struct GridPicture GridPicture;

/* @input has the exact layout, and @grid lies within it. */
GridPicture *grid_picture_new (const char *input, InputGrid grid);
void grid_picture_free (GridPicture *picture);
void grid_picture_paint (const GridPicture *picture, Canvas *canvas, Rect area);
