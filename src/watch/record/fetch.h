/* One more run of a watched program, to log some of its steps. */
#pragma once

#include "watch/record/excerpt.h"
#include "watch/record/watch.h"

/* Every run logs so many steps from the start, to be compared with those of the first. */
#define COMPARED_STEPS 16

/* A run compares every variable at each step that it logs, and may compare so many bytes. */
#define COMPARED_BYTES (1U << 30)

typedef struct
{
  Watch *watch;
  guint from; /* a window, with the calls that are open at its start */
  guint to;
  GArray *steps; /* of guint: further ones */

  Excerpt *excerpt;  /* NULL if the run failed or was cancelled */
  gboolean diverged; /* it does not fit the shape of the first run */
  gboolean overflowed;
} Fetch;

/* Takes @steps, and a reference to @watch. */
Fetch *fetch_new (Watch *watch, guint from, guint to, GArray *steps);
void fetch_free (Fetch *fetch);

/* Blocks, and may be on any thread. */
void fetch_run (Fetch *fetch, GCancellable *cancellable);

Excerpt *watch_read_excerpt (const Watch *watch, const Record *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fetch, fetch_free)
