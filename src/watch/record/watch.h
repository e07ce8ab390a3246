/* A student's program, run on one input and recorded: its counts, the shape of its tree, and its
 * grid.
 *
 * It is in an atomic box, and only its cache changes. Steps here are those of the record. */
#pragma once

#include "watch/record/board.h"
#include "watch/record/recorder.h"

#define WATCH_SECONDS 30
#define WATCH_MEMORY (512 * MIB)
#define NO_STEP G_MAXUINT

typedef struct StepCache StepCache;

typedef struct
{
  const Program *program;
  const char *input;
  const char *function; /* or a queue; NULL for what carries the search */
  double seconds;       /* these two may be 0, for the defaults */
  gsize memory;
  gboolean counts_only; /* nobody will look at its steps */
  int sought_line;      /* of the source, or 0 */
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
  gboolean counts_only;
  GStrv subjects; /* the names of all that can be watched */
  int clock_line; /* where it reads the clock, or 0 */

  Run *run; /* NULL if it was cancelled while it ran */
  guint64 steps;
  guint64 calls;          /* or items of a queue */
  GArray *calls_by_depth; /* of guint64 */
  GArray *sites;
  guint open_calls; /* at the end */
  int last_line;    /* of the last if that it reached, or 0 */
  int crash_line;   /* as the sanitizers found it, or 0 */
  char *crash;      /* their sentence, or NULL */
  /* Where a queue did something that fits no tree, or 0. There are then no steps and no calls. */
  int doubt_line;
  guint sought_step; /* the first after the order's line has been reached, or NO_STEP */

  Shape shape;
  QueueTree *queue;                      /* NULL unless a queue has been pushed to */
  Board *board;                          /* NULL unless it walks a grid */
  struct stw_extent extents[STW_LAYERS]; /* how much of each layer a later run logs */
  StepCache *cache;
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
gboolean watch_has_overflowed (const Watch *watch);

/* The name of the function or the queue. */
const char *watch_get_subject (const Watch *watch);

/* The beginning of what it printed, as valid text. */
char *watch_get_output (const Watch *watch);

/* Each if and return, in the order of the source: an array of Site. */
GArray *watch_list_lines (const Watch *watch);

/* Runs the program again, with limits that let it get as far as it did. */
RecordedRun *watch_run_again (const Watch *watch, const RecordHeader *request,
                              GCancellable *cancellable);

/* The first step after @site has next fired, counting from step @from, or from the start if that is
 * NO_STEP. It may be one past the last step, or NO_STEP. It takes a run. */
guint watch_find_firing (const Watch *watch, const Site *site, guint from,
                         GCancellable *cancellable);

/* first-run.c: fills in all of @watch from its run on. */
gboolean watch_run_first (Watch *watch, GCancellable *cancellable, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Watch, watch_unref)
