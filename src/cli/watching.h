/* What the commands that watch a program share. */
#pragma once

#include "cli/consent.h"
#include "tools/export.h"
#include "watch/view/watched.h"

#include <glib/gi18n.h>

typedef struct
{
  char *program;
  char *function;
  Watch *watch;
  GCancellable *interrupt; /* Ctrl+C cancels it */
} Watching;

#define FUNCTION_OPTION(watching)                                                                  \
  {                                                                                                \
    "function", 0, 0, G_OPTION_ARG_STRING, &(watching).function,                                   \
      N_ ("The function or the queue to watch; by default what carries the search"), N_ ("NAME")   \
  }
#define PROGRAM_OPTION(watching)                                                                   \
  {                                                                                                \
    "program", 0, 0, G_OPTION_ARG_FILENAME, &(watching).program,                                   \
      N_ ("Watch this C or C++ program, with FILE as its input"), N_ ("PROGRAM")                   \
  }

/* Builds the program, and runs it on the file of @call. */
Status watching_start (Watching *watching, const Invocation *call, gboolean counts_only);

/* Prints the warnings, and how the run ended unless it finished. */
Status watching_report (const Watching *watching);
void watching_clear (Watching *watching);

/* The commands trace and export, once they have read their options. */
Status watching_trace (Watching *watching, const Invocation *call, guint64 from, guint64 count);
Status watching_export (Watching *watching, const Invocation *call, const char *path,
                        ExportView view, guint64 step);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Watching, watching_clear)
