/* What a program's source and build show, and its answers here do not: things that judges differ
 * on, and the usual causes of an empty output. */
#pragma once

#include "programs/testing/report.h"

/* The compiler must be given these, for the warnings that report_risks() reads. */
extern const char *const risk_warning_flags[];

/* Adds notes to a report that has its verdict. */
void report_risks (TestReport *report, const Runner *runner);

/* Takes @sentence, which says why the contest may give 0 to a program that passed. */
void report_add_risk (TestReport *report, char *sentence);

/* For a program that passed. @run is any of its runs, and shows which files it uses. */
void report_file_risk (TestReport *report, const Run *run);
