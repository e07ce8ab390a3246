/* Comparing a program's output with the right answer, as strictly as a judge does. */
#pragma once

#include "programs/testing/judge.h"

typedef enum
{
  MISMATCH_NONE,
  /* Only spaces and line breaks differ. */
  MISMATCH_LAYOUT,
  /* Some characters only look like the right ones, as "！" does for "!". */
  MISMATCH_LOOK_ALIKE,
  MISMATCH_CONTENT
} Mismatch;

Mismatch compare_outputs (const char *output, const char *answer, OutputComparison comparison);

/* Where the first line or word that differs begins, in each text. Both are NULL if none does. */
typedef struct
{
  const char *printed;
  const char *right;
} Difference;

Difference locate_difference (const char *output, const char *answer, OutputComparison comparison);

/* A sentence on the first place where they differ. @mismatch is what compare_outputs() said. */
char *describe_mismatch (const char *output, const char *answer, OutputComparison comparison,
                         Mismatch mismatch);

/* Whether @output is @answer with more words before it. */
gboolean output_ends_with_answer (const char *output, const char *answer);

/* A copy without the space at the end of each line, and without empty lines at the end. */
char *trim_output (const char *text);
