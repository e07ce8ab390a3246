/* Finding the line of a crash, by running it again with the compiler's sanitizers and warnings. */
#pragma once

#include "programs/testing/trial.h"

/* A better sentence than the trial's own, or NULL. @line is set if one is found. */
char *explain_crash (const Bench *bench, const Program *program, const Trial *trial, int *line);
