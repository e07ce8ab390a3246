/* One run of a built program on one input. */
#pragma once

#include "platform/process.h"
#include "programs/build.h"

typedef struct
{
  double seconds;
  gsize memory;
  /* A folder to run in, for a caller that wants the files that are left there; or NULL. Such
   * a run needs a sandbox of its own, which takes some milliseconds to make. */
  const TempFolder *folder;
  /* NAME=VALUE, or NULL. */
  const char *const *environment;
  /* The words of its command line, or NULL. */
  const char *const *arguments;
  /* 0 for nearly all of the memory. */
  gsize stack;
} RunOptions;

typedef struct
{
  ProcessEnd end;
  int status;
  CrashKind crash;
  /* CPU time. */
  double seconds;
  /* All of its answer, byte for byte: standard output, or the file that it wrote in its place. */
  GBytes *printed;
  /* All of that as valid text, whose lines end in a line feed alone. It may be megabytes long. */
  char *output;
  /* The start of standard error, as valid text. */
  char *errors;

  /* These are valid text, or NULL. */
  char *input_file;   /* what it read in place of standard input */
  char *output_file;  /* where @printed was found */
  char *outside_file; /* a path in another folder that it opens, such as D:\data\in.txt */
} Run;

/* NULL if it could not be started, or was cancelled. */
Run *run_new (const Build *build, const char *input, const RunOptions *options,
              GCancellable *cancellable, GError **error);
void run_free (Run *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)
