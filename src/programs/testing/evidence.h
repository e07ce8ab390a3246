/* Naming the mistakes of a program from all its runs. One output fits many mistakes, so a mistake
 * is named only if the textbook's search with it would pass and fail just where the program did. */
#pragma once

#include "programs/testing/trial.h"

typedef struct
{
  /* Whether any mistake, or pair of mistakes, accounts for the runs. */
  gboolean fits;
  /* Those that every such account needs. */
  TechniqueSet mistakes;
  /* A whole search that behaves like the program. */
  TechniqueSet techniques;
} Evidence;

/* @trials is an array of Trial. @shown, one of them, is the failure that the user will see. */
Evidence evidence_weigh (const GPtrArray *trials, const Trial *shown, GCancellable *cancellable);
