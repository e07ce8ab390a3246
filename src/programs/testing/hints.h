/* What a program's name and source say about the judge that it is for. */
#pragma once

#include "programs/program.h"
#include "programs/testing/judge.h"

typedef enum
{
  HINT_NONE,
  /* A word such as "chain" is somewhere in the source. */
  HINT_WORD,
  /* The source has the judge's idiom. */
  HINT_IDIOM,
  /* The file, or a file that it opens, is named for the judge; or the source says "P1019". */
  HINT_NAME
} Hint;

/* @text is the source, from program_get_text(). */
Hint find_hint (const Program *program, const char *text, const Judge *judge);
