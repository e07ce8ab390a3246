/* Watched programs for the tests. Their sources are in data/watch. */
#pragma once

#include "support/support.h"
#include "watch/record/step-cache.h"
#include "watch/view/watched.h"

#include <string.h>

static inline Program *
program_from_text (const char *name, const char *source)
{
  g_autoptr (GBytes) bytes = g_bytes_new (source, strlen (source));

  return program_new (name, language_of_name (name), bytes);
}

/* @order need not have a program. */
static inline Watch *
watch_text (const char *name, const char *source, WatchOrder order)
{
  g_autoptr (Program) program = program_from_text (name, source);
  g_autoptr (GError) error = NULL;

  order.program = program;

  Watch *watch = watch_new (&order, NULL, &error);

  g_assert_no_error (error);
  return watch;
}

static inline Watch *
watch_data (const char *name, WatchOrder order)
{
  g_autofree char *relative = g_build_filename ("watch", name, NULL);
  g_autofree char *source = data_read (relative);

  return watch_text (name, source, order);
}

/* The program as the contest builds it. */
static inline Run *
run_plainly (const char *name, const char *source, const char *input)
{
  g_autoptr (Program) program = program_from_text (name, source);
  g_autoptr (GError) error = NULL;
  g_autoptr (Build) build = build_new (program, NULL, NULL, &error);

  g_assert_no_error (error);

  Run *run = run_new (build, input, &(RunOptions){ WATCH_SECONDS, WATCH_MEMORY }, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (run->end, ==, PROCESS_EXITED);
  return run;
}
