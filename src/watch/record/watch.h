/* A student's program, run once on one input and recorded: its counts, and the shape of its tree.
 *
 * It is in an atomic box, and only its details change. Steps here are those of the record. */
#pragma once

#include "watch/record/queue-tree.h"
#include "watch/record/recorder.h"
#include "watch/record/shape.h"

#define WATCH_SECONDS 30
#define WATCH_MEMORY (512 * MIB)
#define NO_STEP G_MAXUINT

typedef struct Details Details;

typedef struct
{
  const Program *program;
  const char *input;
  const char *function; /* or NULL for the one that carries the search */
  double seconds;       /* these two may be 0, for the defaults */
  gsize memory;
  gboolean counts_only; /* it keeps no shape and no details */
} WatchOrder;

typedef enum
{
  WATCH_FINISHED,
  WATCH_CRASHED,
  WATCH_STOPPED
} WatchStatus;

typedef struct
{
  Recorder *recorder;
  char *input;
  RunOptions limits;
  GStrv choices;  /* the names of all that can be watched */
  int clock_line; /* where it reads the clock, or 0 */

  Run *run; /* NULL if it was cancelled while it ran */
  guint64 steps;
  guint64 calls;
  GArray *calls_by_depth; /* of guint64 */
  GArray *sites;
  guint open_calls; /* at the end */
  int last_line;    /* of the last if that it reached, or 0 */
  Shape shape;
  QueueTree *queue; /* NULL unless a queue has been pushed to */
  Details *details;
} Watch;

/* Builds and runs, and so blocks. If it is cancelled while the program runs, it gives the search up
 * to there. */
Watch *watch_new (const WatchOrder *order, GCancellable *cancellable, GError **error);
Watch *watch_ref (Watch *watch);
void watch_unref (Watch *watch);

/* For whoever else releases the box. */
void watch_clear (gpointer watch);

/* Waits for the runs under way, and removes its files. The last reference may be a search's thread,
 * which the program does not wait for. */
void watch_close (Watch *watch);

WatchStatus watch_get_status (const Watch *watch);

/* The function, or QUEUE_SUBJECT. */
const char *watch_get_subject (const Watch *watch);

/* Each if and return, in the order of the source: an array of Site. */
GArray *watch_list_lines (const Watch *watch);

/* Runs the program again, with limits that let it get as far as it did. */
Take *watch_run_again (const Watch *watch, const RecordHead *request, GCancellable *cancellable);

/* The first step after @site has next fired, counting from step @from, or from the start if that is
 * NO_STEP. It may be one past the last step, or NO_STEP. It takes a run. */
guint watch_find_firing (const Watch *watch, const Site *site, guint from,
                         GCancellable *cancellable);

/* remarks.c */

gboolean watch_has_overflowed (const Watch *watch);

/* How the run ended, in a sentence. */
char *watch_describe_end (const Watch *watch);

/* What the student should know though it ran, each a TEXT_ERROR whose line may be 0. */
GPtrArray *watch_list_warnings (const Watch *watch);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watch, watch_unref)
