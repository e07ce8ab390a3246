/* The input that breaks a student's program, as the tutor shows it. */
#pragma once

#include "document/document.h"
#include "programs/testing/report.h"

/* The failing input, placed at the step where the program's mistake goes wrong or, if none was
 * named, at the end of the textbook's search. It searches. NULL if there is no input. */
Document *failure_to_document (const TestReport *report);

/* Writes @name.in and @name.puzzle in @folder. */
gboolean failure_save (const TestReport *report, const char *folder, const char *name,
                       GError **error);
