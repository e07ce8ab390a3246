/* Finding the puzzle among what was copied with it: titles, labels, fences, prose and the answer.
 */
#pragma once

#include "text/source.h"

/* A line that looks like a title or a label, among its neighbors. */
typedef struct
{
  const GPtrArray *above; /* of Line: the puzzle so far */
  Line *const *rest;      /* from the line itself on */
  gsize n_rest;
} Suspect;

/* Whether a puzzle knows the line for one of its own. */
typedef gboolean (*OwnsLine) (const Suspect *suspect);

/* The text @offset lines below the suspect, or above if that is negative. Past the ends: "". */
const char *suspect_get_line (const Suspect *suspect, gssize offset);

/* Leaves in the lines of @source only those of its first puzzle. */
void source_keep_sample (Source *source, OwnsLine owns_line);
