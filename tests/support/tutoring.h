/* A visible tab without a window, for the tests of the tutor. */
#pragma once

#include "support/support.h"
#include "support/waiting.h"
#include "tutor/tutor.h"

/* Waits until the search has ended and the tab has nothing left to do. */
static inline void
finish_work (Tutor *tutor)
{
  timeline_wait (tutor->walk->timeline);
  if (tutor->sides.loss != NULL)
    timeline_wait (tutor->sides.loss->sound->timeline);
  tutor_update (tutor, 0);
  wait_until (tutor_is_idle (tutor));
}

/* Waits only for the cursor, so the search may be a long one. */
static inline void
arrive (Tutor *tutor)
{
  wait_until (cursor_get_goal (tutor->walk->cursor) == NULL);
}

/* Takes @document. @techniques is a list for techniques_named(), or NULL for the document's own. */
static inline Tutor *
open_tab (Document *document, const char *techniques)
{
  const Puzzle *puzzle = document->detection.puzzle;

  if (techniques != NULL)
    document_set_place (document, &(SavedPlace){ TRUE, techniques_named (puzzle, techniques) });

  Tutor *tutor =
    tutor_new (puzzle, draft_new (document, (Origin){ ORIGIN_UNSAVED }), (Limits){ 0 });

  tutor_set_visible (tutor, TRUE);
  return tutor;
}

static inline guint64
count_steps (const Tutor *tutor)
{
  return timeline_get_status (tutor->walk->timeline).progress.counters.steps;
}

static inline void
go_to (Tutor *tutor, guint64 step)
{
  tutor_go_to_step (tutor, step);
  arrive (tutor);
}
