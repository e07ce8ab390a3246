/* One more run of a watched program, to log some of its steps. */
#pragma once

#include "watch/record/watch.h"

/* Every run logs so many steps from the start, to be compared with those of the first. */
#define COMPARED_STEPS 16

/* A run compares every variable at each step that it logs, and may compare so many bytes. */
#define COMPARED_BYTES (1U << 30)

typedef struct
{
  Watch *watch;
  guint from; /* a window of steps, with the calls that are open at its start */
  guint to;
  GArray *steps; /* of guint: further ones */

  StepLog *log;      /* NULL if the run failed or was cancelled */
  gboolean diverged; /* it does not fit the shape of the first run */
  gboolean overflowed;
} Rerun;

/* Takes @steps, which may be NULL, and a reference to @watch. */
Rerun *rerun_new (Watch *watch, guint from, guint to, GArray *steps);
void rerun_free (Rerun *rerun);

/* Blocks, and may be on any thread. */
void rerun_run (Rerun *rerun, GCancellable *cancellable);

/* Whether the logged steps are those of the shape, so that the program has repeated itself. */
gboolean step_log_fits_shape (const StepLog *log, const Shape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rerun, rerun_free)
