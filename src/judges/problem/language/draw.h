/* Generating: a walk whose values are random. */
#pragma once

#include "judges/problem/language/walk.h"

/* In an old input, a value that is to be drawn anew. */
#define VALUE_TO_DRAW G_MININT64

/* One attempt. @walk has its description and its most_values. If @old is not NULL, its values are
 * taken wherever it has them. */
Values *draw_values (Walk *walk, GRand *random, int scale, const Values *old);
