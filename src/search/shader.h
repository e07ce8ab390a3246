/* Makes the shades of a search whose nodes come in the order of the axis.
 *
 * It keeps evenly spaced columns. When they are too many, each two become one.
 */
#pragma once

#include "search/outliner.h"

typedef struct Shader Shader;

Shader *shader_new (void);
void shader_free (Shader *shader);

/* Ends a column with the steps that @outliner has counted. The latest step is @depth below the
 * root. Returns the nodes, from the root on, at which the next column ends. */
guint64 shader_close_column (Shader *shader, const Outliner *outliner, int depth);

void shader_fill (const Shader *shader, const Outliner *outliner, int depth, Outline *outline);
