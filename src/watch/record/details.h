/* The labels, lines and values of a watched program's steps.
 *
 * They are too many to keep, so the program is run again for a window of steps, on a thread, and a
 * few windows are kept. A getter never waits: it notes what it lacks, for the next run to bring.
 * All of this is for one thread. */
#pragma once

#include "watch/record/excerpt.h"
#include "watch/record/watch.h"

#define FIRST_WINDOW 1024

typedef struct
{
  int line;
  char text[]; /* see excerpt_describe() */
} Caption;

/* @record is that of the first run. @watch owns the result. */
Details *details_new (Watch *watch, const Record *record);
void details_free (Details *details);

/* The log of the first run. It never changes, so any thread may read it. */
const Excerpt *details_get_first (const Details *details);

/* NULL if it is not there yet. It lasts until more details arrive. */
const Caption *details_get_caption (Details *details, guint step);

/* Arrays of Value, or NULL. */
GPtrArray *details_get_arguments (Details *details, guint step);
GPtrArray *details_get_variables (Details *details, guint step);

/* Says which step is on screen, so that those around it are fetched ahead. */
void details_set_focus (Details *details, guint step);

/* From now on, what is lacking is fetched from the main loop, and @arrived is told of it. */
void details_listen (Details *details, GHookFunc arrived, gpointer data);
gboolean details_are_busy (const Details *details);

/* Without a listener: runs the program for all that has been asked for. Returns whether there was
 * anything. */
gboolean details_settle (Details *details);

/* Waits for the steps from @from on, as many as one run can log. Returns the step past them. */
guint details_fetch_from (Details *details, guint from, guint most);

/* Cancels the run under way, without waiting, and starts no more. */
void details_stop (Details *details);

/* Whether a later run has differed from the first. */
gboolean details_have_diverged (const Details *details);
