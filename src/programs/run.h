/* One run of a built program on one input. */
#pragma once

#include "platform/process.h"
#include "programs/build.h"

typedef struct
{
  double seconds;
  /* The stack may be as large as this. */
  gsize memory;
  /* A folder to run in, for a caller that wants the files that are left there; or NULL. */
  const TempFolder *folder;
  /* NAME=VALUE, or NULL. */
  const char *const *environment;
} RunOptions;

typedef struct
{
  ProcessEnd end;
  int status;
  CrashKind crash;
  /* CPU time. */
  double seconds;
  /* Valid text of a sane length. The output is that of its .out file, if it wrote one. */
  char *output;
  char *errors;
} Run;

/* NULL if it could not be started, or was cancelled. */
Run *run_new (const Build *build, const char *input, const RunOptions *options,
              GCancellable *cancellable, GError **error);
void run_free (Run *run);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Run, run_free)
