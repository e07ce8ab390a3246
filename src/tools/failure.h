/* The input that breaks a student's program, as the tutor shows it. */
#pragma once

#include "document/document.h"
#include "programs/testing/roster.h"

/* Of an input with @count cases and a line of output for each, the first whose line is wrong.
 * Otherwise 0. */
int failure_find_case (const TestReport *report, int count);

/* With the techniques that behave like the program. NULL if no input failed. */
Document *failure_to_document (const TestReport *report);

/* A path in @folder, without a suffix, for the failure of @submission. A number is added to it if
 * it would replace a file of the user's, one of @inputs, or a name in the set @taken, which it
 * joins. */
char *failure_choose_stem (const Submission *submission, const char *folder,
                           const char *const *inputs, GHashTable *taken);

/* Writes @stem.in, and @stem.puzzle, which opens at the step where the program's mistake goes wrong
 * or, if none was named, at the end of the textbook's search. */
gboolean failure_save (const TestReport *report, const char *stem, GError **error);
