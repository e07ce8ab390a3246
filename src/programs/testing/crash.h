/* Finding the line of a failure, by running it again with the compiler's sanitizers. */
#pragma once

#include "programs/testing/trial.h"

typedef struct
{
  /* Both are 0 if nothing was found. */
  int line;
  char *sentence;
} LineFinding;

/* For a @run on @input that crashed. The sentence is to stand in place of the run's own. */
LineFinding explain_crash (const Runner *runner, const char *input, const Run *run);

/* For a wrong answer on @input: a line that does what the language forbids, such as reading outside
 * an array. That need not be the cause, so the sentence only says what was seen. */
LineFinding find_forbidden_step (const Runner *runner, const char *input);

/* A function that ends without "return" can cause any failure, an endless loop too. The line of one
 * that does so on @input, or 0. */
int find_missing_return (const Runner *runner, const char *input);
