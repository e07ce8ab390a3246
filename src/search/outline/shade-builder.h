/* Makes the shades of a search whose nodes come in the order of the axis.
 *
 * It keeps evenly spaced columns. When they are too many, each two become one.
 */
#pragma once

#include "search/outline/outliner.h"

typedef struct ShadeBuilder ShadeBuilder;

ShadeBuilder *shade_builder_new (void);
void shade_builder_free (ShadeBuilder *shade_builder);

/* Ends a column with the steps that @outliner has counted. The latest step is @depth below the
 * root. Returns the nodes, from the root on, at which the next column ends. */
guint64 shade_builder_close_column (ShadeBuilder *shade_builder, const Outliner *outliner,
                                    int depth);

void shade_builder_fill (const ShadeBuilder *shade_builder, const Outliner *outliner, int depth,
                         Outline *outline);
