/* A watched program's calls by depth, beside the nodes of the textbook's search of the same input.
 */
#pragma once

#include "puzzles/setup.h"
#include "watch/record/watch.h"

typedef struct
{
  const Puzzle *puzzle;
  GArray *nodes;     /* of guint64: those that are not cut, by depth */
  gboolean finished; /* or else it was stopped, and has more */
} TextbookDepths;

/* It searches for some seconds at most. NULL if the input is none of the puzzles. */
TextbookDepths *textbook_depths_new (const Watch *watch, GCancellable *cancellable);
void textbook_depths_free (TextbookDepths *depths);

/* From the origin; @textbook may be NULL. With no @canvas it only measures. Returns the height. */
double textbook_depths_paint (const Watch *watch, const TextbookDepths *textbook, Canvas *canvas,
                              double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TextbookDepths, textbook_depths_free)
