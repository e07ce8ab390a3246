/* The input that breaks a student's program, as the tutor shows it. */
#pragma once

#include "document/document.h"
#include "programs/testing/report.h"

/* With the techniques that behave like the program. NULL if no input failed. */
Document *failure_to_document (const TestReport *report);

/* Writes @name.in in @folder, and @name.puzzle, which opens at the step where the program's mistake
 * goes wrong or, if none was named, at the end of the textbook's search. */
gboolean failure_save (const TestReport *report, const char *folder, const char *name,
                       GError **error);
