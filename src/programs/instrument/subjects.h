/* What can be watched in a program, and which of it most likely carries the search. */
#pragma once

#include "programs/instrument/queue.h"

/* This name, and "queue" too, stand for the best of a program's queues. */
#define QUEUE_SUBJECT "std::queue"

/* A function or a queue. */
typedef struct
{
  char *name;
  const Routine *routine;
  Queue *queue;
  gboolean searches; /* it recurses, or is a queue */
  int merit;         /* from the source alone */
  guint64 calls;     /* or items, as a run has counted them; 1 until then */
} Subject;

/* An array of Subject: the functions and then the queues, in the order of the source. */
GArray *subjects_find (const Syntax *syntax);

/* The best one of that name or, if @name is NULL, the best that searches; or NULL. */
const Subject *subjects_choose (const GArray *subjects, const char *name);

/* Each name once, the best first. */
GStrv subjects_list_names (const GArray *subjects);

/* The expressions that can run during the search. */
GPtrArray *subject_list_reached (const Syntax *syntax, const Subject *subject);

/* Whether @expression is a call that leads back to @routine. */
gboolean is_recursive_call (const Expression *expression, const Routine *routine);
