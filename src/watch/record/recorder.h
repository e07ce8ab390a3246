/* A program, built so that it records the calls of one function or the pushes of its queues.
 * Threads may share it. */
#pragma once

#include "programs/instrument/rewriter.h"
#include "programs/run.h"
#include "watch/record/record.h"

/* A program as the preprocessor gives it, and what is known of it. */
typedef struct
{
  const Program *program;
  const char *standard;
  GBytes *text;
  Syntax *syntax;
  GArray *subjects;
} Reading;

typedef struct
{
  Build *build;   /* NULL once it is closed */
  GRWLock in_use; /* each take is a reader */
  Rewriting *rewriting;
  char *function; /* or NULL for the queues */
  guint subject;
  gboolean logs_all; /* or else it did not build with all the values */
} Recorder;

/* A run that has ended, with its record still to be read. */
typedef struct
{
  Recorder *recorder;
  TempFolder *folder;
  Run *run; /* NULL if it was cancelled */
  Record *record;
} Take;

void reading_clear (Reading *reading);

/* Fills in @reading, which need hold only the program. @function may be NULL, for the subject that
 * most likely carries the search. @memory is the limit that it will run with. */
Recorder *recorder_new (Reading *reading, const char *function, gsize memory,
                        GCancellable *cancellable, GError **error);
void recorder_free (Recorder *recorder);

/* Waits until no take is left, and removes the built program. Later runs fail as cancelled. */
void recorder_close (Recorder *recorder);

/* The thread that makes a take must free it. */
Take *recorder_run (Recorder *recorder, const char *input, const RecordHead *request,
                    RunOptions options, GCancellable *cancellable, GError **error);
void take_free (Take *take);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recorder, recorder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Take, take_free)
