/* A test of some programs that runs beside the window. All its calls are on the main thread. */
#pragma once

#include "programs/testing/tester.h"

#include <adwaita.h>

typedef struct TestJob TestJob;

typedef struct
{
  /* @share runs from 0 to 1 over all the programs. @tried is of the latest one. */
  void (*progress) (gpointer owner, double share, guint tried);
  /* A report that awaits its line is followed by another. */
  void (*report) (gpointer owner, guint index, TestReport *report);
  /* The last call. @error is NULL unless programs cannot be run at all. */
  void (*finished) (gpointer owner, const GError *error);
} TestListener;

/* Of @options it takes the judges, the limits and the last failure. */
TestJob *test_job_start (const char *const *paths, const TestOptions *options,
                         const TestListener *listener, gpointer owner);

/* Ends all that it has started, without waiting. The listener hears no more. */
void test_job_stop (TestJob *job);

/* Calls @run with @widget: at once or, the first time that there is no sandbox, if the user agrees.
 */
void confirm_running (gpointer widget, void (*run) (gpointer widget));
