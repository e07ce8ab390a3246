/* One more run of a watched program, on a thread of its own, to log some of its steps. */
#pragma once

#include "programs/watch/excerpt.h"
#include "programs/watch/watch.h"

/* Every run logs so many steps from the start, to be compared with those of the first. */
#define COMPARED_STEPS 16

typedef struct
{
  const Watch *watch;
  guint from; /* a window, with the calls that are open at its start */
  guint to;
  GArray *steps; /* of guint: further ones */
  GCancellable *cancellable;
  GThread *thread;

  int ended;
  Excerpt *excerpt;  /* NULL if the run failed or was cancelled */
  gboolean diverged; /* it does not fit the shape of the first run */
  gboolean overflowed;
} Fetch;

/* Takes @steps. @watch must outlive it. */
Fetch *fetch_new (const Watch *watch, guint from, guint to, GArray *steps);
gboolean fetch_has_ended (const Fetch *fetch);
void fetch_wait (Fetch *fetch);

/* Ends the run, which takes no time to speak of. */
void fetch_free (Fetch *fetch);

Excerpt *watch_read_excerpt (const Watch *watch, const Record *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fetch, fetch_free)
