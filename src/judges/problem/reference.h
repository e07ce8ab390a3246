/* Building and running a problem's own programs, in the same sandbox as a student's. */
#pragma once

#include "programs/run.h"

/* For a run that has no time limit of its own to keep. */
#define PATIENT_SECONDS 10.0

/* The error says that the fault is the problem's, and names the file. */
Build *build_problem_program (const Program *program, GHashTable *headers, gsize memory,
                              GCancellable *cancellable, GError **error);

/* Whether it exited with 0. */
gboolean run_succeeded (const Run *run);
