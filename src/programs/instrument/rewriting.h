/* A rewritten program, and all that is needed to read its record: its counters, and the names of
 * what it logs. Unlike rewriter.h, this knows nothing of the program's syntax. */
#pragma once

#include "programs/instrument/runtime/layout.h"

#include <glib.h>

/* Whether an array that a call leaves changed may lack an undo. */
typedef enum
{
  SUSPECT_NOT,      /* it is only overwritten, or is a memo, or the marks of a flood fill */
  SUSPECT_POSSIBLE, /* a mark, in a function that undoes nothing */
  SUSPECT_LIKELY    /* the function undoes it elsewhere, or undoes the marks beside it */
} Suspicion;

#define NO_LAYER (-1)

/* The name of a choice that is only the line of the call. */
#define CHOICE_OF_LINE "#"

/* A variable whose changes are logged. */
typedef struct
{
  char *name;
  Suspicion suspicion;
  int layer; /* its index among the layers of the grid, or NO_LAYER */

  /* Of a layer. See LayerPlan. */
  char *array;
  gboolean is_written;
  gboolean may_hold_garbage;
} LoggedVariable;

/* An entry of the log has only an index into one of these. It is in an atomic box. */
typedef struct
{
  GPtrArray *values; /* the names of arguments, choices and locals */
  GArray *variables; /* of LoggedVariable */
} LogNames;

LogNames *log_names_new (void);
LogNames *log_names_ref (LogNames *names);
void log_names_unref (LogNames *names);

typedef enum
{
  SITE_IF,
  SITE_RETURN,
  SITE_LINE,      /* the one line that the user has asked about */
  SITE_NO_RETURN, /* the end of a function that owes a value */
  SITE_SUBJECT    /* the start of a function, or a round of a queue, that could be watched */
} SiteKind;

/* A place that is counted. */
typedef struct
{
  SiteKind kind;
  int token;
  int line;
  guint subject;
  guint counter;          /* of the times it is reached; the next is of those that an if is taken */
  gboolean on_success;    /* see is_return_on_success() */
  gboolean ends_search;   /* see is_return_that_ends_search() */
  gboolean counts_misses; /* @counter is of the times that an if is not taken */
  guint64 reached;
  guint64 taken;
} Site;

typedef struct
{
  GBytes *source;
  GArray *sites; /* in no order */
  LogNames *names;
  gboolean has_grid;       /* it records a cell for each node */
  gboolean tests_on_entry; /* see GridPlan */
} Rewriting;

void rewriting_free (Rewriting *rewriting);

/* The counter that goes up when the site fires. */
static inline guint
site_get_firing_counter (const Site *site)
{
  return site->kind == SITE_IF ? site->counter + 1 : site->counter;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rewriting, rewriting_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LogNames, log_names_unref)
