/* Finding the line of a crash, by running it again with the compiler's sanitizers and warnings. */
#pragma once

#include "programs/testing/trial.h"

/* A better sentence than the trial's own, or NULL. @line is set if one is found. */
char *explain_crash (const Bench *bench, const Program *program, const Trial *trial, int *line);

/* A function that ends without "return" can cause any failure, an endless loop too. The line of one
 * that does so on this input, or 0. */
int find_missing_return (const Bench *bench, const Program *program, const Trial *trial);
