/* The returns that leave an array other than their call found it, where that may be a missing undo.
 * programs/instrument/suspects.h says which arrays count. */
#pragma once

#include "watch/record/watch.h"

/* An array that a return leaves changed. */
typedef struct
{
  const Value *before; /* when the call began */
  const Value *after;
  const Value *later; /* at the next step */
  guint row;          /* its first such cell */
  guint column;
  guint64 count; /* of those cells */
} Leftover;

typedef struct
{
  GArray *arrays;       /* of Leftover, the likeliest first */
  GPtrArray *values[3]; /* that they point into */
} Leftovers;

/* What the return at @step leaves, whose call was at @call. NULL if nothing, or if the steps are
 * not in the watch's cache yet. */
Leftovers *watch_find_leftovers (Watch *watch, guint call, guint step);
void leftovers_free (Leftovers *leftovers);

/* The array with that name, or NULL. @leftovers may be NULL. */
const Leftover *leftovers_find (const Leftovers *leftovers, const char *name);

gboolean leftover_has_cell (const Leftover *leftover, guint row, guint column);

/* Whether the function has any array that could lack an undo. */
gboolean watch_has_suspects (const Watch *watch);

/* The first such return at step @from or after it, or NO_STEP. Past the first window it runs the
 * program, and gives up after some seconds. @reached is the first step that was not looked at. It
 * blocks, and may be on any thread. */
guint watch_find_unrestored (Watch *watch, guint from, guint *reached, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Leftovers, leftovers_free)
