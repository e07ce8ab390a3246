/* How much an output looks like an attempt at an answer, even if it is wrong. */
#pragma once

#include <glib.h>

/* From 0 for nothing in common, to 1 for the answer itself. */
double rate_likeness (const char *output, const char *answer);
