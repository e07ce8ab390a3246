/* Telling a problem's statement from a puzzle, where no label marks a sample. */
#pragma once

#include "text/source.h"

/* Whether @line reads like a part of a statement: the name of a section, or a sentence. */
gboolean statement_has_line (const char *line);

/* Where the lines that @source kept are a statement and no puzzle, the line that shows it best.
 * Otherwise NULL. */
const Line *statement_find (const Source *source);

/* Whether the lines stand under a bare "Sample", and no label parts them from their answer. */
gboolean statement_may_hold_answer (const Source *source);
