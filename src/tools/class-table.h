/* The results of a class in words. */
#pragma once

#include "programs/testing/tallies.h"

/* The width of @text in a table, where a Chinese character takes two. */
int count_columns (const char *text);

/* "Skip same-color swaps, Stop early" or, with no mistake named, the report's sentence.
 * Its wrong line, if one was found, comes before either. */
char *describe_finding (const TestReport *report);

/* "7 of 31: Skip same-color swaps" */
char *describe_tally (const Tally *tally);

/* "No fault found: 20", "Wrong answer: 11" and so on, with @separator between them. */
char *describe_verdicts (const Roster *roster, const char *separator);

/* "5 of 31 programs for “Queens” fail on the same input", and who they are. */
char *describe_group (const FailureGroup *group);
char *list_students_of_group (const Roster *roster, const FailureGroup *group);

/* "6 of 31 Queens programs: A change is never undone" */
char *describe_suspect_group (const FailureGroup *group);

/* For a file that has changed since @outdated was made. */
char *describe_outdated (const TestReport *outdated);
