/* Running a command that is not trusted, within limits and in a sandbox. Every function may be
 * called from any thread. */
#pragma once

#include "platform/sandbox.h"

#define MIB ((gsize) 1024 * 1024)

typedef struct
{
  double cpu_seconds;
  /* Time spent waiting for a processor need not count. */
  double wall_seconds;
  /* Memory that is in use, so a large array that is never touched is free, as on most judges. */
  gsize memory;
  /* Only where stack_flags() has none. */
  gsize stack;
  /* Of standard output, and of standard error. */
  gsize output;
  /* Of all the files that it writes, together. */
  gsize file_size;
} ProcessLimits;

typedef struct
{
  /* The first is an absolute path. No shell sees them. */
  const char *const *argv;
  /* NAME=VALUE, or NULL. It inherits only what any program needs to start. */
  const char *const *environment;
  /* Standard input, or NULL for none. */
  const char *input;
  ProcessLimits limits;
  /* It was built with a sanitizer, which reserves far more addresses than it uses. */
  gboolean sanitized;
  /* It starts no other program and needs no console, so Windows need not make one for it. */
  gboolean alone;
} ProcessRequest;

typedef enum
{
  PROCESS_EXITED,
  PROCESS_CRASHED,
  PROCESS_OUT_OF_TIME,
  PROCESS_OUT_OF_MEMORY,
  PROCESS_TOO_MUCH_OUTPUT,
  PROCESS_TOO_MANY_CHILDREN
} ProcessEnd;

typedef enum
{
  CRASH_OTHER,
  CRASH_BAD_ADDRESS,
  CRASH_DIVISION,
  CRASH_ABORT
} CrashKind;

typedef struct
{
  ProcessEnd end;
  /* For PROCESS_EXITED. */
  int status;
  /* For PROCESS_CRASHED. */
  CrashKind crash;
  double cpu_seconds;
  /* It read at least a byte of standard input. */
  gboolean read_input;
  /* Untrusted bytes. */
  GString *output;
  GString *errors;
} ProcessResult;

/* Blocks until the command and all that it started have ended. NULL if it could not be started, or
 * was cancelled; @sandbox is then of no more use. */
ProcessResult *process_run (Sandbox *sandbox, const ProcessRequest *request,
                            GCancellable *cancellable, GError **error);

static inline void
process_result_free (ProcessResult *result)
{
  g_string_free (result->output, TRUE);
  g_string_free (result->errors, TRUE);
  g_free (result);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ProcessResult, process_result_free)

/* The absolute path of a tool such as "g++" or "python3", or NULL. */
char *tool_find (const char *name);

/* A sentence that says how to get that tool. */
char *tool_advice (const char *name);

/* "" or ".exe" */
const char *executable_suffix (void);

/* What GCC must be told for a stack of nearly @size bytes; often nothing. */
GStrv stack_flags (gsize size);

/* From now on Ctrl+C, or a request to end, cancels @cancellable in place of ending this program. */
void cancel_on_interrupt (GCancellable *cancellable);
