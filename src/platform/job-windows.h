/* A job object: it holds a process and all that it starts, measures them, and ends them. */
#pragma once

#include "platform/process.h"

#include <windows.h>

#define MOST_PROCESSES 64

enum
{
  STREAM_INPUT,
  STREAM_OUTPUT,
  STREAM_ERRORS,
  N_STREAMS
};

typedef struct
{
  HANDLE handle;
  PROCESS_INFORMATION first;
} Job;

typedef struct
{
  double cpu_seconds;
  gsize memory;
  int n_processes;
} Usage;

/* The handles of @streams must be inheritable. Clear @job even if this fails. */
gboolean job_start (Job *job, const Sandbox *sandbox, const ProcessRequest *request,
                    HANDLE streams[N_STREAMS], GError **error);
Usage job_measure (const Job *job);

/* Returns when every process is gone, so that its files can be deleted. */
void job_end (const Job *job);
void job_clear (Job *job);

/* Sets @error from GetLastError(), and returns FALSE. */
gboolean fail_as_windows_says (GError **error);
