/* search-tutor-cli: its commands, and what they share. */
#pragma once

#include "cli/json.h"
#include "cli/ticker.h"
#include "scenes/walk.h"
#include "tools/options.h"

typedef enum
{
  STATUS_DONE,
  STATUS_BAD_INPUT,
  STATUS_USAGE,
  STATUS_STOPPED,
  STATUS_WRONG
} Status;

/* One run of a command. */
typedef struct
{
  Options options;
  const char *command;
  const char *summary;
  const char *path; /* "-" for standard input */
  char *name;       /* of that file, for messages */
  Document *document;
  Setup *setup;
} Invocation;

int cli_main (int argc, char **argv);

Status run_solve (Invocation *call, char ***arguments);
Status run_trace (Invocation *call, char ***arguments);
Status run_compare (Invocation *call, char ***arguments);
Status run_check (Invocation *call, char ***arguments);
Status run_profile (Invocation *call, char ***arguments);
Status run_test (Invocation *call, char ***arguments);
Status run_export (Invocation *call, char ***arguments);
Status run_generate (Invocation *call, char ***arguments);
Status run_problems (Invocation *call, char ***arguments);
Status run_describe (Invocation *call, char ***arguments);
Status run_techniques (Invocation *call, char ***arguments);

/* The functions below that return a status have said what is wrong, unless it is STATUS_DONE. */
Status invocation_parse (Invocation *call, const GOptionEntry *entries, gboolean takes_file,
                         char ***arguments);
Status invocation_parse_for_program (Invocation *call, const GOptionEntry *entries,
                                     char ***arguments);
Status invocation_load (Invocation *call, Preset fallback);

/* Parses and loads, for a command whose only option of its own is --json. */
Status invocation_open_for_report (Invocation *call, char ***arguments, Preset preset,
                                   gboolean *json);
void invocation_clear (Invocation *call);

Status report_usage (const char *format, ...) G_GNUC_PRINTF (1, 2);
Status report_error (const GError *error, const char *name);
Status report_stop (const Invocation *call, const Progress *progress);

/* Runs @search to its end or a limit, with progress on a terminal. */
void run_with_progress (Search *search, Observer observer, gpointer data);

/* The same for the move that the cursor of @walk has been asked to make. */
Arrival settle_with_progress (Walk *walk);

/* Results are written as UTF-8 in any locale. */
void print_result (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* One line of a student's text, which must not steer the terminal. Returns its columns. */
int print_plainly (const char *text);

/* The members that describe a search: status, answer, nodes, steps and cuts. */
void json_add_search (json_t *object, const Setup *setup, const Solution *solution,
                      const Counters *counters);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Invocation, invocation_clear)
