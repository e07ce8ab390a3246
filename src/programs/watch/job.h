/* Work that blocks, on a thread of its own, for a caller on the main loop. */
#pragma once

#include <gio/gio.h>

typedef struct Job Job;
typedef void (*JobWork) (gpointer data, GCancellable *cancellable);

/* @done is called from the main loop, and may free the job. */
Job *job_new (JobWork work, GHookFunc done, gpointer data);

/* Asks the work to end early. @done is still called. */
void job_hurry (Job *job);

/* Cancels the work, and waits for it. @done is not called. */
void job_free (Job *job);
