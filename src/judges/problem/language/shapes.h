/* Patterns for grids. Noise alone seldom has a long way or a closed ring in it. */
#pragma once

#include <glib.h>

/* A byte for each cell, row after row: 1 for a wall and 0 for open ground. */
guint8 *shape_draw (GRand *random, guint n_rows, guint n_columns);

gboolean random_chance (GRand *random, int percent);

/* From @least to @most, both included. */
gint64 random_between (GRand *random, gint64 least, gint64 most);
