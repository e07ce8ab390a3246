/* One build of a program that has hundreds of edits in it. Each run switches one of them on. */
#pragma once

#include "programs/edits/edit.h"
#include "programs/edits/inquiry.h"

#define NO_EDIT (-1)

typedef struct Switchboard Switchboard;

typedef struct
{
  Outcome outcome;
  double seconds;
  /* How many sites it passed, or 0 if it did not say. */
  int steps;
  /* A '1' or a '0' for each site, or NULL if it did not say. The caller frees it. */
  char *reached;
} SwitchedRun;

/* NULL if it cannot be built. @list must outlive it. */
Switchboard *switchboard_new (Inquiry *inquiry, const EditList *list);
void switchboard_free (Switchboard *board);

/* Whether the edit of that index compiled, and can change a run that @reached these sites. */
gboolean switchboard_may_matter (const Switchboard *board, int edit, const char *reached);

/* Any thread may call it. A run that needs more than @most_steps has an unknown outcome. */
SwitchedRun switchboard_run (const Switchboard *board, int edit, TestInput *input, int most_steps,
                             double seconds);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Switchboard, switchboard_free)
