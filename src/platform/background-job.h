/* Work on another thread, for an owner that may go away before the work ends.
 *
 * The job owns its data, and the work touches nothing else. The application, if there is one, stays
 * alive until the data is freed, so that quitting leaves no temporary folder behind.
 */
#pragma once

#include <gio/gio.h>

typedef struct BackgroundJob BackgroundJob;

typedef struct
{
  /* Runs on another thread, and leaves its results in @data. */
  void (*work) (gpointer data, GCancellable *cancellable);
  /* Optional. Runs on the main loop afterwards, unless the job has been dropped. */
  void (*done) (gpointer owner, gpointer data);
  GDestroyNotify free_data;
} BackgroundSteps;

/* Takes @data. The owner keeps its job in *@slot, which is NULL again by the time that done() is
 * called. A job that is already there is dropped. @slot may be NULL for work that nobody awaits. */
void background_job_start (BackgroundJob **slot, const BackgroundSteps *steps, gpointer data,
                           gpointer owner);

/* Cancels the job in *@slot, if there is one, without waiting for it. Its owner hears no more. */
void background_job_drop (BackgroundJob **slot);

/* Asks the work to end early. Unlike a dropped job, this one still calls done(). */
void background_job_cancel (BackgroundJob *job);
