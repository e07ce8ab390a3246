/* Making a failing input smaller, while it stays legal and fails in the same way. */
#pragma once

#include "programs/testing/trial.h"

/* Returns the smallest failure, which may be @failure. Every run is added to @trials. */
Trial *shrink (Bench *bench, Trial *failure, double seconds, GPtrArray *trials);

/* The shorter is the simpler, and then the one that sorts first. */
int compare_inputs (const char *first, const char *second);
