/* The labels, lines and values of a watched program's steps.
 *
 * They are too many to keep, so the program is run again for a window of steps, on a thread, and a
 * few windows are kept. A getter never waits: it notes what it lacks, for the next run to bring.
 * All of this is for one thread. */
#pragma once

#include "watch/record/caption.h"
#include "watch/record/watch.h"

#define FIRST_WINDOW 1024

/* Takes @first, the log of the first steps. @watch owns the result. */
StepCache *step_cache_new (Watch *watch, StepLog *first);
void step_cache_free (StepCache *cache);

/* It never changes, so any thread may read it. */
const StepLog *step_cache_get_first (const StepCache *cache);

/* These give NULL if the step is not there yet. The first two last until more steps arrive. */
const StepLog *step_cache_get_log (StepCache *cache, guint step);
const Caption *step_cache_get_caption (StepCache *cache, guint step);

/* Arrays of Value. @kind is as for step_log_get_values(). */
GPtrArray *step_cache_get_values (StepCache *cache, guint step, guint kind);
GPtrArray *step_cache_get_variables (StepCache *cache, guint step);

/* Says which step is on screen, so that those around it are fetched ahead. */
void step_cache_set_focus (StepCache *cache, guint step);

/* From now on, what is lacking is fetched from the main loop, and @arrived is told of it. NULL
 * ends that. */
void step_cache_listen (StepCache *cache, GHookFunc arrived, gpointer data);
gboolean step_cache_is_busy (const StepCache *cache);

/* Without a listener: runs the program for all that has been asked for. Returns whether there was
 * anything. */
gboolean step_cache_settle (StepCache *cache);

/* Waits for the steps from @from on, as many as one run can log. Returns the step past them. */
guint step_cache_fetch_from (StepCache *cache, guint from, guint most);

/* Cancels the run under way, without waiting, and starts no more. */
void step_cache_stop (StepCache *cache);

/* Whether a later run has differed from the first. */
gboolean step_cache_has_diverged (const StepCache *cache);
