/* What can be watched in a program, and which of it most likely carries the search. */
#pragma once

#include "programs/source/syntax.h"

#define QUEUE_SUBJECT "std::queue"

typedef struct
{
  char *name;
  const Routine *routine; /* NULL for the queues */
  gboolean searches;      /* it recurses, or is the queues */
  int merit;              /* from the source alone */
  guint64 calls;          /* as a run has counted them; 1 until then */
} Subject;

/* An array of Subject, in the order of the source. */
GArray *subjects_find (const Syntax *syntax);

/* The best one of that name or, if @name is NULL, the best that searches; or NULL. */
const Subject *subjects_choose (const GArray *subjects, const char *name);

/* Each name once, the best first. */
GStrv subjects_list_names (const GArray *subjects);
