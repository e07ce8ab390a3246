/* A program, built so that it records the calls of one function or the pushes of one queue.
 * Threads may share it. recorder-build.h makes one. */
#pragma once

#include "programs/instrument/rewriting.h"
#include "programs/run.h"
#include "watch/record/record-file.h"
#include "watch/record/step-log.h"

typedef struct
{
  Build *build;   /* NULL once it is closed */
  GRWLock in_use; /* each RecordedRun is a reader */
  Rewriting *rewriting;
  char *name;    /* of the function or the queue */
  guint subject; /* its index */
  gboolean of_queue;
  gboolean logs_all; /* or else it did not build with all the values */
} Recorder;

/* A run that has ended, with its record still to be read. */
typedef struct
{
  Recorder *recorder;
  TempFolder *folder;
  Run *run; /* NULL if it was cancelled */
  RecordFile *file;
} RecordedRun;

void recorder_free (Recorder *recorder);

/* Waits until no run is left, and removes the built program. Later runs fail as cancelled. */
void recorder_close (Recorder *recorder);

/* The thread that makes a run must free it. */
RecordedRun *recorder_run (Recorder *recorder, const char *input, const RecordHeader *request,
                           RunOptions options, GCancellable *cancellable, GError **error);
void recorded_run_free (RecordedRun *run);

StepLog *recorded_run_read_log (const RecordedRun *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recorder, recorder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RecordedRun, recorded_run_free)
