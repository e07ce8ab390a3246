/* What `search-tutor-cli test` prints. */
#pragma once

#include "programs/testing/roster.h"

void print_report_as_json (const TestReport *report);

/* All that was found, for one program. */
void print_report_in_full (const TestReport *report);
/* After that, if its wrong line was looked for. */
void print_suspect (const TestReport *report);

/* A line of the table of a class, and what follows that table. */
void print_row (const Roster *roster, guint index);
void print_summary (const Roster *roster);

/* The notes on the files, on standard error, for when there is no table. */
void print_notes_aside (const Roster *roster);

/* Where --save has put the one failing input. */
void print_saved (const char *stem);
