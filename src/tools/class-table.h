/* The results of a class in words, and as a spreadsheet. */
#pragma once

#include "programs/testing/roster.h"

/* The width of @text in a table, where a Chinese character takes two. */
int count_columns (const char *text);

/* "Skip same-color swaps, Stop early" or, with no mistake named, the report's sentence. */
char *describe_finding (const TestReport *report);

/* "7 of 31: Skip same-color swaps" */
char *describe_tally (const Tally *tally);

/* "No fault found: 20 · Wrong answer: 11" */
char *describe_verdicts (const GArray *roster);

/* CSV that Excel opens rightly in any locale, and in which no cell is a formula. */
gboolean class_table_save (const GArray *roster, const char *path, GError **error);
