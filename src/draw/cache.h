/* Parts of a picture that are costly to paint and seldom change, kept as pixels between frames. */
#pragma once

#include "draw/canvas.h"

typedef void (*CachedPainter) (Canvas *canvas, Rect area, gconstpointer data);

/* @key must tell apart all that @paint could paint in an area of this size. For a file, this just
 * calls @paint. For the main thread only. */
void draw_cached (Canvas *canvas, Rect area, gconstpointer key, gsize key_size, CachedPainter paint,
                  gconstpointer data);
