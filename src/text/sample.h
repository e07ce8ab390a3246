/* Finding the puzzle among what was copied with it: titles, labels, fences, prose and the answer.
 */
#pragma once

#include "text/source.h"

/* Leaves in the lines of @source only those of its first puzzle. */
void source_keep_sample (Source *source);
